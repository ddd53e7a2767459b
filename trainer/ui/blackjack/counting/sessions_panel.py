"""The log of real sessions, drawn against the range that they should give."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QSizePolicy

from trainer.core.errors import TrainerError
from trainer.core.formatting import money, number
from trainer.core.words import _, pgettext
from trainer.practice.blackjack.saved_games import GameRating, game_title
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
from trainer.store.profile import Profile
from trainer.ui.blackjack.counting.form_dialog import FormDialog
from trainer.ui.blackjack.rules_form import form
from trainer.ui.widgets.basics import column, label, line_edit, row, say
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.dialog import confirm, file_to_save
from trainer.ui.widgets.models import Field, RowsModel, RowsView
from trainer.ui.widgets.plot import Plot, Series


def _dollars(amount: float) -> str:
    return money(round(amount), signed=True)


_FIELDS: list[Field[CasinoVisit]] = [
    Field(_("Date"), lambda visit: visit.day.isoformat(), 110),
    Field(pgettext("blackjack", "Game"), lambda visit: game_title(visit.game)),
    Field(_("Hours"), lambda visit: number(visit.hours, 1), 76, True),
    Field(
        _("Result"),
        lambda v: money(v.result, signed=True),
        104,
        True,
        lambda v: "bad" if v.result < 0 else "good",
    ),
    Field(pgettext("column", "Expected"), lambda visit: _dollars(visit.expected), 100, True),
    Field(_("Note"), lambda visit: visit.note),
]
_NO_SESSIONS = _(
    "Log your real sessions, and the chart sets them against the range that they should give."
)


class SessionsPanel(QFrame):
    def __init__(self, profile: Profile) -> None:
        """Its page places the plot."""
        super().__init__()
        self.setProperty("role", "panel")
        self._database, self._clock = profile.database, profile.clock
        self._rating: GameRating | None = None
        self._trip: Trip | None = None
        self.verdict = label("", "callout", wrap=True)
        self.plot = Plot(_("Results against the expected range"), "", "", y_format=_dollars)
        self.log = RowsModel(_FIELDS)
        self.view = RowsView(_("Your real sessions"), self.log)
        self.view.verticalHeader().setDefaultSectionSize(28)
        # A table's usual height would take the room that the games above need more.
        self.view.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.add = KeyButton(_("Log a session"), "L", self._ask_for_session)
        self._for_log = (
            KeyButton(_("Delete"), "Z", self._delete),
            KeyButton(_("Export"), "X", self._export),
        )
        top = row(label(_("Your real sessions"), "title"), None, *self._for_log, self.add)
        layout = column(top, self.verdict, self.view, spacing=6, margin=14)
        layout.setStretchFactor(self.view, 1)
        self.setLayout(layout)
        self._show_log()

    def show_game(self, rating: GameRating, trip: Trip | None) -> None:
        """A new session is logged for this game. The trip is drawn while the log is empty."""
        self._rating, self._trip = rating, trip
        self.add.setEnabled(rating.perfect is not None)
        if not self.log.items:
            self._draw()

    def _attempt(self, change: Callable[[], object], done: str = "") -> None:
        try:
            change()
        except TrainerError as error:
            say(self.verdict, str(error), "bad")
            return
        self._show_log()
        if done:
            say(self.verdict, done, "good")

    def _show_log(self) -> None:
        self.log.set_items(visits(self._database)[::-1])
        self.view.selectRow(0)
        for each in self._for_log:
            each.setEnabled(bool(self.log.items))
        say(self.verdict, log_verdict(self.log.items) if self.log.items else _NO_SESSIONS, "")
        self._draw()

    def _draw(self) -> None:
        logged = self.log.items[::-1]
        series, planned = [], [self._trip] if self._trip else []
        if logged or planned:
            hours, expected, low, high = results_range(logged or planned)
            series = [
                Series(hours, expected, "muted", pgettext("column", "Expected")),
                Series(hours, low, "info", _("9 in 10"), dashed=1),
                Series(hours, high, "info", dashed=1),
            ]
        if logged:
            series.append(
                Series(
                    *results_so_far(logged),
                    "accent",
                    pgettext("plot", "Yours"),
                    points=True,
                    width=3,
                )
            )
        self.plot.set_labels(
            _("Hours played"), _("Your real sessions") if logged else _("The trip")
        )
        self.plot.show_series(series)

    def _ask_for_session(self) -> None:
        rating, today = self._rating, self._clock.now().date()
        if rating is None or (hourly := rating.perfect) is None:
            return
        fields = (
            line_edit(_("Date"), today.isoformat()),
            line_edit(_("Hours"), example=_("Such as 3.5")),
            line_edit(_("Result"), example=_("Such as +250 or -400")),
            line_edit(_("Note")),
        )

        def save() -> None:
            texts = [field.text() for field in fields]
            save_visit(self._database, CasinoVisit.typed(rating.game.name, hourly, today, texts))
            self._show_log()

        game = label(_("Game: {name}").format(name=rating.game.title), "muted", wrap=True)
        FormDialog(self, _("Log a session"), save, fields[1], game, form(*fields)).open()

    def _delete(self) -> None:
        visit = self.log.item(max(self.view.currentIndex().row(), 0))

        delete = partial(self._attempt, partial(delete_visit, self._database, visit))
        words = _("The session of {day}, {result}, will be gone.").format(
            day=visit.day, result=money(visit.result, signed=True)
        )
        confirm(self, _("Delete this session?"), words, _("Delete"), delete)

    def _export(self) -> None:
        if path := file_to_save(self, _("Export your sessions"), "sessions.csv", "CSV (*.csv)"):
            self._attempt(
                partial(export_visits, path, self.log.items[::-1]),
                _("Saved as {path}").format(path=path),
            )
