"""A panel that stands in for a view with nothing to show, and says what to do."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from trainer.ui.widgets.basics import column, label, row

_WIDTH = 640


class Notice(QFrame):
    def __init__(self, headline: str, words: str, *buttons: QWidget) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        lines = label(headline, "headline"), label(words, wrap=True)
        for line in lines:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
            line.setFixedWidth(_WIDTH)
        rows = (row(None, line, None) for line in lines)
        self.setLayout(column(None, *rows, 10, row(None, *buttons, None), None))
