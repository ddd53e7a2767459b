"""The folders that are watched for new hands, and the state of each file when it was last read."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from trainer.store.database import Database


class FileState(NamedTuple):
    size: int
    changed_at: int  # in nanoseconds


def folders(database: Database) -> list[str]:
    return [row[0] for row in database.rows("SELECT path FROM watched_folders ORDER BY path")]


def add_folder(database: Database, folder: str) -> None:
    with database.transaction() as connection:
        connection.execute("INSERT OR IGNORE INTO watched_folders VALUES (?)", [folder])


def remove_folder(database: Database, folder: str) -> None:
    """Its hands stay."""
    with database.transaction() as connection:
        connection.execute("DELETE FROM watched_files WHERE folder = ?", [folder])
        connection.execute("DELETE FROM watched_folders WHERE path = ?", [folder])


def files_read(database: Database, folder: str) -> dict[Path, FileState]:
    query = "SELECT path, size, changed_at FROM watched_files WHERE folder = ?"
    return {
        Path(os.fsdecode(path)): FileState(*rest) for path, *rest in database.rows(query, [folder])
    }


def note_read(database: Database, folder: str, files: Mapping[Path, FileState]) -> None:
    """Not if the folder was given up meanwhile."""
    query = "REPLACE INTO watched_files SELECT path, ?, ?, ? FROM watched_folders WHERE path = ?"
    rows = [(os.fsencode(path), *state, folder) for path, state in files.items()]
    with database.transaction() as connection:
        connection.executemany(query, rows)
