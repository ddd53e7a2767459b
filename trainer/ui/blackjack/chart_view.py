"""One strategy matrix: its model, and the grid that shows it."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import accumulate, pairwise

from PySide6.QtCore import QAbstractTableModel, QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QFont, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from trainer.blackjack.counting.indices import IndexedChart
from trainer.blackjack.game.hand import UP_CARDS, value_label
from trainer.blackjack.strategy.chart import Chart, ChartCell, Matrix, Place
from trainer.core.formatting import number
from trainer.ui.paint.shapes import fill_rounded, write
from trainer.ui.paint.tiles import stamp
from trainer.ui.theme import colour, font
from trainer.ui.widgets.basics import tip
from trainer.ui.widgets.cell_view import cell_areas
from trainer.ui.widgets.models import ROOT, Index, Role

HEADER_HEIGHT = 20
_LINE_SHARE = 0.6
"""The height of one line in a cell with indices, as a share of a plain row's."""


class GridModel(QAbstractTableModel):
    """Some rows of a matrix, against the ten up cards. A subclass says what is in the cells."""

    def __init__(self, matrix: Matrix) -> None:
        super().__init__()
        self.matrix = matrix
        self.rows: Sequence[int] = matrix.rows
        self.lit: Place | None = None

    def place(self, index: Index) -> Place:
        return Place(self.matrix, self.rows[index.row()], UP_CARDS[index.column()])

    def text(self, place: Place) -> str:
        raise NotImplementedError

    def token(self, place: Place) -> str:
        raise NotImplementedError

    def details(self, place: Place) -> str:
        raise NotImplementedError

    def lines(self, place: Place) -> list[str]:
        """What takes the place of the text, in a cell that the count can change."""
        return []

    def row_heights(self) -> list[float]:
        """In plain rows."""
        return [
            row_height(self.lines(Place(self.matrix, row, up)) for up in UP_CARDS)
            for row in self.rows
        ]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(UP_CARDS)

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        if not index.isValid():
            return None
        if role == Role.ToolTipRole:
            return tip(self.details(self.place(index)))
        if role == Role.AccessibleTextRole:
            return self.details(self.place(index))
        return self.text(self.place(index)) if role == Role.DisplayRole else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> object:
        across = orientation is Qt.Orientation.Horizontal
        if role == Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        if role != Role.DisplayRole or not 0 <= section < len(UP_CARDS if across else self.rows):
            return None
        return (
            value_label(UP_CARDS[section]) if across else self.matrix.row_label(self.rows[section])
        )


class ChartModel(GridModel):
    def __init__(self, matrix: Matrix = Matrix.HARD) -> None:
        super().__init__(matrix)
        self._chart: Chart | None = None
        self.strategy: IndexedChart | None = None

    def show_chart(self, chart: Chart | None, lit: Place | None = None, reach: int = 0) -> None:
        """With a lit cell, only its row and `reach` rows to either side."""
        self.beginResetModel()
        self._chart, self.lit = chart, lit
        if lit:
            self.matrix, count = lit.matrix, 2 * reach + 1
            rows = lit.matrix.rows
            first = min(max(rows.index(lit.row) - reach, 0), len(rows) - count)
            self.rows = rows[first : first + count]
        self.endResetModel()

    def lines(self, place: Place) -> list[str]:
        return self.strategy.lines(place) if self.strategy else []

    def cell(self, place: Place) -> ChartCell | None:
        return self._chart.cells[place] if self._chart else None

    def text(self, place: Place) -> str:
        return cell.code if (cell := self.cell(place)) else ""

    def token(self, place: Place) -> str:
        return str(cell.action) if (cell := self.cell(place)) else "raised"

    def details(self, place: Place) -> str:
        cell = self.cell(place)
        if cell is None:
            return ""
        evs = sorted((cell.two_cards.evs or cell.longer.evs).items(), key=lambda ev: -ev[1])
        lines = [f"{action.label} {number(ev, 4, signed=True)}" for action, ev in evs]
        return "\n".join([place.with_play(cell.words), *lines])


def row_height(lines: Iterable[list[str]]) -> float:
    """In plain rows, given the lines of each of its cells."""
    return max(1.0, _LINE_SHARE * max(map(len, lines)))


def paint_code(
    painter: QPainter, area: QRectF, code: str, lines: list[str], face: QFont, ink: QColor
) -> None:
    """A cell's letters, or its lines in a box."""
    if not lines:
        write(painter, area, code, face, ink)
        return
    fill_rounded(painter, area, 3, None, ink, 1)
    step = min((area.height() - 2) / len(lines), 15)
    top = area.center().y() - step * len(lines) / 2
    for position, line in enumerate(lines):
        face = font(min(step * 0.92, area.width() * 1.25 / max(len(line), 4.3)), bold=True)
        write(
            painter, QRectF(area.left(), top + position * step, area.width(), step), line, face, ink
        )


def _paint_cell(
    token: str, text: str, lines: list[str], faded: bool, painter: QPainter, area: QRectF
) -> None:
    fill_rounded(painter, area, 3, colour(token, 0.55 if faded else 1))
    face = font(min(area.height() * 0.68, area.width() * 0.4, 20), bold=not faded)
    paint_code(painter, area, text, lines, face, colour("muted" if faded else "text"))


class GridView(QTableView):
    pointed = Signal(object)
    """The place under the mouse or the keyboard's cursor."""

    def __init__(self, model: GridModel) -> None:
        super().__init__()
        self.grid = model
        self._pointed: Place | None = None
        self.setAccessibleName(model.matrix.heading)
        self.setModel(model)
        self.setShowGrid(False)
        self.setMouseTracking(True)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setMinimumSectionSize(1)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
            header.setSectionsClickable(False)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        model.modelReset.connect(self._fit_rows)
        self.horizontalHeader().setFixedHeight(HEADER_HEIGHT)
        self.verticalHeader().setFixedWidth(42)
        self.entered.connect(self._point)
        self.selectionModel().currentChanged.connect(self._point)

    def pick(self, place: Place) -> None:
        self.setCurrentIndex(self.grid.index(self.grid.rows.index(place.row), place.column))

    def paintEvent(self, event: QPaintEvent) -> None:
        """In one pass, since a delegate that is asked about each cell is far slower."""
        grid, ring = self.grid, self.grid.lit
        if ring is None and (self.hasFocus() or self.underMouse()):
            ring = self._pointed
        with QPainter(self.viewport()) as painter:
            for row, column, area in cell_areas(self, event.rect()):
                place = Place(grid.matrix, grid.rows[row], UP_CARDS[column])
                area, faded = area.adjusted(1, 1, -1, -1), grid.lit not in (None, place)
                cell = grid.token(place), grid.text(place), grid.lines(place), faded
                stamp(painter, area, cell, partial(_paint_cell, *cell))
                if place == ring:
                    fill_rounded(painter, area, 3, None, colour("accent"), 2)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.viewport().update()

    def leaveEvent(self, event: QEvent) -> None:
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text():
            event.ignore()  # the page's keys
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_rows()

    def _fit_rows(self) -> None:
        edges = list(accumulate(self.grid.row_heights(), initial=0.0))
        scale = self.viewport().height() / edges[-1]
        for position, (top, bottom) in enumerate(pairwise(edges)):
            self.setRowHeight(position, round(bottom * scale) - round(top * scale))

    def _point(self, index: Index) -> None:
        if index.isValid():
            before, self._pointed = self._pointed, self.grid.place(index)
            if before and before.row in self.grid.rows:
                self.update(self.grid.index(self.grid.rows.index(before.row), before.column))
            self.update(index)
            self.pointed.emit(self._pointed)
