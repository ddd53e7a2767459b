"""Says which process may use a data folder.

Each lock is SQLite's own lock on an empty file. The system lets go of it when the process ends,
however it ends, so a lock is never stale. It also needs no room on the disk.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from pathlib import Path

from trainer.core.errors import DataInUseError
from trainer.core.words import _
from trainer.store.connection import connect

_WINDOW, _CONTENTS = "window.lock", "contents.lock"
_EXCLUSIVE, _SHARED = "BEGIN EXCLUSIVE", "BEGIN"
_WAIT_MS = 1500  # a copy that is quitting lets go within this


def owning(folder: Path) -> AbstractContextManager[None]:
    """Held by the one window that may use the folder."""
    refusal = _("Card Trainer is already open on the data in {folder}.").format(folder=folder)
    return _holding(folder / _WINDOW, _EXCLUSIVE, refusal)


def adding_to(folder: Path) -> AbstractContextManager[None]:
    """Held by an import from a terminal, which may run beside the window and other imports."""
    refusal = _("Your data is being restored or reset: import again when that is over.")
    return _holding(folder / _CONTENTS, _SHARED, refusal)


def replacing_data_in(folder: Path) -> AbstractContextManager[None]:
    """An import remembers the ids of players, which would then be those of others."""
    refusal = _(
        "Hands are being imported from a terminal, so nothing was changed. Try again later."
    )
    return _holding(folder / _CONTENTS, _EXCLUSIVE, refusal)


@contextmanager
def _holding(path: Path, begin: str, refusal: str) -> Iterator[None]:
    """A folder that cannot have a lock, such as a read-only one, is used without."""
    with ExitStack() as held:
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.stat().st_size:  # SQLite refuses to lock a file of other bytes
                path.unlink()
        try:
            connection = held.enter_context(closing(connect(path)))
            connection.execute(f"PRAGMA busy_timeout = {_WAIT_MS}")
            for step in ("PRAGMA journal_mode = OFF", begin, "SELECT * FROM sqlite_master"):
                connection.execute(step)
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise DataInUseError(refusal) from None
        yield
