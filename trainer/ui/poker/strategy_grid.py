"""The 13×13 grid of a strategy: each hand is filled as far as it is in the range, by action."""

from collections.abc import Sequence
from itertools import pairwise, product

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent

from trainer.analysis.study.grid_cells import CellFigure, GridCell
from trainer.poker.ranges.hand_range import CELLS, GRID, Cell
from trainer.ui.paint.shapes import fill_rounded
from trainer.ui.paint.strokes import Box, Strokes
from trainer.ui.theme import colour
from trainer.ui.widgets.basics import tip
from trainer.ui.widgets.cell_view import CellView
from trainer.ui.widgets.models import ROOT, Index, Role

_SIDE = len(GRID)


class StrategyModel(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.cells: Sequence[GridCell] = [GridCell()] * len(CELLS)
        self.figure = CellFigure.MIX
        self.lit: frozenset[Cell] | None = None

    def show_cells(self, cells: Sequence[GridCell]) -> None:
        self.cells = cells
        self._announce()

    def show_figure(self, figure: CellFigure) -> None:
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

    def paintEvent(self, event: QPaintEvent) -> None:
        """All at once: a delegate's call for each cell would wait on a busy solver 169 times."""
        model, strokes, faded = self.hands, Strokes(), Strokes()
        lefts = [self.columnViewportPosition(place) for place in range(_SIDE)]
        tops = [self.rowViewportPosition(place) for place in range(_SIDE)]
        lefts.append(self.viewport().width())
        tops.append(self.viewport().height())
        size = round(min((lefts[-1] / _SIDE - 2) * 0.33, (tops[-1] / _SIDE - 2) * 0.38))
        spans = product(pairwise(tops), pairwise(lefts))
        for hand, cell, ((top, bottom), (left, right)) in zip(
            CELLS, model.cells, spans, strict=True
        ):
            area = Box(left + 1, top + 1, right - left - 2, bottom - top - 2)
            is_lit = model.lit is None or hand in model.lit
            _add_cell(strokes if is_lit else faded, area, str(hand), cell, model.figure, size)
        with QPainter(self.viewport()) as painter:
            strokes.paint(painter)
            if self.currentIndex().isValid():
                ring = QRectF(self.visualRect(self.currentIndex())).adjusted(1, 1, -1, -1)
                fill_rounded(
                    painter, ring, 2, None, colour("info" if self.hasFocus() else "text"), 2
                )
            painter.setOpacity(0.22)
            faded.paint(painter)


def _add_cell(
    strokes: Strokes, area: Box, name: str, cell: GridCell, figure: CellFigure, size: int
) -> None:
    strokes.fill(area, "raised", 1 if cell.weight else 0.45)
    height = max(area.height * cell.weight, 2)
    level = Box(area.left, area.top + area.height - height, area.width, height)
    if figure in cell.levels:
        strokes.fill(level, "heat", round(0.08 + 0.92 * cell.levels[figure], 2), layer=1)
    elif cell.weight:
        for each, part in zip(cell.slices, level.split(s.share for s in cell.slices), strict=True):
            strokes.fill(part, each.token, layer=1)
    if cell.is_marked:
        strokes.fill(Box(area.left + area.width - 4, area.top, 4, 4), "text", layer=2)
    if note := cell.notes.get(figure, ""):
        half = area.height * 0.42
        strokes.write(area._replace(height=area.height - half), name, size, bold=True)
        low = area._replace(top=area.top + half, height=area.height - half)
        strokes.write(low, note, round(size * 0.86))
    else:
        strokes.write(area, name, size, token="text" if cell.weight else "faint")
