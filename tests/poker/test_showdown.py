import numpy as np
import pytest

from tests.poker import plain
from trainer.core.cards import DECK, parse_cards
from trainer.core.errors import ImpossibleInputError
from trainer.poker.equity.showdown import hand_equity


@pytest.mark.parametrize(
    ("players", "board_size"), [(2, 0), (3, 0), (9, 0), (4, 3), (9, 4), (2, 5)]
)
def test_agrees_with_the_plain_twin_on_a_short_deck(players, board_size):
    rng = np.random.default_rng(players)
    # Mostly two suits, so that flushes are common among the nine cards left.
    order = np.argsort(rng.random(52) + 0.5 * (np.arange(52) % 2))
    cards = [DECK[i] for i in order]
    live = [cards[i] for i in rng.permutation(2 * players + 9)]
    hands = [tuple(live[2 * i : 2 * i + 2]) for i in range(players)]
    board, dead = live[2 * players :][:board_size], cards[len(live) :]
    result = hand_equity(hands, board, dead)
    expected = plain.equity([{hand: 1} for hand in hands], board, dead)
    np.testing.assert_allclose([result.shares, result.wins, result.ties], expected, atol=1e-12)


@pytest.mark.parametrize(
    ("hands", "board", "dead", "cause"),
    [
        ("AsKs", "", (), "2 to 9 players"),
        ("AsKs AsQd", "", (), "ace of spades"),
        ("AsKs Qd", "", (), "two cards, not 1"),
        ("AsKs QdQc", "2c3c", (), "not 2"),
        ("AsKs AdAc", "", DECK[:44], "too few are left"),
    ],
)
def test_refuses_an_impossible_table(hands, board, dead, cause):
    with pytest.raises(ImpossibleInputError, match=cause):
        hand_equity(list(map(parse_cards, hands.split())), parse_cards(board), dead)
