"""Arrays over the 169 starting hands, in the order of `CELLS`.

A range is the weight of one combination of each, so a full range is all ones.
"""

from collections.abc import Sequence

import numpy as np

from trainer.core.cards import Card
from trainer.poker.hands.evaluator import Floats, Integers
from trainer.poker.ranges.hand_range import CELLS, COMBOS, combo_index
from trainer.poker.ranges.hand_ranking import hand_ranking

HANDS = len(CELLS)
CELL_SIZES: Floats = np.array([len(cell.combos) for cell in CELLS], np.float64)
CELL_OF_COMBO: Integers = np.zeros(len(COMBOS), np.int64)
for _index, _cell in enumerate(CELLS):
    CELL_OF_COMBO[_cell.combos] = _index

EVERY_HAND: Floats = np.ones(HANDS)
EVERY_HAND.flags.writeable = False


def cell_index(hand: Sequence[Card]) -> int:
    return int(CELL_OF_COMBO[combo_index(hand)])


def range_mean(weights: Floats, values: Floats) -> float:
    return float((weights * CELL_SIZES).dot(values) / weights.dot(CELL_SIZES))


def best_part(weights: Floats, merit: Floats, share: float) -> Floats:
    """For each hand, how far it lies within the best `share` of a range. The edge is soft."""
    order = np.argsort(-merit, kind="stable")
    combos = (weights * CELL_SIZES)[order]
    places = np.empty(HANDS)
    places[order] = (np.cumsum(combos) - combos / 2) / combos.sum()
    within: Floats = 1 / (1 + (places / share) ** 6)
    return within


def top_hands(share: float) -> Floats:
    """That share of all hands, by the usual ranking."""
    merit = -np.array([hand_ranking().index(cell) for cell in CELLS], np.float64)
    return best_part(EVERY_HAND, merit, share)
