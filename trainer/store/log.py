"""The append-only log of decisions and rounds."""

import json
import sqlite3
from datetime import datetime

from trainer.core.grades import Grade
from trainer.learning.decision import Decision, Lesson, QuestionRef, RoundOutcome
from trainer.learning.grades import Game
from trainer.store import review_items, totals
from trainer.store.database import Database


def add_decision(database: Database, decision: Decision) -> None:
    """Everything derived from the decision changes in the same transaction."""
    with database.transaction():
        number = database.insert("decisions", decision_row(decision))
        totals.count_decision(database, decision)
        review_items.follow_decision(database, decision, number)


def keep_for_review(database: Database, decision: Decision) -> None:
    """Any decision, at the player's wish. One that is new to the log stays out of the totals."""
    row = decision_row(decision)
    query = """
        SELECT id FROM decisions WHERE made_at = :made_at AND situation = :situation
        ORDER BY id DESC LIMIT 1"""
    with database.transaction():
        found = database.rows(query, row)
        number = found[0]["id"] if found else database.insert("decisions", row)
        review_items.make_due(database, decision, number)


def add_round(database: Database, outcome: RoundOutcome) -> None:
    with database.transaction():
        database.insert("rounds", vars(outcome) | {"ended_at": outcome.ended_at.isoformat()})
        totals.count_round(database, outcome)


def decision_row(decision: Decision) -> dict[str, object]:
    row = vars(decision) | vars(decision.ref)
    del row["ref"]
    return row | {
        "made_at": decision.made_at.isoformat(timespec="milliseconds"),
        "lesson": decision.lesson.key,
        "variant": decision.lesson.variant,
        "frequency": decision.lesson.frequency,
        "evs": json.dumps(dict(decision.evs)),
    }


def decision_count(database: Database) -> int:
    return int(database.rows("SELECT count(*) FROM decisions")[0][0])


def decision_numbered(database: Database, number: int) -> Decision:
    (row,) = database.rows("SELECT * FROM decisions WHERE id = ?", [number])
    return _decision(row)


def latest_decisions(database: Database, count: int) -> list[Decision]:
    """The newest comes last."""
    rows = database.rows("SELECT * FROM decisions ORDER BY id DESC LIMIT ?", [count])
    return [_decision(row) for row in reversed(rows)]


def _decision(row: sqlite3.Row) -> Decision:
    return Decision(
        datetime.fromisoformat(row["made_at"]),
        row["source"],
        QuestionRef(
            Game(row["game"]), row["kind"], row["situation"], row["rules"], row["standard"]
        ),
        Lesson(row["lesson"], row["frequency"], row["variant"]),
        row["stake"],
        json.loads(row["evs"]),
        row["best"],
        row["choice"],
        row["cost"],
        Grade(row["grade"]),
        bool(row["assisted"]),
        row["seconds"],
    )
