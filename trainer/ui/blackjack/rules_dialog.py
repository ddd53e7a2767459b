"""Choosing the game: a preset or single rules, the table, and the standard to be graded on."""

from enum import StrEnum
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QFormLayout, QWidget

from trainer.blackjack.evaluation.evaluate import Standard, chart_for
from trainer.blackjack.game.rules import (
    MAX_DECKS,
    MAX_HANDS,
    MAX_PENETRATION,
    MIN_PENETRATION,
    Doubling,
    Payout,
    Rules,
    Surrender,
    presets,
)
from trainer.blackjack.strategy.chart import Chart
from trainer.core.errors import TrainerError
from trainer.core.formatting import money, percent
from trainer.core.numbers import parse_count
from trainer.practice.blackjack.settings import LIMITS, MAX_OTHERS, OTHERS, RULES, STANDARD, Limits
from trainer.ui.context import Context
from trainer.ui.widgets.basics import button, column, combo, label, line_edit, panel, row, say

_LANE = "rules preview"
_DEPTHS = range(round(MIN_PENETRATION * 100), round(MAX_PENETRATION * 100) + 1, 5)
_CHOICES: dict[str, tuple[str, dict[str, object]]] = {
    "decks": ("Decks", {str(n): n for n in range(1, MAX_DECKS + 1)}),
    "payout": ("Blackjack pays", {payout.value: payout for payout in Payout}),
    "double": (
        "Double on",
        {
            "Any two cards": Doubling.ANY,
            "Hard 9 to 11": Doubling.NINE_TO_ELEVEN,
            "Hard 10 or 11": Doubling.TEN_OR_ELEVEN,
        },
    ),
    "max_hands": (
        "Split to",
        {"No splitting" if n == 1 else f"{n} hands": n for n in range(1, MAX_HANDS + 1)},
    ),
    "surrender": ("Surrender", {kind.label.capitalize(): kind for kind in Surrender}),
    "penetration": ("Cut card after", {f"{n}% of the shoe": n / 100 for n in _DEPTHS}),
}
_SWITCHES = {
    "hit_soft_17": "Dealer hits soft 17",
    "double_after_split": "Double after a split",
    "resplit_aces": "Resplit aces",
    "hit_split_aces": "Draw to split aces",
    "peek": "Dealer takes a hole card and checks for blackjack",
}


class RulesDialog(QDialog):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context, settings = context, context.settings
        self.setWindowTitle("Table rules")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.preset = combo("Game", dict.fromkeys([*presets(), "Your own rules"]))
        self.choices = {rule: combo(*options) for rule, options in _CHOICES.items()}
        self.switches = {rule: QCheckBox(text) for rule, text in _SWITCHES.items()}
        self.others = combo("Other players", {str(n or "None"): n for n in range(MAX_OTHERS + 1)})
        self.standard = combo("Grade me on", {each.label: each for each in Standard})
        self.minimum = line_edit("Minimum bet", money(settings[LIMITS].minimum))
        self.maximum = line_edit("Maximum bet", money(settings[LIMITS].maximum))
        self.edge, self.error = label("…", "headline"), label("", "error", wrap=True)
        self.save = button("Use these rules", self.accept, "primary")
        self.save.setDefault(True)
        self._lay_out()
        _choose(self.others, settings[OTHERS])
        _choose(self.standard, settings[STANDARD])
        self._show_rules(settings[RULES])
        self.error.hide()
        self.preset.activated.connect(self._take_preset)
        for box in self.choices.values():
            box.activated.connect(self._preview)
        for switch in self.switches.values():
            switch.clicked.connect(self._preview)

    def _lay_out(self) -> None:
        game = _form(self.preset, *self.choices.values())
        table = _form(self.others, self.minimum, self.maximum, self.standard)
        standards = (
            "Basic strategy is the chart: one play for each total. Indices change some plays by "
            "the count. The exact shoe knows every card dealt since the shuffle."
        )
        left = panel(label("The game", "caption"), game, *self.switches.values(), spacing=5)
        right = panel(
            label("Your table", "caption"),
            table,
            self.error,
            label(standards, "muted", wrap=True),
            None,
            label("House edge with basic strategy", "caption"),
            self.edge,
        )
        right.setFixedWidth(320)
        when = label("Changes take effect from the next round.", "muted")
        buttons = row(when, None, button("Cancel", self.reject), self.save)
        self.setLayout(column(row(left, right, spacing=12), buttons, spacing=12, margin=16))

    def rules(self) -> Rules:
        chosen: dict[str, Any] = {rule: box.isChecked() for rule, box in self.switches.items()}
        for rule, box in self.choices.items():
            chosen[rule] = _CHOICES[rule][1][box.currentText()]
        return Rules(**chosen)

    def accept(self) -> None:
        try:
            limits = Limits(
                parse_count(self.minimum.text(), "The minimum bet"),
                parse_count(self.maximum.text(), "The maximum bet"),
            )
        except TrainerError as error:
            say(self.error, str(error))
            return
        settings = self._context.settings
        settings[LIMITS], settings[OTHERS] = limits, self.others.currentData()
        settings[STANDARD], settings[RULES] = Standard(self.standard.currentData()), self.rules()
        super().accept()

    def done(self, result: int) -> None:
        self._context.runner.cancel(_LANE)
        super().done(result)

    def _take_preset(self) -> None:
        self._show_rules(presets().get(self.preset.currentText(), self.rules()))

    def _show_rules(self, rules: Rules) -> None:
        for rule, box in self.choices.items():
            _choose(box, getattr(rules, rule))
        for rule, switch in self.switches.items():
            switch.setChecked(getattr(rules, rule))
        self._preview()

    def _preview(self) -> None:
        rules, named = self.rules(), list(presets().values())
        self.preset.setCurrentIndex(named.index(rules) if rules in named else len(named))
        self.edge.setText("…")
        self._context.runner.submit(_LANE, lambda _: chart_for(rules), self._show_edge)

    def _show_edge(self, chart: Chart) -> None:
        self.edge.setText(percent(-chart.basic_ev, 2))


def _choose(box: QComboBox, value: object) -> None:
    box.setCurrentIndex(max(box.findData(str(value) if isinstance(value, StrEnum) else value), 0))


def _form(*fields: QWidget) -> QFormLayout:
    form = QFormLayout()
    for field in fields:
        form.addRow(field.accessibleName(), field)
    return form
