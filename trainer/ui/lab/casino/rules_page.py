"""The casino's rules added one at a time, and what each does to the edge."""

from trainer.blackjack.game.rules import MAX_DECKS, Rules, decks_label
from trainer.core.formatting import percent
from trainer.core.glossary import define
from trainer.core.words import _, pgettext
from trainer.theory.casino import Rung, ShoeFigure, ladder, shoe_figure
from trainer.ui import routes
from trainer.ui.context import Context
from trainer.ui.lab.casino.controls import CasinoControls
from trainer.ui.lab.dial import Dial
from trainer.ui.lab.grid import Grid, TableCell, share_cell
from trainer.ui.lab.lesson import LessonPage, Link, evenly
from trainer.ui.lab.table_view import TableView
from trainer.ui.widgets.basics import Stat, column, label
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.plot import Plot, Series

_COLUMNS = [
    pgettext("outcome", "Win"),
    pgettext("blackjack", "Push"),
    pgettext("outcome", "Lose"),
    pgettext("rule", "Change"),
    _("Your edge"),
]
_TICKS = (
    pgettext("rule", "Class"),
    "EV",
    pgettext("rule", "Aces"),
    pgettext("rule", "Bonus"),
    pgettext("blackjack", "Double"),
    pgettext("blackjack", "Split"),
    _("Surr."),
    pgettext("blackjack", "Shoe"),
)
_OPENS_ON = 2
_SHOE_WORDS = _(
    "Cards that are dealt do not come back. This is the real engine's figure for basic "
    "strategy. Counters go on from here: they bet more when the cards left favour them, alone "
    "or in a team whose spotters call in a big bettor."
)


class RulesPage(LessonPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._rungs: list[Rung] = []
        self._shoe: ShoeFigure | None = None
        self._reached = _OPENS_ON
        self.plot = Plot(_("Your edge, rule by rule"), "", _("Your edge"), y_format=percent)
        self.rows = TableView(_("The rules"), 26, pickable=True)
        self.controls = CasinoControls(self._compute)
        self.decks = Dial(
            pgettext("blackjack", "Shoe"),
            range(1, MAX_DECKS + 1),
            Rules().decks,
            decks_label,
            self._price_shoe,
        )
        self.edge = Stat(_("Your edge"), "headline", define("Edge"))
        self.added = label(_("Working it out…"), "callout", wrap=True)
        self.add = KeyButton(_("Add a rule"), "A", lambda: self.rows.pick(self._reached + 1))
        self.undo = KeyButton(_("Take back"), "T", lambda: self.rows.pick(self._reached - 1))
        self.lay_out(
            column(self.plot, self.rows),
            [
                evenly(self.undo, self.add, spacing=8),
                self.edge,
                self.added,
                self.controls,
                self.decks,
            ],
            Link(_("Play at the table"), routes.BLACKJACK_TABLE),
            title=_("Where the edge goes"),
            words=_(
                "Add the rules one by one. You never win half the rounds: the game is nearly fair "
                "because some wins pay more."
            ),
            term="House edge",
            focus=self.rows,
        )
        self.rows.picked.connect(self._reach)
        self._compute()

    def table(self) -> Grid:
        return self.rows.grid

    def _compute(self) -> None:
        casino = self.controls.casino
        self.context.runner.cancel("lab shoe")
        self.context.runner.submit("lab rules", lambda _: ladder(casino), self._show_ladder)

    def _show_ladder(self, rungs: list[Rung]) -> None:
        self._rungs = rungs
        self._price_shoe()
        self.rows.pick(self._reached)

    def _price_shoe(self) -> None:
        casino, decks = self.controls.casino, self.decks.value
        self._show_shoe(None)
        self.context.runner.submit(
            "lab shoe", lambda _: shoe_figure(casino, decks), self._show_shoe
        )

    def _show_shoe(self, shoe: ShoeFigure | None) -> None:
        self._shoe = shoe
        self._reach(self._reached)

    def _reach(self, place: int) -> None:
        self._reached, rungs, shoe = place, self._rungs, self._shoe
        if not rungs:
            return
        self.add.setEnabled(place < len(rungs))
        self.undo.setEnabled(place > 0)
        edges = [rung.outcome.ev for rung in rungs] + ([shoe.ev] if shoe else [])
        known = place < len(edges)
        self.edge.show_figure(percent(edges[place], 3, signed=True) if known else "…", "accent")
        self.added.setText(rungs[place].words if place < len(rungs) else _SHOE_WORDS)
        self.rows.show_grid(self._grid())
        shown = edges[: place + 1]
        self.plot.show_series(
            [
                Series([0, len(rungs)], [0, 0], "muted", _("A fair game"), dashed=True, width=1),
                Series(range(len(shown)), shown, "accent", _("With the rules so far"), points=True),
            ],
            x_ticks=dict(enumerate(_TICKS)),
            x_range=(-0.3, len(rungs) + 0.3),
            y_range=(min(edges) - 0.003, 0.004),
        )

    def _grid(self) -> Grid:
        lines = [
            [*map(share_cell, rung.outcome[:3]), *_edge_cells(rung.change, rung.outcome.ev)]
            for rung in self._rungs
        ]
        shoe = self._shoe
        edge = _edge_cells(shoe.gap, shoe.ev) if shoe else [TableCell("…")] * 2
        lines.append([TableCell("–", token="muted")] * 3 + edge)
        for place in range(self._reached + 1, len(lines)):
            lines[place] = [TableCell()] * (len(_COLUMNS) - 1) + [
                TableCell(_("not added"), token="muted")
            ]
        names = [
            *(rung.name for rung in self._rungs),
            _("A shoe of {decks}").format(decks=decks_label(self.decks.value)),
        ]
        return Grid(_("Rule"), names, _COLUMNS, lines)


def _edge_cells(change: float | None, edge: float) -> list[TableCell]:
    moved = TableCell() if change is None else share_cell(change, 3, signed=True)
    return [moved, share_cell(edge, 3, signed=True)]
