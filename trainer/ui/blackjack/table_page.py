"""The live table, with the hint panel beside it."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPaintEvent

from trainer.ui.blackjack.controls import Controls
from trainer.ui.blackjack.counting.strip import CountStrip
from trainer.ui.blackjack.felt_view import FeltView
from trainer.ui.blackjack.hint_panel import HintPanel
from trainer.ui.blackjack.table_model import TableModel
from trainer.ui.context import Context
from trainer.ui.routes import Route
from trainer.ui.theme import ANIMATE
from trainer.ui.widgets.basics import column, row
from trainer.ui.widgets.pages import Page


class TablePage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.model = TableModel(context, self)
        self.felt = FeltView()
        self.controls = Controls(self.model, context.settings)
        self.panel = HintPanel(self.model, context)
        self.count = CountStrip(self.model, context.settings)
        table = column(self.felt, self.count, self.controls, spacing=10)
        self.setLayout(row(table, self.panel, spacing=10))
        self.count.refresh()
        self.count.finished_typing.connect(self.setFocus)
        self.model.changed.connect(self._hide_numbers)
        self.model.frame_changed.connect(self._show_frame)
        self.controls.finished_typing.connect(self.setFocus)
        self.controls.choices.chosen.connect(lambda _: self.setFocus())
        self._was_painted = False
        self._show_frame()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Loading the engine slows the window's thread, so it waits for the first paint."""
        if not self._was_painted:
            self._was_painted = True
            QTimer.singleShot(0, self, self.model.coach.prepare)

    def open(self, route: Route) -> None:
        (self.count.answer if self.model.coach.counter.check else self).setFocus()

    def _hide_numbers(self) -> None:
        """A player who keeps the count unaided also judges the tray unaided."""
        counter = self.model.coach.counter
        shown = counter.shows_count or not counter.is_on
        if shown != self.felt.shows_numbers:
            self.felt.shows_numbers = shown
            self.felt.update()

    def _show_frame(self) -> None:
        self.felt.print_rules(self.model.table.rules)
        self.felt.show_frame(self.model.frame, animate=self.context.settings[ANIMATE])
