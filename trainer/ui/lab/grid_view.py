"""A `Grid` as a heat map or as upright bars."""

from functools import partial

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTableView

from trainer.ui.lab.grid import FigureTableModel, Grid, Shape, TableCell, copy_grid
from trainer.ui.paint.shapes import fill_rounded, write
from trainer.ui.paint.tiles import stamp
from trainer.ui.theme import colour, font
from trainer.ui.widgets.cell_view import cell_areas
from trainer.ui.widgets.models import Index

HEADING_HEIGHT = 22
_HOTTEST = 0.5  # any more, and the text on it is hard to read


def text_width(text: str, size: int = 13) -> int:
    return QFontMetrics(font(size, bold=True)).horizontalAdvance(text)


def _face(area: QRectF, bold: bool) -> QFont:
    return font(11 if area.width() <= 52 else 13 if area.height() > 30 else 12, bold=bold)


def _paint_heat(
    text: str, token: str, heat: float, bold: bool, painter: QPainter, area: QRectF
) -> None:
    fill_rounded(painter, area, 3, colour("raised", 0.55))
    fill_rounded(painter, area, 3, colour(token or "accent", _HOTTEST * heat))
    write(painter, area, text, _face(area, bold), colour("text"))


class _Headings(QHeaderView):
    def __init__(self, orientation: Qt.Orientation, view: "FigureTableView") -> None:
        super().__init__(orientation, view)
        self._view = view
        self.setMinimumSectionSize(1)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        self._view.paint_heading(painter, QRectF(rect), self.orientation(), section)


class FigureTableView(QTableView):
    """A heat map or a bar chart. The arrow keys and the mouse pick a cell, and Ctrl+C copies."""

    picked = Signal(int, int)

    def __init__(self, name: str, model: FigureTableModel | None = None) -> None:
        super().__init__()
        self.cells, self._picked = model or FigureTableModel(), (-1, -1)
        self.setAccessibleName(name)
        self.setHorizontalHeader(_Headings(Qt.Orientation.Horizontal, self))
        self.setVerticalHeader(_Headings(Qt.Orientation.Vertical, self))
        self.setModel(self.cells)
        self.setShowGrid(False)
        self.setCornerButtonEnabled(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().setFixedHeight(HEADING_HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def grid(self) -> Grid:
        return self.cells.grid

    def show_grid(self, grid: Grid) -> None:
        self.cells.set_grid(grid)
        widest = max(map(self._heading_width, grid.rows), default=0)
        self.verticalHeader().setFixedWidth(widest + 12 * bool(widest))
        # Upright bars carry their own headings, underneath.
        upright = any(row[0].shape is Shape.COLUMN for row in grid.cells)
        self.horizontalHeader().setHidden(upright)
        self.updateGeometries()

    def pick(self, row: int, column: int = 0) -> None:
        self.setCurrentIndex(self.cells.index(row, column))

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        for view in (self, self.horizontalHeader(), self.verticalHeader()):
            view.viewport().update()
        if current.isValid():
            self.picked.emit(current.row(), current.column())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            copy_grid(self.grid)
        elif event.text():
            event.ignore()  # the page's keys
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """In one pass, since a delegate that is asked about each cell is far slower."""
        cells, current = self.grid.cells, self.currentIndex()
        self._picked = current.row(), current.column()
        with QPainter(self.viewport()) as painter:
            for row, column, area in cell_areas(self, event.rect()):
                self.paint_cell(painter, area, cells[row][column], (row, column))

    def paint_heading(
        self, painter: QPainter, area: QRectF, orientation: Qt.Orientation, section: int
    ) -> None:
        across, current = orientation is Qt.Orientation.Horizontal, self.currentIndex()
        lit = section == (current.column() if across else current.row())
        text = (self.grid.columns if across else self.grid.rows)[section]
        size = 11 if text_width(text, 11) < area.width() - 2 else 9
        write(painter, area, text, font(size, bold=True), colour("accent" if lit else "muted"))

    def paint_cell(
        self, painter: QPainter, area: QRectF, cell: TableCell, at: tuple[int, int]
    ) -> None:
        area, picked = area.adjusted(1, 1, -1, -1), at == self._picked
        if cell.shape is Shape.COLUMN:
            face = _face(area, cell.bold or picked)
            below = area.adjusted(0, area.height() - HEADING_HEIGHT, 0, 0)
            height = max((area.height() - 2 * HEADING_HEIGHT - 12) * cell.size, 1)
            bar = QRectF(area.left() + 2, below.top() - height, area.width() - 4, height)
            fill_rounded(painter, bar, 3, colour("accent", 1 if picked else _HOTTEST))
            above = below.translated(0, -height - HEADING_HEIGHT)
            write(painter, above, cell.text, face, colour("text"))
            self.paint_heading(painter, below, Qt.Orientation.Horizontal, at[1])
            return
        heat = cell.text, cell.token, round(cell.size, 2), cell.bold or picked
        stamp(painter, area, heat, partial(_paint_heat, *heat))
        if picked:
            ring = colour("text" if self.hasFocus() else "faint")
            fill_rounded(painter, area.adjusted(0.5, 0.5, -0.5, -0.5), 3, None, ring, 1.5)

    def _heading_width(self, text: str) -> int:
        return text_width(text, 11)
