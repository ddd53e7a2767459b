"""What a sample of hands says about an opponent's type."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from trainer.core.errors import ImpossibleInputError
from trainer.core.formatting import mid_sentence, percent, sentences, series
from trainer.core.intervals import Interval, wilson_interval
from trainer.core.numbers import MAX_AMOUNT
from trainer.core.words import _
from trainer.poker.opponents.opponent_types import OpponentType, Thresholds, minimum_hands
from trainer.poker.opponents.statistics import Counts

_QUANTILES = 200
_WORTH_NAMING = 0.05
_PASSIVE = (OpponentType.TIGHT_PASSIVE, OpponentType.LOOSE_PASSIVE, OpponentType.CALLING_STATION)
_AGGRESSIVE = (OpponentType.LOOSE_AGGRESSIVE, OpponentType.MANIAC)
_ENOUGH_LATER, _AGGRESSIVE_FROM, _PASSIVE_UP_TO, _FEW_SHOWDOWNS = 12, 2.5, 1.0, 0.24


@dataclass(frozen=True)
class OpponentRead:
    type: OpponentType  # where the observed figures lie; unknown with too few hands
    vpip_interval: Interval
    pfr_interval: Interval
    chances: tuple[tuple[OpponentType, float], ...]  # likeliest first; none with too few hands

    @property
    def summary(self) -> str:
        """Such as "70% calling station, 25% maniac", or "too few hands"."""
        return series(self.named_types)

    @property
    def named_types(self) -> list[str]:
        """The likeliest first."""
        named = [
            _("over 99% {type}").format(type=mid_sentence(kind.label))
            if chance > 0.99
            else _("{chance} {type}").format(chance=percent(chance), type=mid_sentence(kind.label))
            for kind, chance in self.chances[:3]
            if chance >= _WORTH_NAMING
        ]
        return named or [mid_sentence(OpponentType.UNKNOWN.label)]


def read_opponent(vpip: float, pfr: float, hands: int, thresholds: Thresholds) -> OpponentRead:
    """VPIP and PFR are shares from 0 to 1.

    Method: the true VPIP, and the share of played hands that are raised, each start from a flat
    prior, so each has a beta posterior. A type's chance is its part of their grid of quantiles.
    """
    observed = thresholds.classify(vpip, pfr)
    if not 0 <= hands <= MAX_AMOUNT:
        raise ImpossibleInputError(
            _("The number of hands must be between 0 and {max_amount:,}.").format(
                max_amount=MAX_AMOUNT
            )
        )
    intervals = wilson_interval(vpip, hands), wilson_interval(pfr, hands)
    if hands < minimum_hands():
        return OpponentRead(OpponentType.UNKNOWN, *intervals, ())
    played = _beta_quantiles(vpip * hands, (1 - vpip) * hands)[:, None]
    raised = played * _beta_quantiles(pfr * hands, (vpip - pfr) * hands)
    counts = np.bincount(thresholds.type_map(played, raised).ravel()).tolist()
    chances = [(kind, n / raised.size) for kind, n in zip(OpponentType, counts, strict=False) if n]
    return OpponentRead(observed, *intervals, tuple(sorted(chances, key=lambda pair: -pair[1])))


def contradiction(kind: OpponentType, counts: Counts) -> str:
    """A type rests on play before the flop. This says so where later play disagrees with it."""
    factor = counts.aggression if counts.bets + counts.calls >= _ENOUGH_LATER else None
    showdowns = counts.went_to_showdown
    if factor is not None and kind in _PASSIVE and factor >= _AGGRESSIVE_FROM:
        seen = _("After the flop they bet far more often than they call, unlike this type.")
    elif factor is not None and kind in _AGGRESSIVE and factor <= _PASSIVE_UP_TO:
        seen = _("After the flop they call as often as they bet, unlike this type.")
    elif (
        kind is OpponentType.CALLING_STATION
        and showdowns.chances >= _ENOUGH_LATER
        and showdowns.share < _FEW_SHOWDOWNS
    ):
        seen = _("After the flop they seldom stay to the showdown, unlike this type.")
    else:
        return ""
    return "⚠ " + sentences(seen, _("Use its advice before the flop only."))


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
