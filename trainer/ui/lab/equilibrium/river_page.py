"""The bluffing game on the river."""

from fractions import Fraction

from trainer.core.formatting import number, percent
from trainer.core.glossary import define
from trainer.theory.river import River
from trainer.ui import routes
from trainer.ui.context import Context
from trainer.ui.lab.dial import Dial
from trainer.ui.lab.grid import Grid, TableCell
from trainer.ui.lab.lesson import LessonPage, Link, evenly
from trainer.ui.lab.table_view import TableView
from trainer.ui.widgets.basics import Stat, column, label
from trainer.ui.widgets.plot import Plot, Series

_TWENTIETHS = 20


class RiverPage(LessonPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)

        def share(step: int) -> str:
            return percent(step / _TWENTIETHS)

        self.bet = Dial("Bet, of the pot before it", range(2, 61), 20, share, self._show)
        self.winners = Dial("Your hands that win", range(1, 20), 6, share, self._show)
        self.bluffs = Dial("Losers that you bluff", range(101), 60, lambda p: f"{p}%", self._show)
        self.stats = (
            Stat("Losers to bluff", "title", define("Bluff")),
            Stat("Bluffs among bets", "title", define("Bluff")),
            Stat("They call", "title", define("Minimum defence")),
            Stat("Your EV, pots", "title", define("Value of a game")),
        )
        self.plot = Plot(
            "Your EV against how often you bluff",
            "How often you bluff with a losing hand",
            "Your EV, in pots",
            x_format=percent,
        )
        self.rows = TableView("The game as a matrix", 24)
        self.verdict = label("", "callout", wrap=True)
        self.lay_out(
            column(
                label("At the equilibrium", "strong"), evenly(*self.stats), 4, self.plot, self.rows
            ),
            [self.bet, self.winners, self.bluffs, self.verdict],
            Link("See it in the solver", routes.ready_spot("bluffing")),
            title="Bluffing on the river",
            words="You hold a sure winner or a sure loser, and they can beat only a bluff. Bet "
            "every winner, and just enough losers that calling gains them nothing. A solver finds "
            "this balance for every hand at once.",
            term="Bluff catcher",
            focus=self.bet,
        )
        self._show()

    def table(self) -> Grid:
        return self.rows.grid

    def _show(self) -> None:
        river = River(*(Fraction(dial.value, _TWENTIETHS) for dial in (self.bet, self.winners)))
        bluffs, best, value = (
            self.bluffs.value / 100,
            float(river.bluffs),
            float(river.solution.value),
        )
        shares = river.bluffs, river.bluffs_among_bets, river.calls
        texts = [*(percent(float(share), 1) for share in shares), number(value, 3)]
        for stat, text in zip(self.stats, texts, strict=True):
            stat.show_figure(text, "accent" if stat is self.stats[0] else "")
        corners, yours = [0, best, 1], river.ev_against_best_reply(bluffs)
        self.plot.show_series(
            [
                Series(
                    [0, 1], [river.ev(b, 1) for b in (0, 1)], "info", "They call", True, width=1.5
                ),
                Series([0, 1], [river.ev(b, 0) for b in (0, 1)], "muted", "They fold", width=1),
                Series(
                    corners,
                    list(map(river.ev_against_best_reply, corners)),
                    "accent",
                    "They respond best",
                    width=3,
                ),
                Series([bluffs], [yours], "text", "You", points=True, width=0),
            ]
        )
        cells = [
            [TableCell(number(float(p), 3), float(p)) for p in line] for line in river.game.payoffs
        ]
        rows = ["Bluff your losers", "Give them up"]
        self.rows.show_grid(Grid("Your EV, pots", rows, ["If they call", "If they fold"], cells))
        self.verdict.setText(_verdict(river, bluffs, value - yours))


def _verdict(river: River, bluffs: float, cost: float) -> str:
    if cost < 5e-4:
        return "That is balanced: whatever they do, you get at least the value of the game."
    lost = f"you make {number(cost, 3)} pots a hand less than at the equilibrium"
    if bluffs > river.bluffs:
        return f"Too many bluffs. They can always call, and {lost}."
    return f"Too few bluffs. They can always fold, and {lost}."
