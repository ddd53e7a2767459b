"""A table of any length, whose rows are read only as they are looked at."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import TypeVar

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent

from trainer.ui.theme import colour
from trainer.ui.widgets.buttons import key_name
from trainer.ui.widgets.models import ROOT, Field, Index, RowsModel, RowsView

T = TypeVar("T")

_PAGE, _PAGES_KEPT, _ROW_HEIGHT = 20, 50, 28
_PADDING, _ALWAYS_FITS = 10, 4  # pixels; characters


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


class PagedView(RowsView):
    opened = Signal()
    """By Enter or a double click."""

    def __init__(self, name: str, model: PagedModel[T]) -> None:
        super().__init__(name, model)
        self.when_empty, self._rows = "", model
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
        """All in one call: beside a busy thread, each call from Qt would wait its turn to run."""
        area = event.rect()
        with QPainter(self.viewport()) as painter:
            if not (count := self._rows.rowCount()):
                painter.setPen(colour("muted"))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                room = self.viewport().rect().adjusted(40, 0, -40, 0)
                painter.drawText(room, flags, self.when_empty)
            elif (first := self.rowAt(area.top())) >= 0:
                self._paint_rows(painter, range(first, self.rowAt(area.bottom()) + 1 or count))

    def _paint_rows(self, painter: QPainter, rows: range) -> None:
        """As the style sheet's lists look."""
        ink, elided, chosen = cache(colour), self.fontMetrics().elidedText, self.row
        columns = [
            (field, self.columnViewportPosition(n), self.columnWidth(n), int(field.alignment))
            for n, field in enumerate(self._rows.fields)
        ]
        for row in rows:
            item, top = self._rows.item(row), self.rowViewportPosition(row)
            line = QRect(0, top, self.viewport().width(), self.rowHeight(row) - 1)
            if row == chosen:
                painter.fillRect(line, ink("accent_wash"))
            painter.fillRect(0, line.bottom() + 1, line.width(), 1, ink("line"))
            for field, left, width, flags in columns:
                text, room = field.text(item), width - 2 * _PADDING
                if len(text) > _ALWAYS_FITS:
                    text = elided(text, Qt.TextElideMode.ElideRight, room)
                painter.setPen(ink("text" if row == chosen else field.tone(item) or "text"))
                painter.drawText(QRect(left + _PADDING, top, room, line.height()), flags, text)
