"""The end of the log, which is all that readiness reads of it."""

import json
from collections.abc import Collection, Mapping
from datetime import date

from trainer.core.grades import Grade
from trainer.learning.readiness import PastAnswer
from trainer.store.database import Database

_MOST_IN_A_DAY = 2000


def unaided_answers(
    database: Database, lessons: Mapping[str, Collection[str]], most: int, before: date = date.max
) -> list[PastAnswer]:
    """The newest first. `lessons` has the keys wanted of each kind, and each kind gives `most`.

    Review asks what has just been explained, and an import logs only misses. Both are left out,
    in the very words of the index that the query needs.
    """
    query = """
        SELECT id, substr(made_at, 1, 10), lesson, frequency, cost, grade != ?, seconds
        FROM decisions
        WHERE NOT assisted AND source NOT IN ('review', 'import') AND kind = ?
            AND lesson IN (SELECT value FROM json_each(?)) AND grade != ? AND made_at < ?
        ORDER BY id DESC LIMIT ?"""
    limits = Grade.NOT_GRADED, before.isoformat(), most
    rows = (
        database.rows(query, [Grade.RIGHT, kind, json.dumps(list(keys)), *limits])
        for kind, keys in lessons.items()
    )
    return sorted((PastAnswer(*row) for each in rows for row in each), reverse=True)


def lessons_answered_on(database: Database, day: date) -> set[tuple[str, str]]:
    """Each source and lesson key of that day, which is today."""
    query = """
        SELECT DISTINCT source, lesson FROM decisions
        WHERE id > (SELECT max(id) FROM decisions) - ? AND substr(made_at, 1, 10) = ?"""
    return set(map(tuple, database.rows(query, [_MOST_IN_A_DAY, day.isoformat()])))
