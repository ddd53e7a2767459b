"""A text field that hands the keyboard back to its page."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from trainer.ui.widgets.direct_entry import DirectEntry


class NumberEntry(DirectEntry):
    """Enter and Esc end the typing, and do not go on to press the page's buttons."""

    entered = Signal()
    abandoned = Signal()

    def __init__(self, name: str, text: str = "", *, at_speed: bool = False) -> None:
        """`at_speed`, Space enters too, and a letter is one of the page's keys."""
        super().__init__(text)
        self._at_speed = at_speed
        self._entering = (Qt.Key.Key_Return, Qt.Key.Key_Enter, *[Qt.Key.Key_Space] * at_speed)
        self.setAccessibleName(name)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in self._entering:
            self.entered.emit()
        elif event.key() == Qt.Key.Key_Escape:
            self.abandoned.emit()
        elif self._at_speed and event.text().isalpha():
            event.ignore()
        else:
            super().keyPressEvent(event)
