"""The steps taken from the root of the tree. Choosing one goes back to it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from trainer.core.words import _
from trainer.ui.paint.shapes import fill_rounded, write
from trainer.ui.theme import colour, font
from trainer.ui.widgets.models import Index

_HEIGHT, _ARROW = 32, 16


class _StepDelegate(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        words = QFontMetrics(font(12, bold=True)).horizontalAdvance(index.data())
        return QSize(words + 20 + _ARROW, _HEIGHT)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        area = QRectF(option.rect).adjusted(1, 3, -_ARROW, -3)
        is_last = index.row() == index.model().rowCount() - 1
        ring = colour("text") if option.state & QStyle.StateFlag.State_HasFocus else None
        painter.save()
        fill_rounded(painter, area, 6, colour("accent_wash" if is_last else "raised"), ring)
        write(
            painter,
            area,
            index.data(),
            font(12, bold=True),
            colour("accent" if is_last else "text"),
        )
        if not is_last:
            arrow = QRectF(area.right(), area.top(), _ARROW, area.height())
            write(painter, arrow, "›", font(15), colour("muted"))
        painter.restore()


class Trail(QListView):
    chosen = Signal(int)
    """The number of steps to keep."""

    def __init__(self) -> None:
        super().__init__()
        self.steps = QStringListModel(self)
        self.setAccessibleName(_("The line so far"))
        self.setModel(self.steps)
        self.setItemDelegate(_StepDelegate(self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFixedHeight(_HEIGHT)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda index: self.chosen.emit(index.row()))

    def show_steps(self, steps: Sequence[str]) -> None:
        if steps != self.steps.stringList():
            self.steps.setStringList(steps)
            self.setCurrentIndex(self.steps.index(len(steps) - 1))
            self.scrollTo(self.currentIndex())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.chosen.emit(self.currentIndex().row())
        elif event.text():
            event.ignore()  # the page's keys
        else:
            super().keyPressEvent(event)
