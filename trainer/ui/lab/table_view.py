"""A `Grid` as a table that is read by rows."""

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHeaderView, QSizePolicy

from trainer.ui.lab.grid import Grid, Shape, TableCell
from trainer.ui.lab.grid_view import HEADING_HEIGHT, FigureTableView, text_width
from trainer.ui.paint.shapes import fill_rounded, write
from trainer.ui.theme import colour, font

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_BAR_TEXT = 72


class TableView(FigureTableView):
    """As tall as its rows, unless it `fills` the room. A column of bars takes most spare width."""

    def __init__(
        self, name: str, row_height: int = 28, *, pickable: bool = False, fills: bool = False
    ) -> None:
        super().__init__(name)
        self._row_height, self._pickable, self._fills = row_height, pickable, fills
        if not fills:
            self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if pickable else Qt.FocusPolicy.ClickFocus)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setSectionsClickable(pickable)
        self.verticalHeader().sectionPressed.connect(self.pick)

    def show_grid(self, grid: Grid) -> None:
        super().show_grid(grid)
        self.setMinimumHeight(HEADING_HEIGHT + self._row_height * len(grid.rows))
        if not self._fills:
            self.setMaximumHeight(self.minimumHeight())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.verticalHeader().viewport().update()
        return super().event(event)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        needs, has_bars = [], []
        for place, heading in enumerate(self.grid.columns):
            cells = [row[place] for row in self.grid.cells]
            has_bars.append(any(cell.shape is Shape.BAR for cell in cells))
            needs.append(
                max([text_width(heading.upper(), 11), *(text_width(c.text) for c in cells)])
            )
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
        if face.bold() and self.hasFocus():
            painter.fillRect(
                QRectF(area.left(), area.top() + 1, 3, area.height()), colour("accent")
            )
        words = area.adjusted(8, 0, 0, 0)
        write(painter, words, self.grid.rows[section], face, colour("text"), _LEFT)

    def paint_cell(
        self, painter: QPainter, area: QRectF, cell: TableCell, at: tuple[int, int]
    ) -> None:
        picked = self._paint_row(painter, area, at[0])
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
        return text_width(text, self._text_size)

    def _paint_row(self, painter: QPainter, area: QRectF, row: int) -> bool:
        """Its ground and its rule. Returns whether it is the one picked."""
        picked = self._pickable and row == self.currentIndex().row()
        if picked:
            painter.fillRect(area, colour("accent_wash"))
        painter.fillRect(QRectF(area.left(), area.top(), area.width(), 1), colour("line"))
        return picked
