"""What a range holds on the board, as a list of bars."""

from dataclasses import dataclass

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from trainer.analysis.study.matchup import combos_text
from trainer.core.formatting import amount, capitalised, percent
from trainer.core.words import _
from trainer.poker.ranges.contents import RangeContents, RangePart
from trainer.poker.ranges.notation import range_text
from trainer.ui.paint.shapes import fill_rounded, write
from trainer.ui.theme import colour, font
from trainer.ui.widgets.models import Field, Index, RowsModel, RowsView

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_LONGEST_LIST = 300


@dataclass(frozen=True)
class ContentRow:
    """A part of the range, or without one a heading."""

    name: str
    part: RangePart | None = None
    token: str = ""

    @property
    def words(self) -> str:
        if self.part is None:
            return self.name
        hands = range_text(self.part.hands).replace(",", ", ")
        hands = hands if len(hands) <= _LONGEST_LIST else hands[:_LONGEST_LIST] + "…"
        size = combos_text(self.part.hands.size)
        return f"{self.name}: {percent(self.part.share, 1)}, {size}\n{hands}"


class _PartDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, area = index.model(), QRectF(option.rect).adjusted(0, 1, -1, -1)
        assert isinstance(model, RowsModel)
        entry: ContentRow = model.items[index.row()]
        inside, face, part = area.adjusted(6, 0, -6, 0), font(12), entry.part
        if part is None:
            write(painter, area, entry.name.upper(), font(11, bold=True), colour("muted"), _LEFT)
            combos = inside.adjusted(0, 0, -56, 0)
            write(
                painter, combos, _("Combos").upper(), font(11, bold=True), colour("muted"), _RIGHT
            )
        else:
            bar = QRectF(area.left(), area.top(), max(area.width() * part.share, 2), area.height())
            fill_rounded(painter, bar, 3, colour(entry.token, 0.3))
            write(painter, inside, entry.name, face, colour("text"), _LEFT)
            size = amount(part.hands.size)
            write(painter, inside.adjusted(0, 0, -56, 0), size, face, colour("muted"), _RIGHT)
            write(painter, inside, percent(part.share, 1), face, colour("text"), _RIGHT)
        if option.state & (QStyle.StateFlag.State_HasFocus | QStyle.StateFlag.State_MouseOver):
            fill_rounded(painter, area, 3, None, colour("faint"))


class ContentsView(RowsView):
    pointed = Signal(object)
    """The hands of the row under the mouse or the keyboard's cursor, or None."""

    def __init__(self) -> None:
        self.rows = RowsModel[ContentRow]([Field(_("Holding"), lambda entry: entry.words)])
        super().__init__(_("What the range holds"), self.rows)
        self._shown: RangeContents | None = None
        self.setItemDelegate(_PartDelegate(self))
        self.setMouseTracking(True)
        self.setSelectionMode(RowsView.SelectionMode.NoSelection)
        self.horizontalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(20)
        self.entered.connect(self._point)
        self.selectionModel().currentChanged.connect(self._point)

    def show_contents(self, contents: RangeContents | None) -> None:
        if contents is self._shown:
            return
        self._shown, rows = contents, []
        for heading, parts, token in (
            (_("Made hands"), contents.made if contents else (), "felt_gold"),
            (_("Draws (overlap)"), contents.draws if contents else (), "info"),
        ):
            rows += [ContentRow(heading)] if parts else []
            rows += [ContentRow(capitalised(part.label), part, token) for part in parts]
        self.rows.set_items(rows)

    def _point(self, index: Index) -> None:
        part = self.rows.items[index.row()].part if index.isValid() else None
        self.pointed.emit(part.hands if part else None)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.pointed.emit(None)
