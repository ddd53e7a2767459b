"""Opens the data whatever its state, and replaces it without losing what was there."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from trainer.core.errors import DamagedDataError, StorageError
from trainer.core.words import _
from trainer.store import locks
from trainer.store.backups import STAMP, Backup, Occasion, backups_in, remove_drafts, shelter_latest
from trainer.store.connection import connect, explained
from trainer.store.copies import write_copy
from trainer.store.database import FILE_NAME, Database, require_known_version
from trainer.store.stand_in import StandIn

DAMAGED_FOLDER = "damaged"
QUICK_BYTES = 20_000_000
"""Data up to this size is checked, or copied, in about a tenth of a second."""
_HAS_OUR_LOG = "SELECT 1 FROM sqlite_master WHERE name = 'decisions'"
_STAGING = ".restoring-"


@dataclass(frozen=True)
class Loss:
    """Why this run has a fresh start in place of the player's data."""

    set_aside_in: Path | None
    """Where the damaged file went. None if the file was missing or empty."""
    backup: Backup | None


def open_data(
    folder: Path, now: datetime, *, known_damaged: bool = False
) -> tuple[Database, Loss | None]:
    """For the folder's owner. Data that cannot be used is left alone, and gets a `StandIn`."""
    _clear_leftovers(folder)
    try:
        if not known_damaged:
            with suppress(DamagedDataError):
                return _open_sound(folder, now)
        place = _set_aside(folder, now)
        return Database(folder / FILE_NAME), Loss(place, shelter_latest(folder, now))
    except StorageError as error:
        return StandIn(folder / FILE_NAME, error), None


@contextmanager
def open_to_add(folder: Path, now: datetime) -> Iterator[Database]:
    """For a command that adds to the data. Mending it is left to the window, which can ask."""
    with locks.adding_to(folder):
        if not _size(folder) and backups_in(folder, now):
            raise StorageError(
                _("{folder} is missing or empty: open Card Trainer to restore a backup.").format(
                    folder=folder / FILE_NAME
                )
            )
        with closing(Database(folder / FILE_NAME)) as database:
            yield database


def restore(
    database: Database, source: Path, now: datetime, progress: Callable[[float], None]
) -> None:
    """Nothing changes unless the source proves whole, and the present data has been backed up."""
    folder = _folder_of(database)
    with (
        locks.replacing_data_in(folder),
        explained(database.path, _("{data} could not be restored: {cause}.")),
        TemporaryDirectory(prefix=_STAGING, dir=folder) as to,
    ):
        staged = Path(to) / FILE_NAME
        if not _stage(source, staged, lambda share: progress(share / 3)):
            raise StorageError(
                _("{source} is damaged or is not Card Trainer's data: nothing changed.").format(
                    source=source
                )
            )
        database.back_up(now, Occasion.RESTORE, lambda share: progress((1 + share) / 3))
        with closing(connect(staged)) as checked:
            database.take_over(checked, lambda share: progress((2 + share) / 3))


def reset(database: Database, now: datetime, progress: Callable[[float], None]) -> None:
    with locks.replacing_data_in(_folder_of(database)), closing(connect(None)) as empty:
        database.back_up(now, Occasion.RESET, progress)
        database.take_over(empty)


def _clear_leftovers(folder: Path) -> None:
    """Those of a restore or a backup that was killed."""
    with suppress(OSError):
        for staging in folder.glob(f"{_STAGING}*"):
            shutil.rmtree(staging)
        remove_drafts(folder)


def _stage(source: Path, staged: Path, progress: Callable[[float], None]) -> bool:
    """Makes a copy in today's format. Returns whether it is sound."""
    with suppress(DamagedDataError), explained(source, _("{data} could not be read: {cause}.")):
        source.stat()  # names a missing file better than SQLite does
        with closing(connect(source, "mode=ro")) as given:
            if not require_known_version(given, source):
                return False
            if not given.execute(_HAS_OUR_LOG).fetchall():  # else an upgrade would trip on it
                return False
            write_copy(given, source, staged, progress)
        with closing(Database(staged)) as upgraded:
            return upgraded.has_every_table()
    return False


def _folder_of(database: Database) -> Path:
    if database.path is None:
        raise StorageError(_("Your data folder cannot be used now, so nothing in it was changed."))
    return database.path.parent


def _size(folder: Path) -> int:
    path = folder / FILE_NAME
    with explained(path, _("{data} could not be opened: {cause}.")):
        return path.stat().st_size if path.exists() else 0


def _open_sound(folder: Path, now: datetime) -> tuple[Database, Loss | None]:
    path, size = folder / FILE_NAME, _size(folder)
    # SQLite would open it to read, and stay that way even once it could be written.
    if size and not os.access(path, os.W_OK, effective_ids=os.access in os.supports_effective_ids):
        raise StorageError(_("Your data in {path} is read-only.").format(path=path))
    database = Database(path)
    try:
        database.rows("SELECT * FROM settings")
        if size <= QUICK_BYTES:  # larger data is checked in the background
            database.check()
    except StorageError:
        database.close()
        raise
    latest = None if size else shelter_latest(folder, now)
    return database, Loss(None, latest) if latest else None


def _set_aside(folder: Path, now: datetime) -> Path:
    """The write-ahead log goes with the file: it may hold the latest decisions."""
    with explained(
        folder / FILE_NAME, _("{data} could not be set aside, though it is damaged: {cause}.")
    ):
        place = folder / DAMAGED_FOLDER / f"{now:{STAMP}}"
        while place.exists():
            place = place.with_name(place.name + "+")
        place.mkdir(parents=True)
        for suffix in ("-wal", "-shm", ""):
            with suppress(FileNotFoundError):
                (folder / (FILE_NAME + suffix)).rename(place / (FILE_NAME + suffix))
    return place
