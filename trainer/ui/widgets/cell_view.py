"""A table whose cells fill the view and are painted by hand, with a cursor for the keyboard."""

from collections.abc import Iterator

from PySide6.QtCore import QAbstractTableModel, QRect, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from trainer.ui.paint.shapes import fill_rounded
from trainer.ui.theme import colour
from trainer.ui.widgets.models import Index


def cell_areas(view: QTableView, within: QRect) -> Iterator[tuple[int, int, QRectF]]:
    """The row, column and area of each cell that reaches into this part of the viewport."""

    def spans(header: QHeaderView, low: int, high: int) -> list[tuple[int, int, int]]:
        every = (
            (each, header.sectionViewportPosition(each), header.sectionSize(each))
            for each in range(header.count())
        )
        return [(each, at, size) for each, at, size in every if at <= high and at + size > low]

    columns = spans(view.horizontalHeader(), within.left(), within.right())
    for row, top, height in spans(view.verticalHeader(), within.top(), within.bottom()):
        for column, left, width in columns:
            yield row, column, QRectF(left, top, width, height)


class _PaintingDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view = self.parent()
        assert isinstance(view, CellView)
        area = QRectF(option.rect).adjusted(view.GAP, view.GAP, -view.GAP, -view.GAP)
        painter.save()
        view.paint_cell(painter, area, index)
        painter.restore()
        if option.state & QStyle.StateFlag.State_HasFocus:
            fill_rounded(painter, area, 3, None, colour("info"), 2)


class CellView(QTableView):
    GAP = 1
    """The pixels left clear on each side of a cell."""

    def __init__(self, name: str, model: QAbstractTableModel) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setModel(model)
        self.setItemDelegate(_PaintingDelegate(self))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setSizeAdjustPolicy(QTableView.SizeAdjustPolicy.AdjustIgnored)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
            header.setMinimumSectionSize(1)
            header.hide()

    def paint_cell(self, painter: QPainter, area: QRectF, index: Index) -> None:
        raise NotImplementedError

    def press_cell(self, index: Index) -> None:
        raise NotImplementedError

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.currentIndex().isValid():
            self.press_cell(self.currentIndex())
        elif event.text():
            event.ignore()  # the page's keys
        else:
            super().keyPressEvent(event)
