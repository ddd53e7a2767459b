"""How fast and how accurately the player has counted, day by day."""

from collections import defaultdict
from datetime import date, datetime
from statistics import fmean
from typing import NamedTuple

from trainer.core.grades import Grade
from trainer.learning.decision import REVIEW, TABLE
from trainer.practice.blackjack.exam import SOURCE as EXAM
from trainer.questions.blackjack.running_count import Grouping, pace_of
from trainer.store.casino import counting_answers
from trainer.store.database import Database

_MOST = 20_000


class CountingDay(NamedTuple):
    day: date
    accuracy: float
    """Of every running count asked: in a drill, at the table or in an exam."""
    seconds_a_deck: float | None
    """The average pace of the count-down drills that were answered right."""


def counting_days(database: Database) -> list[CountingDay]:
    """The oldest first. Review asks only what was missed, so it is left out."""
    rights: dict[date, list[bool]] = defaultdict(list)
    paces: dict[date, list[int]] = defaultdict(list)
    for row in counting_answers(database, [each.kind for each in Grouping], _MOST):
        day, is_right = datetime.fromisoformat(row["made_at"]).date(), row["grade"] == Grade.RIGHT
        if row["source"] != REVIEW:
            rights[day].append(is_right)
            if is_right and row["source"] not in (TABLE, EXAM):
                paces[day].append(pace_of(row["situation"]))
    return [
        CountingDay(day, fmean(rights[day]), fmean(paces[day]) if paces[day] else None)
        for day in sorted(rights)
    ]
