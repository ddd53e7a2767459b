"""Views of a `Grid`: a map whose cells are picked, and a table that is read by rows."""

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from trainer.ui.lab.grid import Cell, Grid, GridModel, Shape, copy_grid
from trainer.ui.paint.shapes import fill_rounded, write
from trainer.ui.theme import colour, font
from trainer.ui.widgets.models import Index

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_HEADING_HEIGHT = 22
_HOTTEST = 0.5  # any more, and the text on it is hard to read
_BAR_TEXT = 72


def _width(text: str, size: int = 13) -> int:
    return QFontMetrics(font(size, bold=True)).horizontalAdvance(text)


class _Headings(QHeaderView):
    def __init__(self, orientation: Qt.Orientation, view: "GridView") -> None:
        super().__init__(orientation, view)
        self._view = view
        self.setMinimumSectionSize(1)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        self._view.paint_heading(painter, QRectF(rect), self.orientation(), section)


class CellDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view = self.parent()
        assert isinstance(view, GridView)
        view.paint_cell(painter, QRectF(option.rect), view.cells.cell(index), index)


class GridView(QTableView):
    """A heat map or a bar chart. The arrow keys and the mouse pick a cell, and Ctrl+C copies."""

    picked = Signal(int, int)

    def __init__(self, name: str, model: GridModel | None = None) -> None:
        super().__init__()
        self.cells = model or GridModel()
        self.setAccessibleName(name)
        self.setHorizontalHeader(_Headings(Qt.Orientation.Horizontal, self))
        self.setVerticalHeader(_Headings(Qt.Orientation.Vertical, self))
        self.setModel(self.cells)
        self.setItemDelegate(CellDelegate(self))
        self.setShowGrid(False)
        self.setCornerButtonEnabled(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().setFixedHeight(_HEADING_HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def grid(self) -> Grid:
        return self.cells.grid

    def show_grid(self, grid: Grid) -> None:
        self.cells.set_grid(grid)
        widest = max(map(self._heading_width, grid.rows), default=0)
        self.verticalHeader().setFixedWidth(widest + 12)
        self.updateGeometries()

    def pick(self, row: int, column: int = 0) -> None:
        self.setCurrentIndex(self.cells.index(row, column))

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        for widget in (self.viewport(), self.horizontalHeader(), self.verticalHeader()):
            widget.update()
        if current.isValid():
            self.picked.emit(current.row(), current.column())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            copy_grid(self.grid)
        elif event.text():
            event.ignore()  # the page's keys
        else:
            super().keyPressEvent(event)

    def paint_heading(
        self, painter: QPainter, area: QRectF, orientation: Qt.Orientation, section: int
    ) -> None:
        across, current = orientation is Qt.Orientation.Horizontal, self.currentIndex()
        lit = section == (current.column() if across else current.row())
        text = (self.grid.columns if across else self.grid.rows)[section]
        size = 11 if _width(text, 11) < area.width() - 2 else 9
        write(painter, area, text, font(size, bold=True), colour("accent" if lit else "muted"))

    def paint_cell(self, painter: QPainter, area: QRectF, cell: Cell, index: Index) -> None:
        area, picked = area.adjusted(1, 1, -1, -1), index == self.currentIndex()
        size = 13 if area.height() > 26 and area.width() > 56 else 11
        if cell.shape is Shape.COLUMN:
            height = max((area.height() - 26) * cell.size, 1)
            bar = area.adjusted(3, area.height() - height, -3, 0)
            fill_rounded(painter, bar, 3, colour(cell.token or "accent", 1 if picked else 0.5))
            words = QRectF(area.left(), bar.top() - 20, area.width(), 20)
        else:
            fill_rounded(painter, area, 3, colour("raised", 0.55))
            fill_rounded(painter, area, 3, colour(cell.token or "accent", _HOTTEST * cell.size))
            words = area
        write(painter, words, cell.text, font(size, bold=cell.bold or picked), colour("text"))
        if picked:
            ring = colour("text" if self.hasFocus() else "faint")
            around = area.united(words) if cell.shape is not Shape.COLUMN else words.united(bar)
            fill_rounded(painter, around.adjusted(0.5, 0.5, -0.5, -0.5), 3, None, ring, 1.5)

    def _heading_width(self, text: str) -> int:
        return _width(text, 11)


class TableView(GridView):
    """As tall as its rows. Each column is as wide as its text, and a column of bars is wider."""

    def __init__(self, name: str, row_height: int = 28, *, pickable: bool = False) -> None:
        super().__init__(name)
        self._row_height, self._pickable = row_height, pickable
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if pickable else Qt.FocusPolicy.ClickFocus)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setSectionsClickable(pickable)
        self.verticalHeader().sectionPressed.connect(self.pick)

    def show_grid(self, grid: Grid) -> None:
        super().show_grid(grid)
        self.setFixedHeight(_HEADING_HEIGHT + self._row_height * len(grid.rows))

    def updateGeometries(self) -> None:
        super().updateGeometries()
        needs, has_bars = [], []
        for place, heading in enumerate(self.grid.columns):
            cells = [row[place] for row in self.grid.cells]
            has_bars.append(any(cell.shape is Shape.BAR for cell in cells))
            needs.append(max([_width(heading.upper(), 11), *(_width(c.text) for c in cells)]))
        spare = self.viewport().width() - sum(needs)
        for place, (need, bars) in enumerate(zip(needs, has_bars, strict=True)):
            share = (1 + 4 * bars) / (len(needs) + 4 * sum(has_bars))
            self.setColumnWidth(place, int(need + spare * share))

    def paint_heading(
        self, painter: QPainter, area: QRectF, orientation: Qt.Orientation, section: int
    ) -> None:
        if orientation is Qt.Orientation.Horizontal:
            text, words = self.grid.columns[section].upper(), area.adjusted(0, 0, -6, 0)
            write(painter, words, text, font(11, bold=True), colour("muted"), _RIGHT)
            return
        face = font(self._text_size, bold=self._paint_row(painter, area, section))
        words = area.adjusted(6, 0, 0, 0)
        write(painter, words, self.grid.rows[section], face, colour("text"), _LEFT)

    def paint_cell(self, painter: QPainter, area: QRectF, cell: Cell, index: Index) -> None:
        picked = self._paint_row(painter, area, index.row())
        ink = cell.token if cell.shape is Shape.PLAIN else ""
        if cell.shape is Shape.BAR:
            track = area.adjusted(16, area.height() / 2 - 6, -_BAR_TEXT, 6 - area.height() / 2)
            track.setWidth(max(track.width() * cell.size, 1.5))
            fill_rounded(painter, track, 3, colour(cell.token or "accent"))
        face = font(self._text_size, bold=cell.bold or picked)
        write(painter, area.adjusted(0, 0, -6, 0), cell.text, face, colour(ink or "text"), _RIGHT)

    @property
    def _text_size(self) -> int:
        return 13 if self._row_height > 24 else 12

    def _heading_width(self, text: str) -> int:
        return _width(text, self._text_size)

    def _paint_row(self, painter: QPainter, area: QRectF, row: int) -> bool:
        """Its ground and its rule. Returns whether it is the one picked."""
        picked = self._pickable and row == self.currentIndex().row()
        if picked:
            painter.fillRect(area, colour("accent_wash"))
        painter.fillRect(QRectF(area.left(), area.top(), area.width(), 1), colour("line"))
        return picked
