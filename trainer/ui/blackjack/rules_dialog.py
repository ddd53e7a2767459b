"""Choosing the game, the table and how real it is, and the standard to be graded on."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from trainer.blackjack.evaluation.evaluate import Standard
from trainer.blackjack.game.seating import SeatChoice
from trainer.core.errors import TrainerError
from trainer.core.words import _, pgettext
from trainer.practice.blackjack.settings import (
    DEALER_PACE,
    HIDE_TOTALS,
    LIMITS,
    LIVELY,
    MISCALLS,
    OTHERS,
    PITCH,
    RULES,
    SEAT,
    SOUNDS,
    STANDARD,
)
from trainer.ui.blackjack.rules_form import RulesForm, choose, form
from trainer.ui.context import Context
from trainer.ui.widgets.basics import button, column, combo, label, panel, row, say

_PACES = {
    pgettext("speed", "Slow"): 250,
    pgettext("speed", "Steady"): 160,
    pgettext("speed", "Brisk"): 100,
    _("Very fast"): 55,
}
_SWITCHES = {
    HIDE_TOTALS: _("Hide the totals"),
    PITCH: _("Deal one or two decks face down"),
    LIVELY: _("Other players come, go and misplay"),
    MISCALLS: _("The dealer makes mistakes"),
    SOUNDS: _("Card and chip sounds"),
}
_STANDARDS = _(
    "Basic strategy is the chart: one play for each total. Indices change some plays by the "
    "count. The exact shoe knows every card dealt since the shuffle."
)
_REALISM = _(
    "In a face-down game, you count the other players' cards only when they are turned "
    "up.\n\nA dealer who makes mistakes sometimes calls a wrong total or pays you short. Press "
    "K to object before the cards are swept up."
)


class RulesDialog(QDialog):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._settings = settings = context.settings
        self.setWindowTitle(_("Table rules"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.game = game = RulesForm(
            context.runner, settings[RULES], settings[LIMITS], settings[OTHERS]
        )
        self.standard = combo(_("Grade me on"), {each.label: each for each in Standard})
        self.seat = combo(_("Your seat"), {each.label: each for each in SeatChoice})
        self.pace = combo(pgettext("blackjack", "Dealer"), _PACES)
        self.switches = {setting: QCheckBox(text) for setting, text in _SWITCHES.items()}
        self.error = label("", "error", wrap=True)
        self.save = button(_("Use these rules"), self.accept, "primary")
        self.save.setDefault(True)
        table = panel(
            label(_("Your table"), "caption"),
            form(game.others, game.minimum, game.maximum, self.standard),
            self.error,
            label(_STANDARDS, "muted", wrap=True),
            None,
            label(_("House edge with basic strategy"), "caption"),
            game.edge,
        )
        realism = panel(
            label(_("As in a casino"), "caption"),
            form(self.seat, self.pace),
            column(*self.switches.values(), spacing=5),
            label(_REALISM, "muted", wrap=True),
            None,
        )
        for side in (table, realism):
            side.setFixedWidth(330)
        when = label(_("Changes take effect from the next round."), "muted")
        buttons = row(when, None, button(_("Cancel"), self.reject), self.save)
        self.setLayout(
            column(row(game, table, realism, spacing=12), buttons, spacing=12, margin=16)
        )
        choose(self.standard, settings[STANDARD])
        choose(self.seat, settings[SEAT])
        choose(self.pace, settings[DEALER_PACE])
        for setting, switch in self.switches.items():
            switch.setChecked(settings[setting])
        self.error.hide()
        self.finished.connect(game.stop)

    def accept(self) -> None:
        settings, game = self._settings, self.game
        try:
            settings[LIMITS] = game.limits()
        except TrainerError as error:
            say(self.error, str(error))
            return
        for setting, switch in self.switches.items():
            settings[setting] = switch.isChecked()
        settings[OTHERS], settings[SEAT] = (
            game.others.currentData(),
            SeatChoice(self.seat.currentData()),
        )
        settings[DEALER_PACE] = self.pace.currentData()
        settings[STANDARD], settings[RULES] = Standard(self.standard.currentData()), game.rules()
        super().accept()
