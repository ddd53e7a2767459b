import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.poker.histories.samples import SAMPLES
from tests.practice.doubles import play_hand
from trainer.core.errors import DamagedDataError, TrainerError
from trainer.practice.blackjack.settings import BET
from trainer.store import locks, maintenance
from trainer.store.backups import Occasion
from trainer.store.database import FILE_NAME
from trainer.store.log import latest_decisions
from trainer.store.profile import Profile

NOBODY = 65534


def quiet(share):
    pass


def choices(profile):
    return [decision.choice for decision in latest_decisions(profile.database, 999)]


def played(profile, *actions):
    for action in actions:
        play_hand(profile, "10 6", "7", action)
    return profile


def leave(profile):
    maintenance.back_up_on_leaving(profile)
    profile.database.close()


DAMAGE = {
    "overwritten": lambda data: b"not a database" * 99,
    "cut short": lambda data: data[: len(data) // 2],
    "one page": lambda data: data[:8192] + b"\xff" * 4096 + data[12288:],
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_damaged_data_is_set_aside_whole_and_the_last_backup_restores(opened, tmp_path, damage):
    leave(played(opened(), "stand", "hit"))
    path = tmp_path / FILE_NAME
    path.write_bytes(broken := damage(path.read_bytes()))
    profile = played(opened(), "double")
    assert [each.read_bytes() for each in tmp_path.glob(f"damaged/*/{FILE_NAME}")] == [broken]
    assert profile.loss.set_aside_in.is_dir() and choices(profile) == ["double"]
    maintenance.back_up_on_leaving(profile)  # on the same day, and must not displace the good one
    maintenance.restore(profile, profile.loss.backup.path, quiet)
    assert choices(opened()) == ["stand", "hit"]


def test_an_emptied_file_is_noticed(opened, tmp_path):
    leave(played(opened(), "stand"))
    (tmp_path / FILE_NAME).write_bytes(b"")
    profile = opened()
    assert profile.loss.set_aside_in is None and profile.loss.backup.path.exists()


def test_damage_in_large_data_is_found_in_the_background_and_never_backed_up(
    opened, tmp_path, monkeypatch
):
    monkeypatch.setattr("trainer.store.recovery.QUICK_BYTES", 0)
    played(opened(), "stand").database.close()
    path = tmp_path / FILE_NAME
    path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096)
    profile = opened()
    with pytest.raises(DamagedDataError):
        maintenance.check_and_back_up(profile, quiet)
    assert list((tmp_path / "backups").glob("*")) == []


def test_a_newer_file_is_untouched_even_with_a_log_that_is_not_folded_in(opened, tmp_path):
    (elsewhere := tmp_path / "newer").mkdir()
    with closing(sqlite3.connect(elsewhere / FILE_NAME, isolation_level=None)) as newer:
        newer.executescript("PRAGMA journal_mode = WAL; PRAGMA user_version = 99")
        files = [Path(shutil.copy(elsewhere / (FILE_NAME + end), tmp_path)) for end in ("", "-wal")]
    before = [each.read_bytes() for each in files]
    profile = played(opened(), "hit")
    with pytest.raises(TrainerError, match="nothing in it was changed"):
        maintenance.reset(profile, quiet)
    profile.saver.retry()
    assert "newer version" in str(profile.saver.trouble) and not profile.saver.is_saved
    leave(profile)
    assert [each.read_bytes() for each in files] == before


def test_a_full_disk_is_reported_and_the_decisions_wait_for_room(opened):
    profile = opened()
    profile.database.rows("PRAGMA max_page_count = 1")  # SQLite's own disk-full error
    played(profile, *["stand"] * 40)
    assert "the disk is full" in profile.problems[0] and len(choices(profile)) < 40
    profile.database.rows("PRAGMA max_page_count = 9999")
    played(profile, "hit")
    assert choices(opened()) == ["stand"] * 40 + ["hit"]


@contextmanager
def read_only(folder):
    is_root = os.geteuid() == 0  # whom permissions do not bind
    folder.chmod(0o555)
    os.seteuid(NOBODY if is_root else os.geteuid())
    try:
        yield
    finally:
        os.seteuid(0 if is_root else os.geteuid())
        folder.chmod(0o755)


@pytest.fixture
def folder():
    """One that the user `NOBODY` can reach."""
    if sys.platform == "win32":
        pytest.skip("uses POSIX permissions")
    with TemporaryDirectory() as name:
        yield Path(name)


@pytest.mark.parametrize("ends", [[""], ["", "-wal"], ["", "-wal", "-shm"]])
def test_a_read_only_folder_shows_all_its_data_and_is_saved_once_it_can_be(opened, folder, ends):
    source = played(opened(), "stand").database
    if len(ends) == 1:
        source.close()  # which folds the log into the file
    for end in ends:
        Path(shutil.copy(f"{source.path}{end}", folder)).chmod(0o444)
    with read_only(folder), locks.owning(folder):
        profile = played(Profile.open(folder), "hit")
        assert choices(profile)[0] == "stand"
        profile.saver.retry()
        assert "read-only" in str(profile.saver.trouble) and not profile.saver.is_saved
    for path in folder.iterdir():
        path.chmod(0o644)
    profile.saver.retry()
    assert profile.saver.trouble is None and profile.saver.is_saved
    played(profile, "double").database.close()
    reopened = Profile.open(folder)
    assert choices(reopened) == ["stand", "hit", "double"]
    reopened.database.close()


def test_data_that_changed_meanwhile_is_not_written_over(folder):
    leave(played(Profile.open(folder), "stand"))
    with read_only(folder):
        profile = played(Profile.open(folder), "hit")
    leave(played(Profile.open(folder), "double"))
    profile.saver.retry()
    assert "changed by another program" in str(profile.saver.trouble)
    profile.database.close()


def test_a_killed_restore_changes_nothing_and_its_copies_go_at_the_next_start(opened, tmp_path):
    profile = played(opened(), "stand")
    maintenance.export(profile, tmp_path / "old", quiet)
    played(profile, "hit").database.close()
    script = (
        "import os, pathlib; from trainer.store import copies, maintenance, profile;"
        "copies._PAGES_A_STEP = 2; here = pathlib.Path(os.environ['FOLDER']);"
        "maintenance.restore(profile.Profile.open(here), here / 'old',"
        "lambda share: share > 0.5 and os._exit(9))"
    )
    killed = subprocess.run(
        [sys.executable, "-c", script], env=os.environ | {"FOLDER": str(tmp_path)}
    )
    assert killed.returncode == 9 and len(list(tmp_path.rglob(".*"))) == 2
    assert choices(opened()) == ["stand", "hit"] and not list(tmp_path.rglob(".*"))


@pytest.mark.parametrize("damage", [*DAMAGE.values(), lambda data: b""], ids=[*DAMAGE, "emptied"])
def test_an_import_into_damaged_data_is_refused(opened, tmp_path, trainer, damage):
    leave(played(opened(), "stand"))
    path = tmp_path / FILE_NAME
    path.write_bytes(broken := damage(path.read_bytes()))
    refusal = trainer("--data-dir", str(tmp_path), "poker", "import", str(SAMPLES)).refusal
    assert ("damaged" if broken else "empty") in refusal and path.read_bytes() == broken


def test_an_export_restores_elsewhere_and_what_it_replaces_is_kept(opened, tmp_path):
    profile = played(opened(), "stand")
    profile.settings[BET] = 25
    maintenance.export(profile, target := tmp_path / "mine #1 100%.sqlite3", quiet)
    other = played(Profile.open(tmp_path / "other"), "hit", "hit")
    maintenance.restore(other, target, quiet)
    assert choices(other) == ["stand"]
    assert other.database.rows("SELECT value FROM settings")[0][0] == "25"
    (before,) = maintenance.backups(other)
    maintenance.restore(other, before.path, quiet)
    assert (before.occasion, choices(other)) == (Occasion.RESTORE, ["hit", "hit"])
    other.database.close()


def test_a_reset_clears_everything_after_a_backup(opened):
    profile = played(opened(), "stand")
    maintenance.reset(profile, quiet)
    assert choices(played(opened(), "hit")) == ["hit"]
    maintenance.restore(profile, maintenance.backups(profile)[0].path, quiet)
    assert choices(opened()) == ["stand"]


def foreign(version):
    def make(path):
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(f"CREATE TABLE cats (name); PRAGMA user_version = {version}")

    return make


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "No such file"),
        (Path.touch, "not Card Trainer's data"),
        (lambda path: path.write_text("a letter " * 99), "not Card Trainer's data"),
        (foreign(0), "not Card Trainer's data"),
        (foreign(1), "not Card Trainer's data"),
        (foreign(99), "newer version"),
    ],
)
def test_a_file_that_cannot_be_restored_changes_nothing(opened, tmp_path, make, cause):
    profile = played(opened(), "stand")
    make(source := tmp_path / "given")
    with pytest.raises(TrainerError, match=cause) as refusal:
        maintenance.restore(profile, source, quiet)
    assert not isinstance(refusal.value, DamagedDataError)  # which would blame the live data
    assert (choices(profile), maintenance.backups(profile)) == (["stand"], [])


def test_a_restore_cancelled_in_its_last_copy_changes_nothing(opened, tmp_path, monkeypatch):
    monkeypatch.setattr("trainer.store.copies._PAGES_A_STEP", 2)
    maintenance.export(profile := played(opened(), "stand"), source := tmp_path / "old", quiet)

    def cancel(share):
        if share > 0.9:
            raise TrainerError("cancelled")

    with pytest.raises(TrainerError, match="cancelled"):
        maintenance.restore(played(profile, "hit"), source, cancel)
    assert choices(opened()) == ["stand", "hit"]


def test_an_export_never_overwrites_the_live_file(opened, tmp_path):
    with pytest.raises(TrainerError, match="the data file itself"):
        maintenance.export(opened(), tmp_path / "x" / ".." / FILE_NAME, quiet)


def test_there_is_one_backup_a_day_and_none_of_blank_data(opened):
    profile, counts = opened(), []
    for actions, hours in (((), 0), (("hit",), 0), (("hit",), 1), ((), 24)):
        played(profile, *actions).clock.wait(hours=hours)
        maintenance.check_and_back_up(profile, quiet)
        counts.append(len(maintenance.backups(profile)))
    assert counts == [0, 1, 1, 2]
