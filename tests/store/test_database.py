import sqlite3
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from tests.practice.doubles import play_hand
from trainer.blackjack.game.rules import Rules
from trainer.core.errors import StorageError
from trainer.learning.decision import Timing
from trainer.practice.blackjack.settings import BET, RULES
from trainer.questions.question import judged
from trainer.store import database as database_module
from trainer.store import maintenance
from trainer.store.connection import sqlite_uri
from trainer.store.database import FILE_NAME, Database
from trainer.store.log import latest_decisions
from trainer.store.migrations.formats import MIGRATIONS


def test_a_decision_is_on_disk_whole_as_soon_as_it_is_made(opened):
    profile = opened()
    question = play_hand(profile, "10 6", "7", "stand")
    expected = judged(question, "stand", "table", Timing(profile.clock.now(), 2.0)).decision
    assert latest_decisions(opened().database, 9) == [expected]


def test_a_damaged_setting_falls_back_with_a_note_and_spares_the_rest(opened):
    profile = opened()
    profile.settings[BET] = 25
    profile.database.insert("settings", {"name": RULES.key, "value": "decks=many"})
    profile = opened()
    assert (profile.settings[RULES], profile.settings[BET]) == (Rules(), 25)
    assert "(blackjack.rules) could not be read" in profile.problems[0]


def test_an_upgrade_is_preceded_by_a_backup_in_the_old_format(opened, monkeypatch):
    play_hand(opened(), "10 6", "7", "stand")
    upgrade = ("ALTER TABLE rounds ADD COLUMN table_name TEXT",)
    monkeypatch.setattr(database_module, "MIGRATIONS", (*MIGRATIONS, upgrade))
    profile = opened()
    assert profile.database.rows("SELECT table_name FROM rounds") == []
    (backup,) = maintenance.backups(profile)
    with closing(sqlite3.connect(backup.path)) as old:
        assert old.execute("PRAGMA user_version").fetchone() == (len(MIGRATIONS),)
    maintenance.restore(profile, backup.path, lambda share: None)
    assert profile.database.rows("SELECT table_name FROM rounds") == []
    assert len(latest_decisions(profile.database, 9)) == 1


def test_a_failed_write_is_reported_and_leaves_nothing_half_done(opened):
    profile = opened()
    profile.database.rows("DROP TABLE review_items")
    play_hand(profile, "10 6", "7", "stand")
    assert "no such table" in profile.problems[0]
    assert profile.database.rows("SELECT * FROM day_totals") == []
    assert latest_decisions(profile.database, 9) == []


def test_a_migration_that_fails_changes_nothing(opened, tmp_path, monkeypatch):
    opened()
    monkeypatch.setattr(
        database_module, "MIGRATIONS", (*MIGRATIONS, ("DROP TABLE rounds", "NONSENSE"))
    )
    with pytest.raises(StorageError):
        Database(tmp_path / FILE_NAME)
    connection = sqlite3.connect(tmp_path / FILE_NAME)
    assert connection.execute("PRAGMA user_version").fetchone() == (len(MIGRATIONS),)
    assert connection.execute("SELECT count(*) FROM rounds").fetchone() == (0,)
    connection.close()


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\server\my share\a.db"), "file:////server/my%20share/a.db"),
        (PureWindowsPath(r"C:\Users\Zoë\a.db"), "file:///C:/Users/Zo%C3%AB/a.db"),
        (PurePosixPath("/home/#1?/100%.db"), "file:///home/%231%3F/100%25.db"),
    ],
)
def test_a_path_becomes_a_uri_with_no_authority(path, uri):
    assert sqlite_uri(path) == uri
