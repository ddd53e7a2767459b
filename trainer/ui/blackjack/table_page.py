"""The live table, with the hint panel beside it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QPaintEvent

from trainer.blackjack.game.frames import Frame
from trainer.core.errors import TrainerError
from trainer.practice.blackjack.settings import SOUNDS
from trainer.ui.blackjack.controls import Controls
from trainer.ui.blackjack.counting.strip import CountStrip
from trainer.ui.blackjack.felt_view import FeltView
from trainer.ui.blackjack.hint_panel import HintPanel
from trainer.ui.blackjack.table_model import TableModel
from trainer.ui.context import Context
from trainer.ui.routes import Deal, Route
from trainer.ui.theme import ANIMATE
from trainer.ui.widgets.basics import column, row
from trainer.ui.widgets.pages import Page

if TYPE_CHECKING:
    from trainer.ui.blackjack.sounds import TableSounds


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
        self.sounds: TableSounds | None = None
        context.settings.watch(self._fall_silent, SOUNDS)
        self._show_frame()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Loading the engine slows the window's thread, so it waits for the first paint."""
        if not self._was_painted:
            self._was_painted = True
            QTimer.singleShot(0, self, self.model.coach.prepare)

    def open(self, route: Route) -> None:
        if isinstance(route.payload, Deal) and not self.model.table.situation:
            self.model.deal()
        (self.count.answer if self.model.coach.counter.check else self).setFocus()

    def _hide_numbers(self) -> None:
        """A player who keeps the count unaided also judges the tray unaided."""
        counter = self.model.coach.counter
        shown = counter.shows_count or not counter.is_on
        if shown != self.felt.shows_numbers:
            self.felt.shows_numbers = shown
            self.felt.update()

    def hideEvent(self, event: QHideEvent) -> None:
        self._fall_silent()

    def _fall_silent(self) -> None:
        if self.sounds:
            self.sounds.close()
        self.sounds = None

    def _sound(self, before: Frame, frame: Frame) -> None:
        from trainer.ui.blackjack.sounds import TableSounds

        try:
            self.sounds = self.sounds or TableSounds()
        except TrainerError as error:
            self.context.settings[SOUNDS] = False
            self.context.profile.report(error)
            return
        if frame.cards_left < before.cards_left:
            self.sounds.play_card()
        if (frame.bankroll, frame.staked) != (before.bankroll, before.staked):
            self.sounds.play_chips()

    def _show_frame(self) -> None:
        if self.context.settings[SOUNDS] and self.isVisible():
            self._sound(self.felt.frame, self.model.frame)
        self.felt.print_rules(self.model.table.rules)
        self.felt.show_frame(self.model.frame, animate=self.context.settings[ANIMATE])
