"""What happens to work that is not saved, while the window is open and when it closes."""

from contextlib import closing

import pytest
from PySide6.QtWidgets import QFileDialog

from tests.practice.doubles import play_hand
from trainer.analysis.poker_settings import saved_ranges
from trainer.core.errors import DamagedDataError, DataInUseError
from trainer.store.database import Database
from trainer.store.log import latest_decisions
from trainer.ui import routes
from trainer.ui.app import Program

FIRST_PAGE = "drills"


def fill_disk(app):
    """Even a write that needs no new page then fails, as it does when the log cannot grow."""
    app.profile.database.rows("PRAGMA query_only = ON")


def make_room(app):
    app.profile.database.rows("PRAGMA query_only = OFF")


@pytest.fixture
def unsaved(app):
    play_hand(app.profile, "10 6", "7", "stand")
    fill_disk(app)
    for _ in range(13):
        play_hand(app.profile, "10 6", "7", "hit")
    return app


@pytest.fixture
def choose(monkeypatch):
    return lambda path: monkeypatch.setattr(
        QFileDialog, "getSaveFileName", lambda *_: (str(path), "")
    )


def test_the_warning_counts_what_waits_and_clears_by_itself(unsaved):
    app = unsaved
    assert "Waiting to be saved: 13 changes" in app.words()
    make_room(app)
    app.window.data.retry_timer.start(0)
    app.qtbot.waitUntil(lambda: len(app.decisions()) == 14)
    assert not app.window.banner.isVisible()


def test_quitting_asks_and_goes_ahead_once_a_retry_works(unsaved, launch):
    app = unsaved
    app.menu("Quit")
    app.press("Return")  # which must not be the loss
    app.menu("Quit")
    app.click("Try again")
    assert app.window.isVisible() and "Your data is not saved" in app.words()
    make_room(app)
    app.click("Try again")
    assert not app.window.isVisible() and len(launch().decisions()) == 14


def test_quitting_can_save_everything_elsewhere(unsaved, choose, tmp_path):
    app = unsaved
    choose(tmp_path / "no such folder" / "copy.sqlite3")
    app.menu("Quit")
    app.click("Save a copy…")
    assert app.window.isVisible() and "could not be" in app.words()
    choose(copy := tmp_path / "copy.sqlite3")
    app.menu("Quit")
    app.click("Save a copy…")
    assert not app.window.isVisible()
    with closing(Database(copy)) as saved:
        assert len(latest_decisions(saved, 99)) == 14


def test_the_data_is_not_replaced_while_changes_wait_but_they_can_be_given_up(unsaved):
    app = unsaved
    app.menu("Reset my data")
    app.click("Reset everything")
    assert "cannot be replaced" in app.words() and len(app.decisions()) == 1
    app.menu("Quit")
    app.click("Quit without saving")
    assert not app.window.isVisible()


def test_waiting_decisions_go_with_the_player_when_damaged_data_is_set_aside(unsaved):
    app, old = unsaved, unsaved.window
    app.program.report(DamagedDataError("found by a page"))
    app.button("Set it aside").click()
    app.qtbot.waitUntil(lambda: app.window is not old, timeout=20_000)
    assert len(app.decisions()) == 13


def test_a_range_and_a_note_are_not_called_saved_before_they_are(unsaved, launch):
    app = unsaved
    row = app.go(routes.RANGES).editor.saving
    app.type(row.name, "Mine")
    app.click(row.save)
    assert "could not be saved" in row.note.text() and "Saved" not in app.words()
    browser = app.go(routes.REVIEW).browser
    app.type(browser.detail.note, "Hit it")
    app.menu("Quit")  # straight from the field
    assert browser.model.items[0].note == "Hit it"
    make_room(app)
    app.click("Try again")
    app = launch()
    assert "Mine" in saved_ranges(app.settings)
    assert app.go(routes.REVIEW).browser.detail.note.text() == "Hit it"


def test_a_long_solve_is_not_dropped_unasked(app, choose, tmp_path, monkeypatch):
    monkeypatch.setattr("trainer.analysis.solver.controller._SECONDS_WORTH_SAVING", 1e-9)
    app.go(routes.ready_spot("bluffing"))
    app.go(routes.BLACKJACK_TABLE)
    app.menu("Reset my data")
    app.click("Reset everything")
    assert "has not been saved" in app.words()
    app.click("Cancel")
    app.menu("Quit")
    assert app.window.isVisible() and "Save the solve?" in app.words()
    choose(path := tmp_path / "kept.solve")
    app.click("Save it…")
    assert path.stat().st_size and not app.window.isVisible()


def test_a_second_window_on_the_same_data_is_refused(app, tmp_path, monkeypatch):
    monkeypatch.setattr("trainer.store.locks._WAIT_MS", 0)
    with pytest.raises(DataInUseError, match="already open"):
        Program(tmp_path / "data", seed=1)
