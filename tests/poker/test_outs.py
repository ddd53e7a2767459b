import pytest

from tests.reference import reference_rows
from trainer.core.cards import cards_text, parse_cards
from trainer.poker.audit.outs import Standing, group_outs, outs_against, textbook_outs


def against(hand, board, opponent):
    return outs_against(parse_cards(hand), parse_cards(board), parse_cards(opponent))


@pytest.mark.parametrize("row", reference_rows("poker/outs.csv"), ids=lambda row: row["hand"])
def test_reference_outs(row):
    found = against(row["hand"], row["board"], row["against"])
    assert found.standing is Standing.BEHIND
    assert (found.outs, found.ties) == (parse_cards(row["outs"]), parse_cards(row["ties"]))

    other_side = against(row["against"], row["board"], row["hand"])
    assert (other_side.standing, other_side.outs, other_side.ties) == (Standing.AHEAD, (), ())
    assert (other_side.feared, other_side.feared_ties) == (found.outs, found.ties)


def test_a_level_hand_can_be_freerolling():
    found = against("AhKh", "Qh7h2c3s", "AsKd")
    assert (found.standing, len(found.outs), found.ties, found.feared) == (
        Standing.LEVEL,
        9,
        (),
        (),
    )


@pytest.mark.parametrize(
    ("hand", "board", "groups"),
    [
        ("AhKh", "Qh7h2c", {"a flush": 9, "top pair": 6}),
        ("6c5c", "Ks8d7h", {"a straight": 8}),
        ("7h6h", "9h8hKc", {"a straight flush": 2, "a flush": 7, "a straight": 6}),
        ("9c8d", "Qh6sTd", {"a straight": 8}),
        ("4s4d", "Jh8c2d", {"a set": 2}),
        ("AsQd", "Qh7c2d", {"trips": 2, "two pair": 3}),  # a seven or a two pairs only the board
        ("Qs7d", "Qh7c2d", {"a full house": 4}),
        ("7s7d", "7h9h2h", {"four of a kind": 1, "a full house": 6}),
        ("7s7d", "7h9h2hKc", {"four of a kind": 1, "a full house": 9}),
        ("AsKd", "7h7c2d", {"two pair": 6}),
        ("9s8d", "Kh7c7d", {}),  # a nine is still only second pair
        ("AsQd", "Qh7c7d", {"a full house": 2}),  # a seven gives everyone trips
        ("5s5d", "Kh7c7d", {"a full house": 2}),
        ("As3d", "7h7c7dKs", {"a full house": 3}),
        ("2c2d", "5h6h7h8h", {"a set": 1}),  # the 2h puts a flush on the board
        ("Tc2d", "5h6s7c8d", {"a straight": 4, "top pair": 3}),
    ],
)
def test_textbook_outs(hand, board, groups):
    hand, board = parse_cards(hand), parse_cards(board)
    found = group_outs(hand, board, textbook_outs(hand, board))
    assert [(group.makes, len(group.cards)) for group in found] == list(groups.items())


def test_textbook_outs_are_the_expected_cards():
    outs = textbook_outs(parse_cards("AsQd"), parse_cards("Qh7c2d"))
    assert cards_text(outs) == "QcQsAcAdAh"
