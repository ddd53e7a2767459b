import os
from threading import Event

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog

from tests.practice.histories import written
from tests.practice.histories.written import InProcess, for_money, hand, write
from tests.ui.poker.test_players_page import cells
from tests.ui.test_every_page import faults
from trainer.analysis.histories.grades import passes, worker
from trainer.core import worker_process
from trainer.poker.ranges.hand_range import Cell
from trainer.store.profile import USUAL_BIG_BLIND
from trainer.ui import routes
from trainer.ui.poker.players import library
from trainer.ui.upkeep import IS_GRADING
from trainer.ui.warm_up import WarmUp

FOLD, ACES = hand(*written.FOLDS_TO_TAM), hand(*written.FOLDS_ACES)
OPEN, SET = hand(*written.OPENS_ACES), hand(*written.FOLDS_A_SET)


@pytest.fixture(autouse=True)
def quick(monkeypatch, request):
    monkeypatch.setattr(WarmUp, "start", lambda self: None)
    monkeypatch.setattr(library, "_REGRADE_MS", 0)
    if not request.node.get_closest_marker("slow"):
        monkeypatch.setattr(worker_process, "WorkerProcess", InProcess)


def imported(app, path):
    app.go(routes.importing([path]))
    app.press("Esc")
    app.window.activateWindow()
    app.settle()
    return app.page


def wait_for_grades(app):
    app.qtbot.waitUntil(lambda: not app.window.context.upkeep.is_grading, timeout=120_000)
    app.settle()
    app.settle()


@pytest.fixture
def page(app, tmp_path):
    app.settings[IS_GRADING] = True
    page = imported(app, write(tmp_path, [FOLD] * 3 + [ACES] * 12 + [OPEN]))
    wait_for_grades(app)
    return page


def test_an_import_is_graded_and_a_figure_leads_to_its_hands(app, page):
    view = page.views["mine"]
    steal = [cells(view.table, column)[2] for column in (0, 1, 2, 4, 5)]
    assert steal == ["Steal", "8% (1–33)", "100%", "▼ Too low", "13"]
    assert "Your costliest gap is VPIP" in app.words() and app.button("Review (1)")
    app.press("Down", "Down", "H")
    assert "Steal: every chance" in app.words() and "13 hands, +1.5 bb" in app.words()
    verdicts = cells(page.views["hands"].table, 8)
    assert verdicts[0] == "✓ Right" and all(each.startswith("✗") for each in verdicts[1:])
    app.press("C")
    assert "16 hands" in app.words() and "Steal" not in app.words()


def test_results_by_session_and_starting_hand_lead_to_their_hands(app, page):
    app.press("V")
    view = page.views["results"]
    assert "You won $1.50 in 16 hands" in app.words() and len(view.plot.series) == 4
    app.press("U", "D", "D")
    assert [cells(view.table, column) for column in range(3)] == [["BTN"], ["16"], ["+1.5 bb"]]
    app.press("D")
    assert "AA: +1.5 bb in 13 hands" in app.words()
    app.click_cell(view.grid, view.grid.hands.index_of(Cell(8, 3, False)))
    assert "Your hands with 83o" in app.words() and len(cells(page.views["hands"].table)) == 3


def test_a_leak_in_progress_starts_a_drill_of_those_very_hands(app, page):
    app.go("progress")
    assert "Opens too few hands from the button\n12 misses in your real hands" in app.words()
    app.press("1")
    app.settle()
    quiz = app.page.quiz
    assert (quiz.title, quiz.length) == ("Opens too few hands from the button", 12)
    app.press("F")
    assert app.decisions()[-1].source == "drill:own-hands" and quiz.session.score.right == 0


def test_searching_tagging_and_pasting(app, page, tmp_path):
    view = app.go("poker/players/hands").views["hands"]
    app.press("/")
    app.type(app.front.focusWidget(), "AX")
    assert cells(view.table) == [] and "AX" in view.count.text() and not view.drill.isEnabled()
    app.type(view.search, "QQ+")
    app.press("Return", "M")
    app.choose(view.bar.result, "Won")
    view.table.setFocus()
    app.press("T")
    app.type(app.front.focusWidget(), "<b>nice</b>")
    app.press("Return")
    app.window.activateWindow()
    app.click("Clear")
    app.choose(view.bar.tag, "#<b>nice</b>")
    assert cells(view.table, 1) == ["#<b>nice</b> · PokerStars · $0.50/$1 NL"]

    app.settings[IS_GRADING] = False
    app.go("poker/players/mine")
    QApplication.clipboard().setText("a shopping list")
    app.press("Ctrl+V")
    assert "Nothing was pasted" in app.words()
    QApplication.clipboard().setText(write(tmp_path, [SET], "Winamax").read_text("utf-8"))
    app.press("Ctrl+V")
    assert "1 hand from the clipboard" in app.words() and cells(view.table, 4) == ["K♠ K♥"]


