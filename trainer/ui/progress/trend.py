"""One game's record: accuracy and EV lost by day, and luck apart from skill."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from trainer.core.formatting import day_text, money, number, percent, sentences
from trainer.core.glossary import define
from trainer.core.words import _, ngettext, pgettext
from trainer.learning.grades import Game
from trainer.learning.progress import DayTotal, RoundTotal
from trainer.practice.progress import ProgressReport
from trainer.ui.widgets.basics import Stat, boxed, column, label, row
from trainer.ui.widgets.buttons import Segments
from trainer.ui.widgets.plot import Plot, Series

_LOSSES = {Game.BLACKJACK: _("{loss} bets"), Game.POKER: _("{loss} bb")}
_LOSS_HEADINGS = {
    Game.BLACKJACK: _("EV lost per 100 decisions, in bets"),
    Game.POKER: _("EV lost per 100 decisions, in bb"),
}
_TICKS, _FEW_DAYS = 4, 30


class Trend(QFrame):
    game_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._report: ProgressReport | None = None
        self.setProperty("role", "panel")
        names = {Game.BLACKJACK: _("Blackjack"), Game.POKER: _("Hold'em")}
        self.games = Segments(names, lambda game: self._refresh(), key="G")
        self.decisions, self.accuracy = (
            Stat(_("Decisions"), explanation=define("Assisted")),
            Stat(pgettext("share of answers", "Right")),
        )
        self.lost = Stat(_("EV lost per 100"), explanation=define("EV lost"))
        self.accuracy_plot = Plot(_("Accuracy by day"), "", _("Right, by day"), y_format=percent)
        self.cost_plot = Plot(_("EV lost by day"), "", "")
        self._plots = boxed(column(self.accuracy_plot, self.cost_plot, spacing=4))
        self._no_days = label(
            _("Answer a drill, or play without hints, to start this chart."), "muted", wrap=True
        )
        self.actual, self.expected = (
            Stat(_("Actual"), "strong"),
            Stat(_("Expected"), "strong", define("Expected value")),
        )
        self.luck = Stat(_("Luck"), "strong", define("Luck"))
        self.own_edge = Stat(_("Your house edge"), "strong", define("House edge"))
        self.perfect_edge = Stat(_("With perfect play"), "strong", define("Basic strategy"))
        self._edges = boxed(row(self.own_edge, self.perfect_edge))
        self._results = boxed(column(row(self.actual, self.expected, self.luck), self._edges))
        self.rounds = label("", "muted", wrap=True)
        self.streak = label("", "muted")
        layout = column(
            row(label(_("Your record"), "strong"), self.streak, None, self.games),
            row(self.decisions, self.accuracy, self.lost),
            self._plots,
            self._no_days,
            self._results,
            self.rounds,
            margin=14,
        )
        for stretching in (self._plots, self._no_days):
            layout.setStretchFactor(stretching, 1)
        self.setLayout(layout)

    def show_report(self, report: ProgressReport) -> None:
        if self._report is None or self._report.main_game is not report.main_game:
            self.games.select(report.main_game)
        self._report = report
        self._refresh()

    def _refresh(self) -> None:
        report, game = self._report, self.games.value
        if report is None:
            return
        total = report.overall.get(game)
        self.game_chosen.emit(game)
        self.decisions.show_figure(f"{total.made:,}" if total else "0")
        scored = total if total and total.answered else None
        self.accuracy.show_figure(percent(scored.accuracy, 1) if scored else "–")
        self.lost.show_figure(
            _LOSSES[game].format(loss=number(scored.cost_per_100)) if scored else "–"
        )
        streak = ngettext("{count} day in a row", "{count} days in a row", report.streak)
        self.streak.setText(streak.format(count=report.streak) if report.streak else "")
        self._show_days(report.days[game], _LOSS_HEADINGS[game])
        self._show_rounds(report.rounds.get(game))

    def _show_days(self, days: Sequence[DayTotal], heading: str) -> None:
        self._plots.setVisible(bool(days))
        self._no_days.setVisible(not days)
        if not days:
            return
        dates = [float(day.day.toordinal()) for day in days]
        step = max((dates[-1] - dates[0]) // (_TICKS - 1), 1)
        marks = range(int(dates[-1]), int(dates[0]) - 1, -int(step))
        ticks = {float(mark): day_text(date.fromordinal(mark), year=False) for mark in marks}
        margin = max(step / 3, 0.5)
        span = dates[0] - margin, dates[-1] + margin
        accuracies, costs = [day.accuracy for day in days], [day.cost_per_100 for day in days]
        has_points = len(days) <= _FEW_DAYS
        self.accuracy_plot.show_series(
            [Series(dates, accuracies, "good", points=has_points)],
            x_ticks=ticks,
            x_range=span,
            y_range=(min(*accuracies, 0.8) - 0.02, 1),
        )
        self.cost_plot.set_labels("", heading)
        self.cost_plot.show_series(
            [Series(dates, costs, "accent", points=has_points)],
            x_ticks=ticks,
            x_range=span,
            y_range=(0, max(*costs, 0.1) * 1.1),
        )

    def _show_rounds(self, rounds: RoundTotal | None) -> None:
        self._results.setVisible(rounds is not None)
        if rounds is None:
            self.rounds.setText(_("Play at the table to see your luck apart from your skill."))
            return
        expected = rounds.net_money - rounds.luck_money
        figures = {
            self.actual: rounds.net_money,
            self.expected: expected,
            self.luck: rounds.luck_money,
        }
        for stat, figure in figures.items():
            stat.show_figure(money(figure, signed=True, cents=True))
        is_blackjack = rounds.game is Game.BLACKJACK
        self._edges.setVisible(is_blackjack)
        self.own_edge.show_figure(percent(rounds.own_house_edge, 2), "accent")
        self.perfect_edge.show_figure(percent(rounds.perfect_house_edge, 2))
        count = rounds.rounds
        if is_blackjack:
            played = ngettext(
                "This is over {count:,} round at the table, hinted or not.",
                "This is over {count:,} rounds at the table, hinted or not.",
                count,
            )
            reach = money(round(2 * rounds.usual_luck_money))
            luck = _("Luck is usually within ±{amount}.").format(amount=reach)
        else:
            played = ngettext(
                "This is over {count:,} hand at the table, hinted or not.",
                "This is over {count:,} hands at the table, hinted or not.",
                count,
            )
            luck = _("Only the luck of all-ins can be measured.")
        cost = _("Your misses took {cost} off the expected result.")
        cost = cost.format(cost=money(rounds.cost_money, cents=True))
        self.rounds.setText(sentences(played.format(count=count), cost, luck))
