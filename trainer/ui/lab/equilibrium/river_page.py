"""The bluffing game on the river."""

from fractions import Fraction

from trainer.core.formatting import number, percent
from trainer.core.glossary import define
from trainer.core.words import _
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

        self.bet = Dial(_("Bet, of the pot before it"), range(2, 61), 20, share, self._show)
        self.winners = Dial(_("Your hands that win"), range(1, 20), 6, share, self._show)
        self.bluffs = Dial(
            _("Losers that you bluff"), range(101), 60, lambda p: f"{p}%", self._show
        )
        self.stats = (
            Stat(_("Losers to bluff"), "title", define("Bluff")),
            Stat(_("Bluffs among bets"), "title", define("Bluff")),
            Stat(_("They call"), "title", define("Minimum defence")),
            Stat(_("Your EV, pots"), "title", define("Value of a game")),
        )
        self.plot = Plot(
            _("Your EV against how often you bluff"),
            _("How often you bluff with a losing hand"),
            _("Your EV, in pots"),
            x_format=percent,
        )
        self.rows = TableView(_("The game as a matrix"), 24)
        self.verdict = label("", "callout", wrap=True)
        self.lay_out(
            column(
                label(_("At the equilibrium"), "strong"),
                evenly(*self.stats),
                4,
                self.plot,
                self.rows,
            ),
            [self.bet, self.winners, self.bluffs, self.verdict],
            Link(_("See it in the solver"), routes.ready_spot("bluffing")),
            title=_("Bluffing on the river"),
            words=_(
                "You hold a sure winner or a sure loser, and they can beat only a bluff. Bet every "
                "winner, and just enough losers that calling gains them nothing. A solver finds "
                "this balance for every hand at once."
            ),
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
                    [0, 1],
                    [river.ev(b, 1) for b in (0, 1)],
                    "info",
                    _("They call"),
                    True,
                    width=1.5,
                ),
                Series([0, 1], [river.ev(b, 0) for b in (0, 1)], "muted", _("They fold"), width=1),
                Series(
                    corners,
                    list(map(river.ev_against_best_reply, corners)),
                    "accent",
                    _("They respond best"),
                    width=3,
                ),
                Series([bluffs], [yours], "text", _("You"), points=True, width=0),
            ]
        )
        cells = [
            [TableCell(number(float(p), 3), float(p)) for p in line] for line in river.game.payoffs
        ]
        rows = [_("Bluff your losers"), _("Give them up")]
        self.rows.show_grid(
            Grid(_("Your EV, pots"), rows, [_("If they call"), _("If they fold")], cells)
        )
        self.verdict.setText(_verdict(river, bluffs, value - yours))


def _verdict(river: River, bluffs: float, cost: float) -> str:
    if cost < 5e-4:
        return _("That is balanced: whatever they do, you get at least the value of the game.")
    if bluffs > river.bluffs:
        return _(
            "Too many bluffs. They can always call, and you make {cost} pots a hand less than at "
            "the equilibrium."
        ).format(cost=number(cost, 3))
    return _(
        "Too few bluffs. They can always fold, and you make {cost} pots a hand less than at the "
        "equilibrium."
    ).format(cost=number(cost, 3))
