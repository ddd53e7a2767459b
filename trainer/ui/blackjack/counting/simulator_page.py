"""The simulator: what a way of playing earns and risks, played perfectly or as the player does."""

import numpy as np
from PySide6.QtWidgets import QCheckBox, QGridLayout

from trainer.blackjack.counting.systems import count_text
from trainer.blackjack.simulation.outlook import BettingStyle
from trainer.core.formatting import counted, money, percent
from trainer.core.glossary import define
from trainer.core.numbers import parse_count
from trainer.practice.blackjack.betting import PLAN_SETTINGS, BetChoices
from trainer.practice.blackjack.forecast import Forecast, Trial, forecast
from trainer.practice.blackjack.my_errors import recent_decisions
from trainer.ui.blackjack.counting.work_page import SIDE_WIDTH, WorkPage
from trainer.ui.blackjack.rules_form import form
from trainer.ui.context import Context
from trainer.ui.widgets.basics import Stat, combo, label, line_edit, panel, row, say, tip
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.plot import Plot, Series

EXAMPLE = Trial()
_TERMS = {
    "Win an hour": "Expected value",
    "Win rate": "Edge",
    "SD an hour": "Standard deviation",
    "Average bet": "",
    "Win / push / lose %": "Push",
    "N0": "N0",
    "SCORE": "SCORE",
    "Rounds played": "Back-counting",
    "Ruin, trip": "Risk of ruin",
    "Ruin, for life": "Risk of ruin",
}


class SimulatorPage(WorkPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "simulator", *PLAN_SETTINGS)
        self.forecast: Forecast | None = None
        self.betting = combo("Betting", {style.label: style for style in BettingStyle})
        self.betting.setCurrentText(EXAMPLE.style.label)
        self.rounds = line_edit("Rounds", f"{EXAMPLE.rounds:,}")
        self.speed = line_edit("Rounds an hour", str(EXAMPLE.rounds_an_hour))
        self.hours = line_edit("Hours in a trip", str(EXAMPLE.trip_hours))
        self.spotters = line_edit("Spotters", str(EXAMPLE.spotters))
        self.spotters.setEnabled(False)
        self.betting.activated.connect(self._change_style)
        self.indices = QCheckBox("Use my index plays")
        self.indices.setChecked(EXAMPLE.uses_indices)
        self.game, self.verdict = label("", "muted", wrap=True), label("", "callout", wrap=True)
        self.run = KeyButton("Simulate", "Space", self.compute, "primary")
        self.run_me = KeyButton("Simulate me", "M", lambda: self._simulate(as_me=True))
        self.run_me.setToolTip(tip("Replays your own error rates, and says what they cost."))
        self.stop = KeyButton("Cancel", "Esc", self._cancel)
        self.stats = {
            name: Stat(name, "strong", term and define(term)) for name, term in _TERMS.items()
        }
        self.edges = Plot("Your edge at each count", "", "Your edge")
        self.edges.set_formats(count_text, lambda edge: percent(edge, 0, signed=True))
        self.fan = Plot("Bankroll paths", "Hours played", "Bankroll", y_format=_short)
        grid = QGridLayout()
        for place, stat in enumerate(self.stats.values()):
            grid.addWidget(stat, *divmod(place, 5))
        side = panel(
            label("The run", "title"),
            form(self.betting, self.rounds, self.speed, self.hours, self.spotters),
            self.indices,
            self.game,
            self.error,
            None,
            self.bar,
            self.run,
            row(self.run_me, self.stop),
        )
        side.setFixedWidth(SIDE_WIDTH)
        plots = row(self.edges, self.fan, spacing=14)
        plots.setStretch(0, 2)
        plots.setStretch(1, 3)
        self.setLayout(row(side, panel(self.verdict, grid, plots, spacing=12), spacing=10))

    def compute(self) -> None:
        self._simulate(as_me=False)

    def set_busy(self, busy: bool) -> None:
        super().set_busy(busy)
        self.stop.setEnabled(busy)
        if busy:
            say(self.verdict, "Simulating…", "")
        elif self.forecast:
            say(self.verdict, f"The last finished run: {self.forecast.words}", "")
        else:
            say(self.verdict, "Press Simulate to play this game millions of times.", "")

    def _cancel(self) -> None:
        self.cancel()
        self.setFocus()

    def _change_style(self) -> None:
        self.spotters.setEnabled(self.betting.currentData() == BettingStyle.TEAM)
        self.compute()

    def _simulate(self, *, as_me: bool) -> None:
        def begin() -> None:
            fields = (self.rounds, self.speed, self.hours, self.spotters)
            rounds, speed, hours, spotters = (
                parse_count(each.text(), f"The number of {each.accessibleName().lower()}")
                for each in fields
            )
            style = BettingStyle(self.betting.currentData())
            trial = Trial(style, rounds, speed, hours, spotters, self.indices.isChecked())
            decisions = recent_decisions(profile) if as_me else None
            seed = profile.fresh_random("simulator").getrandbits(63)
            self.start(lambda tell: forecast(choices, trial, seed, tell, decisions), self._show)
            self.setFocus()

        profile, choices = self.context.profile, BetChoices.of(self.context.settings)
        self.game.setText(
            f"{choices.method.system.name}, {percent(choices.rules.penetration)} dealt, "
            f"{counted(choices.others, 'other player')}, and your ramp for "
            f"{money(choices.bankroll)}. Change them under Counting, Table rules and Betting."
        )
        self.attempt(begin)

    def _show(self, made: Forecast) -> None:
        self.forecast = made
        say(self.verdict, made.words, made.result.tone)
        for name, figure in made.figures().items():
            self.stats[name].show_figure(figure)
        counts = list(made.edges)
        self.edges.set_labels(made.plan.method.system.count_name.capitalize(), "Your edge")
        self.edges.show_series(
            [
                Series(counts, [0] * len(counts), "muted", dashed=True, width=1),
                Series(counts, list(made.edges.values()), points=True),
            ]
        )
        fan, hours = made.fan, np.linspace(0, made.fan_hours, len(made.fan.expected))
        self.fan.show_series(
            [
                Series.bundle(hours, fan.paths, "muted"),
                Series(hours, fan.expected, "accent", "Expected with these bets", width=3),
                Series(hours, fan.low, "info", "9 in 10", dashed=1),
                Series(hours, fan.high, "info", dashed=1),
            ]
        )


def _short(dollars: float) -> str:
    for unit, size in (("T", 1e12), ("B", 1e9), ("M", 1e6), ("k", 1e3)):
        if dollars >= size:
            return f"${dollars / size:.3g}{unit}"
    return money(round(dollars))
