from itertools import pairwise

import numpy as np
import pytest

from tests.poker.plain import rank_hand
from trainer.core.cards import DECK, cards_text, parse_cards
from trainer.poker.hands.evaluator import BLOCKED, best_five, pack, strength, strength_table
from trainer.poker.hands.evaluator_kernel import count_hands
from trainer.poker.hands.hand_classes import HAND_CLASSES

# High card up to straight flush, then the royal flushes among the last, then different strengths.
FIVE = [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40], 4, 7462
SEVEN = (
    [23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 41584],
    4324,
    4824,
)


@pytest.mark.parametrize(("size", "expected"), [(5, FIVE), (7, SEVEN)])
def test_every_hand_in_the_deck_gives_the_known_counts(size, expected):
    counts = count_hands(size)
    by_category = np.bincount([hand.category for hand in HAND_CLASSES], counts)
    assert (by_category.tolist(), counts[-1], np.count_nonzero(counts)) == expected


def test_classes_rise_strictly():
    assert all(weaker < stronger for weaker, stronger in pairwise(HAND_CLASSES))


@pytest.mark.parametrize("size", [5, 6, 7])
@pytest.mark.parametrize("deck", [DECK, DECK[:16] + DECK[-4:], DECK[::2]], ids=len)
def test_agrees_with_the_plain_twin(size, deck):
    """The short decks make full houses, wheels and straight flushes common."""
    rng = np.random.default_rng(size)
    for _ in range(400):
        cards = [deck[i] for i in rng.permutation(len(deck))[:size]]
        five = best_five(cards)
        assert HAND_CLASSES[strength(cards)] == rank_hand(cards) == rank_hand(five)
        assert len(set(five) & set(cards)) == 5


@pytest.mark.parametrize("size", [3, 5])
def test_a_table_of_strengths_agrees_with_single_hands(size):
    rng, deck = np.random.default_rng(size), DECK[:8] + DECK[-12:] + DECK[8:40:4]
    hands, boards = (
        [[deck[i] for i in rng.permutation(len(deck))[:count]] for _ in range(80)]
        for count in (2, size)
    )
    packed = (column for cards in (hands, boards) for column in np.array([*map(pack, cards)]).T)
    assert strength_table(*packed).tolist() == [
        [BLOCKED if set(hand) & set(board) else strength(hand + board) for board in boards]
        for hand in hands
    ]


def test_best_five_reads_in_order():
    assert cards_text(best_five(parse_cards("As2h3h4h5hAhKd"))) == "5h4h3h2hAh"


@pytest.mark.parametrize("text", ["AsKsQsJs", "AsAsKdQc2h", "2c3c4c5c6c7c8c9c"])
def test_refuses_what_is_not_a_hand(text):
    with pytest.raises(ValueError, match="five to seven"):
        strength(parse_cards(text))
