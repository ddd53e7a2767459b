"""A few rivers for each turn, chosen so that together they look like the whole deck."""

import numpy as np

from trainer.core.cards import DECK
from trainer.poker.solver.boards import SAME_SUITS, Board, deal_boards
from trainer.poker.solver.spot import SolverSpot

RIVERS = 48
_SUITS_MATTER, _CARDS_MATTER = 2.0, 3.0
"""Against the balance of pairs of ranks. A single card decides more pots than a pair does."""


def sampled_boards(spot: SolverSpot, rivers: int) -> list[list[Board]]:
    """For a flop: every turn, and that many rivers after each.

    Method: herding. A runout belongs to three classes: its river, its two suits, and its two
    ranks. Each river in turn is the one whose classes are furthest below their true shares.
    """
    (flop,), turns = deal_boards(spot, last=4)
    suit, rank = np.arange(len(DECK)) % 4, np.arange(len(DECK)) // 4
    renamed = np.array(flop.symmetries)[:, suit]
    classes = [
        np.broadcast_to(4 * rank + renamed.min(axis=0), (len(DECK), len(DECK))),
        _unordered(renamed[:, :, None], renamed[:, None], 4).min(axis=0),
        _unordered(rank[:, None], rank, 13),
    ]
    live = ~np.isin(np.arange(len(DECK)), flop.cards)
    is_open = live[:, None] & live & ~np.eye(len(DECK), dtype=bool)
    shares = [np.bincount(of[is_open], minlength=of.max() + 1) / RIVERS for of in classes]
    surplus = [np.zeros(len(share)) for share in shares]
    ties = np.random.default_rng(0).random(is_open.shape) * 1e-6
    for _ in range(rivers):
        for extra, share in zip(surplus, shares, strict=True):
            extra -= share
        for board in sorted(turns, key=lambda board: -board.copies):
            turn = board.cards[-1]
            crowding = ties[turn] + sum(
                matters * ((extra + board.copies / 2) / np.maximum(share, 1 / RIVERS))[of[turn]]
                for matters, extra, share, of in zip(
                    (_CARDS_MATTER, _SUITS_MATTER, 0.3), surplus, shares, classes, strict=True
                )
            )
            river = int(np.where(is_open[turn], crowding, np.inf).argmin())
            is_open[turn, river] = False
            for extra, of in zip(surplus, classes, strict=True):
                extra[of[turn, river]] += board.copies
            board.symmetries = [SAME_SUITS]
            board.children[river] = Board((*board.cards, river), [SAME_SUITS], RIVERS, rivers)
    finished = [child for board in turns for child in board.children.values()]
    for place, board in enumerate(finished):
        board.place = place
    return [[flop], turns, finished]


def _unordered(first: np.ndarray, second: np.ndarray, count: int) -> np.ndarray:
    pairs: np.ndarray = np.minimum(first, second) * count + np.maximum(first, second)
    return pairs
