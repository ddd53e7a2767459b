"""Whether Continue alone leads to "ready", and whether luck can."""

import statistics
from collections.abc import Iterator
from contextlib import closing

import numpy as np

from trainer.benchmark.figures import Measurement
from trainer.benchmark.student import SLIP, Student
from trainer.learning.readiness import ReadyBar
from trainer.practice.course.outline import Goal, goals
from trainer.store.database import Database

CARELESS_SLIP = 0.1
_SEEDS, _MOST_QUESTIONS = range(1, 6), 5000
_CARELESS_SEEDS, _CARELESS_QUESTIONS = range(1, 3), 2000
_RUNS, _ANSWERS = 5000, 10_000


def measure() -> Iterator[Measurement]:
    for goal in goals():
        runs = [_followed(goal, seed, SLIP, _MOST_QUESTIONS) for seed in _SEEDS]
        ready = [student for student, is_ready in runs if is_ready]
        yield Measurement(f"{goal.id}: students who get ready", len(ready), "", len(_SEEDS), True)
        for name in ("questions", "days") if ready else ():
            median = statistics.median(getattr(student, name) for student in ready)
            yield Measurement(f"{goal.id}: median {name} until then", median, "")
        untaught = sum(student.untaught for student, _is_ready in runs)
        yield Measurement(f"{goal.id}: questions before their lesson", untaught, "", 0)
        careless = [_followed(goal, s, CARELESS_SLIP, _CARELESS_QUESTIONS) for s in _CARELESS_SEEDS]
        passed = sum(is_ready for _student, is_ready in careless)
        yield Measurement(f"{goal.id}: careless students who get ready", passed, "", 0)
        lucky = 100 * lucky_share(goal.bar, _RUNS, _ANSWERS)
        yield Measurement(f"{goal.id}: careless runs that ever meet the accuracy", lucky, "%", 1)


def _followed(goal: Goal, seed: int, slip: float, most: int) -> tuple[Student, bool]:
    with closing(Database(None)) as database:
        student = Student(goal, seed, database, slip)
        return student, student.follow_continue(most)


def lucky_share(bar: ReadyBar, runs: int, answers: int) -> float:
    """Of runs with random misses, those that meet the bar's accuracy after any one answer.

    Ready needs that and more, so this bounds how often it is declared by luck.
    """
    rng, lucky = np.random.default_rng(1), 0
    for _run in range(runs):
        misses = np.cumsum(np.append(0, rng.random(answers) < CARELESS_SLIP))
        fewest = (misses[bar.answers :] - misses[: -bar.answers]).min()
        lucky += bar.accepts(1 - fewest / bar.answers)
    return lucky / runs
