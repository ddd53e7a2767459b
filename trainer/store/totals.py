"""Running sums of the log: by lesson, by day and by game."""

import sqlite3
from datetime import date

from trainer.learning.decision import Decision, Lesson, RoundOutcome
from trainer.learning.grades import Game
from trainer.learning.mastery import Mastery
from trainer.learning.progress import DayTotal, RoundTotal
from trainer.store.database import Database


def count_decision(database: Database, decision: Decision) -> None:
    game, scored = decision.ref.game, decision.is_scored
    _add(
        database,
        "day_totals",
        {"day": decision.made_at.date().isoformat(), "game": game},
        made=1,
        answered=scored,
        missed=scored and decision.grade.is_miss,
        cost=decision.cost * scored,
    )
    if not scored:
        return
    where, key = "lesson_totals WHERE game = ? AND lesson = ?", [game, decision.lesson.key]
    rows = database.rows(f"SELECT * FROM {where}", key)
    before = _mastery(rows[0]) if rows else Mastery(game, decision.ref.kind, decision.lesson)
    lesson = decision.lesson
    named = {"lesson": lesson.key, "variant": lesson.variant, "frequency": lesson.frequency}
    with database.transaction() as connection:
        connection.execute(f"DELETE FROM {where}", key)
        database.insert("lesson_totals", vars(before.after(decision)) | named)


def count_round(database: Database, outcome: RoundOutcome) -> None:
    luck = outcome.net - (outcome.expected - outcome.cost)
    _add(
        database,
        "round_totals",
        {"game": outcome.game},
        rounds=1,
        expected=outcome.expected,
        cost=outcome.cost,
        net_money=outcome.net * outcome.stake,
        expected_money=outcome.expected * outcome.stake,
        cost_money=outcome.cost * outcome.stake,
        squared_luck_money=(luck * outcome.stake) ** 2,
    )


def masteries(database: Database) -> list[Mastery]:
    return [_mastery(row) for row in database.rows("SELECT * FROM lesson_totals")]


def days(database: Database, first: date, last: date) -> list[DayTotal]:
    query = "SELECT * FROM day_totals WHERE day BETWEEN ? AND ? ORDER BY day"
    rows = database.rows(query, [first.isoformat(), last.isoformat()])
    return [DayTotal(date.fromisoformat(day), Game(game), *sums) for day, game, *sums in rows]


def overall(database: Database) -> dict[Game, DayTotal]:
    """Each game's days together, dated as the last of them."""
    query = """
        SELECT max(day), game, sum(made), sum(answered), sum(missed), sum(cost)
        FROM day_totals GROUP BY game"""
    return {
        Game(game): DayTotal(date.fromisoformat(day), Game(game), *sums)
        for day, game, *sums in database.rows(query)
    }


def days_played(database: Database) -> list[date]:
    return [date.fromisoformat(day) for (day,) in database.rows("SELECT day FROM day_totals")]


def rounds(database: Database) -> dict[Game, RoundTotal]:
    rows = database.rows("SELECT * FROM round_totals")
    return {Game(game): RoundTotal(Game(game), *sums) for game, *sums in rows}


def _mastery(row: sqlite3.Row) -> Mastery:
    game, key, kind, variant, frequency, *sums = row
    return Mastery(Game(game), kind, Lesson(key, frequency, variant), *sums)


def _add(database: Database, table: str, key: dict[str, str], **amounts: float) -> None:
    row = key | amounts
    sums = ", ".join(f"{name} = {name} + excluded.{name}" for name in amounts)
    with database.transaction() as connection:
        connection.execute(
            f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))}) "
            f"ON CONFLICT ({', '.join(key)}) DO UPDATE SET {sums}",
            list(row.values()),
        )
