"""The pairs of ranges whose flops are solved."""

from functools import cache
from typing import NamedTuple

import numpy as np

from trainer.poker.hands.evaluator import Floats
from trainer.poker.preflop.cells import CELL_SIZES, HANDS
from trainer.poker.ranges.hand_range import CELLS, COMBOS
from trainer.poker.ranges.hand_ranking import hand_ranking

LEAST_HELD = 0.002
"""Every hand is in every range a little, so that the solve plays it."""

_SUITED_OR_PAIRED = np.array([cell.suited or cell.high == cell.low for cell in CELLS])


class Leaf(NamedTuple):
    ranges: Floats  # out of position, then in position
    depth: float  # the stack over the pot
    initiative: int  # 1 if the player in position raised last, -1 if the other did, else 0

    @property
    def held(self) -> Floats:
        held: Floats = np.maximum(self.ranges / self.ranges.max(axis=1, keepdims=True), LEAST_HELD)
        return held


def made_up_leaf(rng: np.random.Generator) -> Leaf:
    """A raiser and a caller of any width, so that the fit holds away from the equilibrium too."""
    if rng.random() < 0.6:
        depth = float(np.exp(rng.uniform(np.log(0.6), np.log(45))))
    else:
        depth = float(rng.uniform(8, 24))
    narrowest = 0.04 if depth < 3 else 0.07 if depth < 8 else 0.13
    width = float(np.exp(rng.uniform(np.log(narrowest), np.log(0.8))))
    raiser = made_up_range(width, rng, capped=False)
    caller = made_up_range(min(width * np.exp(rng.uniform(-0.5, 1.1)), 1.1), rng, capped=True)
    initiative = 1 if rng.random() < 0.55 else -1
    return Leaf(np.array([caller, raiser][::initiative]), depth, initiative)


def made_up_range(width: float, rng: np.random.Generator, *, capped: bool) -> Floats:
    """The best hands by a blurred ranking. A caller lacks the very best; a raiser has bluffs."""
    blurred = np.log(_ranked_places()) + rng.normal(0, 0.2, HANDS)
    places = _places(blurred - rng.uniform(0, 0.6) * (_SUITED_OR_PAIRED - 0.5))

    def top(share: float, sharpness: int) -> Floats:
        return 1 / (1 + (places / share) ** sharpness)

    if capped:
        raised = rng.uniform(0.7, 1) * top(width * rng.uniform(0.1, 0.3), 4)
        return top(width, 8) * (1 - raised)
    bluffs: Floats = rng.uniform(0, 0.25) * _SUITED_OR_PAIRED * top(3 * width, 4)
    return np.maximum(top(width, 8), bluffs)


@cache
def _ranked_places() -> Floats:
    return _places(np.array([hand_ranking().index(cell) for cell in CELLS], np.float64))


def _places(keys: Floats) -> Floats:
    """From 0 for the lowest key to 1 for the highest, counted in combinations."""
    order, places = np.argsort(keys), np.zeros(HANDS)
    places[order] = np.cumsum(CELL_SIZES[order]) - CELL_SIZES[order] / 2
    return places / len(COMBOS)
