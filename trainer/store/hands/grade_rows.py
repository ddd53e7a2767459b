"""One small row for each of the user's decisions in a stored hand, once the coach has seen it."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from trainer.core.grades import Grade
from trainer.store.database import Database
from trainer.store.hands import blocks
from trainer.store.hands.seat_rows import Rows

DECISION = np.dtype(
    [
        ("hand", "<u4"),
        ("chances", "<u4"),  # the marks that it added to the user's seat
        *((name, "<f4") for name in ("cost", "folds", "calls", "raises")),  # the coach's shares
        ("step", "<u2"),  # the number of actions before it
        *((name, "u1") for name in ("street", "grade", "unpriced", "played", "best")),
        ("leak", "<u4"),  # of a miss, its id in `leak_keys`
    ]
)
GRADES = (Grade.NOT_GRADED, Grade.RIGHT, Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER)
"""Stored by their numbers, so the order never changes."""
_SMALL = 200 * DECISION.itemsize


class PlayKind(IntEnum):
    NONE = 0  # a row that only says that the hand had no decision to grade
    FOLD = 1
    CHECK = 2
    CALL = 3
    BET = 4
    RAISE = 5
    ALL_IN = 6


class LeakKey(NamedTuple):
    key: str
    lesson: str


def stamp(database: Database) -> int:
    return blocks.stamp(database, "grades")


def load_decisions(database: Database, grader: int) -> Rows:
    """Those that this version of the grader made."""
    query = "SELECT rows FROM grade_blocks WHERE id > ? AND id <= ? AND grader = ? ORDER BY id"
    read = blocks.read_blocks(database, "grade_blocks", query, lambda share: None, grader)
    expected = blocks.stored_bytes(database, "grade_blocks")
    return blocks.joined((row[0] for row in read), DECISION, expected)


def add_decisions(database: Database, decisions: Rows, grader: int) -> None:
    query = """
        SELECT id, rows FROM grade_blocks
        WHERE id = (SELECT max(id) FROM grade_blocks) AND grader = ? AND length(rows) < ?"""
    with database.transaction() as connection:
        block, old = connection.execute(query, [grader, _SMALL]).fetchone() or (None, b"")
        values = block, grader, old + decisions.tobytes()
        connection.execute("REPLACE INTO grade_blocks VALUES (?, ?, ?)", values)
        blocks.note_change(database, "grades")


def drop_older(database: Database, grader: int) -> None:
    with database.transaction() as connection:
        connection.execute("DELETE FROM grade_blocks WHERE grader < ?", [grader])


def remove_decisions(database: Database, is_removed: NDArray[np.bool_]) -> None:
    """`is_removed` is by hand id."""
    with database.transaction() as connection:
        for block, packed in connection.execute("SELECT id, rows FROM grade_blocks").fetchall():
            rows = np.frombuffer(packed, DECISION)
            if len(kept := rows[~is_removed[rows["hand"]]]) < len(rows):
                query = "UPDATE grade_blocks SET rows = ? WHERE id = ?"
                connection.execute(query, [kept.tobytes(), block])
        connection.execute("DELETE FROM grade_blocks WHERE length(rows) = 0")
        blocks.note_change(database, "grades")


def leak_keys(database: Database) -> dict[int, LeakKey]:
    rows = database.rows("SELECT id, key, lesson FROM leak_keys")
    return {number: LeakKey(key, lesson) for number, key, lesson in rows}


def leak_ids(database: Database, keys: Iterable[LeakKey]) -> dict[LeakKey, int]:
    """Finds or makes each."""
    query = """
        INSERT INTO leak_keys (key, lesson) VALUES (?, ?)
        ON CONFLICT DO UPDATE SET key = key RETURNING id"""
    with database.transaction() as connection:
        return {key: connection.execute(query, key).fetchall()[0][0] for key in set(keys)}
