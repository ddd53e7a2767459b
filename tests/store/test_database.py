import sqlite3

import pytest

from tests.practice.doubles import SteppedClock, play_hand
from trainer.blackjack.rules import Rules
from trainer.core.errors import StorageError
from trainer.practice.blackjack.settings import BET, RULES
from trainer.practice.profile import Profile
from trainer.store import database as database_module
from trainer.store.database import FILE_NAME, Database
from trainer.store.log import latest_decisions
from trainer.store.schema import MIGRATIONS


@pytest.fixture
def opened(tmp_path):
    profiles = []

    def opened():
        profiles.append(Profile.open(tmp_path))
        profiles[-1].clock = SteppedClock()
        return profiles[-1]

    yield opened
    for profile in profiles:
        profile.database.close()


def test_a_decision_is_on_disk_whole_as_soon_as_it_is_made(opened):
    profile = opened()
    question = play_hand(profile, "10 6", "7", "stand")
    expected = question.decision("stand", "table", profile.clock.now(), 2.0)
    assert latest_decisions(opened().database, 9) == [expected]


def test_a_damaged_setting_falls_back_with_a_note_and_spares_the_rest(opened):
    profile = opened()
    profile.settings[BET] = 25
    profile.database.insert("settings", {"name": RULES.name, "value": "decks=many"})
    profile = opened()
    assert (profile.settings[RULES], profile.settings[BET]) == (Rules(), 25)
    assert "blackjack rules could not be read" in profile.problems[0]


def test_a_damaged_file_is_not_overwritten(opened, tmp_path):
    (tmp_path / FILE_NAME).write_bytes(b"not a database" * 99)
    profile = opened()
    play_hand(profile, "10 6", "7", "stand")
    assert "nothing will be saved" in profile.problems[0]
    assert (tmp_path / FILE_NAME).read_bytes() == b"not a database" * 99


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
