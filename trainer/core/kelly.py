"""Kelly staking for an even-money bet. What is neither a win nor a loss is a push."""

from math import inf, log1p

from trainer.core.errors import ImpossibleInputError
from trainer.core.words import _

_ROUNDING = 1e-9


def kelly_fraction(win: float, lose: float) -> float:
    """The share of the bankroll that makes it grow fastest. Nothing, without an edge."""
    _require_chances(win, lose)
    return (win - lose) / (win + lose) if win > lose else 0.0


def growth_rate(fraction: float, win: float, lose: float) -> float:
    """The expected change in the logarithm of the bankroll, for each bet."""
    _require_chances(win, lose)
    if not 0 <= fraction <= 1:
        raise ImpossibleInputError(_("A stake is between 0% and 100% of the bankroll."))
    if fraction == 1:
        return -inf if lose else win * log1p(1)
    return win * log1p(fraction) + lose * log1p(-fraction)


def zero_growth_fraction(win: float, lose: float) -> float:
    """The stake above which the bankroll shrinks in the long run. Found by bisection."""
    low, high = kelly_fraction(win, lose), 1.0
    if low == 0:
        return 0.0
    for _step in range(60):
        middle = (low + high) / 2
        low, high = (middle, high) if growth_rate(middle, win, lose) > 0 else (low, middle)
    return low


def _require_chances(win: float, lose: float) -> None:
    if not (win >= 0 and lose >= 0 and win + lose <= 1 + _ROUNDING):
        raise ImpossibleInputError(
            _("The chances of winning and losing cannot be negative, or add up to over 100%.")
        )
