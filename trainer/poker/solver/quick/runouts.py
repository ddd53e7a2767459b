"""A hundred or so runouts of a flop, chosen so that together they look like all of them.

Method: herding. Cards fall into classes whose true shares are known, and each card in turn is the
one whose classes are furthest below their shares. Every rank is a turn, at its exact chance.
"""

from collections import Counter
from typing import NamedTuple

import numpy as np

from trainer.core.cards import DECK
from trainer.poker.hands.evaluator import Floats, Integers
from trainer.poker.solver.boards import SAME_SUITS, Board, deal_boards
from trainer.poker.solver.spot import SolverSpot

RIVERS = 48
TURN_PARTS = 12
"""A turn's `copies` are in twelfths, so that one to four cards can share any number of copies."""

_SUIT, _RANK = np.arange(len(DECK)) % 4, np.arange(len(DECK)) // 4
_MATTERS = 3.0, 2.0, 0.3
"""The balance of the river card, of the two suits, and of the two ranks."""
_VARIETY = 5.0


class RunoutSample(NamedTuple):
    suits: int  # turns of each rank, 1 to 4
    rivers: int  # after each turn


def sampled_boards(spot: SolverSpot, sample: RunoutSample) -> list[list[Board]]:
    (flop,), _ = deal_boards(spot, last=4)
    turns = _turns(flop, sample.suits)
    flop.children = {board.cards[-1]: board for board in turns}
    _deal_rivers(flop, sample.rivers)
    streets = [[flop], turns, [child for board in turns for child in board.children.values()]]
    for street in streets:
        for place, board in enumerate(street):
            board.place = place
    return streets


def _turns(flop: Board, suits: int) -> list[Board]:
    """A card of an idle suit is dealt as the lowest of those that are alike."""
    lowest = np.array(flop.symmetries).min(axis=0)
    surplus, copies = np.zeros(4), Counter[int]()
    for rank in range(13):
        left = [card for card in range(4 * rank, 4 * rank + 4) if card not in flop.cards]
        np.subtract.at(surplus, lowest[_SUIT[left]], TURN_PARTS)
        total, dealt = TURN_PARTS * len(left), min(suits, len(left))
        for _ in range(dealt):
            card = min(left, key=lambda card: surplus[lowest[card % 4]])
            left.remove(card)
            surplus[lowest[card % 4]] += total // dealt
            copies[4 * rank + int(lowest[card % 4])] += total // dealt
    return [
        Board((*flop.cards, card), [SAME_SUITS], count, TURN_PARTS)
        for card, count in sorted(copies.items())
    ]


def _deal_rivers(flop: Board, rivers: int) -> None:
    renamed = np.array(flop.symmetries)[:, _SUIT]
    classes = [
        np.broadcast_to(4 * _RANK + renamed.min(axis=0), (len(DECK), len(DECK))),
        _unordered(renamed[:, :, None], renamed[:, None], 4).min(axis=0),
        _unordered(_RANK[:, None], _RANK, 13),
    ]
    live = ~np.isin(np.arange(len(DECK)), flop.cards)
    is_open = live[:, None] & live & ~np.eye(len(DECK), dtype=bool)
    shares = [np.bincount(of[is_open], minlength=of.max() + 1) / RIVERS for of in classes]
    surplus = [np.zeros(len(share)) for share in shares]
    ties = np.random.default_rng(0).random(is_open.shape) * 1e-6
    for _ in range(rivers):
        for extra, share in zip(surplus, shares, strict=True):
            extra -= share
        for turn, board in sorted(flop.children.items(), key=lambda item: -item[1].copies):
            weight = board.copies / TURN_PARTS
            crowding = ties[turn] + _own_crowding(board, rivers)
            for matters, extra, share, of in zip(_MATTERS, surplus, shares, classes, strict=True):
                crowding += (
                    matters * ((extra + weight / 2) / np.maximum(share, 1 / RIVERS))[of[turn]]
                )
            river = int(np.where(is_open[turn], crowding, np.inf).argmin())
            is_open[turn, river] = False
            for extra, of in zip(surplus, classes, strict=True):
                extra[of[turn, river]] += weight
            board.children[river] = Board((*board.cards, river), [SAME_SUITS], RIVERS, rivers)


def _own_crowding(turn: Board, rivers: int) -> Floats:
    """One turn's rivers differ in suit and in rank, or its play would know what is coming."""
    crowding = np.zeros(len(DECK))
    for card in turn.children:
        crowding += np.equal(_SUIT, card % 4)
        crowding += np.maximum(1 - abs(_RANK - card // 4) * rivers / 13, 0)
    return _VARIETY * crowding


def _unordered(first: Integers, second: Integers, count: int) -> Integers:
    pairs: Integers = np.minimum(first, second) * count + np.maximum(first, second)
    return pairs
