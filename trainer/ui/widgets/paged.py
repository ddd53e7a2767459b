"""A table of any length, whose rows are read only as they are looked at."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QStyle, QStyleOptionViewItem, QWidget

from trainer.ui.theme import Theme, colour, look
from trainer.ui.widgets.buttons import key_name
from trainer.ui.widgets.models import ROOT, Field, Index, RowsModel, RowsView

T = TypeVar("T")

_PAGE, _PAGES_KEPT, _ROW_HEIGHT = 20, 50, 28
_PADDING, _ALWAYS_FITS = 10, 4  # pixels; characters
_SELECTED, _ELIDE = QStyle.StateFlag.State_Selected, Qt.TextElideMode.ElideRight


class PagedModel(RowsModel[T]):
    def __init__(self, fields: Sequence[Field[T]]) -> None:
        super().__init__(fields)
        self._count = 0
        self._read: Callable[[int, int], Sequence[T]] = lambda start, count: ()
        self._pages: dict[int, Sequence[T]] = {}

    def set_source(self, count: int, read: Callable[[int, int], Sequence[T]]) -> None:
        """`read` is given the first row and the number wanted."""
        self.beginResetModel()
        self._count, self._read, self._pages = count, read, {}
        self.endResetModel()

    def set_items(self, items: Sequence[T]) -> None:
        self.set_source(len(items), lambda start, count: items[start : start + count])

    def renew_source(self, count: int, read: Callable[[int, int], Sequence[T]]) -> None:
        """With as many rows as before, the view keeps its place."""
        if count == self._count:
            self._read = read
            self.reread()
        else:
            self.set_source(count, read)

    def renew_items(self, items: Sequence[T]) -> None:
        self.renew_source(len(items), lambda start, count: items[start : start + count])

    def reread(self) -> None:
        self._pages = {}
        if self._count:
            self.dataChanged.emit(
                self.index(0, 0), self.index(self._count - 1, len(self.fields) - 1)
            )

    def item(self, row: int) -> T:
        page, place = divmod(row, _PAGE)
        if page not in self._pages:
            if len(self._pages) == _PAGES_KEPT:
                self._pages = {}
            self._pages[page] = self._read(page * _PAGE, _PAGE)
        return self._pages[page][place]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._count


@cache
def _ink(token: str, theme: Theme) -> QColor:
    return colour(token, theme=theme)


class _Cells(QAbstractItemDelegate):
    """Looks as the style sheet's list does, which is slow to paint beside a busy thread."""

    def __init__(self, view: QWidget, model: PagedModel[Any]) -> None:
        super().__init__(view)
        self._model, self._flags = model, [int(field.alignment) for field in model.fields]

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        column, area = index.column(), option.rect
        item, field = self._model.item(index.row()), self._model.fields[column]
        is_selected = _SELECTED in option.state
        if is_selected:
            painter.fillRect(area, colour("accent_wash"))
        painter.fillRect(area.left(), area.bottom(), area.width(), 1, _ink("line", look.theme))
        painter.setPen(_ink("text" if is_selected else field.tone(item) or "text", look.theme))
        area = area.adjusted(_PADDING, 0, -_PADDING, -1)
        text = field.text(item)
        if len(text) > _ALWAYS_FITS:
            text = option.fontMetrics.elidedText(text, _ELIDE, area.width())
        painter.drawText(area, self._flags[column], text)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, _ROW_HEIGHT)


class PagedView(RowsView):
    opened = Signal()
    """By Enter or a double click."""

    def __init__(self, name: str, model: PagedModel[T]) -> None:
        super().__init__(name, model)
        self.when_empty = ""
        self.setItemDelegate(_Cells(self, model))
        self.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        self.doubleClicked.connect(self.opened)

    @property
    def row(self) -> int | None:
        return self.currentIndex().row() if self.currentIndex().isValid() else None

    def select(self, row: int) -> None:
        self.setCurrentIndex(self.model().index(row, 0))

    def say_when_empty(self, words: str) -> None:
        self.when_empty = words
        self.setAccessibleDescription("" if self.model().rowCount() else words)
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_name(event)
        if key == "Enter":
            self.opened.emit()
        elif key in ("Home", "End"):
            self.select(0 if key == "Home" else self.model().rowCount() - 1)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.model().rowCount():
            with QPainter(self.viewport()) as painter:
                painter.setPen(colour("muted"))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(
                    self.viewport().rect().adjusted(40, 0, -40, 0), flags, self.when_empty
                )
