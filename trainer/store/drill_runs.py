"""Finished drill runs, from which the personal bests come."""

from datetime import datetime

from trainer.learning.score import Score
from trainer.store.database import Database


def add_run(
    database: Database, ended_at: datetime, drill: str, mode: str, points: int, score: Score
) -> None:
    sums = vars(score).copy()
    del sums["streak"]
    sums["correct"] = sums.pop("right")
    named = {"ended_at": ended_at.isoformat(), "drill": drill, "mode": mode, "points": points}
    database.insert("drill_runs", named | sums)


def personal_bests(database: Database, mode: str) -> dict[str, int]:
    query = "SELECT drill, max(points) FROM drill_runs WHERE mode = ? GROUP BY drill"
    return dict(map(tuple, database.rows(query, [mode])))


def latest_answers(database: Database, runs: int) -> dict[str, tuple[int, int]]:
    """Each drill's right answers and all its answers in so many runs. The stalest is first."""
    query = """
        SELECT drill, sum(correct), sum(answered)
        FROM (SELECT *, row_number() OVER (PARTITION BY drill ORDER BY id DESC) AS age
            FROM drill_runs)
        WHERE age <= ? GROUP BY drill ORDER BY max(id)"""
    return {drill: (right, answered) for drill, right, answered in database.rows(query, [runs])}
