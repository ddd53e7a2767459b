"""A table whose cells can be filled with the colours of a mix of actions."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView

from trainer.analysis.solver.options import share_words
from trainer.analysis.solver.sheets import RangeSheet, SheetEntry, SheetLine
from trainer.ui.paint.strokes import Box, Strokes, text_width
from trainer.ui.widgets.basics import tip
from trainer.ui.widgets.models import Field, Index, Role, RowsModel, RowsView

_ROW_HEIGHT, _LETTER = 25, 8


class SheetModel(RowsModel[SheetLine]):
    def show_sheet(self, sheet: RangeSheet) -> None:
        self.beginResetModel()
        self.items = list(sheet.lines)
        self.fields = [_field(*each) for each in enumerate(sheet.columns.items())]
        self.endResetModel()

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if index.isValid() and role == Role.ToolTipRole:
            return tip(self.items[index.row()].entries[index.column()].details)
        return super().data(index, role)


def _field(place: int, column: tuple[str, int]) -> Field[SheetLine]:
    heading, letters = column
    return Field(heading, lambda line: line.entries[place].text, letters * _LETTER)


def _add_entry(strokes: Strokes, area: Box, entry: SheetEntry) -> None:
    if not entry.slices:
        strokes.write(area, entry.text, 13, indent=8)
        return
    bar = Box(area.left + 2, area.top + 2, area.width - 4, area.height - 5)
    strokes.fill(bar, "raised", layer=1)
    widest = max(entry.slices, key=lambda each: each.share)
    for each, part in zip(entry.slices, bar.split(s.share for s in entry.slices), strict=True):
        strokes.fill(part, each.token, layer=2)
        # A narrow slice gives up its figure, then its name. The widest always has its name.
        name, whole = each.label, share_words(each.label, each.share)
        fitting = [text for text in (whole, name) if text_width(text, 12) + 4 <= part.width]
        if each.label and (fitting or each is widest):
            strokes.write(part, [*fitting, name][0], 12)
    if not widest.label:
        size = 12 if text_width(entry.text, 12) + 8 <= bar.width else 10
        strokes.write(bar, entry.text, size, indent=4)


class SheetView(RowsView):
    pointed = Signal(object)
    """The hands of the row chosen, or None."""

    def __init__(self, name: str) -> None:
        self.rows = SheetModel([])
        super().__init__(name, self.rows)
        self.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.selectionModel().selectionChanged.connect(self._report)

    def show_sheet(self, sheet: RangeSheet) -> None:
        self.rows.show_sheet(sheet)
        header, modes = self.horizontalHeader(), QHeaderView.ResizeMode
        for place, field in enumerate(self.rows.fields):
            header.setSectionResizeMode(place, modes.Fixed if field.width else modes.Stretch)
            if field.width:
                header.resizeSection(place, field.width)
        self._report()

    def paintEvent(self, event: QPaintEvent) -> None:
        """All at once, as the grid is."""
        strokes, width = Strokes(), self.viewport().width()
        places = range(len(self.rows.fields))
        columns = [(self.columnViewportPosition(each), self.columnWidth(each)) for each in places]
        chosen = {index.row() for index in self.selectionModel().selectedRows()}
        for row, line in enumerate(self.rows.items):
            top = self.rowViewportPosition(row)
            strokes.fill(Box(0, top + _ROW_HEIGHT - 1, width, 1), "line")
            if row in chosen:
                strokes.fill(Box(0, top, width, _ROW_HEIGHT - 1), "accent_wash")
            for entry, (left, across) in zip(line.entries, columns, strict=True):
                _add_entry(strokes, Box(left, top, across, _ROW_HEIGHT), entry)
        with QPainter(self.viewport()) as painter:
            strokes.paint(painter)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.clearSelection()
        super().focusOutEvent(event)

    def _report(self) -> None:
        chosen = self.selectionModel().selectedRows()
        self.pointed.emit(self.rows.items[chosen[0].row()].hands if chosen else None)
