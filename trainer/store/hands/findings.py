"""What has been worked out about the user's own imported hands: all-in values and misses."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from trainer.core.grades import Grade
from trainer.learning.decision import IMPORT, Decision
from trainer.learning.grades import Game
from trainer.store import log, review_items
from trainer.store.database import Database


class HandMiss(NamedTuple):
    hand: int
    step: int  # the number of actions before it
    lesson: str
    kind: str
    choice: str
    grade: Grade
    cost: float  # in big blinds
    nominal: bool
    in_review: bool = False


class ReviewedLesson(NamedTuple):
    missed_at: float
    is_waiting: bool  # neither answered right since, nor suspended
    is_imported: bool


def all_in_values(database: Database) -> dict[int, float]:
    return dict(map(tuple, database.rows("SELECT hand, adjusted FROM all_ins")))


def add_all_in_values(database: Database, values: dict[int, float]) -> None:
    with database.transaction() as connection:
        connection.executemany("REPLACE INTO all_ins VALUES (?, ?)", values.items())


def add_checked(
    database: Database, hands: Sequence[int], misses: Sequence[HandMiss], grader: int
) -> None:
    """`grader` is the version of the grader that checked them."""
    with database.transaction() as connection:
        connection.executemany(
            "INSERT OR IGNORE INTO checked_hands VALUES (?, ?)", [(hand, grader) for hand in hands]
        )
        connection.executemany(
            "INSERT OR IGNORE INTO hand_misses VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", misses
        )


def checked_hands(database: Database) -> list[int]:
    """Those that have been searched for misses."""
    ((listed,),) = database.rows("SELECT json_group_array(hand) FROM checked_hands")
    return list(json.loads(listed))


def misses(database: Database) -> list[HandMiss]:
    """The costliest first."""
    rows = database.rows("SELECT * FROM hand_misses ORDER BY cost DESC, hand DESC")
    return [HandMiss(*row)._replace(grade=Grade(row["grade"])) for row in rows]


def reviewed_lessons(database: Database) -> dict[str, ReviewedLesson]:
    query = """
        SELECT item.lesson, missed_at, NOT (solved OR suspended), source = ?
        FROM review_items AS item JOIN decisions ON decisions.id = decision WHERE item.game = ?"""
    return {key: ReviewedLesson(*rest) for key, *rest in database.rows(query, [IMPORT, Game.POKER])}


def send_to_review(database: Database, miss: HandMiss, decision: Decision) -> None:
    """It stays out of the totals: a few misses picked from many hands are no score."""
    with database.transaction() as connection:
        number = database.insert("decisions", log.decision_row(decision))
        review_items.follow_decision(database, decision, number)
        connection.execute(
            "UPDATE hand_misses SET in_review = 1 WHERE hand = ? AND step = ?", miss[:2]
        )
