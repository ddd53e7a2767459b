"""The base of the item models, and the plain table that shows one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from trainer.ui.theme import colour
from trainer.ui.widgets.basics import tip

T = TypeVar("T")
Index: TypeAlias = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
ROOT = QModelIndex()


@dataclass(frozen=True)
class Field(Generic[T]):
    """One column."""

    heading: str
    text: Callable[[T], str]
    width: int = 0
    """0 shares the room that is left."""
    numeric: bool = False
    tone: Callable[[T], str] = lambda item: ""

    @property
    def alignment(self) -> Qt.AlignmentFlag:
        side = Qt.AlignmentFlag.AlignRight if self.numeric else Qt.AlignmentFlag.AlignLeft
        return side | Qt.AlignmentFlag.AlignVCenter


class RowsModel(QAbstractTableModel, Generic[T]):
    """One row for each item, one column for each field."""

    def __init__(self, fields: Sequence[Field[T]]) -> None:
        super().__init__()
        self.fields = fields
        self.items: list[T] = []

    def set_items(self, items: Sequence[T]) -> None:
        self.beginResetModel()
        self.items = list(items)
        self.endResetModel()

    def item(self, row: int) -> T:
        return self.items[row]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.fields)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:  # noqa: ANN401
        if not index.isValid():
            return None
        item, field = self.item(index.row()), self.fields[index.column()]
        if role == Role.DisplayRole:
            return field.text(item)
        if role == Role.ToolTipRole:
            return tip(field.text(item)) if not field.width else None
        if role == Role.ForegroundRole and field.tone(item):
            return colour(field.tone(item))
        return field.alignment if role == Role.TextAlignmentRole else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> object:
        if orientation is not Qt.Orientation.Horizontal or not 0 <= section < len(self.fields):
            return None
        if role == Role.DisplayRole:
            return self.fields[section].heading.upper()
        return self.fields[section].alignment if role == Role.TextAlignmentRole else None


class RowsView(QTableView):
    def __init__(self, name: str, model: RowsModel[Any]) -> None:
        super().__init__()
        self.passes_on: set[Qt.Key] = set()
        """Further keys that are the page's."""
        self.setAccessibleName(name)
        self.setProperty("role", "list")
        self.setModel(model)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(32)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        for position, field in enumerate(model.fields):
            if field.width:
                header.resizeSection(position, field.width)
            else:
                header.setSectionResizeMode(position, QHeaderView.ResizeMode.Stretch)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Letters and Space are the page's keys, and not a search of the list."""
        if (event.text().isprintable() and event.text()) or event.key() in self.passes_on:
            event.ignore()
        else:
            super().keyPressEvent(event)
