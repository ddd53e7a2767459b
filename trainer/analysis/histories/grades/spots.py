"""Sums the graded decisions of any hands by the figure that each was a chance for."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from trainer.analysis.histories.seat_index import Mask
from trainer.poker.hands.evaluator import Floats
from trainer.poker.opponents.marks import mark
from trainer.poker.opponents.places import PLACES
from trainer.store.hands.grade_rows import PlayKind
from trainer.store.hands.seat_rows import Rows

_KINDS = len(PlayKind)


class SpotTotals(NamedTuple):
    """Each is by position."""

    seen: Floats
    priced: Floats
    own: Floats  # how many times the user made one of the plays
    coach: Floats  # and how many times the coach would
    cost: Floats  # of making one wrongly, or passing them up wrongly


class SpotSums:
    """By the chances, the position, the play that was made and the best play."""

    def __init__(self, chances: NDArray[np.uint32], sums: list[Floats]) -> None:
        self._chances, self._sums = chances, sums

    def of(self, chance: str, plays: tuple[PlayKind, ...]) -> SpotTotals:
        """In the spots with that mark, for a figure that counts those plays."""
        there, counts = self._chances & mark(chance) != 0, np.isin(list(PlayKind), plays)
        count, cost, folds, calls, raises = (each[there].sum(axis=0) for each in self._sums)
        priced = count * (np.arange(_KINDS) != PlayKind.NONE)
        coach = folds if PlayKind.FOLD in plays else raises + calls * (PlayKind.CALL in plays)
        wrong = cost * (counts[:, None] != counts)
        parts = count, priced, priced * counts[:, None], coach, wrong
        return SpotTotals(*(each.sum(axis=(1, 2)) for each in parts))


class SpotIndex:
    """Few decisions differ in what a figure goes by, so each is given its cell once."""

    def __init__(self, decisions: Rows, places: NDArray[np.uint8]) -> None:
        """`places` is by hand id."""
        self._hands, chances = (
            np.ascontiguousarray(decisions[name]) for name in ("hand", "chances")
        )
        self._chances = np.unique(chances)
        self._shape = len(self._chances), len(PLACES), _KINDS, _KINDS
        parts = self._chances.searchsorted(chances), places.take(self._hands)
        cells = np.ravel_multi_index((*parts, decisions["played"], decisions["best"]), self._shape)
        self._cells = cells.astype(np.int32)
        names = "cost", "folds", "calls", "raises"
        self._weights = [np.ascontiguousarray(decisions[name]) for name in names]

    def sums(self, among: Mask) -> SpotSums:
        """`among` is by hand id."""
        size = int(np.prod(self._shape))
        cells = np.where(among.take(self._hands), self._cells, np.intp(size))
        sums = (np.bincount(cells, each, size + 1)[:size] for each in (None, *self._weights))
        return SpotSums(self._chances, [each.astype(float).reshape(self._shape) for each in sums])
