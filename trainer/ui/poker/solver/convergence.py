"""Exploitability against iterations, on a scale of tenfold steps."""

from importlib import import_module
from math import ceil, floor, log10
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from trainer.practice.solver.desk import Desk
from trainer.ui.widgets.basics import column, label

if TYPE_CHECKING:
    from trainer.ui.widgets.plot import Plot

_FLOOR = 1e-4  # percent of the pot
_ABOUT = (
    "How much a perfect opponent would win from this strategy. It falls as the solver runs, and "
    "under 0.5% of the pot is close enough to study."
)


class Convergence(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.plot: Plot | None = None
        self._drawn: object = None
        self._column = column(label(_ABOUT, "muted", wrap=True))
        self.setLayout(self._column)
        desk.runner.submit("plots", lambda _: import_module("pyqtgraph"), self._build)

    def _build(self, _: object) -> None:
        from trainer.ui.widgets.plot import Plot

        self.plot = Plot("Exploitability as the solve runs", "Iterations", "Of the pot")
        self._column.addWidget(self.plot, 1)
        self.refresh()

    def refresh(self) -> None:
        case, solve = self._desk.case, self._desk.solve
        if not (self.plot and case and solve) or self._drawn == (case, solve.history):
            return
        from trainer.ui.widgets.plot import Series

        self._drawn = case, (history := solve.history)
        steps = [iterations for iterations, _ in history]
        levels = [log10(max(reached, _FLOOR)) for _, reached in history]
        span, target = (0, max([10, *steps])), log10(case.accuracy)
        low, high = floor(min([target, *levels])), ceil(max([target + 1, *levels]))
        self.plot.show_series(
            [
                Series(steps, levels, "accent", "Exploitability", points=len(steps) < 30),
                Series(span, [target] * 2, "info", "Target", dashed=True, width=1.5),
            ],
            y_ticks={power: f"{10.0**power:g}%" for power in range(low, high + 1)},
            x_range=span,
            y_range=(low, high),
        )
