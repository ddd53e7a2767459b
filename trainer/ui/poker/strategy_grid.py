"""The 13×13 grid of a strategy: each hand is filled as far as it is in the range, by action."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from trainer.poker.ranges import CELLS, GRID, Cell
from trainer.practice.study.grid_cells import Figure, GridCell, Slice
from trainer.ui.paint.shapes import around, fill_rounded, write
from trainer.ui.poker.ranges.cell_view import CellView
from trainer.ui.theme import colour, font
from trainer.ui.widgets.basics import tip
from trainer.ui.widgets.models import ROOT, Index, Role

_SIDE = len(GRID)


def paint_slices(painter: QPainter, area: QRectF, slices: Sequence[Slice]) -> None:
    left = area.left()
    for token, share, _ in slices:
        painter.fillRect(
            QRectF(left, area.top(), area.width() * share, area.height()), colour(token)
        )
        left += area.width() * share


class StrategyModel(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.cells: Sequence[GridCell] = [GridCell()] * len(CELLS)
        self.figure = Figure.MIX
        self.lit: frozenset[Cell] | None = None

    def show_cells(self, cells: Sequence[GridCell]) -> None:
        self.cells = cells
        self._announce()

    def show_figure(self, figure: Figure) -> None:
        self.figure = figure
        self._announce()

    def light(self, hands: frozenset[Cell] | None) -> None:
        """Fade every other hand."""
        self.lit = hands
        self._announce()

    def hand(self, index: Index) -> Cell:
        return GRID[index.row()][index.column()]

    def cell(self, index: Index) -> GridCell:
        return self.cells[index.row() * _SIDE + index.column()]

    def index_of(self, hand: Cell) -> QModelIndex:
        return self.index(*divmod(CELLS.index(hand), _SIDE))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else _SIDE

    def columnCount(self, parent: Index = ROOT) -> int:
        return self.rowCount(parent)

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        if not index.isValid():
            return None
        if role == Role.ToolTipRole:
            return tip(self.cell(index).words)
        if role == Role.AccessibleTextRole:
            return self.cell(index).words
        return str(self.hand(index)) if role == Role.DisplayRole else None

    def _announce(self) -> None:
        self.dataChanged.emit(self.index(0, 0), self.index(_SIDE - 1, _SIDE - 1))


class StrategyGrid(CellView):
    chosen = Signal(object)
    """The hand under the cursor."""

    def __init__(self, name: str) -> None:
        self.hands = StrategyModel()
        super().__init__(name, self.hands)
        self.setMinimumSize(26 * _SIDE, 24 * _SIDE)
        self.selectionModel().currentChanged.connect(self._report)

    @property
    def hand(self) -> Cell | None:
        return self.hands.hand(self.currentIndex()) if self.currentIndex().isValid() else None

    def choose(self, hand: Cell) -> None:
        self.setCurrentIndex(self.hands.index_of(hand))

    def press_cell(self, index: Index) -> None:
        self._report(index)

    def _report(self, index: Index) -> None:
        if index.isValid():
            self.chosen.emit(self.hands.hand(index))

    def paint_cell(self, painter: QPainter, area: QRectF, index: Index) -> None:
        model = self.hands
        hand, cell = model.hand(index), model.cell(index)
        painter.setOpacity(1 if model.lit is None or hand in model.lit else 0.22)
        painter.fillRect(area, colour("raised", 1 if cell.weight else 0.45))
        level = area.adjusted(0, area.height() - max(area.height() * cell.weight, 2), 0, 0)
        if model.figure in cell.levels:
            painter.fillRect(level, colour("heat", 0.08 + 0.92 * cell.levels[model.figure]))
        elif cell.weight:
            paint_slices(painter, level, cell.slices)
        note = cell.notes.get(model.figure, "")
        size = min(area.width() * 0.33, area.height() * 0.38)
        half, ink = area.height() * 0.42, colour("text" if cell.weight else "faint")
        name_area = area.adjusted(0, 0, 0, -half * bool(note))
        write(painter, name_area, str(hand), font(size, bold=bool(note)), ink)
        write(painter, area.adjusted(0, half, 0, 0), note, font(size * 0.86), ink)
        if cell.is_marked:
            corner = around(area.topRight() + QPointF(-4, 4), 6, 6)
            fill_rounded(painter, corner, 3, colour("text"))
        if index == self.currentIndex():
            painter.setOpacity(1)
            fill_rounded(painter, area.adjusted(0.5, 0.5, -0.5, -0.5), 2, None, colour("text"), 1.5)
