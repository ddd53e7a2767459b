"""The SQLite file: opening it, migrating it, and transactions that fail with a clear message."""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

from trainer.core.errors import TooNewDataError
from trainer.core.words import _
from trainer.store.backups import Occasion, new_backup_path, thin
from trainer.store.connection import connect, explained, require_sound, version
from trainer.store.copies import copy_pages, write_copy
from trainer.store.migrations.formats import MIGRATIONS

FILE_NAME = "trainer.sqlite3"
_LOCK_TRIES = 5


class Database:
    """Belongs to the thread that opened it. A background job asks for a `worker`."""

    def __init__(self, path: Path | None) -> None:
        """With no path the data lives in memory, and ends with the program."""
        self.path = path
        self._turn = threading.RLock()  # data in memory has one connection for all threads
        with explained(path, _("{data} could not be opened: {cause}.")):
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
            if path and path.exists() and Path(f"{path}-wal").exists():
                # Closing a writable connection would fold a newer version's log into its file.
                with closing(connect(path, "mode=ro")) as reader:
                    require_known_version(reader, path)
            self._connection = connect(path)
            try:
                self._prepare()
            except BaseException:
                self.close()
                raise

    def close(self) -> None:
        with self._turn:
            self._connection.close()

    @contextmanager
    def worker(self) -> Iterator["Database"]:
        """The same data for another thread, whose long reads then hold up nobody."""
        if self.path is None:
            yield self
        else:
            with closing(Database(self.path)) as own:
                yield own

    def rows(self, query: str, values: Sequence[Any] | Mapping[str, Any] = ()) -> list[sqlite3.Row]:
        with self._turn, explained(self.path, _("{data} could not be read: {cause}.")):
            return self._connection.execute(query, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All or nothing. One opened inside another joins it."""
        with self._turn, explained(self.path, _("{data} could not be saved: {cause}.")):
            if self._connection.in_transaction:
                yield self._connection
                return
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE")
                yield self._connection

    def insert(self, table: str, row: Mapping[str, Any]) -> int:
        """The names are the program's own. Only the values may come from the user."""
        query = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
        with self.transaction() as connection:
            return connection.execute(query, list(row.values())).lastrowid or 0

    def check(self) -> None:
        with self._turn, explained(self.path, _("{data} could not be checked: {cause}.")):
            require_sound(self._connection, self.path)

    def size(self) -> int:
        """In bytes."""
        query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return int(self.rows(query)[0][0])

    def is_blank(self) -> bool:
        """Whether it holds nothing but settings."""
        tables = self._tables() - {"settings"}
        return not any(self.rows(f'SELECT 1 FROM "{table}" LIMIT 1') for table in tables)

    def has_every_table(self) -> bool:
        with closing(Database(None)) as model:
            return model._tables() <= self._tables()

    def export(self, target: Path, progress: Callable[[float], None] = lambda share: None) -> None:
        with self._turn:
            write_copy(self._connection, self.path, target, progress)

    def back_up(
        self,
        now: datetime,
        occasion: Occasion,
        progress: Callable[[float], None] = lambda share: None,
    ) -> None:
        """Data in memory has no folder to keep a backup in."""
        if self.path:
            with explained(self.path, _("{data} could not be backed up: {cause}.")):
                target = new_backup_path(self.path.parent, now, occasion)
            self.export(target, progress)
            thin(self.path.parent, now)

    def take_over(
        self, source: sqlite3.Connection, progress: Callable[[float], None] = lambda share: None
    ) -> None:
        """Become a copy of the source, all or nothing, and bring that up to date."""
        with self._turn, explained(self.path, _("{data} could not be replaced: {cause}.")):
            copy_pages(source, self._connection, progress)
            self._migrate()

    def _tables(self) -> set[str]:
        return {row[0] for row in self.rows("SELECT name FROM sqlite_master WHERE type = 'table'")}

    def _prepare(self) -> None:
        require_known_version(self._connection, self.path)
        if 0 < version(self._connection) < len(MIGRATIONS):
            self.back_up(datetime.now(), Occasion.UPGRADE)
        self._use_write_ahead_log()
        # A commit then survives a crash of the program without waiting for the disk.
        self._connection.execute("PRAGMA synchronous = NORMAL")
        self._migrate()

    def _use_write_ahead_log(self) -> None:
        """SQLite does not wait for this lock, which two copies on a new file both want."""
        for tries_left in reversed(range(_LOCK_TRIES)):
            try:
                self._connection.execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not tries_left:
                    raise
                time.sleep(0.02)

    def _migrate(self) -> None:
        if version(self._connection) < len(MIGRATIONS):
            with self.transaction() as connection:
                # Read again under the lock: another copy may have migrated meanwhile.
                for migration in MIGRATIONS[require_known_version(connection, self.path) :]:
                    for step in migration:
                        if callable(step):
                            step(connection)
                        else:
                            connection.execute(step)
                connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def require_known_version(connection: sqlite3.Connection, path: Path | None) -> int:
    found = version(connection)
    if found > len(MIGRATIONS):
        raise TooNewDataError(
            _("{path} was saved by a newer version of Card Trainer, and is left untouched.").format(
                path=path
            )
        )
    return found
