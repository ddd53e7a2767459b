"""The real engine closes in on the endless deck as the shoe grows."""

from math import log2

from PySide6.QtWidgets import QProgressBar

from trainer.core.formatting import counted, number, percent
from trainer.core.glossary import define
from trainer.theory.casino import DECK_COUNTS, ShoeFigure, growing_shoe
from trainer.ui.context import Context
from trainer.ui.lab.casino.controls import CasinoControls
from trainer.ui.lab.grid import Cell, Grid, share_cell
from trainer.ui.lab.grid_view import TableView
from trainer.ui.lab.lesson import Lesson, Link, evenly
from trainer.ui.widgets.basics import Stat, column, label
from trainer.ui.widgets.plot import Plot, Series

_PLACES = [log2(decks) for decks in DECK_COUNTS]


class DecksPage(Lesson):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.plot = Plot(
            "Your edge against the number of decks",
            "Decks in the shoe",
            "Your edge",
            y_format=lambda edge: percent(edge, 1),
        )
        self.rows = TableView("Engine and model", 24)
        self.controls = CasinoControls(self._compute)
        self.model = Stat("Endless deck", "title", define("Endless deck"))
        self.engine = Stat(counted(DECK_COUNTS[-1], "deck"), "title")
        self.status = label("", "muted", wrap=True)
        self.progress = QProgressBar(maximum=100)
        self.progress.setAccessibleName("Shoes worked out")
        self.lay_out(
            column(self.plot, self.rows),
            [evenly(self.model, self.engine), self.controls, self.status, self.progress],
            Link("See the real chart", "blackjack/chart"),
            title="Two methods, one answer",
            words="The engine behind the advice tracks every card that leaves the shoe. The small "
            "model tracks none, and is worked out separately. The larger the shoe, the less one "
            "card matters, so the two must meet: doubling the decks about halves the gap.",
            term="Endless deck",
        )
        self._compute()

    def table(self) -> Grid:
        return self.rows.grid

    def _compute(self) -> None:
        casino = self.controls.casino
        self.status.setText("Working out the whole game for each shoe…")
        self.progress.setValue(0)
        self.progress.show()
        self._show([])
        self.context.runner.submit(
            "lab decks",
            lambda progress: growing_shoe(casino, progress),
            self._finish,
            progress=lambda share: self.progress.setValue(round(share * 100)),
        )

    def _finish(self, figures: list[ShoeFigure]) -> None:
        self.progress.hide()
        self.status.setText("Basic strategy, with double after split and late surrender.")
        self._show(figures)

    def _show(self, figures: list[ShoeFigure]) -> None:
        names, series = [counted(decks, "deck") for decks in DECK_COUNTS], []
        cells = [[Cell("…")] * 3] * len(names)
        self.model.show_figure("…")
        self.engine.show_figure("…")
        if figures:
            endless = figures[-1].ev - figures[-1].gap
            self.model.show_figure(percent(endless, 4, signed=True))
            self.engine.show_figure(percent(figures[-1].ev, 4, signed=True), "accent")
            cells = [
                [
                    share_cell(each.ev, 4, signed=True),
                    share_cell(endless, 4, signed=True),
                    Cell(number(each.gap * 100, 4), each.gap * 100),
                ]
                for each in figures
            ]
            series = [
                Series([0, _PLACES[-1]], [endless] * 2, "info", "Endless deck", dashed=True),
                Series(_PLACES, [each.ev for each in figures], "accent", "Engine", points=True),
            ]
        self.rows.show_grid(Grid("Shoe", names, ["Engine", "Endless deck", "Gap, points"], cells))
        self.plot.show_series(
            series,
            x_ticks={place: str(decks) for place, decks in zip(_PLACES, DECK_COUNTS, strict=True)},
            x_range=(-0.1, _PLACES[-1] + 0.1),
            y_range=None if figures else (-0.005, 0.002),
        )
