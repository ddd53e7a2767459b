"""A table of any length, whose rows are read only as they are looked at."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent

from trainer.ui.theme import colour
from trainer.ui.widgets.buttons import key_name
from trainer.ui.widgets.models import ROOT, Field, Index, Role, RowsModel, RowsView

T = TypeVar("T")

_PAGE, _PAGES_KEPT, _ROW_HEIGHT = 20, 50, 28
_TEXT, _ALIGNMENT = Role.DisplayRole.value, Role.TextAlignmentRole.value
_ROLES = {_TEXT, _ALIGNMENT, Role.ToolTipRole.value, Role.ForegroundRole.value}


class PagedModel(RowsModel[T]):
    def __init__(self, fields: Sequence[Field[T]]) -> None:
        super().__init__(fields)
        self._count, self._alignments = 0, [field.alignment for field in fields]
        self._read: Callable[[int, int], Sequence[T]] = lambda start, count: ()
        self._pages: dict[int, Sequence[T]] = {}

    def set_source(self, count: int, read: Callable[[int, int], Sequence[T]]) -> None:
        """`read` is given the first row and the number wanted."""
        self.beginResetModel()
        self._count, self._read, self._pages = count, read, {}
        self.endResetModel()

    def set_items(self, items: Sequence[T]) -> None:
        self.set_source(len(items), lambda start, count: items[start : start + count])

    def reread(self) -> None:
        self._pages = {}
        if self._count:
            self.dataChanged.emit(self.index(0, 0), self.index(self._count - 1, 0))

    def item(self, row: int) -> T:
        page, place = divmod(row, _PAGE)
        if page not in self._pages:
            if len(self._pages) == _PAGES_KEPT:
                self._pages = {}
            self._pages[page] = self._read(page * _PAGE, _PAGE)
        return self._pages[page][place]

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:  # noqa: ANN401
        """A view asks each cell for seven roles at every paint, so the usual ones are quick."""
        if role not in _ROLES or (row := index.row()) < 0:
            return None
        if role == _TEXT:
            return self.fields[index.column()].text(self.item(row))
        return self._alignments[index.column()] if role == _ALIGNMENT else super().data(index, role)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._count


class PagedView(RowsView):
    opened = Signal()
    """By Enter or a double click."""

    def __init__(self, name: str, model: PagedModel[T]) -> None:
        super().__init__(name, model)
        self.when_empty = ""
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
