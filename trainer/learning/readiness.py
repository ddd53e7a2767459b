"""What a player's latest answers show, against the bar that a goal sets."""

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from trainer.core.intervals import Interval

DAYS_NEEDED, FRESH_DAYS, ANSWERS_IN_A_DAY = 2, 21, 10
"""Ready takes so many days of practice among the last so many, each of so many answers."""
_Z = 1.96


class PastAnswer(NamedTuple):
    """One that was given with no help."""

    number: int
    day: str
    lesson: str
    frequency: float
    cost: float
    missed: bool
    seconds: float


@dataclass(frozen=True)
class ReadyBar:
    answers: int
    """How many of the latest are judged. With fewer, luck could pass a player who errs often."""
    accuracy: float
    seconds: float
    loss: float
    """In bets or big blinds, in 100 hands."""
    usual_miss: float
    """What a miss tends to cost. It keeps the interval open for a player who has made none."""

    def accepts(self, accuracy: float) -> bool:
        return bool(accuracy >= self.accuracy - 1e-9)


@dataclass(frozen=True)
class RecentForm:
    answers: int
    accuracy: float
    seconds: float
    """The median."""
    loss: float
    loss_interval: Interval
    costliest: str
    """The key of the lesson that makes up most of the loss, if any."""


def recent_form(answers: Sequence[PastAnswer], bar: ReadyBar, per_hand: float) -> RecentForm:
    """`per_hand` is how many such decisions a hand brings.

    Drills ask rare hands often, so each answer is weighted back to its share of real play.
    """
    if not answers:
        return RecentForm(0, 0.0, 0.0, 0.0, Interval(0.0, 0.0), "")
    times = Counter(answer.lesson for answer in answers)
    shares = [answer.frequency / times[answer.lesson] for answer in answers]
    scale = 100 * per_hand / (sum(shares) or 1)
    losses: dict[str, float] = defaultdict(float)
    variance = 0.0
    for answer, share in zip(answers, shares, strict=True):
        if answer.missed:
            losses[answer.lesson] += scale * share * answer.cost
            variance += (scale * share * answer.cost) ** 2
    loss = sum(losses.values())
    one_more = scale * bar.usual_miss * sum(each**2 for each in shares) / (sum(shares) or 1)
    return RecentForm(
        len(answers),
        1 - sum(answer.missed for answer in answers) / len(answers),
        statistics.median(answer.seconds for answer in answers),
        loss,
        Interval(_gamma(loss, variance, -_Z), _gamma(loss + one_more, variance + one_more**2, _Z)),
        max(losses, key=losses.__getitem__, default=""),
    )


def _gamma(mean: float, variance: float, z: float) -> float:
    """A gamma quantile by Wilson and Hilferty's cube, for Fay and Feuer's interval."""
    if not mean:
        return 0.0
    ninth = variance / mean**2 / 9
    return mean * max(1 - ninth + z * math.sqrt(ninth), 0) ** 3


def practice_days(answers: Iterable[PastAnswer], today: date) -> list[str]:
    """The recent days with enough answers. A day later than tomorrow is from a wrong clock."""
    first, last = (str(today + timedelta(days=step)) for step in (1 - FRESH_DAYS, 1))
    counts = Counter(answer.day for answer in answers if first <= answer.day <= last)
    return [day for day, count in counts.items() if count >= ANSWERS_IN_A_DAY]
