"""Hands that arrive without the import dialog: from a watched folder, or from the clipboard."""

import os
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from trainer.analysis.histories.importer import ImportReport, import_histories
from trainer.core.errors import ImpossibleInputError, MalformedInputError, quoted
from trainer.core.formatting import sentences
from trainer.core.tasks import Progress
from trainer.core.words import _
from trainer.poker.histories.reader import Found, read_file
from trainer.poker.histories.skips import Skip
from trainer.store.database import Database
from trainer.store.hands import records, watched
from trainer.store.hands.imports import ImportLabel
from trainer.store.hands.records import HandWriter, prepare
from trainer.store.hands.watched import FileState

QUIET_SECONDS = 15
"""A file is read only once it has been left alone this long, so never in the middle of a write."""
MAX_WATCHED_FILES = 200_000
MAX_PASTED = 1_000_000
_FILES_A_STEP = 50


class FolderNews(NamedTuple):
    imported: int
    skipped: int
    problem: str = ""

    @property
    def words(self) -> str:
        if self.skipped and not self.problem:
            return _("Up to date, with {skipped:,} just skipped").format(skipped=self.skipped)
        return self.problem or _("Up to date")


def watch_folder(database: Database, folder: Path) -> None:
    path = folder.resolve()
    if not path.is_dir():
        raise MalformedInputError(
            _("There is no folder {folder}.").format(folder=quoted(str(folder), 200))
        )
    if os.fsencode(path).decode(errors="replace") != str(path):
        raise MalformedInputError(
            _("That folder's name has characters that cannot be stored: rename it.")
        )
    if database.path and database.path.resolve().is_relative_to(path):
        raise ImpossibleInputError(
            _(
                "That folder holds Card Trainer's own data. Choose the one where the site saves "
                "hands."
            )
        )
    watched.add_folder(database, str(path))


def catch_up(database: Database, now: datetime, progress: Progress) -> dict[str, FolderNews]:
    """Imports the files that are new or have changed, in each watched folder."""
    return {
        folder: _catch_up(database, folder, now, progress) for folder in watched.folders(database)
    }


def _catch_up(database: Database, folder: str, now: datetime, progress: Progress) -> FolderNews:
    if not os.path.isdir(folder):  # noqa: PTH112 (unlike pathlib, it never raises)
        return FolderNews(0, 0, _("The folder cannot be found."))
    states, known = _file_states(folder, lambda: progress(0)), watched.files_read(database, folder)
    if len(states) > MAX_WATCHED_FILES:
        return FolderNews(
            0,
            0,
            _("It holds over {max_watched_files:,} files, so it is not read.").format(
                max_watched_files=MAX_WATCHED_FILES
            ),
        )
    new = [
        path
        for path, state in states.items()
        if state != known.get(path)
        and abs(now.timestamp() - state.changed_at / 1e9) >= QUIET_SECONDS
    ]
    report, label = ImportReport(), ImportLabel(Path(folder).name or folder, now, folder)
    for start in range(0, len(new), _FILES_A_STEP):
        paths = new[start : start + _FILES_A_STEP]
        with suppress(MalformedInputError):  # a file has just gone: the rest wait for the next look
            import_histories(database, paths, progress, report=report, label=label)
            watched.note_read(database, folder, {path: states[path] for path in paths})
    return FolderNews(report.imported, report.skips)


def _file_states(folder: str, carry_on: Callable[[], None]) -> dict[Path, FileState]:
    states: dict[Path, FileState] = {}
    for parent, folders, names in os.walk(folder):
        carry_on()
        folders.sort()
        for name in sorted(names):
            with suppress(OSError):
                found = (path := Path(parent, name)).stat()
                states[path] = FileState(found.st_size, found.st_mtime_ns)
        if len(states) > MAX_WATCHED_FILES:
            break
    return states


def paste_hands(database: Database, text: str, now: datetime) -> list[int]:
    """Stores the hands in the text, unless they are there already, and returns their ids."""
    if not text.strip():
        raise MalformedInputError(_("The clipboard holds no text. Copy a hand history first."))
    if len(text) > MAX_PASTED:
        raise ImpossibleInputError(
            _("At most {max_pasted:,} characters can be pasted: import the file.").format(
                max_pasted=MAX_PASTED
            )
        )
    items = list(read_file("", BytesIO(text.encode("utf-8-sig", "replace"))))
    hands = [prepare(item.record) for item in items if isinstance(item, Found)]
    if not hands:
        reason = next(item.reason for item in items if isinstance(item, Skip))
        raise MalformedInputError(sentences(_("Nothing was pasted."), reason))
    HandWriter(database, ImportLabel("", now)).add(hands)
    return [records.hand_id(database, hand) for hand in hands]
