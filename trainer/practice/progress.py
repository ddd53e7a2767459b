"""All that the Progress page shows, from the running totals."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import timedelta

from trainer.blackjack.evaluation.evaluate import place_key_of
from trainer.core.formatting import counted, money
from trainer.learning.grades import Game
from trainer.learning.mastery import Leak, Mastery, costliest_leaks
from trainer.learning.progress import DayTotal, RoundTotal, daily_streak
from trainer.practice.activities import Activity, ReviewDue, TakeDrill, TrainWithSolver
from trainer.practice.drills.catalogue import DRILLS
from trainer.practice.review.queue import Mistakes
from trainer.questions.kinds import drill_for, lesson_title
from trainer.store import totals
from trainer.store.profile import Profile

_DAYS_SHOWN = 90
_ENOUGH_ANSWERS = 30
_COURSE = (
    ("hard", "hard-"),
    ("soft", "soft-"),
    ("pairs", "pair-"),
    ("outs", "outs:"),
    ("pot-odds", "pot-odds:"),
    ("call-or-fold", "call-or-fold:"),
)
"""A newcomer's drills in order, each with how its lesson keys start."""


@dataclass(frozen=True)
class NextStep:
    title: str
    why: str
    activity: Activity


@dataclass(frozen=True)
class CellRecord:
    answered: int
    missed: int
    recent_accuracy: float


@dataclass(frozen=True)
class ProgressReport:
    streak: int
    days: dict[Game, list[DayTotal]]
    """The recent days that have a scored decision."""
    overall: dict[Game, DayTotal]
    rounds: dict[Game, RoundTotal]
    cells: dict[str, CellRecord]
    """By `Place.key`. A cell never seen is left out."""
    leaks: list[Leak]
    next_step: NextStep


def progress_report(profile: Profile) -> ProgressReport:
    database, today = profile.database, profile.clock.now().date()
    masteries, days = totals.masteries(database), totals.days(database)
    leaks = costliest_leaks(masteries, profile.stakes)
    scored = {game: [day for day in days if day.game is game and day.answered] for game in Game}
    earliest = today - timedelta(days=_DAYS_SHOWN)
    overall = {
        game: DayTotal(
            today,
            game,
            *(
                sum(getattr(day, name) for day in each)
                for name in ("made", "answered", "missed", "cost")
            ),
        )
        for game, each in scored.items()
        if each
    }
    return ProgressReport(
        daily_streak((day.day for day in days), today),
        {game: [day for day in each if day.day > earliest] for game, each in scored.items()},
        overall,
        totals.rounds(database),
        _cells(masteries),
        leaks,
        _next_step(Mistakes(profile).due_count(), leaks, masteries),
    )


def leak_activity(leak: Leak) -> Activity:
    if leak.mastery.kind == "solver":  # it has no drill, since it needs a solve
        return TrainWithSolver()
    return TakeDrill(drill_for(leak.mastery.kind), leak.mastery.lesson.key)


def leak_title(leak: Leak) -> str:
    return lesson_title(leak.mastery.kind, leak.mastery.lesson)


def leak_words(leak: Leak) -> str:
    mastery = leak.mastery
    unit = "rounds" if mastery.game is Game.BLACKJACK else "hands"
    cost = money(leak.money_per_100, cents=True) if leak.money_per_100 >= 0.005 else "Under 1¢"
    return f"Missed {mastery.missed:,} of {mastery.answered:,}. {cost} in every 100 {unit}."


def _cells(masteries: list[Mastery]) -> dict[str, CellRecord]:
    by_cell: dict[str, list[Mastery]] = defaultdict(list)
    for mastery in masteries:
        if mastery.game is Game.BLACKJACK:
            by_cell[place_key_of(mastery.lesson.key)].append(mastery)
    return {
        key: CellRecord(
            sum(each.answered for each in lessons),
            sum(each.missed for each in lessons),
            1
            - sum(each.recent_missed for each in lessons)
            / sum(each.recent_weight for each in lessons),
        )
        for key, lessons in by_cell.items()
    }


def _next_step(due: int, leaks: list[Leak], masteries: list[Mastery]) -> NextStep:
    if due:
        why = "Each comes back just before you would forget it."
        return NextStep(f"Review {counted(due, 'mistake')}", why, ReviewDue())
    if repeated := [
        leak for leak in leaks if leak.mastery.missed > 1 and leak.mastery.miss_rate > 0.3
    ]:
        leak = repeated[0]
        return NextStep(
            f"Mend a leak: {leak_title(leak).lower()}",
            leak_words(leak),
            leak_activity(leak),
        )
    for drill, start in _COURSE:
        if sum(m.answered for m in masteries if m.lesson.key.startswith(start)) < _ENOUGH_ANSWERS:
            why = (
                "You have not practised these much yet."
                if masteries
                else "The commonest hands in blackjack. Every answer is explained."
            )
            return NextStep(f"Drill: {DRILLS[drill].title.lower()}", why, TakeDrill(drill))
    return NextStep(
        "Drill: everything",
        "Nothing is due, so keep your basic strategy sharp.",
        TakeDrill("everything"),
    )
