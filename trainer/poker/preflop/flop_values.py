"""What a hand is worth once the betting before the flop is over, as fitted to flop solves."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from math import log1p
from pathlib import Path
from typing import NamedTuple

import numpy as np

from trainer.poker.game.rake import Rake
from trainer.poker.hands.evaluator import Floats
from trainer.poker.preflop.cells import CELL_SIZES

FILE_NAME = "flop_values.npz"
DEPTH_STEPS = 40
DEEPEST = 60.0
"""A depth is the stack over the pot. The tables step evenly through log(1 + depth)."""
POT_CAPS = (1.0, 3.0, 10.0, 30.0)
ROLES = 3
"""A player has called the last raise, has seen no raise, or has made it."""
MOST_ADVANTAGE = 0.15
MOST_OVERLAP = 1.5
LEAST_REALISED = 0.15
_STEP = log1p(DEEPEST) / (DEPTH_STEPS - 1)
STEP_DEPTHS: Floats = np.expm1(_STEP * np.arange(DEPTH_STEPS))


class FlopValues(NamedTuple):
    deals: Floats
    """By hand and opposing hand: the combinations of the second that one of the first leaves."""
    wins: Floats
    """The same, times the first hand's equity."""
    realisation: Floats
    """By position (out, in), role, depth, term and hand. With equity e, and a range whose equity is
    a half plus a, a hand collects e (t0 + t1 e + t2 e² + a (t3 + t4 e)) of the pot. Against
    several, the e in the bracket is its equity against the range that it does worst against."""
    growth: Floats
    """By depth and `POT_CAPS`: the mean final pot, capped, in starting pots."""
    overlap: Floats
    """By opponents and hand. Equity against several lies about this far from the product of the
    equities against each towards the least of them."""

    def against(self, weights: Floats) -> Floats:
        """The equity of each hand against one range."""
        equities: Floats = self.wins @ weights / (self.deals @ weights)
        return equities

    def equities(self, ranges: Sequence[Floats]) -> Floats:
        """By player and hand, with everyone all-in. How alike the ranges are sets how much they
        overlap, so the overlap is scaled until their shares add up to the pot."""
        each, met = np.array([(self.against(r), self.deals @ r) for r in ranges]).swapaxes(0, 1)
        rivals = ~np.eye(len(ranges), dtype=bool)[..., None]
        against = np.where(rivals, each, 1)
        products = against.prod(axis=1)
        overlaps = self.overlap[len(ranges) - 1] * (against.min(axis=1) - products)
        held = np.array(ranges) * CELL_SIZES * np.where(rivals, met, 1).prod(axis=1)
        held /= held.sum(axis=1, keepdims=True)
        scale = (1 - (held * products).sum()) / max((held * overlaps).sum(), 1e-12)
        equities: Floats = products + np.clip(scale, 0, MOST_OVERLAP) * overlaps
        return equities

    def expected_rake(self, rake: Rake, pot: float, step: int) -> float:
        if not step or rake.share * pot >= rake.cap or not rake.share:
            return rake.of(pot)
        cap = np.log(rake.cap / (rake.share * pot))
        return rake.share * pot * float(np.interp(cap, _LOG_CAPS, self.growth[step]))


_LOG_CAPS = np.log(POT_CAPS)


def depth_step(depth: float) -> int:
    return min(round(log1p(depth) / _STEP), DEPTH_STEPS - 1)


def bundled_folder() -> Path:
    return Path(str(files("trainer.resources").joinpath("preflop")))


def save_values(path: Path, values: FlopValues) -> None:
    arrays = {name: array.astype(np.float32) for name, array in values._asdict().items()}
    arrays["realisation"] = values.realisation.astype(np.float16)
    np.savez_compressed(path, allow_pickle=False, **arrays)


def load_values(path: Path) -> FlopValues:
    with np.load(path) as stored:
        return FlopValues(*(stored[name].astype(np.float64) for name in FlopValues._fields))


@cache
def flop_values() -> FlopValues:
    return load_values(bundled_folder() / FILE_NAME)
