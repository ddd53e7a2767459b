"""What has been found in the user's own hands: all-in values, leaks and misses to review."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from trainer.core.grades import Grade
from trainer.learning.decision import IMPORT, Decision
from trainer.learning.grades import Game
from trainer.store import log, review_items
from trainer.store.database import Database


class EarlierMiss(NamedTuple):
    """One that the first grader found. It is never changed, and no more are added."""

    hand: int
    step: int  # the number of actions before it
    lesson: str
    kind: str
    choice: str
    grade: Grade
    cost: float  # in big blinds


class ReviewedLesson(NamedTuple):
    missed_at: float
    is_waiting: bool  # neither answered right since, nor suspended
    is_imported: bool


class RealLeak(NamedTuple):
    """One of the costliest, kept so that Progress need read no hand."""

    key: str
    times: int
    hands: int  # graded, in games of this currency
    blinds: float
    money: float
    currency: str  # empty for chips


def all_in_values(database: Database) -> dict[int, float]:
    """As one row, which is read without holding up the window."""
    query = "SELECT json_group_array(hand), json_group_array(adjusted) FROM all_ins"
    return dict(zip(*map(json.loads, database.rows(query)[0]), strict=True))


def add_all_in_values(database: Database, values: dict[int, float]) -> None:
    with database.transaction() as connection:
        connection.executemany("REPLACE INTO all_ins VALUES (?, ?)", values.items())


def earlier_misses(database: Database) -> list[EarlierMiss]:
    """The costliest first."""
    columns = ", ".join(EarlierMiss._fields)
    rows = database.rows(f"SELECT {columns} FROM hand_misses ORDER BY cost DESC, hand DESC")
    return [EarlierMiss(*row)._replace(grade=Grade(row["grade"])) for row in rows]


def real_leaks(database: Database) -> list[RealLeak]:
    return [RealLeak(*row) for row in database.rows("SELECT * FROM real_leaks ORDER BY rowid")]


def set_real_leaks(database: Database, leaks: Sequence[RealLeak]) -> None:
    if leaks != real_leaks(database):
        with database.transaction() as connection:
            connection.execute("DELETE FROM real_leaks")
            connection.executemany("INSERT INTO real_leaks VALUES (?, ?, ?, ?, ?, ?)", leaks)


def reviewed_lessons(database: Database) -> dict[str, ReviewedLesson]:
    query = """
        SELECT item.lesson, missed_at, NOT (solved OR suspended), source = ?
        FROM review_items AS item JOIN decisions ON decisions.id = decision WHERE item.game = ?"""
    return {key: ReviewedLesson(*rest) for key, *rest in database.rows(query, [IMPORT, Game.POKER])}


def reviewed_misses(database: Database) -> set[tuple[int, int]]:
    """The hand and the step of each that has gone to Review."""
    return {(hand, step) for hand, step in database.rows("SELECT hand, step FROM reviewed_misses")}


def checked_earlier(database: Database) -> list[int]:
    """The hands that the first grader went through."""
    return list(json.loads(database.rows("SELECT json_group_array(hand) FROM checked_hands")[0][0]))


def send_to_review(
    database: Database, hand: int, step: int, decision: Decision, blind: float, currency: str
) -> None:
    """It stays out of the totals: a few misses picked from many hands are no score.

    `blind` is the big blind that was played for, in that currency, which is empty for chips.
    """
    query = "UPDATE review_items SET real_stake = ?, currency = ? WHERE decision = ?"
    with database.transaction() as connection:
        sent = connection.execute(
            "INSERT OR IGNORE INTO reviewed_misses VALUES (?, ?)", [hand, step]
        )
        if sent.rowcount:
            number = database.insert("decisions", log.decision_row(decision))
            review_items.follow_decision(database, decision, number)
            connection.execute(query, [blind if currency else None, currency, number])
