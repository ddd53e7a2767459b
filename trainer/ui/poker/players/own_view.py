"""The user's own game: the band, the usual ranges by position, and the results."""

from functools import partial

from PySide6.QtWidgets import QProgressBar, QSizePolicy

from trainer.analysis.histories.own_game import OwnGame, PositionStanding, own_game
from trainer.analysis.histories.player_report import figures
from trainer.analysis.histories.results import Line, actual_line, adjusted_line
from trainer.analysis.study.sheet import Figure
from trainer.core.formatting import number
from trainer.core.intervals import Interval
from trainer.poker.opponents.figure_words import rate_text
from trainer.ui.poker.figure_grid import FigureGrid
from trainer.ui.poker.player_map import PlayerMap
from trainer.ui.poker.players.crowd_map import point_of
from trainer.ui.poker.players.library import Library
from trainer.ui.poker.players.view import View
from trainer.ui.widgets.basics import boxed, column, label, panel, row
from trainer.ui.widgets.models import Field
from trainer.ui.widgets.notice import Notice
from trainer.ui.widgets.paged import PagedModel, PagedView
from trainer.ui.widgets.plot import Plot, Series

_LANE = "own game"
NO_OWN_HANDS = (
    "None of these hands is yours",
    "You are the player whose cards a file deals face up. Import hands that you played, "
    "or widen the filters. In a PokerNow log, you have to have shown your cards once.",
)


def _span(interval: Interval | None) -> str:
    return f"{interval.low * 100:.0f}–{interval.high * 100:.0f}" if interval else "–"


def _rate(standing: PositionStanding) -> str:
    return number(100 * standing.at.net / standing.at.counts.hands, 0, signed=True)


_FIELDS: list[Field[PositionStanding]] = [
    Field("Seat", lambda each: each.at.place, 54),
    Field("Hands", lambda each: f"{each.at.counts.hands:,}", 70, numeric=True),
    Field("VPIP", lambda each: rate_text(each.at.counts.vpip), 132, numeric=True),
    Field("Usual", lambda each: _span(each.usual and each.usual.vpip), 62, numeric=True),
    Field("PFR", lambda each: rate_text(each.at.counts.pfr), 132, numeric=True),
    Field("Usual", lambda each: _span(each.usual and each.usual.pfr), 62, numeric=True),
    Field("bb/100", _rate, 70, numeric=True),
    Field("Verdict", lambda each: each.words, tone=lambda each: "warn" * bool(each.faults)),
]


class OwnView(View):
    def __init__(self, library: Library) -> None:
        super().__init__(library)
        self.title, self.remarks = label("", "title", wrap=True), label("", "muted", wrap=True)
        self.figures, self.results = FigureGrid(3), FigureGrid(2)
        self.map, self.standings = PlayerMap(), PagedModel(_FIELDS)
        self.table = PagedView("Your figures by position", self.standings)
        self.table.verticalHeader().setDefaultSectionSize(26)
        self.table.setFixedHeight(7 * 26 + 32)
        self.plot = Plot("Your winnings", "Hands", "Big blinds won")
        self.bar = QProgressBar()
        self.bar.setAccessibleName("All-ins worked out")
        words = column(self.title, self.figures, self.remarks, None)
        self.map.setFixedWidth(330)
        play = panel(row(words, self.map, spacing=14), self.table, margin=12)
        won = panel(label("Results", "title"), self.results, self.bar, self.plot, margin=12)
        won.setFixedWidth(400)
        self.results.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._filled, self._empty = boxed(row(play, won, spacing=10)), Notice(*NO_OWN_HANDS)
        self._empty.hide()
        self.setLayout(column(self._filled, self._empty))

    def reload(self) -> None:
        if sample := self.sample:
            self.library.submit(_LANE, lambda *_: _with_results(own_game(sample)), self._show)

    def _show(self, found: tuple[OwnGame, Line] | None) -> None:
        self._filled.setVisible(found is not None)
        self._empty.setVisible(found is None)
        if found is None or self.sample is None:
            return
        game, actual = found
        self.title.setText(game.title)
        self.remarks.setText(game.remarks)
        self.figures.show_figures(figures(game.counts))
        self.standings.set_items(game.standings)
        points = [point_of("You", game.counts)] if game.counts.opportunities else []
        self.map.show_players(points, self.sample.thresholds[game.table], game.table)
        unit = "Big blinds won" + ", in tournament chips" * game.is_tournament
        self.plot.set_labels("Hands", unit)
        self._show_results(actual, None)
        self.library.submit(
            _LANE,
            lambda database, progress: adjusted_line(database, game.seats, progress),
            partial(self._show_results, actual),
            lambda share: self.bar.setValue(round(100 * share)),
        )

    def _show_results(self, actual: Line, adjusted: Line | None) -> None:
        name = "All-in adjusted"
        second = adjusted.figure(name, name) if adjusted else Figure(name, "…", "being worked out")
        self.results.show_figures([actual.figure("Win rate", "Win rate"), second])
        series = [Series(actual.hands, actual.total, "accent", "Actual")]
        if adjusted:
            series.append(Series(adjusted.hands, adjusted.total, "info", name, dashed=True))
        self.plot.show_series(series)
        self.bar.setValue(0)
        self.bar.setVisible(adjusted is None)


def _with_results(game: OwnGame | None) -> tuple[OwnGame, Line] | None:
    return (game, actual_line(game.seats)) if game else None
