"""Python's collector may free a widget that has no parent at any moment, and on any thread."""

import gc

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QLabel

from trainer.ui.theme import FOUR_COLOURS


class Repaints(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.count = 0
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):  # noqa: N802
        self.count += event.type() == QEvent.Type.Paint
        return False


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
