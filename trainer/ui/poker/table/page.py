"""The live hold'em table, with the coach, the history, the players and the hands beside it."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QSlider, QStackedWidget, QWidget

from trainer.core.words import _, pgettext
from trainer.poker.bots.ring import LineUp
from trainer.practice.holdem.played_hand import Replay
from trainer.practice.holdem.settings import RAKED
from trainer.ui import routes
from trainer.ui.context import Context
from trainer.ui.poker.table.coach_pane import CoachPane
from trainer.ui.poker.table.controls import BettingControls
from trainer.ui.poker.table.felt_view import HoldemFeltView
from trainer.ui.poker.table.hands_pane import HandsPane
from trainer.ui.poker.table.history_pane import HistoryPane
from trainer.ui.poker.table.line_dialog import LineDialog
from trainer.ui.poker.table.model import HoldemTableModel
from trainer.ui.poker.table.players_pane import PlayersPane
from trainer.ui.poker.table.replay_bar import ReplayBar
from trainer.ui.poker.table.study_buttons import StudyButtons
from trainer.ui.routes import Deal, Route
from trainer.ui.theme import ANIMATE
from trainer.ui.widgets.basics import column, panel, row, set_tone, tip
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.pages import Page

PANEL_WIDTH = 392
_SLIDER_KEYS = {
    Qt.Key.Key_Left: QSlider.SliderAction.SliderSingleStepSub,
    Qt.Key.Key_Right: QSlider.SliderAction.SliderSingleStepAdd,
    Qt.Key.Key_Home: QSlider.SliderAction.SliderToMinimum,
    Qt.Key.Key_End: QSlider.SliderAction.SliderToMaximum,
}
_SCROLL_KEYS = {
    Qt.Key.Key_Up: QSlider.SliderAction.SliderPageStepSub,
    Qt.Key.Key_Down: QSlider.SliderAction.SliderPageStepAdd,
    Qt.Key.Key_PageUp: QSlider.SliderAction.SliderPageStepSub,
    Qt.Key.Key_PageDown: QSlider.SliderAction.SliderPageStepAdd,
}


class HoldemTablePage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.model = model = HoldemTableModel(context, self)
        self.felt = HoldemFeltView(model.frame)
        self.study = StudyButtons(model, context)
        self.choose_line = KeyButton("", "L", lambda: LineDialog(self, model).open(), "quiet")
        self.rake = KeyButton("", "U", self._toggle_rake, "quiet")
        self.rake.setToolTip(
            tip(_("From the next hand: 5% of a pot that sees a flop, up to 3 bb."))
        )
        self.replay = KeyButton(_("Replay"), "V", self._replay, "quiet")
        corners = row(self.choose_line, None, self.rake), None, row(None, self.replay)
        self.felt.setLayout(column(*corners))
        self.controls, self.replay_bar = BettingControls(model), ReplayBar(model)
        self.coach, self.players = CoachPane(model, context), PlayersPane(model, context)
        self.history, self.hands = HistoryPane(model), HandsPane(model)
        self._bars, self._panes = QStackedWidget(), QStackedWidget()
        self._bars.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        for bar in (self.controls, self.replay_bar):
            self._bars.addWidget(bar)
        self._tabs: dict[QWidget, KeyButton] = {}
        self._add_pane(self.coach, _("Coach"), "A")
        self._add_pane(self.history, pgettext("of one poker hand", "History"), "Y")
        self._add_pane(self.players, _("Players"), "P")
        self._add_pane(self.hands, pgettext("played ones", "Hands"), "H")
        side = panel(row(*self._tabs.values(), spacing=0), self._panes, self.study, margin=10)
        side.setFixedWidth(PANEL_WIDTH)
        self.setLayout(row(column(self.felt, self._bars, spacing=6), side, spacing=10))
        model.changed.connect(self._refresh)
        self.study.range_toggled.connect(self._show_range)
        self.controls.finished_typing.connect(self.setFocus)
        model.left_import.connect(lambda: context.go(routes.PLAYERS))
        self.felt.seat_clicked.connect(self._show_player)
        self._is_prepared = False
        self._show_pane(self.coach)
        self._refresh()

    def open(self, route: Route) -> None:
        """The payload may be an imported hand to replay, or real opponents to seat."""
        if isinstance(route.payload, Replay):
            self.model.replay(*route.payload)
        elif isinstance(route.payload, LineUp):
            self.model.replay(None)
            self.model.table.invite(route.payload)
        elif self.model.origin and not self.study.has_left_to_study:
            self.model.replay(None)  # the user left it, and now asks for the live table
        if isinstance(route.payload, Deal):
            self.model.deal_or_skip()
        self.study.has_left_to_study = False
        super().open(route)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._is_prepared:
            self._is_prepared = True
            QTimer.singleShot(0, self, self.model.table.prepare)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        slider = self.replay_bar.slider if self.model.replayed else self.controls.slider
        if event.key() in _SLIDER_KEYS and slider.isEnabled():
            slider.triggerAction(_SLIDER_KEYS[Qt.Key(event.key())])
        elif event.key() in _SCROLL_KEYS and (area := self._scroll_area()):
            area.verticalScrollBar().triggerAction(_SCROLL_KEYS[Qt.Key(event.key())])
        else:
            super().keyPressEvent(event)

    def _scroll_area(self) -> QScrollArea | None:
        return next((area for area in self.findChildren(QScrollArea) if area.isVisible()), None)

    def _add_pane(self, pane: QWidget, title: str, key: str) -> None:
        self._panes.addWidget(pane)
        self._tabs[pane] = KeyButton(title, key, partial(self._show_pane, pane), "quiet")
        self._tabs[pane].setCheckable(True)

    def _show_pane(self, shown: QWidget) -> None:
        if self.model.turn:
            self.model.choose_line(None)  # or a past verdict would hide the hint
        self._turn_to_pane(shown)

    def _turn_to_pane(self, shown: QWidget) -> None:
        self._panes.setCurrentWidget(shown)
        for pane, tab in self._tabs.items():
            tab.setChecked(pane is shown)
            tab.setProperty("role", "" if pane is shown else "quiet")
            set_tone(tab, "shown" if pane is shown else "")
        self.study.setVisible(shown in (self.coach, self.history))
        (shown.list if isinstance(shown, HandsPane | HistoryPane) else self).setFocus()

    def _show_player(self, seat: int) -> None:
        if not self.model.origin:
            self._show_pane(self.players)
            self.players.select(seat)

    def _show_range(self, is_wanted: bool) -> None:
        self._turn_to_pane(self.coach)
        self.coach.show_range(is_wanted)

    def _toggle_rake(self) -> None:
        self.context.settings[RAKED] = not self.context.settings[RAKED]
        self._refresh()

    def _replay(self) -> None:
        self.model.replay(self.hands.chosen)

    def _refresh(self) -> None:
        model = self.model
        bar = self.replay_bar if model.replayed else self.controls
        if bar is not self._bars.currentWidget():
            self._bars.setCurrentWidget(bar)
            if self._panes.currentWidget() is not self.history:
                self._turn_to_pane(self.coach)
        self.replay.setEnabled(bool(model.hands) and not model.is_dealing)
        self.replay.setVisible(not model.origin)
        self.choose_line.setText(_("Change line") if model.table.training else _("Train a line"))
        self.choose_line.setEnabled(model.is_between_hands)
        self.rake.setText(_("Rake on") if self.context.settings[RAKED] else _("No rake"))
        for setting in (self.choose_line, self.rake):
            setting.setVisible(not model.replayed)
        for pane in (self.players, self.hands):
            self._tabs[pane].setEnabled(not model.origin)
        # A replayed hand may be from another table, so it has no HUD but one that it brings.
        has_no_hud = model.replayed or model.table.training
        players = model.origin.players if model.origin else () if has_no_hud else model.players
        self.felt.show_frame(model.frame, players, animate=self.context.settings[ANIMATE])
