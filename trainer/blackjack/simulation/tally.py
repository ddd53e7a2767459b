"""What a simulation found at each count, for a bet of one."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

_SMOOTHING = 0.5
"""The width of the fit, as a share of the count's standard deviation."""
_RARE = 0.001


class AtCount(NamedTuple):
    at: int
    rounds: int
    net: float
    squares: float
    wins: int
    pushes: int
    hands: int = 1
    """How many the player played in each of these rounds. 0 is a round sat out."""


class Prospect(NamedTuple):
    """A round dealt at one count."""

    share: float
    edge: float
    variance: float


@dataclass(frozen=True)
class Tally:
    counts: tuple[AtCount, ...]
    """In rising order. A count that never came is left out.

    The prospects are for a game without tactics, which has one entry for each count.
    """

    @cached_property
    def rounds(self) -> int:
        return sum(each.rounds for each in self.counts)

    @cached_property
    def usual_counts(self) -> range:
        """All but the rarest, at either end."""
        usual = [each.at for each in self.counts if each.rounds >= _RARE * self.rounds]
        return range(usual[0], usual[-1] + 1)

    @property
    def edges(self) -> dict[int, float]:
        """On each hand, at the counts that were played often enough to tell."""
        played = [c for c in self.counts if c.hands and c.rounds >= _RARE * self.rounds]
        return {each.at: each.net / each.rounds / each.hands for each in played}

    @cached_property
    def prospects(self) -> dict[int, Prospect]:
        """For the usual counts, with the noise smoothed out by a local straight-line fit."""
        mean = sum(each.at * each.rounds for each in self.counts) / self.rounds
        variance = sum((each.at - mean) ** 2 * each.rounds for each in self.counts) / self.rounds
        width = max(_SMOOTHING * math.sqrt(variance), 0.5)
        return {count: self._fitted(count, width) for count in self.usual_counts}

    def prospect(self, count: int) -> Prospect:
        """A rare count is given the figures of the nearest usual one."""
        return self.prospects[min(max(count, self.usual_counts[0]), self.usual_counts[-1])]

    def _fitted(self, count: int, width: float) -> Prospect:
        n = x = xx = y = xy = squares = here = 0.0
        for each in self.counts:
            gap = each.at - count
            near = math.exp(-((gap / width) ** 2) / 2)
            n, y, squares = (
                n + near * each.rounds,
                y + near * each.net,
                squares + near * each.squares,
            )
            x, xx = x + near * each.rounds * gap, xx + near * each.rounds * gap**2
            xy, here = xy + near * each.net * gap, here + each.rounds * (gap == 0)
        if n == 0:
            return Prospect(0.0, 0.0, 1.0)
        spread = n * xx - x * x
        edge = (y * xx - x * xy) / spread if spread > 1e-9 * n * n else y / n
        return Prospect(here / self.rounds, edge, squares / n or 1.0)
