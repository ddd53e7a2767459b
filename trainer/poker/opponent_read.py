"""What a sample of hands says about an opponent's type."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from trainer.core.errors import ImpossibleInputError
from trainer.core.formatting import percent
from trainer.core.intervals import Interval, wilson_interval
from trainer.core.numbers import MAX_AMOUNT
from trainer.poker.opponent_types import OpponentType, Thresholds, minimum_hands

_QUANTILES = 200
_WORTH_NAMING = 0.05


@dataclass(frozen=True)
class OpponentRead:
    type: OpponentType  # where the observed figures lie; unknown with too few hands
    vpip_interval: Interval
    pfr_interval: Interval
    chances: tuple[tuple[OpponentType, float], ...]  # likeliest first; none with too few hands

    @property
    def summary(self) -> str:
        """Such as "70% calling station, 25% maniac", or "too few hands"."""
        named = [
            f"{'over 99%' if chance > 0.99 else percent(chance)} {kind.label.lower()}"
            for kind, chance in self.chances[:3]
            if chance >= _WORTH_NAMING
        ]
        return ", ".join(named) or OpponentType.UNKNOWN.label.lower()


def read_opponent(vpip: float, pfr: float, hands: int, thresholds: Thresholds) -> OpponentRead:
    """VPIP and PFR are shares from 0 to 1.

    Method: the true VPIP, and the share of played hands that are raised, each start from a flat
    prior, so each has a beta posterior. A type's chance is its part of their grid of quantiles.
    """
    observed = thresholds.classify(vpip, pfr)
    if not 0 <= hands <= MAX_AMOUNT:
        raise ImpossibleInputError(f"The number of hands must be between 0 and {MAX_AMOUNT:,}.")
    intervals = wilson_interval(vpip, hands), wilson_interval(pfr, hands)
    if hands < minimum_hands():
        return OpponentRead(OpponentType.UNKNOWN, *intervals, ())
    played = _beta_quantiles(vpip * hands, (1 - vpip) * hands)[:, None]
    raised = played * _beta_quantiles(pfr * hands, (vpip - pfr) * hands)
    counts = np.bincount(thresholds.type_map(played, raised).ravel()).tolist()
    chances = [(kind, n / raised.size) for kind, n in zip(OpponentType, counts, strict=False) if n]
    return OpponentRead(observed, *intervals, tuple(sorted(chances, key=lambda pair: -pair[1])))


def _beta_quantiles(successes: float, failures: float) -> NDArray[np.float64]:
    """Equally likely values of a share, by summing its density within ten deviations."""
    trials = successes + failures
    mean = (successes + 1) / (trials + 2)
    reach = 10 * (mean * (1 - mean) / (trials + 3)) ** 0.5
    edges = np.linspace(max(0, mean - reach), min(1, mean + reach), 2001)
    middles = (edges[:-1] + edges[1:]) / 2
    log_density = successes * np.log(middles) + failures * np.log1p(-middles)
    below = np.concatenate([[0], np.exp(log_density - log_density.max()).cumsum()])
    return np.interp((np.arange(_QUANTILES) + 0.5) / _QUANTILES, below / below[-1], edges)
