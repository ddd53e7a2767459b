"""The strategy chart, coloured by how well each cell is known."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QFrame

from trainer.blackjack.strategy.chart import Matrix, Place
from trainer.core.formatting import percent
from trainer.core.words import _
from trainer.practice.progress import KNOWN, SHAKY, LessonsRecord, cell_drill, row_drill
from trainer.ui import routes
from trainer.ui.blackjack.chart_view import GridModel, GridView
from trainer.ui.routes import Route
from trainer.ui.widgets.basics import column, label, row
from trainer.ui.widgets.buttons import KeyButton, Segments
from trainer.ui.widgets.models import Index


class MasteryModel(GridModel):
    def __init__(self) -> None:
        super().__init__(Matrix.HARD)
        self.cells: Mapping[str, LessonsRecord] = {}

    def show_matrix(self, matrix: Matrix) -> None:
        self.beginResetModel()
        # The table stands a 21 for you. Hard 4 and soft 12 are pairs.
        unasked = (12, 21) if matrix is Matrix.SOFT else (4, 21) if matrix is Matrix.HARD else ()
        self.matrix, self.rows = matrix, [row for row in matrix.rows if row not in unasked]
        self.endResetModel()

    def weakest(self) -> QModelIndex:
        def accuracy(index: QModelIndex) -> float:
            record = self.cells.get(self.place(index).key)
            return record.recent_accuracy if record else KNOWN

        rows, columns = range(self.rowCount()), range(self.columnCount())
        return min((self.index(down, across) for down in rows for across in columns), key=accuracy)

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
            return _("{hand}: no data").format(hand=place.title)
        return _("{hand}: {right:,} of {answered:,} right, and {share} lately").format(
            hand=place.title,
            right=record.answered - record.missed,
            answered=record.answered,
            share=percent(record.recent_accuracy),
        )


class HeatMap(QFrame):
    def __init__(self, go: Callable[[Route], None]) -> None:
        super().__init__()
        self._go = go
        self.setProperty("role", "panel")
        self.model = MasteryModel()
        self.grid = GridView(self.model)
        names = {Matrix.HARD: _("Hard"), Matrix.SOFT: _("Soft"), Matrix.PAIR: _("Pairs")}
        self.matrices = Segments(names, self.model.show_matrix, key="M")
        key = _(
            "The percent that you get right, with recent answers counting most. A dot is no "
            "data. Click a cell or the name of a row to drill it."
        )
        keys = (
            KeyButton(_("Drill the cell"), "C", lambda: self._drill_cell(self.grid.currentIndex())),
            KeyButton(
                _("Drill the row"), "R", lambda: self._drill_row(self.grid.currentIndex().row())
            ),
        )
        heading = row(label(_("Blackjack mastery"), "strong"), None, self.matrices)
        words = label(key, "muted", wrap=True)
        self.setLayout(column(heading, self.grid, words, row(*keys), margin=14))
        self.grid.setCursor(Qt.CursorShape.PointingHandCursor)
        self.grid.verticalHeader().setSectionsClickable(True)
        self.grid.verticalHeader().sectionClicked.connect(self._drill_row)
        self.grid.clicked.connect(self._drill_cell)
        self.model.modelReset.connect(self._point_at_weakest)

    def show_cells(self, cells: Mapping[str, LessonsRecord]) -> None:
        self.model.cells = cells
        self.model.show_matrix(self.matrices.value)

    def _point_at_weakest(self) -> None:
        self.grid.setCurrentIndex(self.model.weakest())

    def _drill_cell(self, index: Index) -> None:
        self._go(routes.activity(cell_drill(self.model.place(index))))

    def _drill_row(self, position: int) -> None:
        self._go(routes.activity(row_drill(self.model.matrix, self.model.rows[position])))
