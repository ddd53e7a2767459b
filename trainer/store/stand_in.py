"""A copy of the data in memory, for a run in which its file cannot be written."""

import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path

from trainer.core.errors import StorageError
from trainer.core.words import _
from trainer.store.connection import connect, explained
from trainer.store.database import Database, require_known_version
from trainer.store.locks import replacing_data_in

_MOST_BYTES = 200_000_000
_NO_LOCKS = "win32-none" if sys.platform == "win32" else "unix-none"


class StandIn(Database):
    def __init__(self, home: Path, trouble: StorageError) -> None:
        super().__init__(None)
        self._home = home
        self.trouble: StorageError | None = trouble
        """Why the file cannot be used. None once the data has moved back into it."""
        self.is_whole = self._load()
        """Whether it began with all that the file holds. If not, it began empty."""
        if not self.is_whole:
            with closing(connect(None)) as empty:
                self.take_over(empty)
        self._changes_at_start = self._connection.total_changes
        self._home_as_seen = self._look_at_home()

    @property
    def has_unsaved_changes(self) -> bool:
        return self.path is None and self._connection.total_changes > self._changes_at_start

    def move_home(self) -> None:
        """Writes it over the file and carries on there, unless the file has more than it has."""
        if self.path or not self.is_whole:
            return
        if self._look_at_home() != self._home_as_seen:
            self.trouble = StorageError(
                _("{home} was changed by another program meanwhile.").format(home=self._home)
            )
            return
        try:
            with self._turn, replacing_data_in(self._home.parent):
                with closing(Database(self._home)) as stored:
                    stored.take_over(self._connection)
                moved = Database(self._home)
                self._connection.close()
                self._connection, self.path, self.trouble = moved._connection, self._home, None
        except StorageError as error:
            self.trouble, self._home_as_seen = error, self._look_at_home()

    def _look_at_home(self) -> list[tuple[int, int]]:
        seen = []
        for path in (self._home, Path(f"{self._home}-wal")):
            with suppress(OSError):
                if (status := path.stat()).st_size:
                    seen.append((status.st_size, status.st_mtime_ns))
        return seen

    def _load(self) -> bool:
        with suppress(StorageError), explained(self._home, _("{data} could not be read: {cause}.")):
            if not self._home.exists() or not self._home.stat().st_size:
                return True
            if self._home.stat().st_size <= _MOST_BYTES:
                with closing(_reader(self._home)) as stored:
                    require_known_version(stored, self._home)
                    self.take_over(stored)
                self.check()
                return self.has_every_table()
        return False


def _reader(path: Path) -> sqlite3.Connection:
    """Reads the file and its write-ahead log, and writes nothing beside them."""
    if not Path(f"{path}-wal").exists():
        return connect(path, "immutable=1")
    # An immutable file's log is ignored. This mode keeps the log's index in memory instead.
    connection = connect(path, f"mode=ro&vfs={_NO_LOCKS}")
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    return connection
