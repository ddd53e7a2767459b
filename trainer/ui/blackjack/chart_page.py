"""The three matrices, the house edge, and the figures of the cell pointed at."""

from PySide6.QtWidgets import QFrame, QGridLayout

from trainer.blackjack.counting.indices import NOTATION, IndexedChart
from trainer.blackjack.counting.library import chart_for, indexed_chart
from trainer.blackjack.game.hand import TEN
from trainer.blackjack.game.situation import Action
from trainer.blackjack.strategy.chart import CellPrices, Chart, Matrix, Place
from trainer.core.errors import TrainerError
from trainer.core.formatting import number, percent, sentences
from trainer.core.glossary import define
from trainer.core.words import _
from trainer.practice.blackjack.count_settings import COUNTING, METHOD, is_counting
from trainer.practice.blackjack.settings import RULES, STANDARD
from trainer.ui.blackjack.chart_pdf import LEGEND, write_chart_pdf
from trainer.ui.blackjack.chart_view import ChartModel, GridView
from trainer.ui.blackjack.hint_panel import WIDTH
from trainer.ui.context import Context
from trainer.ui.routes import Route
from trainer.ui.widgets.bars import BarRows, ev_bars
from trainer.ui.widgets.basics import Stat, column, label, panel, row, say, scrolling
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.dialog import file_to_save
from trainer.ui.widgets.pages import Page

_LANE, _INDEX_LANE = "chart page", "chart indices"
_EXCEPTION = _(
    "The chart has one play for each total. With three or more cards another is often a little "
    "better, and where it is, both count as right."
)


class ChartPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.chart: Chart | None = None
        self._place = Place(Matrix.HARD, 16, TEN)
        self.models = {matrix: ChartModel(matrix) for matrix in Matrix}
        self.grids = {matrix: GridView(model) for matrix, model in self.models.items()}
        self.edge = Stat(_("House edge"), "headline", define("House edge"))
        self.edge_words = label("", "muted", wrap=True)
        self.subject, self.play = label("", "caption"), label("", "title", wrap=True)
        self.captions = label("", "caption"), label("", "caption")
        self.bars = BarRows(_("EVs with two cards")), BarRows(_("EVs with three or more cards"))
        self.exception = label("", "muted", wrap=True)
        self.saved = label("", "muted", wrap=True)
        self.print_button = KeyButton(_("Save as a one-page PDF"), "P", self._ask_for_file)
        self.strategy: IndexedChart | None = None
        self.legend = label(LEGEND, "muted", wrap=True)
        self._wants_indices = False
        self.index_words = label("", "callout", wrap=True)
        self.index_button = KeyButton(_("Add my index plays"), "I", self._toggle_indices)
        figures = column(
            self.edge,
            self.edge_words,
            12,
            column(self.subject, self.play, spacing=2),
            self.index_words,
            4,
            *(widget for pair in zip(self.captions, self.bars, strict=True) for widget in pair),
            self.exception,
            None,
            self.legend,
        )
        side = panel(scrolling(figures), self.saved, self.index_button, self.print_button)
        side.setFixedWidth(WIDTH)
        self.setLayout(row(self._matrices(), side, spacing=10))
        self.saved.hide()
        for grid in self.grids.values():
            grid.pointed.connect(self._point_at)
        context.settings.watch(self._compute, RULES)
        context.settings.watch(self._find_indices, RULES, METHOD)
        context.settings.watch(self._offer_indices, COUNTING, STANDARD)
        self._offer_indices()
        self._compute()

    def open(self, route: Route) -> None:
        """The route may end with the key of a cell."""
        place = Place.from_key(route.first) if route.first else self._place
        self._pick(place)
        self.grids[place.matrix].setFocus()

    def _pick(self, place: Place) -> None:
        self.grids[place.matrix].pick(place)
        self._point_at(place)

    def _matrices(self) -> QFrame:
        layout = QGridLayout()
        layout.setSpacing(12)
        spans = {Matrix.HARD: (0, 0, 2, 1), Matrix.SOFT: (0, 1, 1, 1), Matrix.PAIR: (1, 1, 1, 1)}
        for matrix, grid in self.grids.items():
            heading = row(
                label(matrix.heading, "strong"), None, label(_("Dealer shows"), "caption")
            )
            layout.addLayout(column(heading, grid, spacing=2), *spans[matrix])
        return panel(layout)

    def _compute(self) -> None:
        rules = self.context.settings[RULES]
        self._show_chart(None)
        self.context.runner.submit(_LANE, lambda _: chart_for(rules), self._show_chart)

    def _offer_indices(self) -> None:
        counting = is_counting(self.context.settings)
        self.index_button.setVisible(counting)
        self._wants_indices &= counting
        self._find_indices()

    def _toggle_indices(self) -> None:
        self._wants_indices = not self._wants_indices
        self._find_indices()

    def _find_indices(self) -> None:
        rules, method = self.context.settings[RULES], self.context.settings[METHOD]
        self.context.runner.cancel(_INDEX_LANE)
        self._show_indices(None)
        if self._wants_indices:
            self.index_button.setText(_("Working out your index plays…"))
            self.context.runner.submit(
                _INDEX_LANE,
                lambda tell: indexed_chart(rules, method, tell),
                self._show_indices,
            )

    def _show_indices(self, strategy: IndexedChart | None) -> None:
        self.strategy = strategy
        self.index_button.setText(_("Hide my index plays") if strategy else _("Add my index plays"))
        self.print_button.setText(_("Save as a PDF") if strategy else _("Save as a one-page PDF"))
        self.legend.setText(sentences(LEGEND, NOTATION if strategy else ""))
        self.edge_words.setVisible(strategy is None)
        for model in self.models.values():
            model.strategy = strategy
            model.show_chart(self.chart)
        self._pick(self._place)

    def _show_chart(self, chart: Chart | None) -> None:
        self.chart = chart
        for model in self.models.values():
            model.show_chart(chart)
        self._pick(self._place)  # a model forgets its cursor when it is filled
        self.print_button.setEnabled(chart is not None)
        if chart is None:
            self.edge.show_figure("…")
            self.edge_words.setText(_("Working out the chart for these rules."))
            return
        self.edge.show_figure(percent(-chart.basic_ev, 3), "accent")
        favours = _("Below zero, the game favours you.") * (chart.basic_ev > 0)
        edge = percent(-chart.optimal_ev, 3)
        basis = _(
            "For a freshly shuffled shoe, played by this chart. Playing every hand by its exact "
            "cards makes it {edge}."
        ).format(edge=edge)
        self.edge_words.setText(sentences(favours, basis))

    def _point_at(self, place: Place) -> None:
        self._place = place
        by_count = self.strategy.words(place) if self.strategy else ""
        say(self.index_words, by_count, "accent")
        if self.chart is None:
            return
        cell = self.chart.cells[place]
        self.subject.setText(place.title.upper())
        say(self.play, "" if by_count else cell.words)
        early = self.chart.rules.asks_surrender_before_peek(place.up)
        two_cards = (
            _("EV per bet, two cards, before the peek") if early else _("EV per bet, two cards")
        )
        self._show_hands(0, two_cards, cell.two_cards)
        self._show_hands(1, _("EV per bet, three or more cards"), cell.longer)
        say(self.exception, _EXCEPTION * (cell.longer_hands_differ and not self.strategy))

    def _show_hands(self, position: int, caption: str, hands: CellPrices) -> None:
        evs = {action.value: ev for action, ev in hands.evs.items()}
        best = max(evs, key=evs.__getitem__, default="")
        say(self.captions[position], caption.upper() if evs else "")
        self.bars[position].show_bars(
            ev_bars(
                evs, lambda each: Action(each).label, lambda ev: number(ev, 4, signed=True), best
            )
        )

    def _ask_for_file(self) -> None:
        path = file_to_save(self, _("Save the chart"), "blackjack-chart.pdf", "PDF (*.pdf)")
        if path and self.chart:
            try:
                strategy = self.strategy or IndexedChart(self.chart)
                write_chart_pdf(strategy, path, self.context.settings[METHOD].system)
                say(self.saved, _("Saved as {path}").format(path=path), "good")
            except TrainerError as error:
                say(self.saved, str(error), "bad")
