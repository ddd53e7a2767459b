"""The rule of 4 and 2 against the exact chances."""

from trainer.core.formatting import money, number, percent
from trainer.core.glossary import define
from trainer.core.words import _, pgettext
from trainer.theory.shortcuts import HALF_POT_BET, OUTS, ExampleDraw, flop_call
from trainer.ui import routes
from trainer.ui.context import Context
from trainer.ui.lab.dial import Dial
from trainer.ui.lab.grid import Grid, TableCell, share_cell
from trainer.ui.lab.lesson import LessonPage, Link
from trainer.ui.lab.table_view import TableView
from trainer.ui.widgets.basics import column, label, row
from trainer.ui.widgets.buttons import Segments
from trainer.ui.widgets.plot import Plot, Series, plain_tick

_FLUSH_DRAW = 9
_TOKENS = ("info", "good")
_TICKS: dict[float, str] = {outs: str(outs) for outs in OUTS}


class OutsShortcutPage(LessonPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.draws = Segments(
            {draw: draw.label for draw in ExampleDraw}, lambda _choice: self._show()
        )
        self.draws.setAccessibleName(_("Cards to come"))
        self.outs = Dial(_("Outs"), OUTS, _FLUSH_DRAW, str, self._show, explanation=define("Out"))
        self.chances = Plot(_("Chance against outs"), "", _("Chance of hitting"), y_format=percent)
        self.errors = Plot(
            _("Error against outs"),
            _("Outs"),
            _("Error, in points"),
            y_format=lambda e: plain_tick(e * 100),
        )
        self.rows = TableView(_("The shortcuts for these outs"), 24)
        self.warning = label("", "callout", wrap=True)
        picture = column(row(self.draws, None), self.chances, self.errors)
        picture.setStretch(1, 3)
        picture.setStretch(2, 2)
        correction = label(
            _("Above 8 outs, correct times 4 by taking off a point for each further out."),
            "muted",
            wrap=True,
        )
        self.lay_out(
            picture,
            [self.outs, self.rows, correction, self.warning],
            Link(_("Drill the rule"), routes.drill("rule-of-4-and-2")),
            title=_("The rule of 4 and 2"),
            words=_(
                "Each out is worth about 2% for each card to come. So multiply your outs by 2 for "
                "one card, and by 4 for two. It is close up to about ten outs."
            ),
            term="Rule of 4 and 2",
            focus=self.outs,
        )
        self._show()

    def table(self) -> Grid:
        draw = self.draws.value
        errors = [_("{shortcut} error").format(shortcut=name) for name in draw.shortcuts]
        cells = [
            [share_cell(draw.exact(outs))]
            + [share_cell(rule(outs)) for rule in draw.shortcuts.values()]
            + [share_cell(draw.error(rule, outs)) for rule in draw.shortcuts.values()]
            for outs in OUTS
        ]
        return Grid(
            _("Outs"),
            list(_TICKS.values()),
            [pgettext("shortcut", "Exact"), *draw.shortcuts, *errors],
            cells,
        )

    def _show(self) -> None:
        draw, outs = self.draws.value, self.outs.value
        chances = [
            Series(OUTS, [draw.exact(n) for n in OUTS], "accent", pgettext("shortcut", "Exact"))
        ]
        errors = [Series([OUTS[0], OUTS[-1]], [0, 0], "accent", width=1)]
        cells = [[share_cell(draw.exact(outs)), TableCell()]]
        for (name, rule), token in zip(draw.shortcuts.items(), _TOKENS, strict=False):
            plain, error = token == _TOKENS[0], draw.error(rule, outs)
            ys = [rule(n) for n in OUTS], [draw.error(rule, n) for n in OUTS]
            for series, y in zip((chances, errors), ys, strict=True):
                series.append(Series(OUTS, y, token, name, plain, not plain, 1.5))
            cells.append(
                [share_cell(rule(outs)), TableCell(number(error * 100, 2, signed=True), error)]
            )
        chances.append(Series([outs], [draw.exact(outs)], "text", points=True, width=0))
        marks = [draw.error(rule, outs) for rule in draw.shortcuts.values()]
        errors.append(Series([outs] * len(marks), marks, "text", points=True, width=0))
        self.chances.show_series(chances, x_ticks=_TICKS)
        self.errors.show_series(errors, x_ticks=_TICKS)
        self.rows.show_grid(
            Grid(
                pgettext("shortcut", "Method"),
                [pgettext("shortcut", "Exact"), *draw.shortcuts],
                [_("Chance"), pgettext("shortcut", "Error")],
                cells,
            )
        )
        call, bet = flop_call(outs), HALF_POT_BET.call
        pot = HALF_POT_BET.pot - bet
        self.warning.setText(
            _(
                "Times 4 holds only when no more betting follows. Facing {bet} into {pot} on the "
                "flop, it values this call at {by_times_four}. The one card that the call buys is "
                "worth {for_one_card}."
            ).format(
                bet=money(bet),
                pot=money(pot),
                by_times_four=money(call.by_times_four, signed=True),
                for_one_card=money(call.for_one_card, signed=True),
            )
        )
