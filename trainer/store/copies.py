"""Whole, checked copies of the database, made while it is in use."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from trainer.core.disk.files import replacing
from trainer.core.errors import StorageError
from trainer.core.words import _
from trainer.store.connection import connect, explained, require_sound

_PAGES_A_STEP = 500
_MOST_WAITS = 3


def copy_pages(
    source: sqlite3.Connection,
    target: sqlite3.Connection,
    progress: Callable[[float], None] = lambda share: None,
) -> None:
    """The target changes in one transaction, so that a failure or a cancel leaves it as it was."""
    waits = 0

    def stepped(status: int, left: int, total: int) -> None:
        nonlocal waits
        waits += status == sqlite3.SQLITE_BUSY
        if waits > _MOST_WAITS:  # sqlite3 itself would wait for ever
            raise StorageError(_("Your data could not be copied: another program is using it."))
        if status != sqlite3.SQLITE_DONE:
            progress(1 - left / max(total, 1))

    # One read throughout: otherwise each write by another connection starts the copy again.
    source.execute("BEGIN")
    try:
        source.execute("SELECT count(*) FROM sqlite_master").fetchone()
        source.backup(target, pages=_PAGES_A_STEP, progress=stepped)
    finally:
        source.rollback()


def write_copy(
    source: sqlite3.Connection,
    origin: Path | None,
    target: Path,
    progress: Callable[[float], None] = lambda share: None,
) -> None:
    """One self-contained file. A copy that fails SQLite's check shows that `origin` is damaged."""
    with (
        replacing(target) as draft,
        explained(origin, _("{data} could not be copied to {target}: {cause}."), target=target),
    ):
        with closing(connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            copy_pages(source, copy, progress)
        with closing(connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode = DELETE")
            require_sound(copy, origin)
