from threading import Event

import pytest
from PySide6.QtCore import QDate, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QDateEdit, QFileDialog, QLabel

from tests.poker.histories.samples import SAMPLES
from tests.practice.histories import written
from tests.practice.histories.written import hand, write
from tests.ui.test_every_page import faults
from trainer.analysis.histories import importer
from trainer.ui import routes
from trainer.ui.warm_up import WarmUp
from trainer.ui.widgets.paged import PagedView

MARKUP = "<b>Tam</b> &amp;"
NAMES = ("Orla", "Quennel", MARKUP, "Ivo", "Wren", "Brisk")
FIRST_PAGE = "poker/players"


@pytest.fixture
def app(launch, monkeypatch):
    monkeypatch.setattr(WarmUp, "start", lambda self: None)
    return launch()


@pytest.fixture
def file(tmp_path):
    fold, *misses = (
        hand(*script, names=NAMES)
        for script in (written.FOLDS_TO_TAM, written.FOLDS_ACES, written.FOLDS_A_SET)
    )
    return write(tmp_path, [fold] * 38 + misses)


@pytest.fixture
def page(app, file):
    app.go(routes.importing([file, SAMPLES / "one-hand" / "GGPoker.txt"]))
    app.press("Esc")
    app.window.activateWindow()
    return app.go("poker/players/everyone")


def cells(view, column=0):
    model = view.model()
    return [model.index(row, column).data() for row in range(model.rowCount())]


def drop(target, path, at):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    rest = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(target, QDragEnterEvent(QPointF(at), *rest))
    QApplication.sendEvent(target, QDropEvent(QPointF(at), *rest))


def test_importing_by_the_dialog_reports_what_was_left_out(app, monkeypatch):
    names = [str(SAMPLES / name) for name in ("walk.txt", "walk.txt", "cancelled.txt")]
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: (names, ""))
    app.go("poker/players")
    assert "Drop files anywhere" in app.words()
    app.menu("Import hand histories")
    app.click("Choose files…")
    dialog = app.front
    assert "2 hands imported, 1 repeated, 1 skipped." in app.words()
    left_out = [cells(dialog.table, column) for column in range(3)]
    assert left_out == [["cancelled.txt"], ["1"], ["The hand was cancelled."]]
    assert list(faults(app)) == [] and dialog.height() <= 680
    app.click("Repeated (1)")
    assert cells(dialog.table) == ["walk.txt"]
    app.press("Esc")
    assert "Brisk (you)" in cells(app.go("poker/players/everyone").views["everyone"].table)


def test_a_drop_anywhere_imports_even_on_a_text_field(app, file):
    field = app.go("lab/glossary").focusWidget()
    drop(app.window.windowHandle(), file, field.mapTo(app.window, QPoint(5, 5)))
    app.settle()
    assert "40 hands imported" in app.words() and field.text() == ""
    drop(app.front, file.parent / "gone.txt", QPoint(9, 9))
    app.settle()
    assert "There is no file or folder" in app.words()


def test_cancel_stops_the_import_and_says_how_to_finish(app, file, monkeypatch):
    cancelled, prepare = Event(), importer.prepare
    monkeypatch.setattr(importer, "prepare", lambda record: cancelled.wait(60) and prepare(record))
    app.window.go(routes.importing([file]))
    app.qtbot.mouseClick(app.button("Cancel"), Qt.MouseButton.LeftButton)
    cancelled.set()
    app.settle()
    assert "Stopped" in app.words() and "Import again to finish" in app.words()


def test_closing_the_dialog_ends_the_import_at_once(app, file, monkeypatch):
    closed, prepare = Event(), importer.prepare
    monkeypatch.setattr(importer, "prepare", lambda record: closed.wait(60) and prepare(record))
    app.window.go(routes.importing([file]))
    assert app.front.close() and app.front is app.window
    closed.set()
    app.settle()
    assert "Your real games" in app.words()


