"""Who wins a showdown, and the exact equity of known hands."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from trainer.core.cards import Card, require_distinct
from trainer.poker.equity.preflop_boards import preflop_showdowns
from trainer.poker.hands.evaluator import BLOCKED, Floats, look_up_all, pack
from trainer.poker.hands.runouts import runouts
from trainer.poker.hands.table_cards import require_hand, require_table, unseen_cards


@dataclass(frozen=True)
class Equity:
    """One figure for each player, in the order given."""

    shares: tuple[float, ...]  # of the pot: a k-way tie pays 1/k
    wins: tuple[float, ...]  # the chance of winning alone
    ties: tuple[float, ...]  # the chance of splitting the pot
    standard_errors: tuple[float, ...] | None = None  # of the shares, when they were sampled

    @property
    def exact(self) -> bool:
        return self.standard_errors is None

    @classmethod
    def from_tally(cls, tally: Floats, standard_errors: Floats | None = None) -> "Equity":
        """A tally has three rows of weights (shares, wins, ties) and a column for each player."""
        shares, wins, ties = (tuple(row) for row in (tally / tally[0].sum()).clip(0, 1).tolist())
        errors = None if standard_errors is None else tuple(standard_errors.tolist())
        return cls(shares, wins, ties, errors)


def hand_equity(
    hands: Sequence[Sequence[Card]], board: Sequence[Card] = (), dead: Sequence[Card] = ()
) -> Equity:
    require_table(len(hands), board, dead)
    for hand in hands:
        require_hand(hand)
    require_distinct(card for cards in (*hands, board, dead) for card in cards)
    return Equity.from_tally(tally_hands(hands, board, dead))


def tally_hands(
    hands: Sequence[Sequence[Card]], board: Sequence[Card], dead: Sequence[Card]
) -> Floats:
    deck = unseen_cards(*hands, board, dead)
    if not board:
        batches = preflop_showdowns(hands, deck)
        return sum((tally_showdowns(*batch) for batch in batches), np.zeros((3, len(hands))))
    keys, masks, weights = runouts(board, deck)
    strengths = [look_up_all(keys + key, masks | mask) for key, mask in map(pack, hands)]
    return tally_showdowns(np.array(strengths), weights)


def winner_sets(strengths: NDArray[np.int16]) -> NDArray[np.uint16]:
    """For strengths as [player, showdown], a bit for each winner; none if a hand is blocked."""
    best = strengths.max(axis=0)
    winners = np.zeros(len(best), np.uint16)
    for player, row in enumerate(strengths):
        winners += (row == best) * np.uint16(1 << player)
    winners *= strengths.min(axis=0) != BLOCKED
    return winners


@cache
def payouts(players: int) -> Floats:
    """What each set of winners adds to a tally: [share, win or tie; player; set]."""
    among = np.arange(1 << players) >> np.arange(players)[:, None] & 1
    size = among.sum(axis=0)
    return np.array([among / np.maximum(size, 1), among * (size == 1), among * (size > 1)])


def tally_showdowns(strengths: NDArray[np.int16], weights: Floats) -> Floats:
    players = len(strengths)
    tally: Floats = payouts(players) @ np.bincount(winner_sets(strengths), weights, 1 << players)
    return tally
