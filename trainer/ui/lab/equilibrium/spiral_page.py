"""Two adapting players circle the equilibrium, and their average closes in on it."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent

from trainer.core.formatting import number, percent
from trainer.core.glossary import define
from trainer.core.words import _, pgettext
from trainer.theory.adapting import ROUNDS, Spiral, spiral
from trainer.theory.matrix_game import COIN_GAME, ROCK_PAPER_SCISSORS
from trainer.ui import routes
from trainer.ui.context import Context
from trainer.ui.lab.dial import Dial
from trainer.ui.lab.grid import Grid, TableCell, share_cell
from trainer.ui.lab.lesson import LessonPage, Link
from trainer.ui.lab.table_view import TableView
from trainer.ui.widgets.basics import column, label, row, tip
from trainer.ui.widgets.buttons import KeyButton, Segments
from trainer.ui.widgets.plot import Plot, Series

_GAMES = (
    (
        _("Rock, paper, scissors"),
        ROCK_PAPER_SCISSORS,
        pgettext("game theory", "Rock"),
        pgettext("game theory", "Paper"),
    ),
    (_("The coin game"), COIN_GAME, _("A's heads"), _("B's heads")),
)
"""Each with its title, and the two moves whose shares are plotted."""
_FRAME_MILLISECONDS, _ROUNDS_A_FRAME = 33, 2


class SpiralPage(LessonPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.spiral: Spiral | None = None
        self._axes = ("", "")
        self.games = Segments(
            {n: game[0] for n, game in enumerate(_GAMES)}, lambda _choice: self._compute()
        )
        self.games.setAccessibleName(pgettext("game theory", "Game"))
        self.speed = Dial(
            _("How fast they adapt"), range(5, 26), 14, lambda s: number(s / 100), self._compute
        )
        self.round = Dial(
            pgettext("game theory", "Round"), range(ROUNDS + 1), ROUNDS, str, self._show
        )
        self.watch = KeyButton(pgettext("game theory", "Watch"), "Space", self._watch_or_pause)
        self.plot = Plot(_("The path of the two mixes"), "", "", x_format=percent, y_format=percent)
        self.rows = TableView(_("The mixes at this round"), 24)
        self.rows.setToolTip(tip(define("Exploitability")))
        self._timer = QTimer(self, interval=_FRAME_MILLISECONDS)
        self._timer.timeout.connect(self._advance)
        note = label(
            _("In rock, paper, scissors both players start alike, so one path shows them both."),
            "muted",
            wrap=True,
        )
        self.lay_out(
            column(row(self.games, None), self.plot, self.rows),
            [self.speed, self.round, self.watch, note],
            Link(_("Play the live table"), routes.HOLDEM_TABLE),
            title=_("Chasing each other"),
            words=_(
                "Each player keeps shifting to whatever beats the other's present mix. They never "
                "settle, and swing ever wider. Yet their average play closes in on the "
                "equilibrium. Poker solvers work this way: they play themselves, and keep the "
                "average."
            ),
            term="Solver",
            focus=self.round,
        )
        self._compute()

    def table(self) -> Grid:
        return self.rows.grid

    def hideEvent(self, event: QHideEvent) -> None:
        self._pause()
        super().hideEvent(event)

    def _compute(self) -> None:
        (_title, game, across, up), speed = _GAMES[self.games.value], self.speed.value / 100

        def done(found: Spiral) -> None:
            self.spiral, self._axes = found, (across, up)
            self.plot.set_labels(*(_("Share of {move}").format(move=m) for m in self._axes))
            self._show()

        self.context.runner.submit("lab spiral", lambda _progress: spiral(game, speed), done)

    def _watch_or_pause(self) -> None:
        if self._timer.isActive():
            self._pause()
            return
        if self.round.value == ROUNDS:
            self.round.slider.setValue(0)
        self.watch.setText(_("Pause"))
        self._timer.start()

    def _pause(self) -> None:
        self._timer.stop()
        self.watch.setText(pgettext("game theory", "Watch"))

    def _advance(self) -> None:
        self.round.slider.setValue(self.round.value + _ROUNDS_A_FRAME)
        if self.round.value == ROUNDS:
            self._pause()

    def _show(self) -> None:
        if self.spiral is None:
            return
        now, (present, average, balanced) = self.round.value, self.spiral
        path, mean, centre = present.path[: now + 1].T, average.path[: now + 1].T, balanced.path.T
        self.plot.show_series(
            [
                Series(path[0], path[1], "accent", _("Their play"), width=1.5),
                Series(mean[0], mean[1], "info", _("Its average"), dashed=True, width=1.5),
                Series(centre[0], centre[1], "text", _("Equilibrium"), points=True, width=0),
                Series(path[0, -1:], path[1, -1:], "accent", points=True, width=0),
                Series(mean[0, -1:], mean[1, -1:], "info", points=True),
            ],
            x_range=(0, 1),
            y_range=(0, 1),
        )
        cells = [
            [
                *map(share_cell, play.path[at].tolist()),
                TableCell(number(play.exploitability[at], 3), play.exploitability[at]),
            ]
            for play, at in ((present, now), (average, now), (balanced, 0))
        ]
        names = [_("Their play now"), _("Its average"), _("Equilibrium")]
        self.rows.show_grid(
            Grid(pgettext("game theory", "Mix"), names, [*self._axes, _("Exploitability")], cells)
        )
