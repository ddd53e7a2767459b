"""The count system, how the table uses it, and its index plays."""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLabel

from trainer.blackjack.counting.count import ALL_INDICES, Method, Rounding, worked_example
from trainer.blackjack.counting.indices import Index
from trainer.blackjack.counting.library import all_indices
from trainer.blackjack.counting.removal import betting_correlation, effects_of_removal
from trainer.blackjack.counting.systems import CountSystem, count_text, parse_signed, systems
from trainer.blackjack.evaluation.evaluate import Standard
from trainer.blackjack.game.hand import UP_CARDS, VALUES, value_label
from trainer.core.formatting import number, percent
from trainer.core.glossary import define
from trainer.practice.blackjack.count_settings import (
    COUNT_CHECKS,
    COUNTING,
    GRADE_BETS,
    METHOD,
    SHOW_COUNT,
    is_counting,
    set_counting,
)
from trainer.practice.blackjack.settings import RULES, STANDARD
from trainer.ui.blackjack.counting.work_page import WorkPage, form
from trainer.ui.blackjack.entry import NumberEntry
from trainer.ui.context import Context
from trainer.ui.widgets.basics import Stat, column, combo, label, panel, row, scrolling, tip
from trainer.ui.widgets.models import Field, RowsModel, RowsView

_OWN = "Your own tags"
_HOW_MANY = {f"The best {n}": n for n in (10, Method().indices, 35, 50)} | {"All": ALL_INDICES}
_SWITCHES = {
    SHOW_COUNT: "Show the count",
    COUNT_CHECKS: "Surprise count checks while it is hidden",
    GRADE_BETS: "Advise and grade my bets",
}

_UNBALANCED = " Even at is for mid-shoe; each index is the best over the whole shoe."


class _Ranked(NamedTuple):
    rank: int
    play: Index
    in_use: bool


def _dim(each: _Ranked) -> str:
    return "" if each.in_use else "faint"


_FIELDS: list[Field[_Ranked]] = [
    Field("#", lambda each: str(each.rank), 44, True, _dim),
    Field("Hand", lambda each: each.play.title, tone=_dim),
    Field("Chart", lambda each: each.play.usual.label, 108, tone=_dim),
    Field("Index play", lambda each: each.play.words, 184, tone=lambda e: _dim(e) or "accent"),
    Field("Even at", lambda each: number(each.play.break_even, 1, signed=True), 76, True, _dim),
    Field("Worth", lambda each: number(1000 * each.play.worth, 3), 72, True, _dim),
]


