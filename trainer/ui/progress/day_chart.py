"""One figure by day, as a line.

It is painted by hand, since the plotting library takes longer to load than the page may to open.
"""

from collections.abc import Callable, Mapping
from datetime import date
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.core.formatting import day_text
from trainer.ui.paint.shapes import around, fill_rounded, write
from trainer.ui.theme import colour, font

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_MARGINS = (46, 28, -30, -24)
_DATES, _FEW_DAYS = 4, 30


class DayChart(QWidget):
    def __init__(self, name: str, token: str, text: Callable[[float], str]) -> None:
        super().__init__()
        self._token, self._text = token, text
        self.heading, self._span = "", (0.0, 1.0)
        self.values: Mapping[date, float] = {}
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(160, 110)

    def show_days(
        self, heading: str, values: Mapping[date, float], span: tuple[float, float]
    ) -> None:
        """The days are in order, and `span` is the lowest and the highest mark."""
        self.heading, self.values, self._span = heading, values, span
        latest = [f"{day_text(day)} {self._text(values[day])}" for day in list(values)[-7:]]
        self.setAccessibleDescription("\n".join(latest))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.values:
            return
        area, (low, high) = QRectF(self.rect()).adjusted(*_MARGINS), self._span
        first, last = min(self.values).toordinal(), max(self.values).toordinal()

        def spot(day: int, value: float) -> QPointF:
            across = (day - first) / (last - first) if last > first else 0.5
            rise = (value - low) / (high - low)
            return QPointF(
                area.left() + across * area.width(), area.bottom() - rise * area.height()
            )

        with QPainter(self) as painter:
            muted, ink = colour("muted"), colour(self._token)
            write(
                painter,
                QRectF(self.rect()),
                self.heading.upper(),
                font(11, bold=True),
                muted,
                _LEFT,
            )
            for value in (low, (low + high) / 2, high):
                level = spot(first, value).y()
                painter.fillRect(QRectF(area.left(), level, area.width(), 1), colour("line"))
                mark = QRectF(0, level - 8, area.left() - 8, 16)
                write(painter, mark, self._text(value), font(11), muted, _RIGHT)
            for day in range(last, first - 1, -max(-((first - last) // (_DATES - 1)), 1)):
                under = around(spot(day, low) + QPointF(0, 14), 80, 16)
                write(painter, under, day_text(date.fromordinal(day), year=False), font(11), muted)
            points = [spot(day.toordinal(), value) for day, value in self.values.items()]
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(ink, 2))
            for start, end in pairwise(points):
                painter.drawLine(start, end)
            for point in points if len(points) <= _FEW_DAYS else ():
                fill_rounded(painter, around(point, 7, 7), 3.5, ink)
