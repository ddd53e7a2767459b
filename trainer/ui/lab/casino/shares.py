"""Wins, pushes and losses as one bar."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.core.formatting import percent, series
from trainer.core.words import pgettext
from trainer.theory.endless import Outcome
from trainer.ui.paint.shapes import CENTRE, fill_rounded, write
from trainer.ui.theme import colour, font

_BAR_HEIGHT = 16


class SharesBar(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._parts: list[tuple[str, float, str]] = []
        self.setAccessibleName(name)
        self.setFixedHeight(_BAR_HEIGHT + 22)

    def show_outcome(self, outcome: Outcome) -> None:
        shares = {
            pgettext("outcome", "Win"): outcome.win,
            pgettext("blackjack", "Push"): outcome.push,
            pgettext("outcome", "Lose"): outcome.lose,
        }
        self._parts = [
            (f"{name} {percent(share, 2)}", share, token)
            for (name, share), token in zip(shares.items(), ("good", "faint", "bad"), strict=True)
        ]
        self.setAccessibleDescription(series(part[0] for part in self._parts))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        middle = Qt.AlignmentFlag.AlignVCenter
        sides = middle | Qt.AlignmentFlag.AlignLeft, CENTRE, middle | Qt.AlignmentFlag.AlignRight
        left, words = 0.0, QRectF(0, _BAR_HEIGHT + 3, self.width(), 18)
        with QPainter(self) as painter:
            for (text, share, token), side in zip(self._parts, sides, strict=False):
                width = share * self.width()
                if width > 2:
                    fill_rounded(painter, QRectF(left, 0, width - 2, _BAR_HEIGHT), 3, colour(token))
                write(painter, words, text, font(12), colour("text"), side)
                left += width
