"""The betting ramp: what it is built from, the bet at each count, and what it earns."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView

from trainer.blackjack.counting.tactics import Tactics
from trainer.blackjack.simulation.outlook import Outlook
from trainer.core.errors import TrainerError
from trainer.core.formatting import money, number, percent, sentences
from trainer.core.glossary import define
from trainer.core.tasks import Progress
from trainer.core.words import _, pgettext
from trainer.practice.blackjack.betting import (
    PLAN_SETTINGS,
    BetChoices,
    BetPlan,
    RampRow,
    choose_tactics,
    note_ramp_seen,
    ramp_news,
    stake_texts,
    tactic_texts,
    type_ramp_bet,
    type_stakes,
    type_tactics,
)
from trainer.practice.blackjack.count_settings import KELLY_PERCENT, OWN_RAMP
from trainer.practice.blackjack.forecast import chance_text
from trainer.ui.blackjack.counting.work_page import SIDE_WIDTH, WorkPage
from trainer.ui.blackjack.entry import NumberEntry
from trainer.ui.blackjack.rules_form import form
from trainer.ui.context import Context
from trainer.ui.routes import Route
from trainer.ui.widgets.basics import Stat, column, combo, label, panel, row, say, scrolling, tip
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.models import Field, Index, Role, RowsModel, RowsView

_KELLY = {
    _("A quarter"): 25,
    _("A third"): 33,
    pgettext("Kelly fraction", "Half"): 50,
    _("Three quarters"): 75,
    pgettext("Kelly fraction", "Full"): 100,
    pgettext("Kelly fraction", "Double"): 200,
}
_STAKES = (
    _("Bankroll"),
    _("Table minimum"),
    _("Table maximum"),
    _("Spread, 1 to"),
    _("Smallest chip"),
)
_TACTICS = (_("Step in at"), _("Sit out below"), _("Leave below"), _("Two hands from"))
_FIELDS: list[Field[RampRow]] = [
    Field(pgettext("blackjack", "Count"), lambda each: each.label),
    Field(pgettext("blackjack", "Rounds"), lambda each: percent(each.share, 1), numeric=True),
    Field(
        _("Your edge"),
        lambda each: percent(each.edge, 2, signed=True),
        numeric=True,
        tone=lambda each: "good" if each.edge > 0 else "bad",
    ),
    Field(_("Kelly bet"), lambda each: money(round(each.kelly_bet)), numeric=True),
    Field(_("On two hands"), lambda each: f"2 × {money(each.each_of_two)}", numeric=True),
    Field(_("Your bet"), lambda each: money(each.bet), numeric=True, tone=lambda each: "accent"),
]
_BET = len(_FIELDS) - 1


class RampModel(RowsModel[RampRow]):
    def __init__(self, edit: Callable[[int, str], bool]) -> None:
        super().__init__(_FIELDS)
        self._edit = edit

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if index.column() == _BET else flags

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        return super().data(index, Role.DisplayRole if role == Role.EditRole else role)

    def setData(self, index: Index, value: object, role: int = Role.EditRole) -> bool:
        return index.isValid() and self._edit(self.items[index.row()].count, str(value))


class BettingPage(WorkPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "betting page", *PLAN_SETTINGS)
        settings = self._settings = context.settings
        self.plan: BetPlan | None = None
        self.stakes = [NumberEntry(name) for name in _STAKES]
        self._suggested: list[Tactics] = []
        self.tactics = [NumberEntry(name) for name in _TACTICS]
        self.ready_made = combo(_("Tactics"), {})
        self.ready_made.setPlaceholderText(_("Your own"))
        self.ready_made.activated.connect(self._take_ready_made)
        step_in, *others = self.tactics
        step_in.setPlaceholderText(_("Any count"))
        for field in others:
            field.setPlaceholderText(pgettext("tactic", "Never"))
        for field in (*self.stakes, *self.tactics):
            field.editingFinished.connect(self._take_stakes)
            field.entered.connect(self._finish_typing)
            field.abandoned.connect(self._abandon)
        bankroll, minimum, maximum, spread, chip = self.stakes
        spread.setToolTip(tip(define("Spread")))
        self.kelly = combo(_("Kelly fraction"), _KELLY)
        self.kelly.setToolTip(tip(define("Kelly stake")))
        self.kelly.activated.connect(
            lambda: settings.setter(KELLY_PERCENT)(self.kelly.currentData())
        )
        self.reset = KeyButton(
            _("Back to the Kelly ramp"), "K", lambda: settings.setter(OWN_RAMP)("")
        )
        self.edit = KeyButton(_("Edit the bet"), "E", self._edit_bet)
        self.ramp = RampModel(self._take_bet)
        self.view = RowsView(_("Betting ramp"), self.ramp)
        self.view.verticalHeader().setDefaultSectionSize(29)
        self.view.setEditTriggers(QAbstractItemView.EditTrigger.EditKeyPressed)
        self.view.doubleClicked.connect(self._edit_bet)
        self.heading, self.verdict = label("", "title"), label("", "callout", wrap=True)
        self.news = label("", "callout", wrap=True)
        self.heading.setToolTip(tip(define("Betting ramp")))
        self.stats = (
            Stat(_("Win in 100 rounds"), explanation=define("Expected value")),
            Stat(_("Average bet")),
            Stat(_("Your edge"), explanation=define("Edge")),
            Stat(_("Risk of ruin"), explanation=define("Risk of ruin")),
        )
        about = _(
            "The Kelly bet is your bankroll times the fraction, times your edge, over the "
            "variance at that count. Half Kelly keeps three quarters of the growth, with half "
            "of the swings."
        )
        limits = minimum, maximum, spread, chip
        choices = column(
            label(_("Your stakes and tactics"), "title"),
            form(bankroll, self.kelly, *limits, self.ready_made, *self.tactics),
            self.error,
            None,
        )
        side = panel(scrolling(choices))
        side.setFixedWidth(SIDE_WIDTH)
        top = row(self.heading, None, self.reset, self.edit)
        main = panel(
            top,
            self.news,
            self.verdict,
            row(*self.stats),
            self.bar,
            self.view,
            label(about, "muted", wrap=True),
        )
        self.news.hide()
        self.setLayout(row(side, main, spacing=10))

    def compute(self) -> None:
        self._show_stakes()
        self.plan = None
        self.heading.setText(_("Simulating your game…"))
        choices = BetChoices.of(self._settings)

        def work(progress: Progress) -> tuple[BetPlan, Outlook]:
            plan = choices.plan(lambda share: progress(0.8 * share))
            return plan, plan.outlook(lambda share: progress(0.8 + 0.2 * share))

        self.start(work, lambda made: self._show_plan(*made))

    def set_busy(self, busy: bool) -> None:
        super().set_busy(busy)
        self.edit.setEnabled(not busy)
        if not busy and self.plan is None:
            self.heading.setText(_("Your ramp"))

    def _show_stakes(self) -> None:
        texts = (*stake_texts(self._settings), *tactic_texts(self._settings))
        for field, text in zip((*self.stakes, *self.tactics), texts, strict=True):
            field.setText(text)
        self.kelly.setCurrentIndex(max(self.kelly.findData(self._settings[KELLY_PERCENT]), 0))

    def _show_plan(self, plan: BetPlan, result: Outlook) -> None:
        self.plan, system, suggested = plan, plan.method.system, plan.suggested_tactics()
        say(self.news, ramp_news(self._settings, plan), "warn")
        note_ramp_seen(self._settings, plan)
        self._suggested = list(suggested.values())
        self.ready_made.clear()
        self.ready_made.addItems(list(suggested))
        places = (n for n, each in enumerate(self._suggested) if each == plan.tactics)
        self.ready_made.setCurrentIndex(next(places, -1))
        self.view.setColumnHidden(_BET - 1, plan.tactics.two_hands_from is None)
        heading = (
            _("Your own ramp, by the {count_name}")
            if plan.is_edited
            else _("The Kelly ramp, by the {count_name}")
        )
        self.heading.setText(heading.format(count_name=system.count_name))
        self.reset.setEnabled(plan.is_edited)
        tactics = plan.tactics.sentences if plan.tactics else []
        say(self.verdict, sentences(*tactics, result.verdict), result.tone)
        win = money(100 * result.ev, signed=True, cents=True)
        figures = (
            f"{win} ± {number(100 * result.standard_error)}",
            money(result.average_bet, cents=True),
            percent(result.edge, 2, signed=True),
            chance_text(result.risk_of_ruin(plan.stakes.bankroll)),
        )
        for stat, figure in zip(self.stats, figures, strict=True):
            stat.show_figure(figure)
        line = max(self.view.currentIndex().row(), 0)
        self.ramp.set_items(plan.rows())
        self.view.setCurrentIndex(self.ramp.index(line, _BET))

    def open(self, route: Route) -> None:
        super().open(route)
        self.view.setFocus()

    def fail(self, error: TrainerError) -> None:
        super().fail(error)
        self.ramp.set_items([])
        say(self.verdict, str(error), "bad")
        for stat in self.stats:
            stat.show_figure("–")

    def _finish_typing(self) -> None:
        if self._take_stakes():
            self.view.setFocus()

    def _abandon(self) -> None:
        self._show_stakes()
        self.error.hide()
        self.view.setFocus()

    def _take_stakes(self) -> bool:
        stakes = [field.text() for field in self.stakes]
        tactics = [field.text() for field in self.tactics]
        return self.attempt(partial(type_stakes, self._settings, stakes)) and self.attempt(
            partial(type_tactics, self._settings, tactics)
        )

    def _take_ready_made(self, position: int) -> None:
        self.attempt(partial(choose_tactics, self._settings, self._suggested[position]))

    def _edit_bet(self) -> None:
        index = self.ramp.index(self.view.currentIndex().row(), _BET)
        is_editing = self.view.state() is QAbstractItemView.State.EditingState
        if self.plan and index.isValid() and not is_editing:
            self.view.setCurrentIndex(index)
            self.view.edit(index)

    def _take_bet(self, count: int, text: str) -> bool:
        plan = self.plan
        return plan is not None and self.attempt(
            partial(type_ramp_bet, self._settings, plan, count, text)
        )
