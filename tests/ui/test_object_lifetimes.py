"""Python's collector may free a widget that has no parent at any moment, and on any thread."""

import gc

import pytest
import shiboken6
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QLabel

from tests.poker.histories.samples import SAMPLES
from trainer.benchmark.driving import routes
from trainer.ui.poker.players.drops import import_route
from trainer.ui.theme import FOUR_COLOURS


class Repaints(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.count = 0
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):  # noqa: N802
        self.count += event.type() == QEvent.Type.Paint
        return False


@pytest.fixture
def collector_paused():
    gc.collect()
    gc.disable()
    yield
    gc.enable()


def test_a_change_of_look_repaints_while_the_collector_frees_widgets(app):
    repaints = Repaints(app.page.felt)
    strays, thresholds = [QLabel() for _ in range(2000)], gc.get_threshold()

    def free_a_stray(phase, details):
        del strays[-1:]

    gc.callbacks.append(free_a_stray)
    gc.set_threshold(1)
    try:
        app.settings[FOUR_COLOURS] = True
    finally:
        gc.set_threshold(*thresholds)
        gc.callbacks.remove(free_a_stray)
    app.settle()
    assert repaints.count


def test_no_page_leaves_a_widget_to_the_collector(app, collector_paused):
    def loose():
        return {each for each in QApplication.topLevelWidgets() if shiboken6.ownedByPython(each)}

    before = loose()
    app.go(import_route([SAMPLES / "walk.txt"]))
    app.press("Esc")
    for route in list(routes(app.window.pages)):
        app.go(route)
    assert loose() - before == set()
