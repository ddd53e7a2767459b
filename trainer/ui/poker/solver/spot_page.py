"""Choose a ready spot, or describe your own."""

from typing import Any

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QKeyEvent

from trainer.analysis.solver.later_street import case_from, street_opening
from trainer.analysis.solver.ready_spots import ready_case, ready_rows
from trainer.analysis.solver.scenario import SolverScenario
from trainer.core.cards import cards_label, parse_cards
from trainer.core.words import _, pgettext
from trainer.ui.poker.solver.editor import SpotEditor
from trainer.ui.poker.solver.shared import SolveFollowingPage, SolverContext
from trainer.ui.routes import Route
from trainer.ui.widgets.basics import label, panel, row, tip
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.models import Field, RowsModel, RowsView

_FIELDS: list[Field[dict[str, Any]]] = [
    Field(_("Spot"), lambda spot: spot["title"]),
    Field(_("Pot"), lambda spot: spot["kind"], 102),
    Field(
        pgettext("of a spot", "Seats"),
        lambda spot: _("{oop} v {ip}").format(oop=spot["seats"][0], ip=spot["seats"][1]),
        88,
    ),
    Field(_("Board"), lambda spot: cards_label(parse_cards(spot["board"])), 140),
]
_ABOUT = _(
    "One click solves it. A turn or a river takes a moment; a flop sharpens for some "
    "seconds, and you can study it meanwhile. The ranges are baselines, not solutions."
)
_LATER = _(
    "Once Study has reached a later street, this fills the fields with the ranges, pot "
    "and stack that begin it, to be solved again with other sizes."
)


class _ReadyList(RowsView):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.clicked.emit(self.currentIndex())
        else:
            super().keyPressEvent(event)


class SpotPage(SolveFollowingPage):
    def __init__(self, context: SolverContext) -> None:
        super().__init__(context)
        self._keys, self.rows = list(ready_rows()), RowsModel(_FIELDS)
        self.rows.set_items(list(ready_rows().values()))
        self.list = _ReadyList(_("Ready spots"), self.rows)
        self.list.setStyleSheet("font-size: 12px")
        self.list.verticalHeader().setDefaultSectionSize(29)
        self.list.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.list.setCurrentIndex(self.rows.index(0, 0))
        self.list.clicked.connect(self._solve_ready)
        self._loaded = self.controller.case or ready_case(self._keys[0])
        self.later = KeyButton(_("From Study"), "T", self._take_later_street)
        self.later.setToolTip(tip(_LATER))
        self.editor = SpotEditor(context, self._loaded, self._solve, self.later)
        ready = panel(
            label(_("Ready spots"), "title"), label(_ABOUT, "muted", wrap=True), self.list
        )
        ready.setFixedWidth(560)
        self.setLayout(row(ready, self.editor, spacing=10))

    def open(self, route: Route) -> None:
        self.list.setFocus()

    def follow_controller(self) -> None:
        if (case := self.controller.case) and case.spot is not self._loaded.spot:
            self._loaded = case
            self.editor.load(case)
        self.later.setEnabled(street_opening(self.controller.node) is not None)

    def _take_later_street(self) -> None:
        if (case := self.controller.case) and (opening := street_opening(self.controller.node)):
            self.editor.load(case_from(case, opening))

    def _solve_ready(self, index: QModelIndex) -> None:
        self._solve(ready_case(self._keys[index.row()]))

    def _solve(self, case: SolverScenario) -> None:
        self.shared.replace_solve(lambda: self.controller.start(case))
