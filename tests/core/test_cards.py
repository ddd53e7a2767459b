import pytest

from trainer.core.cards import DECK, cards_label, cards_text, parse_cards, require_distinct
from trainer.core.errors import ImpossibleInputError, MalformedInputError


@pytest.mark.parametrize(
    "text", ["AhTc", "Ah Tc", "ah,tc", "AH 10C", "A♥ 10♣", "A♥\ufe0f T♣\ufe0f", "[Ah Tc]\r\n"]
)
def test_cards_are_read_as_people_type_them(text):
    assert cards_text(parse_cards(text)) == "AhTc"


def test_every_card_reads_back_from_its_text_and_its_label():
    assert parse_cards(cards_text(DECK)) == parse_cards(cards_label(DECK)) == DECK
    assert [card.index for card in DECK] == list(range(52))


@pytest.mark.parametrize(
    ("text", "cause"), [("AhKx", "'Kx'"), ("1h", "'1h'"), ("Ah" * 600, "1,000")]
)
def test_bad_text_names_the_cause(text, cause):
    with pytest.raises(MalformedInputError, match=cause):
        parse_cards(text)


def test_a_repeated_card_is_named():
    with pytest.raises(ImpossibleInputError, match="ace of hearts"):
        require_distinct(parse_cards("Ah Kd ah"))
