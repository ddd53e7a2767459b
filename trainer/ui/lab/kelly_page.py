"""Growth against the share staked, and what becomes of bankrolls that stake too little or much."""

import numpy as np

from trainer.core.formatting import percent
from trainer.core.glossary import define
from trainer.core.words import _, pgettext
from trainer.theory.bankrolls import BETS, PLAYERS, KellyLesson, StakeSize, Staking, kelly_lesson
from trainer.ui.context import Context
from trainer.ui.lab.dial import Dial
from trainer.ui.lab.grid import Grid, TableCell, share_cell
from trainer.ui.lab.lesson import LessonPage, Link, evenly
from trainer.ui.lab.table_view import TableView
from trainer.ui.routes import Route
from trainer.ui.widgets.basics import Stat, column, label
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.plot import Plot, Series, plain_tick

_STEPS = 200
_OPENS_ON = 1
_COLUMNS = [
    pgettext("Kelly", "Stake"),
    _("Growth a bet"),
    _("Typical end"),
    _("End behind"),
    _("Ever halved"),
]
_TOKENS = {StakeSize.TOO_LITTLE: "info", StakeSize.KELLY: "accent", StakeSize.OWN: "good"}
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def multiple_text(power: float) -> str:
    """A power of ten as a multiple of the starting bankroll."""
    if not -3.5 < power < 4.5:
        return "×10" + str(round(power)).translate(_RAISED)
    places = 0 if power >= 2 else 1 if power >= 1 else 2 if power >= -1 else 4
    return "×" + plain_tick(round(10**power, places))


class KellyPage(LessonPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._lesson: KellyLesson | None = None
        self._rng = context.profile.random("lab bankrolls")

        def reading(step: int) -> str:
            return percent(step / _STEPS, 1)

        def tick(share: float) -> str:
            return plain_tick(share * 100) + "%"

        self.win = Dial(_("Chance of winning"), range(90, 131), 110, reading, self._compute)
        self.stake = Dial(_("Your stake"), range(101), 10, reading, self._compute)
        self.kelly = Stat(_("Kelly stake"), "title", define("Kelly stake"))
        self.limit = Stat(_("No growth from"), "title", define("Growth rate"))
        self.curve = Plot(
            _("Growth against the stake"),
            _("Share of the bankroll staked"),
            _("Growth a bet"),
            x_format=tick,
            y_format=tick,
        )
        self.runs = Plot(_("Simulated bankrolls"), _("Bets made"), _("Bankroll"))
        self.rows = TableView(_("The stakes compared"), 26, pickable=True)
        note = label(
            _(
                "{players:,} players make {bets:,} bets, with the same luck at each stake. Thick "
                "lines are medians. Pick a row to see single bankrolls. Real edges are far "
                "smaller, and basic strategy alone has none at most tables."
            ).format(players=PLAYERS, bets=BETS),
            "muted",
            wrap=True,
        )
        again = KeyButton(_("Simulate again"), "S", self._deal_again)
        self.lay_out(
            column(evenly(self.curve, self.runs), self.rows),
            [self.win, self.stake, evenly(self.kelly, self.limit), again, note],
            Link(_("Build a ramp"), Route.to("blackjack", "betting")),
            title=_("How much to bet"),
            words=_(
                "With an edge at even money, stake your chance of winning less your chance of "
                "losing. Stake less, and you grow slowly but safely. Stake over twice as much, and "
                "you go broke on a winning game."
            ),
            term="Kelly stake",
            focus=self.win,
        )
        self.rows.picked.connect(self._show_runs)
        self._deal_again()

    def table(self) -> Grid:
        return self.rows.grid

    def _deal_again(self) -> None:
        self._seed = self._rng.getrandbits(64)
        self._compute()

    def _compute(self) -> None:
        win, stake, seed = self.win.value / _STEPS, self.stake.value / _STEPS, self._seed
        self.context.runner.submit(
            "lab kelly", lambda _: kelly_lesson(win, stake, seed), self._show
        )

    def _show(self, lesson: KellyLesson) -> None:
        self._lesson, stakings = lesson, lesson.stakings
        self.kelly.show_figure(
            percent(lesson.kelly, 1) if lesson.kelly else pgettext("Kelly", "Nothing"), "accent"
        )
        self.limit.show_figure(percent(lesson.zero_growth, 1) if lesson.kelly else _("Any stake"))
        marks = [
            Series([s.stake], [s.growth], _token(s), _title(s), points=True, width=0)
            for s in stakings
        ]
        level = Series(lesson.stakes[[0, -1]], [0, 0], "muted", dashed=True, width=1)
        self.curve.show_series([level, Series(lesson.stakes, lesson.growths, "muted"), *marks])
        names = [each.size.label for each in stakings]
        self.rows.show_grid(
            Grid(pgettext("Kelly", "Staking"), names, _COLUMNS, [_cells(s) for s in stakings])
        )
        if self.rows.currentIndex().isValid():
            self._show_runs(self.rows.currentIndex().row())
        else:
            self.rows.pick(_OPENS_ON)

    def _show_runs(self, place: int) -> None:
        assert self._lesson
        moments, stakings = self._lesson.moments, self._lesson.stakings
        picked = stakings[place]
        singles = Series.bundle(moments, picked.paths, _token(picked))
        medians = [
            Series(
                moments, each.median, _token(each), each.size.label, 0 if each is picked else dashes
            )
            for dashes, each in enumerate(stakings, 1)
        ]
        drawn = np.concatenate([*picked.paths, *(each.median for each in stakings), [-1, 1]])
        low, high = float(drawn.min()), float(drawn.max())
        stride = int((high - low) // 8) + 1
        powers = range(int(low / stride) * stride, int(high) + 1, stride)
        self.runs.show_series(
            [singles, *medians],
            y_ticks={power: multiple_text(power) for power in powers},
            y_range=(low, high),
        )


def _token(staking: Staking) -> str:
    return _TOKENS.get(staking.size, "bad")


def _title(staking: Staking) -> str:
    return f"{staking.size.label} {plain_tick(round(staking.stake * 100, 2))}%"


def _cells(staking: Staking) -> list[TableCell]:
    return [
        share_cell(staking.stake, 2),
        share_cell(staking.growth, 3, signed=True),
        TableCell(multiple_text(float(staking.median[-1])), staking.typical_end),
        share_cell(staking.behind),
        share_cell(staking.halved),
    ]
