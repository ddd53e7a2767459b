"""Exact equity for known hands."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from trainer.core.cards import Card, require_distinct
from trainer.poker.evaluator import Floats, Integers, look_up, pack
from trainer.poker.runouts import merged_boards, runouts
from trainer.poker.table_cards import require_hand, require_table, unseen_cards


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
    boards = runouts(board, deck) if board else merged_boards(deck, hands)
    strengths = [look_up(boards.keys + key, boards.masks | mask) for key, mask in map(pack, hands)]
    return tally_showdowns(np.array(strengths), boards.weights)


def tally_showdowns(strengths: Integers, weights: Floats) -> Floats:
    """`strengths` has a row for each player and a column for each showdown."""
    best = strengths == strengths.max(axis=0)
    winners = best.sum(axis=0, dtype=np.int8)
    alone = weights * (winners == 1)
    # Not a matrix product: BLAS would start threads that cost more than they save.
    return np.array(
        [
            [np.einsum("i,i", row, of) for row in best]
            for of in (weights / winners, alone, weights - alone)
        ]
    )