class SystemPage(WorkPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "index list", RULES, METHOD)
        settings = self._settings = context.settings
        self.counting = QCheckBox("Count cards at the table")
        self.counting.clicked.connect(lambda: set_counting(settings, self.counting.isChecked()))
        self.switches = {setting: QCheckBox(text) for setting, text in _SWITCHES.items()}
        for switch in self.switches.values():
            switch.clicked.connect(self._take_switches)
        self.system = combo("System", dict.fromkeys([*systems(), _OWN]))
        self.rounding = combo("Decks left", {each.label: each for each in Rounding})
        self.how_many = combo("Index plays", _HOW_MANY)
        self.standard = combo("Grade my play on", {each.label: each for each in Standard})
        for box in (self.system, self.rounding, self.how_many, self.standard):
            box.activated.connect(self._take_choices)
        self.tags = {value: NumberEntry(f"The tag of {value_label(value)}") for value in UP_CARDS}
        self.effects = {value: label("", "muted") for value in UP_CARDS}
        self.correlation = Stat("Betting correlation", explanation=define("Betting correlation"))
        self.initial = Stat("Count starts at", explanation=define("Unbalanced count"))
        self.example, self.about = label("", "callout", wrap=True), label("", "muted", wrap=True)
        self.indices = RowsModel(_FIELDS)
        choices = column(
            form(self.system),
            self._tag_grid(),
            self.error,
            row(self.correlation, self.initial),
            form(self.rounding, self.how_many, self.standard),
            column(self.counting, *self.switches.values(), spacing=2),
            None,
            spacing=10,
        )
        side = panel(scrolling(choices))
        side.setFixedWidth(450)
        heading = label("Index plays", "title")
        heading.setToolTip(tip(define("Index play")))
        plays = RowsView("Index plays", self.indices)
        self.setLayout(
            row(side, panel(self.example, heading, self.about, self.bar, plays), spacing=10)
        )
        settings.watch(self._show_choices, METHOD, RULES, STANDARD, COUNTING, *_SWITCHES)
        self._show_choices()

    def _tag_grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(3)
        for place, (value, field) in enumerate(self.tags.items()):
            field.setStyleSheet("padding: 5px 0")
            field.setToolTip(tip(define("Tag")))
            field.editingFinished.connect(self._take_tags)
            field.entered.connect(self._take_tags)
            field.abandoned.connect(self._show_choices)
            self.effects[value].setStyleSheet("font-size: 10px")
            self.effects[value].setToolTip(tip(define("Effect of removal")))
            for line, part in enumerate(
                (label(value_label(value), "caption"), field, self.effects[value])
            ):
                assert isinstance(part, QLabel | NumberEntry)
                part.setAlignment(Qt.AlignmentFlag.AlignCenter)
                grid.addWidget(part, line, place)
            grid.setColumnStretch(place, 1)
        words = (
            "Type over a tag to make your own system. Under each is the change in your edge, "
            "in percent, when one such card leaves the shoe."
        )
        grid.addWidget(label(words, "muted", wrap=True), 3, 0, 1, len(UP_CARDS))
        return grid

    def compute(self) -> None:
        rules, method = self._settings[RULES], self._settings[METHOD]
        self.indices.set_items([])
        self.correlation.show_figure("…")
        self.about.setText("Working them out for your rules and tags. This is done only once.")
        self.context.runner.submit(
            "effects of removal", lambda _: effects_of_removal(rules), self._show_effects
        )
        self.start(lambda progress: all_indices(rules, method.system, progress), self._show_indices)

    def _show_effects(self, effects: tuple[float, ...]) -> None:
        correlation = betting_correlation(self._settings[METHOD].system, effects)
        self.correlation.show_figure(number(correlation))
        for value, effect in zip(VALUES, effects, strict=True):
            self.effects[value].setText(percent(effect, 2, signed=True).removesuffix("%"))

    def _show_indices(self, indices: tuple[Index, ...]) -> None:
        method = self._settings[METHOD]
        self.indices.set_items(
            [_Ranked(rank, each, rank <= method.indices) for rank, each in enumerate(indices, 1)]
        )
        self.about.setText(
            f"Computed for your rules, by the {method.system.count_name}. Worth is minimum bets "
            "gained in 1,000 rounds with a spread of 1 to 8. The faint ones are not in use."
            + _UNBALANCED
            * (not method.system.is_balanced)
        )

    def _show_choices(self) -> None:
        settings, method = self._settings, self._settings[METHOD]
        self.error.hide()
        self.system.setCurrentText(method.system.name)
        self.rounding.setCurrentText(method.rounding.label)
        self.how_many.setCurrentIndex(max(self.how_many.findData(method.indices), 0))
        self.standard.setCurrentText(settings[STANDARD].label)
        self.counting.setChecked(is_counting(settings))
        for setting, switch in self.switches.items():
            switch.setChecked(settings[setting])
            switch.setEnabled(is_counting(settings))
        for value, field in self.tags.items():
            field.setText(count_text(method.system.tags[value - 1]))
        self.initial.show_figure(count_text(method.system.initial_count(settings[RULES].decks)))
        self.example.setText(worked_example(method, settings[RULES].decks))

    def _take_choices(self) -> None:
        system = systems().get(self.system.currentText(), self._settings[METHOD].system)
        method = Method(system, Rounding(self.rounding.currentData()), self.how_many.currentData())
        self._settings[STANDARD] = Standard(self.standard.currentData())
        self._settings[METHOD] = method

    def _take_switches(self) -> None:
        for setting, on in [(each, box.isChecked()) for each, box in self.switches.items()]:
            self._settings[setting] = on

    def _take_tags(self) -> None:
        def take() -> None:
            tags = tuple(parse_signed(self.tags[value].text(), "A tag") for value in VALUES)
            self._settings[METHOD] = replace(self._settings[METHOD], system=CountSystem(tags))

        self.attempt(take)
