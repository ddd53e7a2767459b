"""How well each lesson is known: what to ask next, and where the money leaks."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Self

from trainer.learning.decision import Decision, Lesson
from trainer.learning.grades import Game

KEPT = 0.8
"""Each answer leaves this share of the weight to the earlier ones, so a mended leak fades."""

LEAKS_SHOWN = 5

_MOST_SECONDS = 30.0  # a longer answer is a break, not a thought
_QUICK_SECONDS = 3.0
_UNSEEN_NEED, _LEAST_NEED = 1.0, 0.1


@dataclass(frozen=True)
class Mastery:
    """The scored answers on one lesson. The `recent` sums fade by `KEPT`."""

    game: Game
    kind: str
    lesson: Lesson
    answered: int = 0
    missed: int = 0
    recent_weight: float = 0.0
    recent_missed: float = 0.0
    recent_cost: float = 0.0
    recent_seconds: float = 0.0

    def after(self, decision: Decision) -> Self:
        missed = decision.grade.is_miss
        return type(self)(
            self.game,
            decision.ref.kind,
            decision.lesson,
            self.answered + 1,
            self.missed + missed,
            self.recent_weight * KEPT + 1,
            self.recent_missed * KEPT + missed,
            self.recent_cost * KEPT + decision.cost * missed,
            self.recent_seconds * KEPT + min(decision.seconds, _MOST_SECONDS),
        )

    @property
    def miss_rate(self) -> float:
        return self.recent_missed / self.recent_weight

    @property
    def seconds_each(self) -> float:
        return self.recent_seconds / self.recent_weight

    @property
    def loss_per_round(self) -> float:
        """In bets or big blinds. One more answer, taken as right, tempers a single slip."""
        return self.lesson.frequency * self.recent_cost / (self.recent_weight + 1)


def need(mastery: Mastery | None) -> float:
    """How strongly a drill should lean toward a lesson. Never 0, so that all are covered."""
    if mastery is None:
        return _UNSEEN_NEED
    slowness = min(max(mastery.seconds_each / _QUICK_SECONDS - 1, 0), 3) / 3
    doubt = _UNSEEN_NEED / (1 + 2 * mastery.answered) ** 2
    return _LEAST_NEED + doubt + 12 * mastery.miss_rate + slowness


@dataclass(frozen=True)
class Leak:
    mastery: Mastery
    money_per_100: float
    """What it costs in a hundred rounds at the usual stake."""


def costliest_leaks(masteries: Iterable[Mastery], stakes: Mapping[Game, float]) -> list[Leak]:
    leaks = [Leak(each, 100 * each.loss_per_round * stakes[each.game]) for each in masteries]
    # Below one miss in ten recent answers, a leak counts as mended.
    open_leaks = [leak for leak in leaks if leak.mastery.miss_rate >= 0.1 and leak.money_per_100]
    return sorted(open_leaks, key=lambda leak: -leak.money_per_100)[:LEAKS_SHOWN]
