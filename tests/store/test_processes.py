import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.practice.doubles import play_hand
from trainer.core.errors import DataInUseError
from trainer.store import locks, maintenance
from trainer.store.recovery import open_to_add


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(locks, "_WAIT_MS", 0)


def confirmed_by(script, folder):
    command = [sys.executable, "-m", "tests.store.writer", script, folder]
    root = Path(__file__).parents[2]
    return json.loads(subprocess.run(command, cwd=root, capture_output=True, check=True).stdout)


def stored_sources(profile):
    """Also checks that what is derived from the log agrees with it."""
    database = profile.database
    sources = [row[0] for row in database.rows("SELECT source FROM decisions")]
    assert profile.problems == []
    assert database.rows("PRAGMA integrity_check")[0][0] == "ok"
    assert database.rows("SELECT sum(made) FROM day_totals")[0][0] == len(sources)
    assert database.rows("SELECT sum(misses) FROM review_items")[0][0] == len(sources)
    return sources


def test_a_hundred_kills_in_mid_write_lose_no_confirmed_decision(opened, tmp_path):
    confirmed = confirmed_by("kill", tmp_path)
    assert len(confirmed) >= 95
    assert set(confirmed) <= set(stored_sources(opened()))


def test_copies_that_start_and_write_at_once_lose_nothing(opened, tmp_path):
    confirmed = confirmed_by("race", tmp_path)
    assert len(confirmed) == 450
    assert sorted(confirmed) == sorted(stored_sources(opened()))


def test_the_data_has_one_owner_and_a_killed_one_leaves_no_lock(tmp_path, impatient):
    (tmp_path / "window.lock").write_text("what a power cut left")
    script = (
        "import sys, pathlib; from trainer.store.locks import owning\n"
        "with owning(pathlib.Path(sys.argv[1])): print(flush=True); input()"
    )
    command, pipe = [sys.executable, "-c", script, tmp_path], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe) as owner:
        owner.stdout.readline()
        with pytest.raises(DataInUseError, match="already open"), locks.owning(tmp_path):
            pass
        owner.kill()
    with locks.owning(tmp_path):
        pass


def test_an_import_runs_beside_the_window_but_never_beside_a_reset(opened, tmp_path, impatient):
    profile = opened()
    play_hand(profile, "10 6", "7", "stand")
    with locks.owning(tmp_path), open_to_add(tmp_path, profile.clock.now()):
        with locks.adding_to(tmp_path), pytest.raises(DataInUseError, match="being imported"):
            maintenance.reset(profile, lambda share: None)
        assert len(stored_sources(profile)) == 1
    with (
        locks.replacing_data_in(tmp_path),
        pytest.raises(DataInUseError, match="restored or reset"),
        open_to_add(tmp_path, profile.clock.now()),
    ):
        pass


def test_a_decision_made_while_another_program_holds_the_lock_is_saved_later(opened):
    holder, player = opened(), opened()
    player.database.rows("PRAGMA busy_timeout = 0")
    with holder.database.transaction():
        play_hand(player, "10 6", "7", "stand")
    assert "another program is using it" in player.problems[0]
    player.saver.save()
    assert len(holder.database.rows("SELECT id FROM decisions")) == 1
