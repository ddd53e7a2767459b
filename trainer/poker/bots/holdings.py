"""How good each of the 1,326 starting hands looks, before the flop or on a board."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from trainer.core.cards import ACE, Card
from trainer.poker.hands.evaluator import BLOCKED, Floats, look_up_all, pack, strength_table
from trainer.poker.hands.hand_classes import HAND_CLASSES, Category
from trainer.poker.hands.runouts import runouts
from trainer.poker.hands.table_cards import unseen_cards
from trainer.poker.ranges.hand_range import COMBO_KEYS, COMBO_MASKS, COMBOS, Cell
from trainer.poker.ranges.hand_ranking import hand_ranking

_CATEGORIES = np.array([hand.category for hand in HAND_CLASSES], np.int8)
_STRAIGHTS_FROM = int(np.searchsorted(_CATEGORIES, Category.STRAIGHT))
_FULL_HOUSES_FROM = int(np.searchsorted(_CATEGORIES, Category.FULL_HOUSE))


class Holdings(NamedTuple):
    made: Floats  # the share of all hands that it beats now, a tie as half
    outs: Floats  # to a straight or a flush of its own


@cache
def starting_ranks() -> Floats:
    """Each hand's place from the top, as a share of all hands."""
    places = {cell: place * _playability(cell) for place, cell in enumerate(hand_ranking(), 1)}
    ranks, above = np.zeros(len(COMBOS)), 0
    for cell in sorted(places, key=places.__getitem__):
        ranks[cell.combos] = (above + len(cell.combos) / 2) / len(COMBOS)
        above += len(cell.combos)
    return ranks


def _playability(cell: Cell) -> float:
    """The ranking knows nothing of implied odds, so pairs and suited connectors move up it."""
    if cell.high == cell.low:
        return 0.9 if cell.high >= 9 else 0.55
    if cell.high == ACE and cell.low >= 12:
        return 0.65
    return 0.7 if cell.suited and cell.high - cell.low <= 2 and cell.high <= 10 else 1.0


@lru_cache(maxsize=64)
def holdings(board: tuple[Card, ...]) -> Holdings:
    key, mask = pack(board)
    now = strength_table(COMBO_KEYS, COMBO_MASKS, np.array([key]), np.array([mask]))[:, 0]
    field = np.sort(now[now != BLOCKED])
    beaten = np.searchsorted(field, now, "left") + np.searchsorted(field, now, "right")
    outs = np.zeros(len(COMBOS))
    if len(board) < 5:
        coming = runouts(board, unseen_cards(board), len(board) + 1)
        after = strength_table(COMBO_KEYS, COMBO_MASKS, coming.keys, coming.masks)
        hits = (after >= _STRAIGHTS_FROM) & (after < _FULL_HOUSES_FROM)
        if len(board) == 4:
            hits &= after > look_up_all(coming.keys, coming.masks)
        # A card that completes a third of all hands is the board's, and worth little.
        outs += (hits * np.where(hits.mean(axis=0) > 1 / 3, 0.3, 1.0)).sum(axis=1) * (
            now < _STRAIGHTS_FROM
        )
    return Holdings(beaten / (2 * len(field)), outs)
