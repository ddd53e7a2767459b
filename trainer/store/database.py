"""The SQLite file: opening it, migrating it, and transactions that fail with a clear message."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from trainer.core.errors import StorageError
from trainer.store.schema import MIGRATIONS

FILE_NAME = "trainer.sqlite3"
_WAIT_SECONDS = 2.0


class Database:
    """Belongs to the thread that opened it. A background job opens its own on `path`."""

    def __init__(self, path: Path | None) -> None:
        """With no path the data lives in memory, and ends with the program."""
        self.path = path
        with self._explained("opened"):
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(
                path or ":memory:", timeout=_WAIT_SECONDS, isolation_level=None
            )
            self._connection.row_factory = sqlite3.Row
            try:
                self._prepare()
            except BaseException:
                self.close()
                raise

    def close(self) -> None:
        self._connection.close()

    def rows(self, query: str, values: Sequence[Any] | Mapping[str, Any] = ()) -> list[sqlite3.Row]:
        with self._explained("read"):
            return self._connection.execute(query, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All or nothing. One opened inside another joins it."""
        if self._connection.in_transaction:
            yield self._connection
            return
        with self._explained("saved"), self._connection:
            self._connection.execute("BEGIN IMMEDIATE")
            yield self._connection

    def insert(self, table: str, row: Mapping[str, Any]) -> int:
        """The names are the program's own. Only the values may come from the user."""
        query = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
        with self.transaction() as connection:
            return connection.execute(query, list(row.values())).lastrowid or 0

    def _version(self) -> int:
        return int(self._connection.execute("PRAGMA user_version").fetchone()[0])

    def _prepare(self) -> None:
        if self._version() > len(MIGRATIONS):
            raise StorageError(
                f"{self.path} was saved by a newer version of Card Trainer, and is left untouched."
            )
        self._connection.execute("PRAGMA journal_mode = WAL")
        # A commit then survives a crash of the program without waiting for the disk.
        self._connection.execute("PRAGMA synchronous = NORMAL")
        if self._version() < len(MIGRATIONS):
            with self.transaction() as connection:
                # Read again under the lock: another copy may have migrated meanwhile.
                for migration in MIGRATIONS[self._version() :]:
                    for statement in migration:
                        connection.execute(statement)
                connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    @contextmanager
    def _explained(self, verb: str) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            cause = getattr(error, "strerror", None) or error
            raise StorageError(f"Your data in {self.path} could not be {verb}: {cause}.") from error
