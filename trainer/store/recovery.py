"""Opens the data whatever its state, and replaces it without losing what was there."""

from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from trainer.core.errors import DamagedDataError, StorageError, TooNewDataError
from trainer.store.backups import STAMP, Backup, Occasion, backups_in, shelter_latest
from trainer.store.connection import connect, explained
from trainer.store.copies import write_copy
from trainer.store.database import FILE_NAME, Database, require_known_version

DAMAGED_FOLDER = "damaged"
QUICK_BYTES = 20_000_000
"""Data up to this size is checked, or copied, in about a tenth of a second."""
_MEMORY_BYTES = 200_000_000


@dataclass(frozen=True)
class Opened:
    database: Database
    problem: str = ""
    offer: Backup | None = None
    """The backup that would mend the problem."""


def open_data(folder: Path, now: datetime, *, known_damaged: bool = False) -> Opened:
    """Data that cannot be used is left alone, and this run keeps its own in memory."""
    try:
        if not known_damaged:
            with suppress(DamagedDataError):
                return _open_sound(folder)
        place = _set_aside(folder, now)
        problem = f"Your data was damaged. It is set aside in {place}, and you have a fresh start."
        return Opened(Database(folder / FILE_NAME), problem, shelter_latest(folder))
    except StorageError as error:
        readable = not isinstance(error, TooNewDataError)
        database = _in_memory(folder / FILE_NAME) if readable else Database(None)
        return Opened(database, f"{error} You can play, but nothing will be saved.")


def restore(
    database: Database, source: Path, now: datetime, progress: Callable[[float], None]
) -> None:
    """Nothing changes unless the source proves whole, and the present data has been backed up."""
    with explained(database.path, "restored"), TemporaryDirectory(dir=_folder_of(database)) as to:
        staged = Path(to) / FILE_NAME
        if not _stage(source, staged, lambda share: progress(share / 3)):
            raise StorageError(
                f"{source} is damaged or is not Card Trainer's data: nothing changed."
            )
        database.back_up(now, Occasion.RESTORE, lambda share: progress((1 + share) / 3))
        with closing(connect(staged)) as checked:
            database.take_over(checked, lambda share: progress((2 + share) / 3))


def reset(database: Database, now: datetime, progress: Callable[[float], None]) -> None:
    _folder_of(database)
    database.back_up(now, Occasion.RESET, progress)
    with closing(connect(None)) as empty:
        database.take_over(empty)


def _stage(source: Path, staged: Path, progress: Callable[[float], None]) -> bool:
    """Makes a copy in today's format. Returns whether it is sound."""
    with suppress(DamagedDataError), explained(source, "read"):
        source.stat()  # names a missing file better than SQLite does
        with closing(connect(source, "mode=ro")) as given:
            if not require_known_version(given, source):
                return False
            write_copy(given, source, staged, progress)
        with closing(Database(staged)) as upgraded:
            return upgraded.has_every_table()
    return False


def _folder_of(database: Database) -> Path:
    if database.path is None:
        raise StorageError("Your data folder cannot be used now, so nothing in it was changed.")
    return database.path.parent


def _open_sound(folder: Path) -> Opened:
    path = folder / FILE_NAME
    with explained(path, "opened"):
        size = path.stat().st_size if path.exists() else 0
    database = Database(path)
    try:
        database.rows("SELECT * FROM settings")
        if size <= QUICK_BYTES:  # larger data is checked in the background
            database.check()
    except StorageError:
        database.close()
        raise
    if not size and backups_in(folder):
        problem = "Your data file was missing or empty, so you have a fresh start."
        return Opened(database, problem, shelter_latest(folder))
    return Opened(database)


def _set_aside(folder: Path, now: datetime) -> Path:
    """The write-ahead log goes with the file: it may hold the latest decisions."""
    with explained(folder / FILE_NAME, "set aside, though it is damaged"):
        place = folder / DAMAGED_FOLDER / f"{now:{STAMP}}"
        while place.exists():
            place = place.with_name(place.name + "+")
        place.mkdir(parents=True)
        for suffix in ("-wal", "-shm", ""):
            with suppress(FileNotFoundError):
                (folder / (FILE_NAME + suffix)).rename(place / (FILE_NAME + suffix))
    return place


def _in_memory(path: Path) -> Database:
    """With the stored data where that can be read, so that a read-only folder still shows it."""
    database = Database(None)
    with suppress(StorageError), explained(path, "read"):
        if path.stat().st_size <= _MEMORY_BYTES:
            with closing(connect(path, "immutable=1")) as stored:
                require_known_version(stored, path)
                database.take_over(stored)
                database.check()
                if database.has_every_table():
                    return database
    database.close()
    return Database(None)
