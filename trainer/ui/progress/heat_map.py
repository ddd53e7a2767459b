"""The strategy chart, coloured by how well each cell is known."""

from collections.abc import Mapping

from PySide6.QtWidgets import QFrame

from trainer.blackjack.strategy.chart import Matrix, Place
from trainer.core.formatting import percent
from trainer.practice.progress import KNOWN, SHAKY, LessonsRecord
from trainer.ui.blackjack.chart_view import GridModel, GridView
from trainer.ui.widgets.basics import column, label, row
from trainer.ui.widgets.buttons import Segments


class MasteryModel(GridModel):
    def __init__(self) -> None:
        super().__init__(Matrix.HARD)
        self.cells: Mapping[str, LessonsRecord] = {}

    def show_matrix(self, matrix: Matrix) -> None:
        self.beginResetModel()
        self.matrix, self.rows = matrix, matrix.rows
        self.endResetModel()

    def text(self, place: Place) -> str:
        record = self.cells.get(place.key)
        return str(round(100 * record.recent_accuracy)) if record else "·"

    def token(self, place: Place) -> str:
        record = self.cells.get(place.key)
        if record is None:
            return "raised"
        accuracy = record.recent_accuracy
        return "known" if accuracy >= KNOWN else "shaky" if accuracy >= SHAKY else "unknown"

    def details(self, place: Place) -> str:
        record = self.cells.get(place.key)
        if record is None:
            return f"{place.title}: no data"
        return (
            f"{place.title}: {record.answered - record.missed:,} of {record.answered:,} right, "
            f"and {percent(record.recent_accuracy)} lately"
        )


class HeatMap(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.model = MasteryModel()
        self.grid = GridView(self.model)
        names = {Matrix.HARD: "Hard", Matrix.SOFT: "Soft", Matrix.PAIR: "Pairs"}
        self.matrices = Segments(names, self.model.show_matrix)
        key = "The percent that you get right, with recent answers counting most. A dot is no data."
        heading = row(label("Blackjack mastery", "strong"), None, self.matrices)
        self.setLayout(column(heading, self.grid, label(key, "muted", wrap=True), margin=14))

    def show_cells(self, cells: Mapping[str, LessonsRecord]) -> None:
        self.model.cells = cells
        self.model.show_matrix(self.matrices.value)
