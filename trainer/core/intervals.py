"""How far an observed share may be from the true one."""

from math import sqrt
from statistics import NormalDist
from typing import NamedTuple


class Interval(NamedTuple):
    low: float
    high: float


def wilson_interval(share: float, trials: int, confidence: float = 0.95) -> Interval:
    """Wilson's score interval, which stays honest for few trials and for shares near 0 or 1."""
    if trials == 0:
        return Interval(0.0, 1.0)
    z = NormalDist().inv_cdf((1 + confidence) / 2)
    pull = z * z / trials
    centre = (share + pull / 2) / (1 + pull)
    reach = sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull)
    # Rounding must not leave the observed share outside its own interval.
    return Interval(max(0.0, min(share, centre - reach)), min(1.0, max(share, centre + reach)))
