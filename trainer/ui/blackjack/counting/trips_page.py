"""What to bring on a trip and what it may bring, and the log of real sessions against that."""

from functools import partial

from trainer.core.errors import ImpossibleInputError
from trainer.core.formatting import money, number
from trainer.practice.blackjack.betting import PLAN_SETTINGS, BetChoices
from trainer.practice.blackjack.count_settings import TRIP_HOURS, TRIP_MONEY
from trainer.practice.blackjack.saved_games import GameRating, SavedGame, rate_game, saved_games
from trainer.practice.blackjack.trips import (
    CasinoVisit,
    Trip,
    delete_visit,
    export_visits,
    log_verdict,
    results_range,
    results_so_far,
    save_visit,
    visits,
)
from trainer.ui.blackjack.counting.form_dialog import FormDialog
from trainer.ui.blackjack.counting.work_page import SIDE_WIDTH, WorkPage
from trainer.ui.blackjack.entry import NumberEntry
from trainer.ui.blackjack.rules_form import form
from trainer.ui.context import Context
from trainer.ui.routes import Route
from trainer.ui.widgets.basics import Stat, column, combo, label, line_edit, panel, row, say
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.dialog import confirm, file_to_save
from trainer.ui.widgets.models import Field, RowsModel, RowsView
from trainer.ui.widgets.plot import Plot, Series


def _dollars(amount: float) -> str:
    return money(round(amount), signed=True)


_FIELDS: list[Field[CasinoVisit]] = [
    Field("Date", lambda visit: visit.day.isoformat(), 110),
    Field("Game", lambda visit: visit.game),
    Field("Hours", lambda visit: number(visit.hours, 1), 76, True),
    Field(
        "Result",
        lambda v: money(v.result, signed=True),
        104,
        True,
        lambda v: "bad" if v.result < 0 else "good",
    ),
    Field("Expected", lambda visit: _dollars(visit.expected), 100, True),
    Field("Note", lambda visit: visit.note),
]
_NO_SESSIONS = (
    "This is the range for the trip on the left. Log your real sessions, and they are drawn "
    "against the range that their games should give."
)


