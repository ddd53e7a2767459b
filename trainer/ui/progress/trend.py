"""One game's record: accuracy and EV lost by day, and luck apart from skill."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from trainer.core.formatting import counted, money, number, percent
from trainer.core.glossary import define
from trainer.learning.grades import Game
from trainer.learning.progress import DayTotal, RoundTotal
from trainer.practice.progress import ProgressReport
from trainer.ui.widgets.basics import Stat, boxed, column, label, row
from trainer.ui.widgets.buttons import Segments
from trainer.ui.widgets.plot import Plot, Series

_UNITS = {Game.BLACKJACK: "bets", Game.POKER: "bb"}
_TICKS = 5


class Trend(QFrame):
    game_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._report: ProgressReport | None = None
        self.setProperty("role", "panel")
        names = {Game.BLACKJACK: "Blackjack", Game.POKER: "Hold'em"}
        self.games = Segments(names, lambda _: self._refresh(), key="G")
        self.decisions, self.accuracy = (
            Stat("Decisions", explanation=define("Assisted")),
            Stat("Right"),
        )
        self.lost = Stat("EV lost per 100", explanation=define("EV lost"))
        self.accuracy_plot = Plot("Accuracy by day", "", "Right, by day", y_format=percent)
        self.cost_plot = Plot("EV lost by day", "", "")
        self._plots = boxed(column(self.accuracy_plot, self.cost_plot, spacing=4))
        self._no_days = label(
            "Answer a drill, or play without hints, to start this chart.", "muted", wrap=True
        )
        self.actual, self.expected = (
            Stat("Actual", "strong"),
            Stat("Expected", "strong", define("Expected value")),
        )
        self.luck = Stat("Luck", "strong", define("Luck"))
        self.own_edge = Stat("Your house edge", "strong", define("House edge"))
        self.perfect_edge = Stat("With perfect play", "strong", define("Basic strategy"))
        self._edges = boxed(row(self.own_edge, self.perfect_edge))
        self._results = boxed(column(row(self.actual, self.expected, self.luck), self._edges))
        self.rounds = label("", "muted", wrap=True)
        layout = column(
            row(label("Your record", "strong"), None, self.games),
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
        if self._report is None:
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
        self.lost.show_figure(f"{number(scored.cost_per_100)} {_UNITS[game]}" if scored else "–")
        self._show_days(report.days[game], _UNITS[game])
        self._show_rounds(report.rounds.get(game))

    def _show_days(self, days: Sequence[DayTotal], unit: str) -> None:
        self._plots.setVisible(bool(days))
        self._no_days.setVisible(not days)
        if not days:
            return
        dates = [float(day.day.toordinal()) for day in days]
        step = max((dates[-1] - dates[0]) // (_TICKS - 1), 1)
        marks = range(int(dates[-1]), int(dates[0]) - 1, -int(step))
        ticks = {float(mark): f"{date.fromordinal(mark):%d %b}" for mark in marks}
        margin = max(step / 3, 0.5)
        span = dates[0] - margin, dates[-1] + margin
        accuracies, costs = [day.accuracy for day in days], [day.cost_per_100 for day in days]
        self.accuracy_plot.show_series(
            [Series(dates, accuracies, "good", points=True)],
            x_ticks=ticks,
            x_range=span,
            y_range=(min(*accuracies, 0.8) - 0.02, 1),
        )
        self.cost_plot.set_labels("", f"EV lost per 100 decisions, in {unit}")
        self.cost_plot.show_series(
            [Series(dates, costs, "accent", points=True)],
            x_ticks=ticks,
            x_range=span,
            y_range=(0, max(*costs, 0.1) * 1.1),
        )

    def _show_rounds(self, rounds: RoundTotal | None) -> None:
        self._results.setVisible(rounds is not None)
        if rounds is None:
            self.rounds.setText("Play at the table to see your luck apart from your skill.")
            return
        expected = rounds.net_money - rounds.luck_money
        figures = {
            self.actual: rounds.net_money,
            self.expected: expected,
            self.luck: rounds.luck_money,
        }
        for stat, amount in figures.items():
            stat.show_figure(money(amount, signed=True, cents=True))
        is_blackjack = rounds.game is Game.BLACKJACK
        self._edges.setVisible(is_blackjack)
        self.own_edge.show_figure(percent(rounds.own_house_edge, 2), "accent")
        self.perfect_edge.show_figure(percent(rounds.perfect_house_edge, 2))
        played = counted(rounds.rounds, "round" if is_blackjack else "hand")
        usual = f"Luck is usually within ±{money(round(2 * rounds.usual_luck_money))}."
        luck = usual if is_blackjack else "Only the luck of all-ins can be measured."
        self.rounds.setText(
            f"Over {played} at the table, hinted or not. Your misses took "
            f"{money(rounds.cost_money, cents=True)} off the expected result. {luck}"
        )
