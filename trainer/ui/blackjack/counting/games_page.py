"""Saved games side by side, a trip to the one that is picked, and the log of real sessions."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from trainer.core.errors import TrainerError
from trainer.core.formatting import money, sentences
from trainer.core.glossary import define
from trainer.core.words import _, pgettext
from trainer.learning.decision import Decision
from trainer.practice.blackjack.betting import PLAN_SETTINGS, BetChoices
from trainer.practice.blackjack.my_errors import recent_decisions
from trainer.practice.blackjack.saved_games import (
    GameRating,
    HourlyOutlook,
    SavedGame,
    delete_game,
    rate_games,
    save_game,
    saved_games,
)
from trainer.ui import routes
from trainer.ui.blackjack.counting.form_dialog import FormDialog
from trainer.ui.blackjack.counting.sessions_panel import SessionsPanel
from trainer.ui.blackjack.counting.trip_panel import TripPanel
from trainer.ui.blackjack.counting.work_page import WorkPage
from trainer.ui.blackjack.rules_form import RulesForm, form
from trainer.ui.context import Context
from trainer.ui.routes import Route
from trainer.ui.widgets.basics import boxed, column, label, line_edit, panel, row, say, tip
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.dialog import confirm
from trainer.ui.widgets.models import Field, RowsModel, RowsView

_TRIP_WIDTH = 420


class _GameLine(NamedTuple):
    rating: GameRating
    has_errors: bool

    @property
    def hourly(self) -> HourlyOutlook | None:
        return self.rating.fallible if self.has_errors else self.rating.perfect


def _figure(position: int, line: _GameLine) -> str:
    if line.rating.problem:
        return "–" if position else _("Cannot be simulated")
    return line.hourly.figures()[position] if line.hourly else "…"


_FIELDS: list[Field[_GameLine]] = [
    Field(
        pgettext("blackjack", "Game"),
        lambda line: "" if line.has_errors else line.rating.game.title,
    ),
    Field(
        pgettext("column", "Played"),
        lambda line: _("With your errors") if line.has_errors else _("Perfectly"),
        140,
    ),
    Field(
        _("Win an hour"),
        partial(_figure, 0),
        170,
        True,
        lambda line: line.hourly.outlook.tone if line.hourly else "",
    ),
    Field("SCORE", partial(_figure, 1), 84, True),
    Field("N0", partial(_figure, 2), 100, True),
    Field(_("Risk of ruin"), partial(_figure, 3), 120, True),
]


class GamesPage(WorkPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "saved games", *PLAN_SETTINGS)
        self._database = context.profile.database
        self._decisions: list[Decision] = []
        self.lines = RowsModel(_FIELDS)
        self.view = RowsView(_("Your games"), self.lines)
        self.view.verticalHeader().setDefaultSectionSize(28)
        self.view.selectionModel().currentRowChanged.connect(self._describe)
        self.view.doubleClicked.connect(self._edit)
        self.about, self.detail = label("", "muted", wrap=True), label("", "callout", wrap=True)
        self._for_saved = [
            KeyButton(_("Edit"), "E", self._edit),
            KeyButton(_("Delete"), "D", self._delete),
            KeyButton(_("Play it"), "P", self._play),
        ]
        new = KeyButton(_("Save a game"), "N", self._add, "primary")
        top = row(label(_("Which game?"), "title"), None, *self._for_saved, new)
        self.view.horizontalHeader().setToolTip(
            tip(f"SCORE · {define('SCORE')}\nN0 · {define('N0')}")
        )
        self.trip = TripPanel(context.settings)
        self.sessions = SessionsPanel(context.profile)
        self.trip.planned.connect(lambda: self.sessions.show_game(self._rating, self.trip.trip))
        self.trip.finished_typing.connect(self.view.setFocus)
        games = panel(top, self.about, self.error, self.bar, self.view, self.detail, spacing=5)
        lists = column(games, self.sessions, spacing=10)
        lists.setStretch(0, 5)
        lists.setStretch(1, 3)
        side = column(self.trip, panel(self.sessions.plot), spacing=10)
        side.setStretch(1, 1)
        beside = boxed(side)
        beside.setFixedWidth(_TRIP_WIDTH)
        self.setLayout(row(lists, beside, spacing=10))

    def open(self, route: Route) -> None:
        decisions: list[Decision] = []
        with suppress(TrainerError):
            decisions = recent_decisions(self.context.profile)
        if decisions != self._decisions:
            self._decisions = decisions
            self.go_stale()
        super().open(route)
        self.view.setFocus()

    def compute(self) -> None:
        choices, decisions = BetChoices.of(self.context.settings), self._decisions
        games = [SavedGame.at_my_table(self.context.settings), *saved_games(self._database)]
        about = _(
            "Each is played with your count, indices and tactics, and the Kelly ramp for "
            "{bankroll}."
        ).format(bankroll=money(choices.bankroll))
        unmeasured = _("Make 20 decisions without a hint to see what your own errors cost.")
        self.about.setText(sentences(about, unmeasured * (not decisions)))
        self._show([GameRating(game) for game in games])
        self.start(partial(rate_games, games, choices, decisions), self._show)

    def _show(self, ratings: list[GameRating]) -> None:
        kinds, line = (False, True) if self._decisions else (False,), self.view.currentIndex().row()
        self.lines.set_items([_GameLine(each, kind) for each in ratings for kind in kinds])
        self.view.selectRow(min(max(line, 0), len(self.lines.items) - 1))

    @property
    def _line(self) -> _GameLine:
        return self.lines.item(max(self.view.currentIndex().row(), 0))

    @property
    def _rating(self) -> GameRating:
        return self._line.rating

    def _describe(self) -> None:
        rating = self._rating
        ramp = (
            _("The ramp is {ramp}.").format(ramp=rating.ramp.words(money))
            if rating.ramp
            else rating.problem
        )
        say(self.detail, f"{rating.game.description}\n{ramp}", "bad" if rating.problem else "")
        for each in self._for_saved:
            each.setEnabled(bool(rating.game.name))
        self.trip.show_game(self._line.hourly)

    def _add(self) -> None:
        self._ask_for_game(self._rating.game, None)

    def _edit(self) -> None:
        game = self._rating.game
        self._ask_for_game(game, game if game.name else None)

    def _ask_for_game(self, model: SavedGame, old: SavedGame | None) -> None:
        rules = RulesForm(self.context.runner, model.rules, model.limits, model.others)
        name = line_edit(_("Name"), old.name if old else "", _("Such as Downtown"))
        speed = line_edit(_("Rounds an hour"), str(model.rounds_an_hour))
        fields = form(name, rules.minimum, rules.maximum, rules.others, speed)
        table = panel(
            fields, None, label(_("House edge with basic strategy"), "caption"), rules.edge
        )
        table.setFixedWidth(360)

        def save() -> None:
            others = rules.others.currentData()
            game = SavedGame.typed(name.text(), rules.rules(), rules.limits(), others, speed.text())
            save_game(self._database, game, old)
            self.compute()

        dialog = FormDialog(
            self, _("Edit the game") if old else _("Save a game"), save, name, row(table, rules)
        )
        dialog.finished.connect(rules.stop)
        dialog.open()

    def _delete(self) -> None:
        game = self._rating.game

        def delete() -> None:
            if self.attempt(partial(delete_game, self._database, game)):
                self.compute()

        words = _("{name} will be gone. The sessions that you logged for it stay.").format(
            name=game.name
        )
        confirm(self, _("Delete this game?"), words, _("Delete"), delete)

    def _play(self) -> None:
        game = self._rating.game
        self.context.go(routes.BLACKJACK_TABLE)
        game.take_to_my_table(self.context.settings)
