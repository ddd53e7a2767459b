import pytest

from trainer.core.cards import parse_cards
from trainer.poker.hands.draws import draws


@pytest.mark.parametrize(
    ("hand", "board", "expected"),
    [
        ("AhKh", "Qh7h2c", "NUT_FLUSH TWO_OVERCARDS BACKDOOR_STRAIGHT"),
        ("Kh3c", "Ah9h7h8d", "NUT_FLUSH"),
        ("JsTs", "9s8s2d", "FLUSH OPEN_ENDED TWO_OVERCARDS"),
        ("9s7d", "Jh8c5d", "DOUBLE_GUTSHOT"),
        ("Jc7d", "9hTc8dKs", ""),
        ("As2d", "3h4cKd", "GUTSHOT ONE_OVERCARD"),
        ("3s2d", "4h5cKd", "OPEN_ENDED"),
        ("AsKd", "QhJc2d", "GUTSHOT TWO_OVERCARDS"),
        ("6s5s", "Ks9d2h", "BACKDOOR_FLUSH BACKDOOR_STRAIGHT"),
        ("6s5s", "Ks9d2hJc", ""),
        ("2c2d", "5h6h7h8h", ""),  # both draws belong to the board
        ("Tc2d", "5h6s7c8d", "GUTSHOT ONE_OVERCARD"),  # a four plays for everyone
        ("5c2d", "7h8s9cTd", ""),  # the six makes a better straight on the board
        ("KsKd", "8h7c2d", ""),
        ("AhKh", "Qh7h2c3s4d", ""),
    ],
)
def test_draws(hand, board, expected):
    assert [draw.name for draw in draws(parse_cards(hand), parse_cards(board))] == expected.split()
