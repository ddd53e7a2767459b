"""A table whose cells can be filled with the colours of a mix of actions."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QFontMetricsF, QPainter
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem

from trainer.practice.solver.sheets import Line, Sheet
from trainer.practice.study.grid_cells import Slice
from trainer.ui.paint.shapes import write
from trainer.ui.poker.strategy_grid import paint_slices
from trainer.ui.theme import colour, font
from trainer.ui.widgets.basics import tip
from trainer.ui.widgets.models import Field, Index, Role, RowsModel, RowsView

_ROW_HEIGHT, _LETTER = 25, 8
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class SheetModel(RowsModel[Line]):
    def show_sheet(self, sheet: Sheet) -> None:
        self.beginResetModel()
        self.items = list(sheet.lines)
        self.fields = [_field(*each) for each in enumerate(sheet.columns.items())]
        self.endResetModel()

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if index.isValid() and role == Role.ToolTipRole:
            return tip(self.items[index.row()].entries[index.column()].details)
        return super().data(index, role)


def _field(place: int, column: tuple[str, int]) -> Field[Line]:
    heading, letters = column
    return Field(heading, lambda line: line.entries[place].text, letters * _LETTER)


class _SliceDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model = index.model()
        assert isinstance(model, SheetModel)
        entry = model.items[index.row()].entries[index.column()]
        if not entry.slices:
            super().paint(painter, option, index)
            return
        area = QRectF(option.rect).adjusted(2, 2, -2, -2)
        painter.save()
        painter.setClipRect(area)
        painter.fillRect(area, colour("raised"))
        paint_slices(painter, area, entry.slices)
        if entry.slices[0].label:
            _label_slices(painter, area, entry.slices)
        else:
            write(painter, area.adjusted(6, 0, 0, 0), entry.text, font(12), colour("text"), _LEFT)
        painter.restore()


def _label_slices(painter: QPainter, area: QRectF, slices: Sequence[Slice]) -> None:
    """A narrow slice gives up its figure, then its name. The widest always has its name."""
    left, width_of = area.left(), QFontMetricsF(font(12)).horizontalAdvance
    for each in slices:
        part = QRectF(left, area.top(), area.width() * each.share, area.height())
        name = each.label.partition(":")[0]
        fitting = [text for text in (each.label, name) if width_of(text) + 4 <= part.width()]
        if fitting or each is max(slices, key=lambda other: other.share):
            write(painter, part, [*fitting, name][0], font(12), colour("text"))
        left = part.right()


class SheetView(RowsView):
    pointed = Signal(object)
    """The hands of the row chosen, or None."""

    def __init__(self, name: str) -> None:
        self.rows = SheetModel([])
        super().__init__(name, self.rows)
        self.setItemDelegate(_SliceDelegate(self))
        self.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.selectionModel().selectionChanged.connect(self._report)

    def show_sheet(self, sheet: Sheet) -> None:
        self.rows.show_sheet(sheet)
        header, modes = self.horizontalHeader(), QHeaderView.ResizeMode
        for place, field in enumerate(self.rows.fields):
            header.setSectionResizeMode(place, modes.Fixed if field.width else modes.Stretch)
            if field.width:
                header.resizeSection(place, field.width)
        self._report()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.clearSelection()
        super().focusOutEvent(event)

    def _report(self) -> None:
        chosen = self.selectionModel().selectedRows()
        self.pointed.emit(self.rows.items[chosen[0].row()].hands if chosen else None)
