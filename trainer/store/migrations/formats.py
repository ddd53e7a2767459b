"""The steps from each format to the next. One that has been released never changes."""

import sqlite3
from collections.abc import Callable
from typing import TypeAlias

from trainer.store.migrations import (
    casino_tables,
    format_1,
    holdem_prices,
    tracker_tables,
    words_to_ids,
)

MigrationStep: TypeAlias = str | Callable[[sqlite3.Connection], None]
"""A statement, or a function for what SQL cannot say."""

MIGRATIONS: tuple[tuple[MigrationStep, ...], ...] = (
    format_1.TABLES,
    (
        words_to_ids.migrate,
        holdem_prices.migrate,
        # The first grader made every grade that format 1 holds.
        "ALTER TABLE checked_hands ADD COLUMN grader INTEGER NOT NULL DEFAULT 1",
        *tracker_tables.TABLES,
        *casino_tables.TABLES,
        """CREATE INDEX unaided_decisions ON decisions (kind)
            WHERE NOT assisted AND source NOT IN ('review', 'import')""",
    ),
)