class TripsPage(WorkPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "trips", *PLAN_SETTINGS)
        self._database, settings = context.profile.database, context.settings
        self._games: list[SavedGame] = []
        self.rating: GameRating | None = None
        self.trip: Trip | None = None
        self.game = combo("Game", {})
        self.game.setSizeAdjustPolicy(
            self.game.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.game.activated.connect(self.compute)
        self.hours = NumberEntry("Hours of play", settings[TRIP_HOURS])
        self.money = NumberEntry("Money brought", settings[TRIP_MONEY])
        self.expected = Stat("Expected result")
        self.likely = Stat("Nine trips in ten end between")
        self.ruin = Stat("Chance of losing all that you brought")
        self.needed = Stat("To make that chance 5%, bring")
        self.verdict = label("", "callout", wrap=True)
        self.plot = Plot(
            "Results against the expected range", "Hours played", "Result", y_format=_dollars
        )
        self.log = RowsModel(_FIELDS)
        self.view = RowsView("Your real sessions", self.log)
        self.view.verticalHeader().setDefaultSectionSize(28)
        self.view.setFixedHeight(176)
        for field in (self.hours, self.money):
            field.editingFinished.connect(self._plan_trip)
            field.entered.connect(self.view.setFocus)
            field.abandoned.connect(self.view.setFocus)
        self.add = KeyButton("Log a session", "L", self._ask_for_session, "primary")
        self._for_log = (
            KeyButton("Delete", "D", self._delete),
            KeyButton("Export", "X", self._export),
        )
        about = "For perfect play with your ramp and tactics. Save other games on the Games page."
        side = panel(
            label("What to bring", "title"),
            form(self.game, self.hours, self.money),
            self.error,
            self.bar,
            column(self.expected, self.likely, self.ruin, self.needed, spacing=14),
            None,
            label(about, "muted", wrap=True),
        )
        side.setFixedWidth(SIDE_WIDTH)
        top = row(label("Your real sessions", "title"), None, *self._for_log, self.add)
        self.setLayout(row(side, panel(top, self.verdict, self.plot, self.view), spacing=10))
        self._show_log()

    def open(self, route: Route) -> None:
        if saved_games(self._database) != self._games[1:]:
            self.go_stale()
        super().open(route)
        self.view.setFocus()

    def compute(self) -> None:
        settings, names = self.context.settings, [game.name for game in self._games]
        chosen = names[self.game.currentIndex()] if names else ""
        self._games = [SavedGame.at_my_table(settings), *saved_games(self._database)]
        self.game.clear()
        for game in self._games:
            self.game.addItem(game.title, game.name)
        self.game.setCurrentIndex(max(self.game.findData(chosen), 0))
        self._take_rating(None)
        game = self._games[self.game.currentIndex()]
        self.start(partial(rate_game, game, BetChoices.of(settings), ()), self._take_rating)

    def _take_rating(self, rating: GameRating | None) -> None:
        self.rating = rating
        self.add.setEnabled(rating is not None and rating.perfect is not None)
        self._plan_trip()

    def _plan_trip(self) -> None:
        def plan() -> None:
            if self.rating and self.rating.problem:
                raise ImpossibleInputError(self.rating.problem)
            if self.rating and self.rating.perfect:
                self.trip = Trip.typed(self.rating.perfect, self.hours.text(), self.money.text())
                settings = self.context.settings
                settings[TRIP_HOURS], settings[TRIP_MONEY] = self.hours.text(), self.money.text()

        self.trip = None
        self.attempt(plan)
        figures = self.trip.figures() if self.trip else ("–",) * 4
        for stat, figure in zip(
            (self.expected, self.likely, self.ruin, self.needed), figures, strict=True
        ):
            stat.show_figure(figure)
        self._draw()

    def _show_log(self) -> None:
        self.log.set_items(visits(self._database)[::-1])
        self.view.selectRow(0)
        for each in self._for_log:
            each.setEnabled(bool(self.log.items))
        say(self.verdict, log_verdict(self.log.items) if self.log.items else _NO_SESSIONS, "")
        self._draw()

    def _draw(self) -> None:
        logged = self.log.items[::-1]
        series, planned = [], [self.trip] if self.trip else []
        if logged or planned:
            hours, expected, low, high = results_range(logged or planned)
            series = [
                Series(hours, expected, "muted", "Expected"),
                Series(hours, low, "info", "9 in 10", dashed=1),
                Series(hours, high, "info", dashed=1),
            ]
        if logged:
            series.append(Series(*results_so_far(logged), "accent", "Yours", points=True, width=3))
        self.plot.show_series(series)

    def _ask_for_session(self) -> None:
        rating, today = self.rating, self.context.profile.clock.now().date()
        if rating is None or (hourly := rating.perfect) is None:
            return
        fields = (
            line_edit("Date", today.isoformat()),
            line_edit("Hours", example="Such as 3.5"),
            line_edit("Result", example="Such as +250 or -400"),
            line_edit("Note"),
        )

        def save() -> None:
            texts = [field.text() for field in fields]
            save_visit(self._database, CasinoVisit.typed(rating.game.title, hourly, today, texts))
            self._show_log()

        game = label(f"The game is {rating.game.title}.", "muted", wrap=True)
        FormDialog(self, "Log a session", save, fields[1], game, form(*fields)).open()

    def _delete(self) -> None:
        visit = self.log.item(max(self.view.currentIndex().row(), 0))

        def delete() -> None:
            self.attempt(partial(delete_visit, self._database, visit))
            self._show_log()

        words = f"The session of {visit.day}, {money(visit.result, signed=True)}, will be gone."
        confirm(self, "Delete this session?", words, "Delete", delete)

    def _export(self) -> None:
        path = file_to_save(self, "Export your sessions", "sessions.csv", "CSV (*.csv)")
        if path and self.attempt(partial(export_visits, path, self.log.items[::-1])):
            say(self.verdict, f"Saved as {path}", "good")
