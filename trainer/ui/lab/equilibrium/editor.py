"""The payoff matrix, typed or pasted."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import (
    QLineEdit,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from trainer.core.errors import TrainerError
from trainer.core.words import _
from trainer.theory.typed_game import TypedGame
from trainer.ui.lab.grid import FigureTableModel, Grid, Shape, TableCell
from trainer.ui.lab.grid_view import FigureTableView
from trainer.ui.paint.shapes import fill_rounded
from trainer.ui.theme import colour
from trainer.ui.widgets.basics import line_edit, tip
from trainer.ui.widgets.models import Index, Role

_MAX_TYPED = 100


class PayoffModel(FigureTableModel):
    edited = Signal()

    def __init__(self, typed: TypedGame) -> None:
        super().__init__()
        self.typed = typed

    def as_grid(self) -> Grid:
        typed = self.typed

        def cell(row: int, column: int) -> TableCell:
            if typed.problem(row, column):
                return TableCell(typed.text(row, column), None, Shape.HEAT, 0.6, "bad")
            return TableCell(typed.text(row, column), float(typed.payoff(row, column)), Shape.HEAT)

        columns = range(len(typed.columns))
        cells = [[cell(row, column) for column in columns] for row in range(len(typed.rows))]
        return Grid(_("B pays A"), list(typed.rows), list(typed.columns), cells)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if index.isValid() else flags

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if index.isValid() and role in (Role.ToolTipRole, Role.AccessibleDescriptionRole):
            problem = self.typed.problem(index.row(), index.column())
            return tip(problem) if role == Role.ToolTipRole else problem
        return super().data(index, role)

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        if not index.isValid() or role != Role.EditRole:
            return False
        if str(value) != self.cell(index).text:
            self.typed.texts[index.row(), index.column()] = str(value)
            self.edited.emit()
        return True


class _PayoffDelegate(QStyledItemDelegate):
    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor: QLineEdit = line_edit(_("Payoff"))
        editor.setParent(parent)
        editor.setMaxLength(_MAX_TYPED)
        editor.setAlignment(Qt.AlignmentFlag.AlignCenter)
        editor.setStyleSheet("padding: 0; border-radius: 3px;")
        return editor


class PayoffEditor(FigureTableView):
    """Typing in a cell replaces it. Esc hands the letter keys back to the page."""

    refused = Signal(str)
    left = Signal()

    def __init__(self, typed: TypedGame) -> None:
        self.payoffs = PayoffModel(typed)
        super().__init__(_("Payoffs"), self.payoffs)
        self.setItemDelegate(_PayoffDelegate(self))
        self.setEditTriggers(
            QTableView.EditTrigger.DoubleClicked
            | QTableView.EditTrigger.EditKeyPressed
            | QTableView.EditTrigger.AnyKeyPressed
        )
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def refresh(self) -> None:
        self.show_grid(self.payoffs.as_grid())
        rows = len(self.grid.rows)
        self.setFixedHeight(self.horizontalHeader().height() + rows * (36 if rows < 4 else 24))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        editing = self.state() is QTableView.State.EditingState
        if event.matches(QKeySequence.StandardKey.Paste):
            self._paste()
        elif event.matches(QKeySequence.StandardKey.Copy):
            super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Escape and not editing:
            self.left.emit()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not editing:
                self.edit(self.currentIndex())
        else:
            QTableView.keyPressEvent(self, event)

    def paint_cell(
        self, painter: QPainter, area: QRectF, cell: TableCell, at: tuple[int, int]
    ) -> None:
        wrong = cell.value is None
        room = int(area.width()) - 12
        text = self.fontMetrics().elidedText(
            "✗ " * wrong + cell.text, Qt.TextElideMode.ElideRight, room
        )
        super().paint_cell(
            painter, area, TableCell(text, None, cell.shape, cell.size, cell.token), at
        )
        if wrong:
            fill_rounded(painter, area.adjusted(1.5, 1.5, -1.5, -1.5), 3, None, colour("bad"), 1.5)

    def _paste(self) -> None:
        current = self.currentIndex()
        place = max(current.row(), 0), max(current.column(), 0)
        try:
            self.payoffs.typed.paste(QGuiApplication.clipboard().text(), *place)
        except TrainerError as error:
            self.refused.emit(str(error))
        else:
            self.payoffs.edited.emit()
