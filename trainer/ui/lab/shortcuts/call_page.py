"""The largest call against the chance of winning."""

from math import isfinite

from trainer.core.formatting import money, number, percent
from trainer.core.glossary import define
from trainer.core.words import _, pgettext
from trainer.theory.shortcuts import largest_bet, largest_call
from trainer.ui import routes
from trainer.ui.context import Context
from trainer.ui.lab.dial import Dial
from trainer.ui.lab.grid import Grid, TableCell
from trainer.ui.lab.lesson import LessonPage, Link, evenly
from trainer.ui.lab.table_view import TableView
from trainer.ui.widgets.basics import Stat, column, label
from trainer.ui.widgets.plot import Plot, Series

_PERCENTS = range(1, 71)
_LANDMARKS = (0.08, 0.16, 0.32, 0.5, 2 / 3)
_MEASURES = {
    _("Of the pot with the bet"): largest_call,
    _("Of the pot before the bet"): largest_bet,
}
_TALLEST, _EXAMPLE_POT = 2.5, 100


def _pots(size: float) -> str:
    return _("{size} pots").format(size=number(size)) if isfinite(size) else _("Any size")


class CallPage(LessonPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.win = Dial(
            _("Chance of winning"),
            _PERCENTS,
            32,
            lambda points: percent(points / 100),
            self._show,
            explanation=define("Equity"),
        )
        self.plot = Plot(
            _("Largest call against the chance of winning"),
            _("Chance of winning"),
            _("Largest call, in pots"),
            x_format=percent,
        )
        self.with_bet = Stat(_("Pot with the bet"), "title", define("Pot odds"))
        self.before_bet = Stat(_("Pot before it"), "title")
        self.example = label("", "callout", wrap=True)
        self.rows = TableView(_("Landmarks"), 24)
        cells = [
            [TableCell(_pots(f(win)), f(win)) for f in _MEASURES.values()] for win in _LANDMARKS
        ]
        self.rows.show_grid(
            Grid(
                pgettext("chance", "Win"), [percent(w) for w in _LANDMARKS], list(_MEASURES), cells
            )
        )
        self.lay_out(
            column(self.plot, self.rows),
            [self.win, evenly(self.with_bet, self.before_bet), self.example],
            Link(_("Drill pot odds"), routes.drill("pot-odds")),
            title=_("The largest call"),
            words=_(
                "Win a share W of the time, and a call breaks even at W / (1 − W) of the pot, "
                "counting the bet you face. Against the pot before that bet, it is W / (1 − 2W). "
                "Both assume that no more betting follows."
            ),
            term="Pot odds",
            focus=self.win,
        )
        self._show()

    def table(self) -> Grid:
        return self.rows.grid

    def _show(self) -> None:
        win, wins = self.win.value / 100, [half / 200 for half in range(2 * _PERCENTS[-1] + 1)]
        call, bet = largest_call(win), largest_bet(win)
        curves = [
            Series(wins, list(map(measure, wins)), token, name, dashed=token == "info")
            for (name, measure), token in zip(_MEASURES.items(), ("accent", "info"), strict=True)
        ]
        marks = [size for size in (call, bet) if size <= _TALLEST]
        here = Series([win] * len(marks), marks, "text", points=True, width=0)
        self.plot.show_series([*curves, here], y_range=(0, _TALLEST))
        self.with_bet.show_figure(_pots(call), "accent")
        self.before_bet.show_figure(_pots(bet))
        if not isfinite(bet):
            self.example.setText(
                _(
                    "From 50% up you can call any bet. A bet is part of the pot that you stand to "
                    "win, so the call is never more than one such pot."
                )
            )
            return
        amount = bet * _EXAMPLE_POT
        pot = _EXAMPLE_POT + amount
        self.example.setText(
            _(
                "With {example_pot} in the middle, call a bet of up to {amount}. That makes the "
                "pot {pot}, and the call is {call} of it."
            ).format(
                example_pot=money(_EXAMPLE_POT),
                amount=money(amount),
                pot=money(pot),
                call=number(call),
            )
        )
