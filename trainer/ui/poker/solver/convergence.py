"""Exploitability against iterations, on a scale of tenfold steps.

It is redrawn while the solver has every core, which `Plot` is too slow for.
"""

from math import ceil, floor, log10

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.core.words import _, ngettext
from trainer.ui.paint.shapes import around, fill_rounded
from trainer.ui.paint.strokes import Box, Strokes
from trainer.ui.theme import colour

_FLOOR = 1e-4  # percent of the pot
_AXIS, _LINE = 52, 18
_MOST_DOTS = 30


class Convergence(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.history: tuple[tuple[int, float], ...] = ()
        self._target = 1.0
        self.setAccessibleName(_("Exploitability as the solve runs"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_history(self, history: tuple[tuple[int, float], ...], target: float) -> None:
        if (history, target) != (self.history, self._target):
            self.history, self._target = history, max(target, _FLOOR)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect()).adjusted(_AXIS, _LINE / 2, -8, -_LINE - 6)
        levels = [(done, log10(max(reached, _FLOOR))) for done, reached in self.history]
        target, last = log10(self._target), max([10, *(done for done, _level in levels)])
        heights = [target, target + 1, *(level for _done, level in levels)]
        low, high = floor(min(heights)), ceil(max(heights))

        def place(done: float, level: float) -> QPointF:
            down = area.height() * (high - level) / (high - low)
            return QPointF(area.left() + area.width() * done / last, area.top() + down)

        strokes, goal = Strokes(), place(0, target).y()
        for power in range(low, high + 1):
            y = place(0, power).y()
            strokes.fill(Box(area.left(), y, area.width(), 1), "line")
            tick = Box(0, y - _LINE / 2, _AXIS, _LINE)
            strokes.write(tick, f"{10.0**power:g}%", 11, token="muted")
        above_goal = Box(area.left(), goal - _LINE, area.width(), _LINE)
        strokes.write(
            above_goal,
            _("Target {target:.2g}%").format(target=self._target),
            11,
            token="info",
            indent=4,
        )
        span = ngettext("0 to {count:,} iteration", "0 to {count:,} iterations", last)
        span = span.format(count=last) if levels else _("Waiting for the first figure…")
        strokes.write(
            Box(area.left(), area.bottom() + 4, area.width(), _LINE), span, 12, token="muted"
        )
        points = [place(*each) for each in levels]
        with QPainter(self) as painter:
            strokes.paint(painter)
            painter.setPen(QPen(colour("info"), 1, Qt.PenStyle.DashLine))
            painter.drawLine(place(0, target), place(last, target))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colour("accent"), 2))
            painter.drawPolyline(points)
            for point in points if len(points) <= _MOST_DOTS else points[-1:]:
                fill_rounded(painter, around(point, 7, 7), 3.5, colour("accent"))
