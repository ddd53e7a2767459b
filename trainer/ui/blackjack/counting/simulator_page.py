"""The simulator: what a way of playing earns and risks, played perfectly or as the player does."""

import numpy as np
from PySide6.QtWidgets import QCheckBox, QGridLayout

from trainer.blackjack.counting.systems import count_text
from trainer.blackjack.simulation.outlook import BettingStyle
from trainer.core.formatting import capitalised, money, percent, sentences
from trainer.core.glossary import define
from trainer.core.numbers import parse_count
from trainer.core.words import _, ngettext, pgettext
from trainer.practice.blackjack.betting import PLAN_SETTINGS, BetChoices
from trainer.practice.blackjack.forecast import Forecast, Trial, forecast
from trainer.practice.blackjack.my_errors import recent_decisions
from trainer.practice.blackjack.saved_games import USUAL_SPEEDS
from trainer.ui.blackjack.counting.work_page import SIDE_WIDTH, WorkPage
from trainer.ui.blackjack.rules_form import choose, form
from trainer.ui.context import Context
from trainer.ui.widgets.basics import Stat, combo, label, line_edit, panel, row, say, tip
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.plot import Plot, Series

EXAMPLE = Trial()
_FIGURES = {
    "hourly": (_("Win an hour"), define("Expected value")),
    "sd": (_("SD an hour"), define("Standard deviation")),
    "edge": (_("Your edge"), define("Edge")),
    "ruin": (_("Risk of ruin"), define("Risk of ruin")),
    "score": ("SCORE", define("SCORE")),
    "n0": ("N0", define("N0")),
    "bet": (_("Average bet"), ""),
    "played": (_("Rounds played"), define("Back-counting")),
    "shares": (_("Win / push / lose %"), define("Push")),
}
"""Each figure's caption, and its tooltip."""


class SimulatorPage(WorkPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "simulator", *PLAN_SETTINGS)
        self.forecast: Forecast | None = None
        self.betting = combo(
            pgettext("blackjack", "Betting"), {style.label: style for style in BettingStyle}
        )
        choose(self.betting, EXAMPLE.style)
        self.rounds = line_edit(pgettext("blackjack", "Rounds"), f"{EXAMPLE.rounds:,}")
        self.speed = line_edit(_("Rounds an hour"))
        self.spotters = line_edit(_("Spotters"), str(EXAMPLE.spotters))
        self.spotters.setEnabled(False)
        self.betting.activated.connect(self._change_style)
        self.indices = QCheckBox(_("Use my index plays"))
        self.indices.setChecked(EXAMPLE.uses_indices)
        self.game, self.verdict = label("", "muted", wrap=True), label("", "callout", wrap=True)
        self.run = KeyButton(_("Simulate"), "Space", self.compute, "primary")
        self.run_me = KeyButton(_("Simulate me"), "M", lambda: self._simulate(as_me=True))
        self.run_me.setToolTip(tip(_("Replays your own error rates, and says what they cost.")))
        self.stop = KeyButton(_("Cancel"), "Esc", self._cancel)
        self.stats = {
            name: Stat(caption, "strong", meaning) for name, (caption, meaning) in _FIGURES.items()
        }
        self.edges = Plot(_("Your edge at each count"), "", _("Your edge"))
        self.edges.set_formats(count_text, lambda edge: percent(edge, 0, signed=True))
        self.fan = Plot(_("Bankroll paths"), _("Hours played"), _("Bankroll"), y_format=_short)
        grid = QGridLayout()
        for place, stat in enumerate(self.stats.values()):
            grid.addWidget(stat, *divmod(place, 5))
        side = panel(
            label(_("The run"), "title"),
            form(self.betting, self.rounds, self.speed, self.spotters),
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
            say(self.verdict, _("Simulating…"), "")
        elif self.forecast:
            say(
                self.verdict,
                _("The last finished run: {words}").format(words=self.forecast.words),
                "",
            )
        else:
            say(self.verdict, _("Press Simulate to play this game millions of times."), "")

    def _cancel(self) -> None:
        self.cancel()
        self.setFocus()

    def _change_style(self) -> None:
        self.spotters.setEnabled(self.betting.currentData() == BettingStyle.TEAM)
        self.compute()

    def _simulate(self, *, as_me: bool) -> None:
        def begin() -> None:
            rounds = parse_count(self.rounds.text(), _("The number of rounds"))
            speed = parse_count(self.speed.text(), _("The number of rounds an hour"))
            spotters = parse_count(self.spotters.text(), _("The number of spotters"))
            style = BettingStyle(self.betting.currentData())
            trial = Trial(style, rounds, speed, spotters, self.indices.isChecked())
            decisions = recent_decisions(profile) if as_me else None
            seed = profile.fresh_random("simulator").getrandbits(63)
            self.start(lambda tell: forecast(choices, trial, seed, tell, decisions), self._show)
            self.setFocus()

        profile, choices = self.context.profile, BetChoices.of(self.context.settings)
        if not self.speed.isModified():  # until it is typed, the pace is that of the Games page
            self.speed.setText(str(USUAL_SPEEDS[choices.others]))
        game = ngettext(
            "{system}, {share} dealt, {count} other player, and your ramp for {bankroll}.",
            "{system}, {share} dealt, {count} other players, and your ramp for {bankroll}.",
            choices.others,
        ).format(
            system=choices.method.system.name,
            share=percent(choices.rules.penetration),
            count=choices.others,
            bankroll=money(choices.bankroll),
        )
        self.game.setText(
            sentences(game, _("Change them under Counting, Table rules and Betting."))
        )
        self.attempt(begin)

    def _show(self, made: Forecast) -> None:
        self.forecast = made
        say(self.verdict, made.words, made.result.tone)
        for name, figure in made.figures().items():
            self.stats[name].show_figure(figure)
        counts = list(made.edges)
        self.edges.set_labels(capitalised(made.plan.method.system.count_name), _("Your edge"))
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
                Series(hours, fan.expected, "accent", _("Expected with these bets"), width=3),
                Series(hours, fan.low, "info", _("9 in 10"), dashed=1),
                Series(hours, fan.high, "info", dashed=1),
            ]
        )


def _short(dollars: float) -> str:
    for unit, size in (("T", 1e12), ("B", 1e9), ("M", 1e6), ("k", 1e3)):
        if dollars >= size:
            return f"${dollars / size:.3g}{unit}"
    return money(round(dollars))
