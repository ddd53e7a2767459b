"""What a Chinese input method types is read as its usual form is."""

import pytest

from trainer.blackjack.counting.index_file import parse_index
from trainer.blackjack.counting.systems import CountSystem, parse_signed
from trainer.blackjack.game.composition import parse_composition
from trainer.blackjack.game.hand import parse_ranks
from trainer.theory.typed_game import parse_payoff


@pytest.mark.parametrize(
    ("read", "wide", "usual"),
    [
        (lambda text: parse_signed(text, "The count"), "－１。５", "-1.5"),
        (CountSystem.parse, "Ｈｉ－Ｌｏ", "Hi-Lo"),
        (CountSystem.parse, "－１，１，１，１，１，１，１、０、０、－１", "KO"),
        (parse_composition, "４，４，４，４，４，４，４，４，４，１６", "4,4,4,4,4,4,4,4,4,16"),
        (parse_ranks, "Ａ　１０", "A 10"),
        (lambda text: parse_index(*text.split()), "Ａ，８ ６ Ｄ ＞＝１", "A,8 6 D >=1"),
        (parse_payoff, "－１／８", "-1/8"),
    ],
)
def test_full_width_text_is_read(read, wide, usual):
    assert read(wide) == read(usual)
