"""The user's results: four lines, and the sums by session, stakes, position and starting hand."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy, QStackedWidget

from trainer.analysis.histories.breakdown import Breakdown, ResultGroup, Split
from trainer.analysis.histories.results import Results, results, with_adjusted
from trainer.analysis.histories.search import MINE, HandSubset
from trainer.core.formatting import number
from trainer.core.glossary import term_name
from trainer.core.words import _, pgettext
from trainer.poker.ranges.hand_range import CELLS, Cell
from trainer.ui.poker.figure_grid import FigureGrid
from trainer.ui.poker.players.library import Library
from trainer.ui.poker.players.view import NO_OWN_HANDS, View
from trainer.ui.poker.strategy_grid import StrategyGrid
from trainer.ui.widgets.basics import ElidedLabel, added, boxed, column, label, panel, row
from trainer.ui.widgets.buttons import KeyButton, Segments
from trainer.ui.widgets.models import Field
from trainer.ui.widgets.notice import Notice
from trainer.ui.widgets.paged import PagedModel, PagedView
from trainer.ui.widgets.plot import Plot, Series

_LINES, _ALL_INS, _GROUPS = "results", "all-in values", "groups of results"
_HANDS = pgettext("how many", "Hands")
_WON, _LOST = pgettext("an amount", "Won"), term_name("EV lost")
_SPLITS = {
    Split.SESSION: pgettext("of poker", "Sessions"),
    Split.STAKES: pgettext("of a game", "Stakes"),
    Split.POSITION: _("Positions"),
    Split.CARDS: _("Starting hands"),
}


class WinningsView(View):
    def __init__(self, library: Library) -> None:
        super().__init__(library)
        self._results: Results | None = None
        self._breakdown: Breakdown | None = None
        self.title, self.caveat = ElidedLabel("title"), label("", "muted")
        self.unit = Segments({True: _("Money"), False: _("Big blinds")}, self._show_unit, key="U")
        self.figures, self.plot = FigureGrid(4), Plot(_("Your winnings"), _HANDS, "")
        self.figures.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        left = panel(row(self.title, self.unit), self.figures, self.plot, self.caveat, margin=12)

        self.split = Segments(_SPLITS, lambda _unused: self._sum_groups(), key="D")
        self.hands = KeyButton(pgettext("played ones", "Hands"), "H", self._show_hands, "primary")
        self.groups, self._parts = PagedModel(self._fields()), QStackedWidget()
        self.table = added(self._parts, PagedView(_("Your results in groups"), self.groups))
        self.grid, self.cell_words = (
            StrategyGrid(_("Your results by starting hand")),
            ElidedLabel(""),
        )
        self.shade = Segments(
            {False: _WON, True: _LOST}, lambda _unused: self._show_grid(), key="G"
        )
        below = row(self.cell_words, self.shade)
        self._grid_part = added(self._parts, boxed(column(self.grid, below, spacing=4)))
        right = panel(row(self.split, None, self.hands), self._parts, margin=10, spacing=6)
        right.setFixedWidth(584)

        self._filled, self._empty = boxed(row(left, right, spacing=10)), Notice(*NO_OWN_HANDS)
        self._empty.hide()
        self.setLayout(column(self._filled, self._empty))
        self.first_stop = self.table
        self.table.opened.connect(self._show_hands)
        self.grid.clicked.connect(self._show_hands)
        self.grid.activated.connect(self._show_hands)
        self.grid.chosen.connect(self._show_cell)

    @property
    def _in_money(self) -> bool:
        return bool(self._results and self._results.currency and self.unit.value)

    def _fields(self) -> list[Field[ResultGroup]]:
        def won(group: ResultGroup) -> str:
            assert self._breakdown is not None
            return self._breakdown.amount(
                group.won, group.money, in_money=self._in_money, signed=True
            )

        def lost(group: ResultGroup) -> str:
            assert self._breakdown is not None
            return self._breakdown.lost_text(group, in_money=self._in_money)

        def tone(group: ResultGroup) -> str:
            net = group.money if self._in_money else group.won
            return "good" if net > 0 else "bad" if net < 0 else ""

        return [
            Field(_("Group"), lambda group: group.label),
            Field(_HANDS, lambda group: f"{group.hands:,}", 80, numeric=True),
            Field(_WON, won, 112, True, tone),
            Field("bb/100", lambda group: number(group.per_100, 0, signed=True), 88, numeric=True),
            Field(_LOST, lost, 104, numeric=True),
        ]

    def reload(self) -> None:
        self.library.context.runner.cancel(_ALL_INS)
        self._results = None
        self.regrade()

    def regrade(self) -> None:
        if (sample := self.sample) and (book := self.book):
            before = self._results
            self.library.submit(_LINES, lambda *_unused: results(sample, book, before), self._show)

    def _show(self, found: Results | None) -> None:
        self._filled.setVisible(found is not None)
        self._empty.setVisible(found is None)
        if found is None:
            return
        self._show_lines(found)
        self._sum_groups()
        if not found.adjusted and not self.library.context.runner.is_busy(_ALL_INS):
            self.library.submit(
                _ALL_INS,
                lambda database, progress: with_adjusted(database, found, progress),
                self._show_lines,
            )

    def _show_lines(self, found: Results) -> None:
        self._results = found
        self.title.setText(found.title(in_money=self._in_money))
        self.caveat.setText(found.caveat)
        self.caveat.setVisible(bool(found.caveat))
        self.unit.setVisible(bool(found.currency))
        self.figures.show_figures(found.figures())
        lines = (
            (found.showdown, "info", _("Showdown"), 2, 1.5),
            (found.no_showdown, "bad", _("No showdown"), 3, 1.5),
            (found.adjusted, "good", term_name("All-in adjusted"), 1, 1.5),
            (found.total, "accent", _("Total"), 0, 2.5),
        )
        self.plot.set_labels(_HANDS, found.currency if self._in_money else _("Big blinds"))
        self.plot.show_series(
            [
                Series(
                    line.hands,
                    line.money if self._in_money else line.total,
                    token,
                    name,
                    dashes,
                    width=width,
                )
                for line, token, name, dashes, width in lines
                if line
            ]
        )

    def _show_unit(self, in_money: bool) -> None:
        if self._results:
            self._show_lines(self._results)
            self.table.viewport().update()
            self._show_grid()

    def _sum_groups(self) -> None:
        if (found := self._results) and (sample := self.sample):
            work = partial(Breakdown, sample.seat_index, found, self.split.value)
            self.library.submit(_GROUPS, lambda *_unused: work(), self._show_groups)

    def _show_groups(self, breakdown: Breakdown) -> None:
        before, self._breakdown = self._breakdown, breakdown
        had_focus, is_grid = self.first_stop.hasFocus(), breakdown.split is Split.CARDS
        self._parts.setCurrentWidget(self._grid_part if is_grid else self.table)
        self.first_stop = self.grid if is_grid else self.table
        if had_focus:
            self.take_focus()
        if before and before.split is not breakdown.split:
            self.groups.set_items([])
        self.groups.renew_source(len(breakdown), breakdown.groups)
        if self.table.row is None:
            self.table.select(0)
        self._show_grid()

    def _show_grid(self) -> None:
        if (breakdown := self._breakdown) and breakdown.split is Split.CARDS:
            self.grid.hands.show_cells(
                breakdown.grid(ev_lost=self.shade.value, in_money=self._in_money)
            )
            self.grid.choose(hand := self.grid.hand or CELLS[0])
            self._show_cell(hand)

    def _show_cell(self, hand: Cell) -> None:
        self.cell_words.setText(self.grid.hands.cells[CELLS.index(hand)].words)

    def _show_hands(self) -> None:
        if (breakdown := self._breakdown) is None:
            return
        if breakdown.split is Split.CARDS:
            group = breakdown.group(CELLS.index(self.grid.hand or CELLS[0]))
        elif self.groups.rowCount():
            group = self.groups.item(self.table.row or 0)
        else:
            return
        if group.hands:
            subset = HandSubset(breakdown.title_of(group), breakdown.hands_in(group.number))
            self.library.hands_wanted.emit(MINE, "", subset)
