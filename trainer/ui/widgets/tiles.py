"""A large button: a title over a line or two of explanation."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from trainer.ui.paint.shapes import fill_rounded, write
from trainer.ui.theme import colour, font
from trainer.ui.widgets.buttons import KeyButton

_TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_TITLE_HEIGHT, _GAP = 24, 14


class Tile(KeyButton):
    def __init__(
        self, text: str, key: str, pressed: Callable[[], object], height: int = 68
    ) -> None:
        super().__init__(text, key, pressed)
        self.summary = self.aside = ""
        self._height = height
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def describe(self, summary: str, aside: str = "") -> None:
        """`aside` stands at the end of the title's line."""
        self.summary, self.aside = summary, aside
        self.setAccessibleDescription(f"{summary}\n{aside}".strip())
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(280, self._height)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        area, on = QRectF(self.rect()).adjusted(1, 1, -1, -1), self.isEnabled()
        pointed, ink = on and (self.underMouse() or self.hasFocus()), "text" if on else "faint"
        cap = QRectF(area.left() + _GAP, area.center().y() - 11, 22, 22)
        words = area.adjusted(cap.right() + _GAP, 0, -_GAP, 0)
        wrapping, small = _TOP_LEFT | Qt.TextFlag.TextWordWrap, font(13)
        below = QFontMetricsF(small).boundingRect(words, wrapping, self.summary).height()
        below *= bool(self.summary)
        top = words.center().y() - (_TITLE_HEIGHT + below) / 2
        line, bold = QRectF(words.left(), top, words.width(), _TITLE_HEIGHT), font(15, bold=True)
        room = line.width() - QFontMetricsF(font(12, bold=True)).horizontalAdvance(self.aside) - 8
        title = QFontMetricsF(bold).elidedText(self.text(), Qt.TextElideMode.ElideRight, room)
        with QPainter(self) as painter:
            fill = colour("hover" if pointed else "raised" if on else "panel")
            fill_rounded(painter, area, 8, fill, colour("accent" if pointed else "line"))
            self.paint_key(painter, cap, ink)
            write(painter, line, title, bold, colour(ink), _LEFT)
            write(painter, line, self.aside, font(12, bold=True), colour("accent"), _RIGHT)
            painter.setFont(small)
            painter.setPen(colour("muted"))
            painter.drawText(line.adjusted(0, _TITLE_HEIGHT, 0, below), wrapping, self.summary)
