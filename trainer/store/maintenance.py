"""The jobs that look after the player's data. All but the last are for the background."""

from contextlib import closing, suppress
from pathlib import Path

from trainer.core.errors import ImpossibleInputError, StorageError
from trainer.core.tasks import Progress
from trainer.core.words import _
from trainer.store import recovery
from trainer.store.backups import Backup, Occasion, backups_in
from trainer.store.database import FILE_NAME, Database
from trainer.store.profile import Profile


def backups(profile: Profile) -> list[Backup]:
    path = profile.database.path
    return backups_in(path.parent, profile.clock.now()) if path else []


def is_backup_due(profile: Profile) -> bool:
    today = profile.clock.now().date()
    daily = (each for each in backups(profile) if each.occasion is Occasion.DAILY)
    latest = next(daily, None)
    return latest is None or latest.made_at.date() != today


def check_and_back_up(profile: Profile, progress: Progress) -> None:
    """Raises if the data is damaged. Making a backup checks it too."""
    with profile.database.worker() as own:
        if is_backup_due(profile) and not own.is_blank():
            own.back_up(profile.clock.now(), Occasion.DAILY, progress)
        else:
            own.check()


def export(profile: Profile, target: Path, progress: Progress) -> None:
    """The copy also has the changes that are waiting to be saved."""
    live = profile.folder / FILE_NAME if profile.folder else profile.database.path
    if live and target.resolve() == live.resolve():
        raise ImpossibleInputError(_("That is the data file itself: choose another name."))
    with profile.saver.set_apart() as waiting, profile.database.worker() as own:
        own.export(target, progress)
    if waiting:
        with closing(Database(target)) as copy:
            with copy.transaction():
                for write in waiting:
                    write(copy)
            copy.rows("PRAGMA journal_mode = DELETE")  # one file again


def restore(profile: Profile, source: Path, progress: Progress) -> None:
    with profile.database.worker() as own:
        recovery.restore(own, source, profile.clock.now(), progress)


def reset(profile: Profile, progress: Progress) -> None:
    with profile.database.worker() as own:
        recovery.reset(own, profile.clock.now(), progress)


def back_up_on_leaving(profile: Profile) -> None:
    """Only when it is quick, since quitting must be. The next start makes up for a failure."""
    database = profile.database
    with suppress(StorageError):
        if database.size() <= recovery.QUICK_BYTES and not database.is_blank():
            database.back_up(profile.clock.now(), Occasion.DAILY)
