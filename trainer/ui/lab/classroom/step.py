"""One step of the classroom lesson: its words, its picture, and the working of each cell."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from trainer.core.formatting import number
from trainer.theory.classroom_working import Working
from trainer.ui.lab.grid import Grid, Shape, TableCell


@dataclass(frozen=True)
class Axis:
    title: str
    values: Sequence[int]
    name: Callable[[int], str] = str

    @property
    def names(self) -> list[str]:
        return [self.name(value) for value in self.values]


def points(share: float) -> str:
    return number(share * 100, 1)


@dataclass(frozen=True)
class Step:
    title: str
    words: str
    caption: str
    rows: Axis
    columns: Axis
    working: Callable[[int, int], Working]
    example: tuple[int, int]
    """The row's and the column's value in the cell that the step opens on."""
    shape: Shape = Shape.HEAT
    text: Callable[[float], str] = points
    cell: Callable[[int, int], TableCell] | None = None
    """For a picture that shows something other than each working's result."""

    def grid(self) -> Grid:
        rows, columns = self.rows.values, self.columns.values
        if self.cell:
            cells = [[self.cell(row, column) for column in columns] for row in rows]
        else:
            results = [[self.working(row, column).result for column in columns] for row in rows]
            top = max(map(max, results))
            cells = [
                [
                    TableCell(self.text(each) if each else "", each, self.shape, each / top)
                    for each in line
                ]
                for line in results
            ]
        corner = " \\ ".join(title for title in (self.rows.title, self.columns.title) if title)
        return Grid(corner, self.rows.names, self.columns.names, cells)
