"""The real engine closes in on the endless deck as the shoe grows."""

from math import log2, nan

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QProgressBar

from trainer.blackjack.game.rules import decks_label
from trainer.core.formatting import number, percent
from trainer.core.glossary import define
from trainer.core.words import _, pgettext
from trainer.theory.casino import DECK_COUNTS, ShoeFigure, shoe_figure
from trainer.ui import routes
from trainer.ui.context import Context
from trainer.ui.lab.casino.controls import CasinoControls
from trainer.ui.lab.grid import Grid, TableCell, share_cell
from trainer.ui.lab.lesson import LessonPage, Link, evenly
from trainer.ui.lab.table_view import TableView
from trainer.ui.widgets.basics import Stat, column, label
from trainer.ui.widgets.plot import Plot, Series

_LANE = "lab decks"
_COLUMNS = [_("Engine"), _("Endless deck"), _("Gap, points")]
_PLACES = [log2(decks) for decks in DECK_COUNTS]


class DecksPage(LessonPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._figures: list[ShoeFigure] = []
        self.plot = Plot(
            _("Your edge against the number of decks"),
            _("Decks in the shoe"),
            _("Your edge"),
            y_format=lambda edge: percent(edge, 1),
        )
        self.rows = TableView(_("Engine and model"), 24)
        self.controls = CasinoControls(self._start)
        self.model = Stat(_("Endless deck"), "title", define("Endless deck"))
        self.engine = Stat(decks_label(DECK_COUNTS[-1]), "title")
        self.status = label("", "muted", wrap=True)
        self.progress = QProgressBar(maximum=len(DECK_COUNTS))
        self.progress.setAccessibleName(_("Shoes worked out"))
        self.lay_out(
            column(self.plot, self.rows),
            [evenly(self.model, self.engine), self.controls, self.status, self.progress],
            Link(_("See the real chart"), routes.STRATEGY_CHART),
            title=_("Two methods, one answer"),
            words=_(
                "The engine behind the advice tracks every card that leaves the shoe. The small "
                "model tracks none, and is worked out separately. The larger the shoe, the less "
                "one card matters, so the two must meet: doubling the decks about halves the gap."
            ),
            term="Endless deck",
        )

    def table(self) -> Grid:
        return self.rows.grid

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._next_shoe()

    def hideEvent(self, event: QHideEvent) -> None:
        """The engine would slow down whatever page comes next."""
        self.context.runner.cancel(_LANE)
        super().hideEvent(event)

    def _start(self) -> None:
        self._figures = []
        self._next_shoe()

    def _next_shoe(self) -> None:
        """One shoe at a time, so that the curve grows as they arrive."""
        casino, left = self.controls.casino, DECK_COUNTS[len(self._figures) :]
        self.progress.setValue(len(self._figures))
        self.progress.setVisible(bool(left))
        self._show(self._figures)
        if not left:
            self.status.setText(_("Basic strategy, with double after split and late surrender."))
            return
        self.status.setText(
            _("Working out the whole game for {decks}…").format(decks=decks_label(left[0]))
        )
        self.context.runner.submit(_LANE, lambda _progress: shoe_figure(casino, left[0]), self._add)

    def _add(self, figure: ShoeFigure) -> None:
        self._figures.append(figure)
        self._next_shoe()

    def _show(self, figures: list[ShoeFigure]) -> None:
        cells = [
            [
                share_cell(each.ev, 4, signed=True),
                share_cell(each.endless_ev, 4, signed=True),
                TableCell(number(each.gap * 100, 4), each.gap * 100),
            ]
            for each in figures
        ]
        cells += [[TableCell("…")] * len(_COLUMNS)] * (len(DECK_COUNTS) - len(figures))
        self.rows.show_grid(
            Grid(
                pgettext("blackjack", "Shoe"),
                [decks_label(n) for n in DECK_COUNTS],
                _COLUMNS,
                cells,
            )
        )
        self.model.show_figure(cells[0][1].text)
        self.engine.show_figure(cells[-1][0].text, "accent")
        endless = figures[0].endless_ev if figures else nan
        edges = [each.ev for each in figures]
        self.plot.show_series(
            [
                Series([0, _PLACES[-1]], [endless] * 2, "info", _("Endless deck"), dashed=True),
                Series(_PLACES[: len(edges)], edges, "accent", _("Engine"), points=True),
            ],
            x_ticks={place: f"{n:,}" for place, n in zip(_PLACES, DECK_COUNTS, strict=True)},
            x_range=(-0.1, _PLACES[-1] + 0.1),
            y_ticks=None if figures else {},
        )
