"""The backups beside the database: their names, and which are kept.

Each name ends in a serial number, and that says which is newest. The date in a name is only what
the clock said, and the clock may have been wrong.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from pathlib import Path

from trainer.core.disk.files import DRAFT_SUFFIX
from trainer.core.formatting import moment_text

FOLDER_NAME = "backups"
STAMP = "%Y-%m-%d-%H%M%S"
_DAYS, _WEEKS, _MONTHS, _BEFORE_CHANGES = 5, 3, 4, 5
_MOST_BYTES, _FEWEST = 2_000_000_000, 2


class Occasion(StrEnum):
    DAILY = "daily"
    UPGRADE = "before-upgrade"
    RESTORE = "before-restore"
    RESET = "before-reset"
    REMOVAL = "before-removal"
    DAMAGE = "before-damage"


_NAME = re.compile(rf"(\d{{4}}-\d\d-\d\d-\d{{6}})-({'|'.join(Occasion)})(?:-(\d+))?\.sqlite3")


@dataclass(frozen=True)
class Backup:
    made_at: datetime
    """In local time, as the file's name gives it."""
    occasion: Occasion
    serial: int
    """0 for those of the first release, which had none."""
    path: Path

    @property
    def when(self) -> str:
        return moment_text(self.made_at)


def new_backup_path(folder: Path, now: datetime, occasion: Occasion) -> Path:
    (folder / FOLDER_NAME).mkdir(exist_ok=True)
    serial = max((each.serial for each in backups_in(folder, now)), default=0) + 1
    return folder / FOLDER_NAME / f"{now:{STAMP}}-{occasion}-{serial}.sqlite3"


def backups_in(folder: Path, now: datetime) -> list[Backup]:
    """The newest comes first. A file with any other name is the user's own, and is left alone."""
    found = []
    with suppress(OSError):
        for path in (folder / FOLDER_NAME).iterdir():
            if named := _NAME.fullmatch(path.name):
                with suppress(ValueError):
                    made_at = datetime.strptime(named[1], STAMP)
                    found.append(Backup(made_at, Occasion(named[2]), int(named[3] or 0), path))

    def newness(backup: Backup) -> tuple[int, bool, datetime]:
        """Among those with no number, one that is dated in the future counts as the oldest."""
        return backup.serial, backup.made_at.date() <= now.date(), backup.made_at

    return sorted(found, key=newness, reverse=True)


def shelter_latest(folder: Path, now: datetime) -> Backup | None:
    """After a loss: rename the newest backup, so that the fresh start's own cannot thin it out."""
    for latest in backups_in(folder, now)[:1]:
        with suppress(OSError):
            if latest.occasion is Occasion.DAILY:
                name = latest.path.name.replace(Occasion.DAILY, Occasion.DAMAGE)
                path = latest.path.rename(latest.path.with_name(name))
                return replace(latest, occasion=Occasion.DAMAGE, path=path)
        return latest
    return None


def kept(backups: Sequence[Backup]) -> set[Backup]:
    """The newest of each of the last few days, then weeks, then months that have one.

    Only periods with a backup count, so that a long absence or a wrong clock deletes nothing.
    """
    keep = set([each for each in backups if each.occasion is not Occasion.DAILY][:_BEFORE_CHANGES])
    daily = [each for each in backups if each.occasion is Occasion.DAILY]
    for period, count in (("%Y-%j", _DAYS), ("%G-%V", _WEEKS), ("%Y-%m", _MONTHS)):
        newest: dict[str, Backup] = {}
        for each in daily:
            newest.setdefault(f"{each.made_at:{period}}", each)
        keep.update([each for each in newest.values() if each not in keep][:count])
    return keep


def thin(folder: Path, now: datetime) -> None:
    backups, size, count = backups_in(folder, now), 0, 0
    keep = kept(backups)
    with suppress(OSError):  # the next backup tries again
        for each in backups:
            if each in keep and each.occasion is Occasion.DAILY:
                size, count = size + each.path.stat().st_size, count + 1
                if size > _MOST_BYTES and count > _FEWEST:
                    keep.remove(each)
            if each not in keep:
                each.path.unlink()


def remove_drafts(folder: Path) -> None:
    for draft in (folder / FOLDER_NAME).glob(f".*{DRAFT_SUFFIX}*"):  # with SQLite's side files
        draft.unlink()
