"""The fields for a game's rules and limits, with its house edge."""

from enum import StrEnum
from typing import Any

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QFrame, QWidget

from trainer.blackjack.counting.library import chart_for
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
from trainer.blackjack.game.seating import MAX_OTHERS
from trainer.blackjack.strategy.chart import Chart
from trainer.core.formatting import capitalised, money, percent
from trainer.core.numbers import parse_count
from trainer.core.tasks import Runner
from trainer.core.words import _, pgettext
from trainer.practice.blackjack.settings import Limits
from trainer.ui.widgets.basics import column, combo, label, line_edit

_LANE = "rules preview"
_DEPTHS = range(round(MIN_PENETRATION * 100), round(MAX_PENETRATION * 100) + 1, 5)
_CHOICES: dict[str, tuple[str, dict[str, object]]] = {
    "decks": (pgettext("blackjack", "Decks"), {str(n): n for n in range(1, MAX_DECKS + 1)}),
    "payout": (_("Blackjack pays"), {payout.value: payout for payout in Payout}),
    "double": (
        _("Double on"),
        {
            _("Any two cards"): Doubling.ANY,
            _("Hard 9 to 11"): Doubling.NINE_TO_ELEVEN,
            _("Hard 10 or 11"): Doubling.TEN_OR_ELEVEN,
        },
    ),
    "max_hands": (
        _("Split to"),
        {
            _("No splitting") if n == 1 else _("{count} hands").format(count=n): n
            for n in range(1, MAX_HANDS + 1)
        },
    ),
    "surrender": (
        pgettext("blackjack", "Surrender"),
        {capitalised(kind.label): kind for kind in Surrender},
    ),
    "penetration": (
        _("Cut card after"),
        {_("{share} of the shoe").format(share=percent(n / 100)): n / 100 for n in _DEPTHS},
    ),
}
_SWITCHES = {
    "hit_soft_17": _("Dealer hits soft 17"),
    "double_after_split": _("Double after a split"),
    "resplit_aces": _("Resplit aces"),
    "hit_split_aces": _("Draw to split aces"),
    "peek": _("Dealer takes a hole card and checks for blackjack"),
}


class RulesForm(QFrame):
    """It lays out the rules. Its dialog places the limits, the other players and the edge."""

    def __init__(self, runner: Runner, rules: Rules, limits: Limits, others: int) -> None:
        super().__init__()
        self._runner = runner
        self.setProperty("role", "panel")
        self.preset = combo(
            pgettext("blackjack", "Game"), dict.fromkeys([*presets(), _("Your own rules")])
        )
        self.choices = {rule: combo(*options) for rule, options in _CHOICES.items()}
        self.switches = {rule: QCheckBox(text) for rule, text in _SWITCHES.items()}
        self.others = combo(
            _("Other players"),
            {str(n or pgettext("players", "None")): n for n in range(MAX_OTHERS + 1)},
        )
        self.minimum = line_edit(_("Table minimum"), money(limits.minimum))
        self.maximum = line_edit(_("Table maximum"), money(limits.maximum))
        self.edge = label("…", "headline")
        fields = form(self.preset, *self.choices.values())
        heading = label(_("The game"), "caption")
        self.setLayout(column(heading, fields, *self.switches.values(), spacing=5, margin=14))
        choose(self.others, others)
        self._show_rules(rules)
        self.preset.activated.connect(self._take_preset)
        for box in self.choices.values():
            box.activated.connect(self._preview)
        for switch in self.switches.values():
            switch.clicked.connect(self._preview)

    def rules(self) -> Rules:
        chosen: dict[str, Any] = {rule: box.isChecked() for rule, box in self.switches.items()}
        for rule, box in self.choices.items():
            chosen[rule] = list(_CHOICES[rule][1].values())[box.currentIndex()]
        return Rules(**chosen)

    def limits(self) -> Limits:
        return Limits(
            parse_count(self.minimum.text(), _("The table minimum")),
            parse_count(self.maximum.text(), _("The table maximum")),
        )

    def stop(self) -> None:
        self._runner.cancel(_LANE)

    def _take_preset(self) -> None:
        self._show_rules([*presets().values(), self.rules()][self.preset.currentIndex()])

    def _show_rules(self, rules: Rules) -> None:
        for rule, box in self.choices.items():
            choose(box, getattr(rules, rule))
        for rule, switch in self.switches.items():
            switch.setChecked(getattr(rules, rule))
        self._preview()

    def _preview(self) -> None:
        rules, named = self.rules(), list(presets().values())
        self.preset.setCurrentIndex(named.index(rules) if rules in named else len(named))
        self.edge.setText("…")
        self._runner.submit(_LANE, lambda _: chart_for(rules), self._show_edge)

    def _show_edge(self, chart: Chart) -> None:
        self.edge.setText(percent(-chart.basic_ev, 2))


def choose(box: QComboBox, value: object) -> None:
    box.setCurrentIndex(max(box.findData(str(value) if isinstance(value, StrEnum) else value), 0))


def form(*fields: QWidget) -> QFormLayout:
    """Each field beside its accessible name."""
    layout = QFormLayout()
    layout.setVerticalSpacing(6)
    for field in fields:
        layout.addRow(field.accessibleName(), field)
    return layout
