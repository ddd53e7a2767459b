"""Uses the window as a person does: by keys and clicks."""

import time

from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from trainer.store.log import latest_decisions
from trainer.ui.routes import Route
from trainer.ui.shell.viewport import PAGE_ROOM
from trainer.ui.today.tab import TodayTab
from trainer.ui.widgets.pages import Tab

_PATIENCE_SECONDS = 300


class Driver:
    def __init__(self, qtbot, program):
        self.qtbot, self.program = qtbot, program

    @property
    def window(self):
        return self.program.window

    @property
    def profile(self):
        return self.window.context.profile

    @property
    def settings(self):
        return self.window.context.settings

    @property
    def page(self):
        """The innermost page that is open."""
        page = self.window.pages.currentWidget()
        while isinstance(page, Tab | TodayTab):
            page = page.pages.currentWidget()
        return page

    @property
    def front(self):
        return QApplication.activeModalWidget() or self.window

    def settle(self):
        """Waits for the background work, and for whatever that starts."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        for _ in range(2):
            QApplication.processEvents()
            while self.window.context.runner.is_busy():
                assert time.monotonic() < deadline, "The background work did not end."
                self.qtbot.wait(1)  # waitUntil would wait 10 ms after most key presses

    def shrink(self):
        """To the smallest size at which no page scrolls."""
        self.window.resize(self.window.size() - self.window.pages.size() + PAGE_ROOM)
        self.settle()

    def go(self, route):
        """A `Route`, or for short its text, such as `poker/outs`."""
        self.window.go(Route.parse(route) if isinstance(route, str) else route)
        self.settle()
        return self.page

    def press(self, *keys):
        """Keys such as `H`, `Space` or `Return`, sent to whatever has the focus."""
        for key in keys:
            combination = QKeySequence(key)[0]
            target = self.front.focusWidget() or self.front
            self.qtbot.keyClick(target, combination.key(), combination.keyboardModifiers())
            self.settle()

    def button(self, text):
        (found,) = [
            each
            for each in self.front.findChildren(QAbstractButton)
            if each.isVisible() and text in (each.text(), each.accessibleName())
        ]
        return found

    def click(self, target):
        """A button by its words, or any widget."""
        widget = self.button(target) if isinstance(target, str) else target
        self.qtbot.mouseClick(widget, Qt.MouseButton.LeftButton)
        self.settle()

    def menu(self, text):
        """Chooses an item from the menus."""
        (item,) = [each for each in self.window.menus.items if each.iconText().rstrip("…") == text]
        item.trigger()
        self.settle()

    def click_cell(self, view, index):
        centre = view.visualRect(index).center()
        self.qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=centre)
        self.settle()

    def type(self, field, text):
        """Replaces the field's text."""
        field.setFocus()
        field.selectAll()
        self.qtbot.keyClick(field, Qt.Key.Key_Backspace)
        if text.isascii():
            self.qtbot.keyClicks(field, text)
        else:  # as an input method sends it; QTest aborts on such keys
            typed = QInputMethodEvent()
            typed.setCommitString(text)
            QApplication.sendEvent(field, typed)
        self.settle()

    def choose(self, combo, text):
        """Walks a drop-down list to an option."""
        steps = combo.findText(text, Qt.MatchFlag.MatchExactly) - combo.currentIndex()
        for _ in range(abs(steps)):
            self.qtbot.keyClick(combo, Qt.Key.Key_Down if steps > 0 else Qt.Key.Key_Up)
        assert combo.currentText() == text
        self.settle()

    def words(self):
        """All the text of the labels that can be seen."""
        labels = self.front.findChildren(QLabel)
        return "\n".join(each.text() for each in labels if each.isVisible())

    def decisions(self):
        return latest_decisions(self.profile.database, 10_000)
