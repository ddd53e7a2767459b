import pytest

from trainer.core.cards import cards_text, parse_cards
from trainer.poker.hands.made_hand import Holding, made_hand


@pytest.mark.parametrize(
    ("hand", "board", "holding", "name"),
    [
        ("AhKh", "Qh7h2c", "NOTHING", "no pair, ace high"),
        ("6h5h", "Qh7h2c", "NOTHING", "no pair"),
        ("AhQd", "Qh7h2c", "TOP_PAIR", "top pair, queens, with an ace kicker"),
        ("Qd3c", "Qh7h9c8s", "TOP_PAIR", "top pair, queens"),
        ("8d7d", "Qh7h2c", "MIDDLE_PAIR", "middle pair, sevens, with an eight kicker"),
        ("Kd2d", "Qh7h2c", "BOTTOM_PAIR", "bottom pair, twos, with a king kicker"),
        ("KdKc", "Qh7h2c", "OVERPAIR", "an overpair, kings"),
        ("JdJc", "Qh7h2c", "MIDDLE_PAIR", "pocket jacks, below the top card"),
        ("5d5c", "Qh7h4c", "UNDERPAIR", "pocket fives, below the top two cards"),
        ("3d3c", "Qh7h4c", "UNDERPAIR", "an underpair, threes"),
        ("AhKh", "7d7h2c", "NOTHING", "the board's pair, sevens"),
        ("AhQd", "Qh7h7c", "TOP_PAIR", "top pair, queens, plus the board's sevens"),
        ("3d3c", "Qh7h7cQd", "NOTHING", "the board's two pair, queens and sevens"),
        ("Qd7d", "Qh7h2c2d", "TWO_PAIR", "two pair, queens and sevens"),
        ("6s5s", "6h5dKcKh", "MIDDLE_PAIR", "middle pair, sixes, plus the board's kings"),
        ("6d6c", "Qh6h2c", "SET", "a set of sixes"),
        ("Ad7d", "Qh7h7c", "TRIPS", "trips, three sevens"),
        ("AdKd", "7s7h7c", "NOTHING", "the board's three of a kind, sevens"),
        ("Ad2d", "3s4h5c", "STRAIGHT", "a straight, five high"),
        ("AsAd", "5h6s7c8d9h", "NOTHING", "the board's straight, nine high"),
        ("2h3c", "AhKhJh9h7h", "NOTHING", "the board's flush, ace high"),
        ("8h3c", "AhKhJh9h7h", "FLUSH", "a flush, ace high"),
        ("2d2c", "7s7h7c", "FULL_HOUSE", "a full house, sevens full of twos"),
        ("AdKc", "7s7h7c7d", "NOTHING", "the board's four of a kind, sevens"),
        ("7dKc", "7s7h7c", "FOUR_OF_A_KIND", "four of a kind, sevens"),
        ("AhKh", "QhJhTh", "STRAIGHT_FLUSH", "a royal flush"),
    ],
)
def test_names_what_the_hole_cards_add(hand, board, holding, name):
    made = made_hand(parse_cards(hand), parse_cards(board))
    assert (made.holding, made.name) == (Holding[holding], name)


def test_a_hole_card_that_adds_nothing_is_not_among_the_best_five():
    made = made_hand(parse_cards("9s2d"), parse_cards("5h6s7c8d9h"))
    assert cards_text(made.best_five) == "9h8d7c6s5h"
