"""A player's figures in words."""

from math import isinf

from trainer.core.formatting import number, percent
from trainer.poker.opponents.statistics import Counts, Rate


def rate_text(rate: Rate) -> str:
    """`24% (13–43)`"""
    low, high = (number(end * 100, 0) for end in rate.interval)
    return f"{percent(rate.share)} ({low}–{high})" if rate.chances else "–"


def aggression_text(counts: Counts, *, interval: bool = False) -> str:
    def figure(value: float) -> str:
        return "∞" if isinf(value) else number(value, 1)

    if counts.aggression is None:
        return "–"
    low, high = map(figure, counts.aggression_interval)
    return figure(counts.aggression) + (f" ({low}–{high})" if interval else "")
