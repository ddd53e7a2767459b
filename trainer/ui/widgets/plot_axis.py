"""One axis of a plot: what it spans, and where its ticks go."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil, floor, log10
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Format: TypeAlias = Callable[[float], str]
Span: TypeAlias = tuple[float, float]

_MOST_TICKS, _STEPS = 12, (1, 2, 5, 10, 20, 50, 100)


class Axis(NamedTuple):
    text: Format
    low: float = 0.0
    high: float = 1.0
    fixed: Mapping[float, str] | None = None  # ticks, in place of round values

    def over(self, span: Span, padding: float, fixed: Mapping[float, str] | None) -> "Axis":
        low, high = span_of([span])
        return Axis(self.text, low - padding * (high - low), high + padding * (high - low), fixed)

    def shares(self, values: ArrayLike) -> NDArray[np.float64]:
        """How far along each is, from 0 to 1."""
        return (np.asarray(values, np.float64) - self.low) / (self.high - self.low)

    def ticks(self, length: float, room_for: Callable[[str], float]) -> Mapping[float, str]:
        """The closest round values whose texts all differ and have room, in pixels."""
        if self.fixed is not None:
            return {at: text for at, text in self.fixed.items() if self.low <= at <= self.high}
        size = self.high - self.low
        unit, ticks = 10.0 ** floor(log10(size / _MOST_TICKS)), dict[float, str]()
        for step in (unit * each for each in _STEPS if unit * each * _MOST_TICKS >= size):
            steps = range(ceil(self.low / step), floor(self.high / step) + 1)
            ticks = {each * step: self.text(each * step) for each in steps}
            have_room = all(room_for(text) <= length * step / size for text in ticks.values())
            if have_room and len(set(ticks.values())) == len(ticks):
                break
        return ticks


def span_of(arrays: Sequence[ArrayLike]) -> Span:
    values = np.concatenate([np.empty(0), *(np.asarray(each, float) for each in arrays)])
    values = values[np.isfinite(values)]
    if not len(values):
        return 0.0, 1.0
    low, high = float(values.min()), float(values.max())
    size = max(abs(low), abs(high), 1)
    is_flat = high - low < 1e-12 * size  # rounding must not be magnified into a slope
    return (low - size, high + size) if is_flat else (low, high)