def test_grading_pauses_and_goes_on_after_a_restart_with_players_closed(
    launch, tmp_path, monkeypatch
):
    def held(hands, **options):
        assert go_on.wait(60)
        return grade_hands(hands, **options)

    go_on, grade_hands, app = Event(), worker.grade_hands, launch()
    monkeypatch.setattr(worker, "grade_hands", held)
    monkeypatch.setattr(passes, "_BATCH", 1)
    app.settings[IS_GRADING] = True
    imported(app, write(tmp_path, [for_money(ACES, times=2)] * 3))
    app.go("poker/players/leaks")
    app.press("G")
    go_on.set()
    assert "Grading is paused" in app.words() and not app.settings[IS_GRADING]
    app.settings[IS_GRADING] = True
    app.go("blackjack/table")
    app = launch(as_stored=True)
    wait_for_grades(app)
    assert app.button("Review (1)") and app.settings[USUAL_BIG_BLIND] == 200
    assert cells(app.go("poker/players/leaks").views["leaks"].table, 1) == ["3"]


def test_a_watched_folder_is_imported_and_can_be_removed(app, tmp_path, monkeypatch):
    (folder := tmp_path / "site").mkdir()
    os.utime(write(folder, [FOLD] * 2), (0, 0))
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(folder))
    app.go("poker/players")
    app.click("Watch a folder…")
    dialog = app.front
    app.click("Watch a folder…")
    assert cells(dialog.folder_table, 1) == ["Up to date"] and list(faults(app)) == []
    assert cells(dialog.group_table, 2) == ["2", "2"] and dialog.height() <= 680
    app.press("Esc")
    os.utime(write(folder, [FOLD], first=2), (0, 0))
    app.window.context.upkeep.findChild(library.QTimer).timeout.emit()
    app.settle()
    assert "Your 3 no-limit cash hands" in app.words()

    app.click("Import")
    app.click("Folders and imports…")
    app.click("Remove these hands…")
    app.click("Remove them")
    assert "Removed 3 hands." in app.words()
    app.press("Esc")
    assert "Your real games" in app.words()


def test_a_reset_does_not_wait_for_the_grading(app, tmp_path, monkeypatch):
    class Endless(InProcess):
        def __init__(self, while_waiting):
            self.run = lambda work: [
                while_waiting() for _ in iter(lambda: Event().wait(0.01), True)
            ]

    monkeypatch.setattr(worker_process, "WorkerProcess", Endless)
    app.settings[IS_GRADING] = True
    imported(app, write(tmp_path, [ACES]))
    app.menu("Reset my data")
    app.click("Reset everything")
    app.qtbot.waitUntil(lambda: "Your data is reset" in app.words(), timeout=60_000)
    assert app.profile.database.rows("SELECT 1 FROM hands") == []


@pytest.mark.slow
def test_from_an_import_through_the_graders_own_process_to_the_replay(app, tmp_path):
    app.settings[IS_GRADING] = True
    page = imported(app, write(tmp_path, [FOLD, SET]))
    wait_for_grades(app)
    app.go("poker/players/leaks")
    assert "Costliest: Folds two pair or better too often to a river bet" in app.words()
    assert cells(page.views["leaks"].hands, 2) == ["Fold"]
    app.press("Space")
    assert "✗ Blunder" in app.words() and "Quennel bets 5" in app.words()
    app.press("Esc")
    assert app.page is page


def test_the_live_tables_hands_are_listed_apart(app):
    model = app.go("poker/table").model
    model.table.change_table(9)
    while not model.table.hands:
        app.press("Space" if not model.turn else "F" if model.turn.to_call else "C")
    page = app.go("poker/players/hands")
    app.click("See your hands at the live table")
    assert cells(page.views["hands"].table, 1) == ["Live table"]
    app.click("Replay")
    assert "Replay of hand 1" in app.words()
