"""Connects to an SQLite file, and puts what goes wrong into plain words."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from urllib.parse import quote

from trainer.core.errors import DamagedDataError, StorageError
from trainer.core.words import _

_WAIT_SECONDS = 2.0
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_CAUSES = {
    sqlite3.SQLITE_FULL: _("the disk is full"),
    sqlite3.SQLITE_READONLY: _("the file or its folder is read-only"),
    sqlite3.SQLITE_CANTOPEN: _("the folder is read-only or out of reach"),
    sqlite3.SQLITE_BUSY: _("another program is using it"),
    sqlite3.SQLITE_IOERR: _("the disk is full or failing"),
}


def sqlite_uri(path: PurePath) -> str:
    """`as_uri` makes a UNC path's server the authority, and SQLite refuses any but an empty one."""
    text = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{text}" if text.startswith("/") else f"file:///{text}"


def connect(path: Path | None, options: str = "") -> sqlite3.Connection:
    """With no path the data lives in memory. `options` are those of an SQLite URI."""
    connection = sqlite3.connect(
        f"{sqlite_uri(path.absolute())}?{options}" if path else ":memory:",
        timeout=_WAIT_SECONDS,
        isolation_level=None,
        check_same_thread=False,
        uri=True,
    )
    connection.row_factory = sqlite3.Row
    return connection


def version(connection: sqlite3.Connection) -> int:
    """How many migrations the data has had."""
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def damaged(path: Path | None) -> DamagedDataError:
    return DamagedDataError(_("The file {path} is damaged.").format(path=path))


def require_sound(connection: sqlite3.Connection, path: Path | None) -> None:
    """Reads every page."""
    if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise damaged(path)


@contextmanager
def explained(path: Path | None, failure: str, **details: object) -> Iterator[None]:
    """`failure` is a sentence with places for `{data}`, `{cause}` and the details."""
    try:
        yield
    except sqlite3.IntegrityError:
        raise  # a bug, and no fault of the file's
    except (sqlite3.Error, OSError) as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # the rest is the extended code
        if code in _DAMAGE:
            raise damaged(path) from error
        cause = _CAUSES.get(code) or getattr(error, "strerror", None) or error
        data = _("Your data in {path}").format(path=path) if path else _("Your data")
        raise StorageError(failure.format(data=data, cause=cause, **details)) from error
