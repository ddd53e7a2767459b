"""What an index is worth, and which is best, from a play's gain at each count.

Method: an index's worth is what leaving the chart gains, summed over the counts and depths that a
shoe goes through, with a spread of 1 to 8 and 75% penetration. At each depth the true count is
close to normal, and it widens as the shoe is dealt. A balanced count's best index is the one
nearest to where the gain crosses zero. An unbalanced count means something else at each depth, so
its best index is the one that is worth most.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from trainer.blackjack.counting.count import Division
from trainer.blackjack.counting.indices import Index
from trainer.blackjack.counting.systems import DECK_SIZE, CountSystem
from trainer.blackjack.counting.typical import count_at
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.game.situation import Action
from trainer.blackjack.strategy.chart import Place

_FINE = np.linspace(-10, 10, 401)
"""True counts, on Hi-Lo's scale."""
_STEP = _FINE[1] - _FINE[0]
_BETS = np.clip(2 * (_FINE - 1), 1, 8)
_DEPTHS = np.linspace(0.025, 0.725, 15)


class GainCurve(NamedTuple):
    """What answering yes to one question gains over answering no, in bets."""

    place: Place | None
    action: Action
    by_chart: bool
    """Whether the chart answers yes."""
    frequency: float
    """How often a round asks it."""
    knots: list[float]
    gains: list[float]

    def at(self, counts: NDArray[np.float64]) -> NDArray[np.float64]:
        return np.interp(counts, self.knots, self.gains)

    @property
    def crossing(self) -> float | None:
        changes = _FINE[np.flatnonzero(np.diff(self.at(_FINE) > 0))] + _STEP / 2
        return float(min(changes, key=abs)) if len(changes) else None


class IndexWorth(NamedTuple):
    play: Index
    worth: float
    """Minimum bets gained in a round. An index that is far out loses."""
    break_even: float | None
    """None if one play is better at every count."""


class IndexAppraiser:
    def __init__(self, rules: Rules, system: CountSystem, division: Division) -> None:
        self._rules, self._system, self._division = rules, system, division
        variances = 40 * _DEPTHS / (1 - _DEPTHS) * DECK_SIZE / (DECK_SIZE * rules.decks - 1)
        curves = np.exp(-(_FINE[:, None] ** 2) / (2 * variances)) / np.sqrt(2 * np.pi * variances)
        self._weights = curves / len(_DEPTHS) * _STEP * _BETS[:, None]
        """[true count, depth]: the share of the money bet."""
        exact = _FINE[:, None] * system.scale
        if system.is_balanced:
            whole = [division.whole(count) for count in exact[:, 0]]
            self._counts = np.broadcast_to(np.array(whole)[:, None], self._weights.shape)
        else:
            left = rules.decks * (1 - _DEPTHS)
            self._counts = np.round((exact - system.imbalance) * left + system.imbalance)

    def appraise(self, index: Index, curve: GainCurve) -> IndexWorth:
        leaves = ((self._counts >= index.threshold) == index.rising) != curve.by_chart
        zero = curve.crossing
        even = zero and count_at(zero * self._system.scale, self._system, self._rules)
        return IndexWorth(index, float(self._worths(curve)[leaves].sum()), even)

    def best(self, curve: GainCurve) -> tuple[float, Index] | None:
        """With what it would be worth if the count had no steps, which ranks it."""
        zero, worths = curve.crossing, self._worths(curve)
        if zero is None:
            return None
        rising = bool(curve.at(np.array([zero + 0.1]))[0] > 0)
        leaves_above = rising is not curve.by_chart
        if self._system.is_balanced:
            even = zero * self._system.scale
            near = range(math.floor(even) - 1, math.floor(even) + 3)
            threshold = min(near, key=lambda count: abs(self._division.edge(count) - even))
            worth = float(worths[(zero < _FINE) == leaves_above].sum())
        else:
            # None may leave the chart on the first cards of a shoe.
            start = math.floor(self._system.initial_count(self._rules.decks))
            reach = 2 * math.ceil(abs(self._counts).max())
            worth, threshold = max(
                (float(worths[(self._counts >= threshold) == leaves_above].sum()), threshold)
                for threshold in (
                    range(start + 1, start + reach) if leaves_above else range(-reach, start)
                )
            )
        return (worth, Index(curve.place, curve.action, threshold, rising)) if worth > 0 else None

    def _worths(self, curve: GainCurve) -> NDArray[np.float64]:
        gains = curve.frequency * (-1 if curve.by_chart else 1) * curve.at(_FINE)
        return np.asarray(gains[:, None] * self._weights)
