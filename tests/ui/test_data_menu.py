import threading

import pytest
from PySide6.QtWidgets import QFileDialog

from tests.practice.doubles import play_hand
from trainer.core.errors import DamagedDataError
from trainer.practice.blackjack.settings import BET
from trainer.store.database import FILE_NAME

FIRST_PAGE = "drills"


@pytest.fixture
def chosen(monkeypatch, tmp_path):
    path = tmp_path / "export.sqlite3"
    for name in ("getSaveFileName", "getOpenFileName"):
        monkeypatch.setattr(QFileDialog, name, lambda *_: (str(path), ""))
    return path


def reopened_by(app, act):
    old = app.window
    act()
    app.qtbot.waitUntil(lambda: app.window is not old, timeout=20_000)
    app.settle()


def test_export_then_reset_then_restore(app, chosen):
    play_hand(app.profile, "10 6", "7", "stand")
    app.settings[BET] = 25
    app.menu("Export my data")
    assert str(chosen) in app.words()

    app.menu("Reset my data")
    app.press("Return")  # which must not be the reset
    assert len(app.decisions()) == 1
    app.menu("Reset my data")
    reopened_by(app, lambda: app.click("Reset everything"))
    assert (app.decisions(), app.settings[BET], app.button("Review").text()) == ([], 10, "Review")

    app.menu("Restore my data")
    reopened_by(app, lambda: app.click("From a file…"))
    assert (len(app.decisions()), app.settings[BET]) == (1, 25)
    assert "Your data is restored" in app.words()


def test_a_wrong_file_is_explained_and_the_window_stays(app, chosen):
    chosen.write_text("a letter " * 99)
    window = app.window
    app.menu("Restore my data")
    app.click("From a file…")
    assert app.window is window and "not Card Trainer's data" in app.words()


def test_a_reset_waits_for_other_work_and_can_be_called_off(app, qtbot):
    play_hand(app.profile, "10 6", "7", "stand")
    app.menu("Reset my data")
    released = threading.Event()
    app.window.context.runner.submit("import", lambda _: released.wait(60), lambda _: None)
    app.button("Reset everything").click()
    assert "Waiting for other work" in app.words()
    app.button("Cancel").click()
    released.set()
    app.settle()
    assert app.front is app.window and len(app.decisions()) == 1


def test_after_damage_one_click_brings_back_the_last_backup(launch, tmp_path):
    play_hand(launch().profile, "10 6", "7", "stand")
    launch.close()
    (tmp_path / "data" / FILE_NAME).write_bytes(b"\0" * 9000)
    app = launch(as_stored=True)
    assert "set aside" in app.words() and app.decisions() == []
    reopened_by(app, lambda: app.click(f"Restore the backup of {app.profile.loss.backup.when}"))
    assert len(app.decisions()) == 1


def test_damage_found_during_play_is_set_aside_on_request(app, tmp_path):
    app.program.report(DamagedDataError("found by a page"))
    reopened_by(app, lambda: app.click("Set it aside"))
    assert list((tmp_path / "data").glob(f"damaged/*/{FILE_NAME}")) and not app.profile.is_damaged


def test_an_unexpected_error_shows_one_dialog_and_writes_a_log(app, tmp_path):
    for _ in range(3):
        try:
            {}["a missing key"]
        except KeyError as error:
            app.program.report(error)
    log = tmp_path / "data" / "card-trainer.log"
    assert str(log) in app.words() and "Traceback" not in app.words()
    assert log.read_text().count("KeyError: 'a missing key'") == 1
    app.click("Carry on")
    assert app.front is app.window
