"""The count system, how the table uses it, and its index plays."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLabel

from trainer.blackjack.counting.count import Division, Rounding, worked_example
from trainer.blackjack.counting.removal import betting_correlation, effects_of_removal
from trainer.blackjack.counting.set_report import report_on_set
from trainer.blackjack.counting.systems import (
    OWN_TAGS,
    CountSystem,
    count_text,
    parse_signed,
    systems,
)
from trainer.blackjack.evaluation.evaluate import Standard
from trainer.blackjack.game.hand import UP_CARDS, VALUES, value_label
from trainer.core.formatting import number
from trainer.core.glossary import define
from trainer.core.words import _, pgettext
from trainer.practice.blackjack.count_settings import (
    ARRANGED,
    COUNT_CHECKS,
    COUNTING,
    GRADE_BETS,
    METHOD,
    SHOW_COUNT,
    is_counting,
    set_counting,
)
from trainer.practice.blackjack.settings import RULES, STANDARD
from trainer.ui.blackjack.counting.index_panel import IndexPanel
from trainer.ui.blackjack.counting.work_page import WorkPage
from trainer.ui.blackjack.entry import NumberEntry
from trainer.ui.blackjack.rules_form import choose, form
from trainer.ui.context import Context
from trainer.ui.routes import Route
from trainer.ui.widgets.basics import Stat, column, combo, label, panel, row, say, scrolling, tip

_SWITCHES = {
    SHOW_COUNT: _("Show the count"),
    COUNT_CHECKS: _("Surprise count checks while it is hidden"),
    GRADE_BETS: _("Advise and grade my bets and tactics"),
    ARRANGED: _("Arrange the shoe for high counts and index plays"),
}
_TAG_WIDTH = 30


class SystemPage(WorkPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "index list", RULES, METHOD)
        settings = self._settings = context.settings
        self.counting = QCheckBox(_("Count cards at the table"))
        self.counting.setStyleSheet("font-weight: bold")
        self.counting.clicked.connect(lambda: set_counting(settings, self.counting.isChecked()))
        self.switches = {setting: QCheckBox(text) for setting, text in _SWITCHES.items()}
        for switch in self.switches.values():
            switch.clicked.connect(self._take_switches)
        self.system = combo(
            pgettext("blackjack", "System"),
            {**{name: str(each) for name, each in systems().items()}, OWN_TAGS: ""},
        )
        self.rounding = combo(_("Decks left"), {each.label: each for each in Rounding})
        self.division = combo(_("True count"), {each.label: each for each in Division})
        self.aces = QCheckBox(_("Keep a side count of aces"))
        self.aces.clicked.connect(self._take_choices)
        self.system.activated.connect(self._take_system)
        self.standard = combo(_("Grade me on"), {each.label: each for each in Standard})
        for box in (self.rounding, self.division, self.standard):
            box.activated.connect(self._take_choices)
        self.tags = {
            value: NumberEntry(_("The tag of {cards}").format(cards=value_label(value)))
            for value in UP_CARDS
        }
        self.effects = {value: label("", "muted") for value in UP_CARDS}
        self.correlation = Stat(_("Betting correlation"), explanation=define("Betting correlation"))
        self.initial = Stat(_("Count starts at"), explanation=define("Unbalanced count"))
        self.example = label("", "muted", wrap=True)
        self.indices = IndexPanel(context, self.bar)
        choices = column(
            column(self.counting, *self.switches.values(), spacing=2),
            form(self.standard, self.system),
            self._tag_grid(),
            self.error,
            row(self.correlation, self.initial),
            form(self.rounding, self.division),
            self.aces,
            self.example,
            None,
            spacing=8,
        )
        side = panel(scrolling(choices))
        side.setFixedWidth(440)
        self.setLayout(row(side, self.indices, spacing=10))
        settings.watch(self._show_choices, METHOD, RULES, STANDARD, COUNTING, *_SWITCHES)
        self._show_choices()

    def open(self, route: Route) -> None:
        super().open(route)
        self.indices.view.setFocus()

    def _tag_grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(3)
        for place, (value, field) in enumerate(self.tags.items()):
            field.setStyleSheet("padding: 5px 0")
            field.setMinimumWidth(_TAG_WIDTH)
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
        words = _(
            "Type over a tag to make your own system. Under each is the change in your edge, "
            "in percent, when one such card leaves the shoe."
        )
        grid.addWidget(label(words, "muted", wrap=True), 3, 0, 1, len(UP_CARDS))
        return grid

    def compute(self) -> None:
        rules, method = self._settings[RULES], self._settings[METHOD]
        self.indices.wait()
        self.correlation.show_figure("…")
        self.context.runner.submit(
            "effects of removal", lambda _: effects_of_removal(rules), self._show_effects
        )
        self.start(
            lambda progress: report_on_set(rules, method, progress), self.indices.show_report
        )

    def _show_effects(self, effects: tuple[float, ...]) -> None:
        correlation = betting_correlation(self._settings[METHOD].system, effects)
        self.correlation.show_figure(number(correlation))
        for value, effect in zip(VALUES, effects, strict=True):
            self.effects[value].setText(number(100 * effect, 2, signed=True))

    def _show_choices(self) -> None:
        settings, method = self._settings, self._settings[METHOD]
        self.error.hide()
        named = self.system.findData(str(method.system))
        self.system.setCurrentIndex(named if named >= 0 else len(systems()))
        choose(self.rounding, method.rounding)
        choose(self.division, method.division)
        choose(self.standard, settings[STANDARD])
        for box in (self.rounding, self.division):
            box.setEnabled(method.system.is_balanced)
        self.aces.setChecked(method.counts_aces)
        self.aces.setEnabled(is_counting(settings))
        self.counting.setChecked(is_counting(settings))
        for setting, switch in self.switches.items():
            switch.setChecked(settings[setting])
            switch.setEnabled(is_counting(settings))
        for value, field in self.tags.items():
            field.setText(count_text(method.system.tags[value - 1]))
        self.initial.show_figure(count_text(method.system.initial_count(settings[RULES].decks)))
        self.example.setText(worked_example(method, settings[RULES].decks))

    def _take_choices(self) -> None:
        method = replace(
            self._settings[METHOD],
            rounding=Rounding(self.rounding.currentData()),
            division=Division(self.division.currentData()),
            counts_aces=self.aces.isChecked(),
        )
        self._settings[STANDARD] = Standard(self.standard.currentData())
        self._settings[METHOD] = method

    def _take_system(self) -> None:
        if tags := self.system.currentData():
            self._change_system(CountSystem.parse(tags))
        else:  # they become the player's own when one is typed over
            self.tags[UP_CARDS[0]].setFocus()
            self.tags[UP_CARDS[0]].selectAll()

    def _change_system(self, system: CountSystem) -> None:
        if system != self._settings[METHOD].system:
            say(self.indices.news, self.indices.sets.change_system(system), "warn")

    def _take_switches(self) -> None:
        for setting, on in [(each, box.isChecked()) for each, box in self.switches.items()]:
            self._settings[setting] = on

    def _take_tags(self) -> None:
        def take() -> None:
            tags = tuple(parse_signed(self.tags[value].text(), _("A tag")) for value in VALUES)
            self._change_system(CountSystem(tags))

        self.attempt(take)
