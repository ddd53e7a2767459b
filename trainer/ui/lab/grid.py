"""The one item model of the Lab's tables, heat maps and bar charts, and how it is copied."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import isfinite

from PySide6.QtCore import QAbstractTableModel, QLocale, Qt
from PySide6.QtGui import QGuiApplication

from trainer.core.formatting import percent
from trainer.ui.widgets.models import ROOT, Index, Role


class Shape(Enum):
    PLAIN = auto()
    HEAT = auto()
    COLUMN = auto()
    BAR = auto()


@dataclass(frozen=True)
class TableCell:
    text: str = ""
    value: float | None = None
    """What is copied in place of the text."""
    shape: Shape = Shape.PLAIN
    size: float = 0.0
    """From 0 to 1: how hot, tall or long the shape is."""
    token: str = ""
    """The colour of the shape, or of a plain cell's text."""
    bold: bool = False


def share_cell(share: float, places: int = 1, *, signed: bool = False) -> TableCell:
    return TableCell(percent(share, places, signed=signed), share)


@dataclass(frozen=True)
class Grid:
    corner: str = ""
    rows: Sequence[str] = ()
    columns: Sequence[str] = ()
    cells: Sequence[Sequence[TableCell]] = ()

    def as_tab_separated(self, decimal_point: str = ".") -> str:
        """Numbers go bare and in full, with a hyphen for minus, so that a spreadsheet adds them."""

        def field(cell: TableCell) -> str:
            if cell.value is None or not isfinite(cell.value):
                return _as_text(cell.text)
            digits = f"{cell.value:.15f}" if abs(cell.value) < 1e-3 else f"{cell.value:.13g}"
            digits = (
                digits.rstrip("0").rstrip(".") if "." in digits and "e" not in digits else digits
            )
            return ("0" if digits == "-0" else digits).replace(".", decimal_point)

        lines = [[_as_text(heading) for heading in (self.corner, *self.columns)]]
        for heading, cells in zip(self.rows, self.cells, strict=True):
            lines.append([_as_text(heading), *map(field, cells)])
        return "".join("\t".join(line) + "\n" for line in lines)


def _as_text(text: str) -> str:
    """Text must neither break the table nor be run as a formula."""
    text = " ".join(text.split())
    text = "'" + text if text.startswith(("=", "+", "-", "@")) else text
    return '"' + text.replace('"', '""') + '"' if '"' in text else text


def copy_grid(grid: Grid) -> None:
    QGuiApplication.clipboard().setText(grid.as_tab_separated(QLocale().decimalPoint()))


class FigureTableModel(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.grid = Grid()

    def set_grid(self, grid: Grid) -> None:
        """A grid of the same size keeps the view's place in it."""
        height, width = len(grid.rows), len(grid.columns)
        if (height, width) != (self.rowCount(), self.columnCount()) or not height * width:
            self.beginResetModel()
            self.grid = grid
            self.endResetModel()
            return
        self.grid = grid
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, width - 1)
        self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, height - 1)
        self.dataChanged.emit(self.index(0, 0), self.index(height - 1, width - 1))

    def cell(self, index: Index) -> TableCell:
        return self.grid.cells[index.row()][index.column()]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.grid.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.grid.columns)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if not index.isValid():
            return None
        if role == Role.AccessibleTextRole:
            place = f"{self.grid.rows[index.row()]}, {self.grid.columns[index.column()]}"
            return f"{place}: {self.cell(index).text}"
        return self.cell(index).text if role in (Role.DisplayRole, Role.EditRole) else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> object:
        across = orientation is Qt.Orientation.Horizontal
        headings = self.grid.columns if across else self.grid.rows
        in_range = 0 <= section < len(headings)
        return headings[section] if role == Role.DisplayRole and in_range else None