def test_sorting_searching_filtering_and_notes(app, page, qtmodeltester):
    view = page.views["everyone"]
    qtmodeltester.check(view.model)
    app.type(view.search, "Orla")
    app.press("Down")
    assert "no lasting names on GGPoker" in app.words()
    app.type(view.search, "")
    app.choose(view.order, "By PFR")
    assert cells(view.table)[:2] == ["Brisk (you)", MARKUP]
    app.choose(page.filters.site, "PokerStars")
    view.table.setFocus()
    app.press("Home")
    assert (
        view.player_report.name.text() == MARKUP and "maniac" in view.player_report.subtitle.text()
    )
    assert "95%\nlikely 83–99%" in app.words() and cells(view.table, 4)[0] == "95%"
    assert "&lt;b&gt;" in view.model.index(0, 0).data(Qt.ItemDataRole.ToolTipRole)
    labels = [each for each in page.findChildren(QLabel) if MARKUP in each.text()]
    assert {each.textFormat() for each in labels} == {Qt.TextFormat.PlainText}

    app.type(view.player_report.note, "<i>wild</i>")
    app.press("Esc", "R")
    assert cells(view.table)[-1] == f"✎ {MARKUP}" and view.player_report.note.toPlainText() == ""
    app.press("/")
    app.type(app.front.focusWidget(), "WILD")
    assert len(cells(view.table)) == 1 and view.player_report.note.toPlainText() == "<i>wild</i>"
    app.type(view.search, "nobody")
    assert "Nobody is chosen" in app.words() and not view.practise.isEnabled()
    app.choose(page.filters.kind, "Tournaments")
    assert "No hand passes" in app.words()
    app.click("Clear the filters")
    assert view.isVisible()


def test_a_players_figure_by_position_leads_to_their_hands(app, page):
    view = page.views["everyone"]
    app.type(view.search, "Tam</b>")
    app.press("Esc", "D", "D")
    assert "Result +57.0 bb, after 0.0 bb of rake." in app.words()
    app.press("D")
    app.choose(view.player_report.figure, "PFR")
    (table,) = [
        each for each in view.findChildren(PagedView) if "by position" in each.accessibleName()
    ]
    assert [cells(table, column) for column in range(3)] == [["UTG"], ["95% (83–99)"], ["40"]]
    table.setFocus()
    app.press("Home", "Return")
    assert (
        "PFR: every chance, in the seat UTG" in app.words() and "40 hands, +57.0 bb" in app.words()
    )
    assert set(cells(page.views["hands"].table, 2)) == {MARKUP}


def test_dates_and_a_click_on_the_map(app, page):
    page.filters.dates.setFocus()
    app.press("End")
    for field in app.front.findChildren(QDateEdit):
        field.setDate(QDate(2025, 3, 1))
    app.click("Show these days")
    view = page.views["everyone"]
    assert cells(view.table, 2) == ["24"] * 6
    corner = view.player_report.map.ground.at(0.9, 0.85).toPoint()
    app.qtbot.mouseClick(view.player_report.map, Qt.MouseButton.LeftButton, pos=corner)
    app.settle()
    assert view.player_report.name.text() == MARKUP


@pytest.mark.usefixtures("no_loose_widgets")
def test_every_view_fits_and_is_reached_by_keyboard(app, page):
    app.shrink()
    for name in ("everyone", "mine", "results", "leaks", "hands"):
        assert page.views[name].isVisible() and list(faults(app)) == []
        for key in ("M", "D", "D", "D") if name != "hands" else ("M",):
            page.setFocus()
            app.press(key)
            needed = page.minimumSizeHint()
            assert needed.boundedTo(page.size()) == needed, name
        assert list(faults(app)) == []
        page.setFocus()
        app.press("V")


@pytest.mark.parametrize("players", [10, 12])
def test_a_full_table_is_replayed_with_no_seat_on_another(app, tmp_path, players):
    names = [f"P{n}" for n in range(players)]
    record = hand("f " * (players - 1), "", stacks=(100,) * players, names=names)
    app.go(routes.importing([write(tmp_path, [record])]))
    app.press("Esc")
    app.go("poker/players/hands")
    app.click("Replay")
    plates = [app.page.felt.place_of(player).plate for player in range(players)]
    assert sum(one.intersects(other) for one in plates for other in plates) == players


def test_practising_against_picked_players_waits_for_the_hand_in_play(app, page):
    app.choose(page.views["everyone"].order, "By PFR")
    page.views["everyone"].table.setFocus()
    app.press("Down", "Space", "P")
    model = app.page.model
    assert [each.hud[:5] for each in model.players if each.name == MARKUP] == ["95/95"]
    while not model.turn:
        app.press("Space")
    app.go("poker/players")
    app.press("Space", "Down", "Space", "P")
    assert "Finish this hand first" in app.words()
    while model.turn:
        app.press("F" if model.turn.to_call else "C")
    app.press("Space")
    assert MARKUP not in [each.name for each in model.table.players] and model.table.guests


def test_ignitions_seats_are_replayed_by_position(app):
    app.go(routes.importing([SAMPLES.with_name("hand-kinds") / "networks" / "Ignition.txt"]))
    app.press("Esc")
    app.go("poker/players/hands")
    app.click("Replay")
    assert [player.name for player in app.page.felt.frame.record.players] == ["SB", "BB", "You"]
