"""The hand written out, with the verdict beside each of the player's actions."""

from PySide6.QtCore import QModelIndex, QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QShowEvent
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from trainer.core.words import _
from trainer.practice.holdem.history import HistoryLine, line_at
from trainer.ui.paint.shapes import fill_rounded, write
from trainer.ui.poker.table.model import HoldemTableModel
from trainer.ui.theme import GRADE_TONES, colour, font
from trainer.ui.widgets.basics import column, label, say
from trainer.ui.widgets.models import Field, Index, RowsModel, RowsView

_ROW_HEIGHT = 23
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class _LineDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        rows, area = index.model(), QRectF(option.rect)
        assert isinstance(rows, RowsModel)
        line: HistoryLine = rows.item(index.row())
        is_selected = option.state & QStyle.StateFlag.State_Selected
        if is_selected or line.is_heading:
            wash = colour("accent_wash" if is_selected else "raised")
            fill_rounded(painter, area.adjusted(0, 1, 0, -1), 5, wash)
        area.adjust(8 if line.is_heading else 16, 0, -8, 0)
        small, words = font(12, bold=line.is_own), font(12, bold=line.is_own or line.is_heading)
        tone = GRADE_TONES[line.grade] if line.verdict else "muted"
        write(painter, area, line.remark, small, colour(tone), _RIGHT)
        room = int(area.width()) - QFontMetrics(small).horizontalAdvance(line.remark) - 6
        text = QFontMetrics(words).elidedText(line.words, Qt.TextElideMode.ElideMiddle, room)
        write(painter, area, text, words, colour("text"), _LEFT)


class HistoryPane(QWidget):
    def __init__(self, model: HoldemTableModel) -> None:
        super().__init__()
        self._model = model
        self.rows = RowsModel[HistoryLine]([Field("", lambda n: f"{n.words} {n.remark}".strip())])
        self.list = RowsView(_("The hand, action by action"), self.rows)
        self.list.horizontalHeader().hide()
        self.list.verticalHeader().setMinimumSectionSize(_ROW_HEIGHT)
        self.list.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        self.list.setItemDelegate(_LineDelegate(self))
        self.list.passes_on = {Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Return}
        self.list.selectionModel().currentRowChanged.connect(self._choose)
        self.reason = label("", "callout", wrap=True)
        self.setLayout(column(self.list, self.reason))
        model.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _choose(self, current: QModelIndex) -> None:
        if current.isValid():
            self._model.choose_line(self.rows.items[current.row()])

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        model, row = self._model, self.list.currentIndex().row()
        lines = model.history
        with QSignalBlocker(self.list.selectionModel()):
            if lines != self.rows.items:
                is_same_step = len(lines) == len(self.rows.items)
                self.rows.set_items(lines)
                self.list.scrollToBottom()
                row = row if is_same_step else -1
            row = line_at(lines, row, model.step if model.replayed else None, model.verdict)
            self.list.setCurrentIndex(self.rows.index(row, 0))
        self.list.scrollTo(self.list.currentIndex())
        self.list.viewport().update()
        line = lines[row] if row >= 0 else None
        tone = GRADE_TONES[line.grade] if line and line.verdict else ""
        words = _("Deal, and the hand is written out here, with a verdict on each of your plays.")
        if lines:
            words = _("Choose one of your plays with ↑ and ↓ to read why.") * model.shows_grades
        say(self.reason, (line and line.reason) or words, tone)
