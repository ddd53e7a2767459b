"""The 13×13 grid of starting hands, painted with the mouse or the keyboard."""

from math import isclose

from PySide6.QtCore import QAbstractTableModel, QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from trainer.analysis.study.matchup import combos_text
from trainer.core.formatting import percent
from trainer.core.words import _
from trainer.poker.ranges.hand_range import GRID, Cell, Range
from trainer.ui.paint.shapes import fill_rounded, write
from trainer.ui.theme import colour, font
from trainer.ui.widgets.cell_view import CellView
from trainer.ui.widgets.models import ROOT, Index, Role

_STROKE_STEP = 6  # pixels between the points tried along a quick drag


class RangeModel(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self._weights = Range().grid()
        self._lit: tuple[tuple[float, ...], ...] | None = None

    def show_range(self, hands: Range) -> None:
        self._weights = hands.grid()
        self.light(None)

    def light(self, part: Range | None) -> None:
        """Fade every hand that is not in this part of the range."""
        self._lit = None if part is None else part.grid()
        self.dataChanged.emit(self.index(0, 0), self.index(len(GRID) - 1, len(GRID) - 1))

    def cell(self, index: Index) -> Cell:
        return GRID[index.row()][index.column()]

    def weight(self, index: Index) -> float:
        return self._weights[index.row()][index.column()]

    def is_faded(self, index: Index) -> bool:
        return self._lit is not None and not self._lit[index.row()][index.column()]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(GRID)

    def columnCount(self, parent: Index = ROOT) -> int:
        return self.rowCount(parent)

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        if not index.isValid():
            return None
        cell, weight = self.cell(index), self.weight(index)
        if role in (Role.ToolTipRole, Role.AccessibleTextRole):
            return _("{cell}: {weight} of its {combos}").format(
                cell=cell, weight=percent(weight), combos=combos_text(len(cell.combos))
            )
        return str(cell) if role == Role.DisplayRole else None


class RangeGrid(CellView):
    """A stroke that starts on a hand already at the brush's weight erases."""

    painted = Signal(object, float)
    """Some cells, and the weight to give them."""
    stroke_started, stroke_ended = Signal(), Signal()

    def __init__(self) -> None:
        self.hands = RangeModel()
        super().__init__(_("Starting hands"), self.hands)
        self.brush = 1.0
        self._stroke: float | None = None
        self._last = QPoint()
        self.setMinimumHeight(18 * len(GRID))

    def paint_cell(self, painter: QPainter, area: QRectF, index: Index) -> None:
        weight, pair = self.hands.weight(index), index.row() == index.column()
        painter.setOpacity(0.25 if self.hands.is_faded(index) else 1)
        fill_rounded(painter, area, 3, colour("hover" if pair else "raised"))
        ink = "ink" if weight == 1 else "text" if weight else "muted"
        if weight:
            level = area.adjusted(0, area.height() - max(area.height() * weight, 3), 0, 0)
            fill_rounded(
                painter, level, 3, colour("felt_gold") if weight == 1 else colour("accent", 0.4)
            )
        if 0 < weight < 1:
            fill_rounded(painter, area.adjusted(0.5, 0.5, -0.5, -0.5), 3, None, colour("accent"))
        face = font(min(area.width() * 0.35, area.height() * 0.55), bold=weight > 0)
        write(painter, area, index.data(), face, colour(ink))

    def press_cell(self, index: Index) -> None:
        self.painted.emit([self.hands.cell(index)], self._weight_from(index))

    def _weight_from(self, index: Index) -> float:
        return 0.0 if isclose(self.hands.weight(index), self.brush) else self.brush

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._last = event.position().toPoint()
        if (index := self.indexAt(self._last)).isValid():
            erasing = event.button() is Qt.MouseButton.RightButton
            self._stroke = 0.0 if erasing else self._weight_from(index)
            self.stroke_started.emit()
            self.mouseMoveEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._stroke is None:
            return
        start, self._last = self._last, event.position().toPoint()
        way = self._last - start
        steps = way.manhattanLength() // _STROKE_STEP + 1
        along = (self.indexAt(start + way * ((step + 1) / steps)) for step in range(steps))
        crossed = [index for index in along if index.isValid()]
        if crossed:
            self.setCurrentIndex(crossed[-1])
        if due := {self.hands.cell(i) for i in crossed if self.hands.weight(i) != self._stroke}:
            self.painted.emit(list(due), self._stroke)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._stroke = None
        self.stroke_ended.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Shift and an arrow carry the weight of the hand under the cursor on to the next."""
        start = self.currentIndex()
        super().keyPressEvent(event)
        end, shifted = self.currentIndex(), event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if shifted and start.isValid() and end != start:
            self.painted.emit([self.hands.cell(end)], self.hands.weight(start))
