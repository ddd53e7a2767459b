"""Removes one import, or one site's hands, after a backup."""

import json
from collections.abc import Callable
from datetime import datetime

import numpy as np

from trainer.core.tasks import Progress
from trainer.store.backups import Occasion
from trainer.store.database import Database
from trainer.store.hands import blocks, grade_rows, records

_BY_HAND = ("all_ins", "checked_hands", "hand_misses", "hand_tags", "reviewed_misses")
_BATCH = 5000


def site_sizes(database: Database) -> dict[str, int]:
    """How many hands each has."""
    return dict(map(tuple, database.rows("SELECT site, count(*) FROM hands GROUP BY site")))


def remove_import(database: Database, number: int, now: datetime, progress: Progress) -> int:
    """Returns how many hands went. Notes on players, and Review's items, stay."""

    def ids() -> list[int]:
        return list(blocks.hands_of_import(database, number)["hand"].tolist())

    return _remove(database, ids, now, progress)


def remove_site(database: Database, site: str, now: datetime, progress: Progress) -> int:
    def ids() -> list[int]:
        return [row[0] for row in database.rows("SELECT id FROM hands WHERE site = ?", [site])]

    return _remove(database, ids, now, progress)


def _remove(
    database: Database, find: Callable[[], list[int]], now: datetime, progress: Progress
) -> int:
    """All or nothing."""
    database.back_up(now, Occasion.REMOVAL, lambda share: progress(0.4 * share))
    records.recount(database, lambda share: progress(0.4))
    with database.transaction() as connection:
        ids = find()
        is_removed = np.zeros((database.rows("SELECT max(id) FROM hands")[0][0] or 0) + 1, bool)
        is_removed[ids] = True
        for start in range(0, len(ids), _BATCH):
            progress(0.4 + 0.5 * start / len(ids))
            batch = [json.dumps(ids[start : start + _BATCH])]
            for table, key in (*((table, "hand") for table in _BY_HAND), ("hands", "id")):
                query = f"DELETE FROM {table} WHERE {key} IN (SELECT value FROM json_each(?))"
                connection.execute(query, batch)
        blocks.remove_rows(database, is_removed)
        grade_rows.remove_decisions(database, is_removed)
        games = np.unique(blocks.load_hands(database, lambda share: progress(0.9))["game"])
        query = "DELETE FROM games WHERE id NOT IN (SELECT value FROM json_each(?))"
        connection.execute(query, [json.dumps(games.tolist())])
        connection.execute(
            "DELETE FROM players WHERE note = '' AND site NOT IN (SELECT site FROM games)"
        )
        connection.execute("DELETE FROM imports WHERE hands = 0")
        connection.execute("DELETE FROM real_leaks")
    return len(ids)
