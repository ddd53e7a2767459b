"""What has been worked out about the user's own imported hands: all-in values and grades."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from trainer.learning.decision import Decision
from trainer.learning.grades import Grade
from trainer.store import log, review_items
from trainer.store.database import Database


class Miss(NamedTuple):
    hand: int
    step: int  # the number of actions before it
    lesson: str
    title: str
    cost: float  # in big blinds
    nominal: bool
    in_review: bool = False


class GradedHand(NamedTuple):
    hand: int
    decisions: int  # those that could be graded
    grade: Grade  # of the costliest


def all_in_values(database: Database) -> dict[int, float]:
    return dict(map(tuple, database.rows("SELECT hand, adjusted FROM all_ins")))


def add_all_in_values(database: Database, values: dict[int, float]) -> None:
    with database.transaction() as connection:
        connection.executemany("REPLACE INTO all_ins VALUES (?, ?)", values.items())


def add_grades(database: Database, hands: Sequence[GradedHand], misses: Sequence[Miss]) -> None:
    with database.transaction() as connection:
        connection.executemany("INSERT OR IGNORE INTO graded_hands VALUES (?, ?, ?)", hands)
        connection.executemany("INSERT OR IGNORE INTO hand_misses VALUES (?,?,?,?,?,?,?)", misses)


def graded_decisions(database: Database) -> dict[int, int]:
    """How many there are in each hand that has been through the grading."""
    return dict(map(tuple, database.rows("SELECT hand, decisions FROM graded_hands")))


def grades(database: Database, hands: Sequence[int]) -> dict[int, Grade]:
    query = "SELECT hand, grade FROM graded_hands WHERE hand IN (SELECT value FROM json_each(?))"
    return {hand: Grade(grade) for hand, grade in database.rows(query, [json.dumps(hands)])}


def misses(database: Database) -> list[Miss]:
    """The costliest first."""
    return [Miss(*row) for row in database.rows("SELECT * FROM hand_misses ORDER BY cost DESC")]


def send_to_review(database: Database, miss: Miss, decision: Decision) -> None:
    """It stays out of the totals: a few misses picked from many hands are no score."""
    with database.transaction() as connection:
        number = database.insert("decisions", log.decision_row(decision))
        review_items.follow_decision(database, decision, number)
        connection.execute(
            "UPDATE hand_misses SET in_review = 1 WHERE hand = ? AND step = ?", miss[:2]
        )
