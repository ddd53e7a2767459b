"""The two push or fold charts, for the stack chosen."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QFrame, QSlider

from trainer.analysis.study.form import Form
from trainer.analysis.study.grid_cells import CellFigure
from trainer.analysis.study.push_fold import Charts, charts_at, parse_stack
from trainer.core.formatting import sentences
from trainer.core.glossary import define
from trainer.core.words import _
from trainer.poker.push_fold.equilibrium import MAX_STACK, MIN_STACK, Blind
from trainer.poker.push_fold.words import ASSUMPTIONS
from trainer.poker.ranges.hand_range import Cell
from trainer.ui import routes
from trainer.ui.context import Context
from trainer.ui.poker.fields import FormFields, TextField, field_row, side_panel
from trainer.ui.poker.strategy_grid import StrategyGrid
from trainer.ui.routes import Route
from trainer.ui.widgets.basics import label, panel, row, tip
from trainer.ui.widgets.buttons import KeyButton, Segments
from trainer.ui.widgets.pages import Page

_LANE = "push or fold"
_STEPS = 2  # of the slider, to a big blind
_EXAMPLE = Cell(13, 5, False)


class PushFoldPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.form = Form[float]({"stack": parse_stack}, lambda stack: stack, {"stack": "10"})
        field = TextField(_("Stack, in big blinds"), _("such as 12.5"), define("Effective stack"))
        self.fields = FormFields(self.form, {"stack": field}, self._solve)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setPageStep(2 * _STEPS)
        self.slider.setRange(MIN_STACK * _STEPS, MAX_STACK * _STEPS)
        self.slider.setAccessibleName(_("Stack"))
        self.slider.setMinimumHeight(18)
        self.slider.valueChanged.connect(lambda step: self.fields.put(stack=f"{step / _STEPS:g}"))
        self.figures = Segments(
            {each: each.label for each in CellFigure}, self._show_figure, key="V"
        )
        self.grids = {
            blind: StrategyGrid(_("The chart of the {blind}").format(blind=blind))
            for blind in Blind
        }
        self.headings = {blind: label(_("Solving…"), "strong") for blind in Blind}
        self.words = {blind: label("", wrap=True) for blind in Blind}
        self.summary = label("", "callout", wrap=True)
        self.setLayout(row(self._controls(), *map(self._chart, Blind), spacing=10))
        self._choose(_EXAMPLE)
        self._solve()

    def open(self, route: Route) -> None:
        self.slider.setFocus()

    def _controls(self) -> QFrame:
        title = label(_("Push or fold"), "title")
        title.setToolTip(tip(define("Push or fold")))
        about = _(
            "Heads-up with a short stack, the small blind goes all-in or folds. Neither player "
            "can gain by leaving these charts. Pick a hand to see why."
        )
        drill = KeyButton(
            _("Drill it"), "D", lambda: self.context.go(routes.drill("push-fold")), "primary"
        )
        return side_panel(
            270,
            title,
            label(about, wrap=True),
            4,
            field_row((self.fields["stack"], 1)),
            self.slider,
            4,
            self.figures,
            self.summary,
            label(sentences(_("An EV is the gain over folding."), ASSUMPTIONS), "muted", wrap=True),
            None,
            drill,
        )

    def _chart(self, blind: Blind) -> QFrame:
        self.grids[blind].chosen.connect(self._choose)
        self.words[blind].setFixedHeight(3 * self.fontMetrics().lineSpacing() + 4)
        self.words[blind].setAlignment(Qt.AlignmentFlag.AlignTop)
        return panel(self.headings[blind], self.grids[blind], self.words[blind], margin=12)

    def _solve(self) -> None:
        with QSignalBlocker(self.slider):
            self.slider.setValue(round(self.form.value * _STEPS))
        work = partial(charts_at, self.form.value)
        self.context.runner.submit(_LANE, lambda _progress: work(), self._show_charts)

    def _show_charts(self, charts: Charts) -> None:
        self.summary.setText(charts.summary)
        for blind, grid in self.grids.items():
            grid.hands.show_cells(charts.cells[blind])
            self.headings[blind].setText(charts.headings[blind])
        self._choose(self._hand)

    def _show_figure(self, figure: CellFigure) -> None:
        for grid in self.grids.values():
            grid.hands.show_figure(figure)

    def _choose(self, hand: Cell) -> None:
        self._hand = hand
        for blind, grid in self.grids.items():
            grid.choose(hand)
            self.words[blind].setText(grid.hands.cell(grid.currentIndex()).words)
