"""Exploitability against iterations, on a scale of tenfold steps."""

from collections.abc import Sequence
from math import ceil, floor, log10

from trainer.core.words import _
from trainer.ui.widgets.plot import Plot, Series

_FLOOR = 1e-4  # percent of the pot
_MOST_DOTS = 30


class Convergence(Plot):
    def __init__(self) -> None:
        super().__init__(_("Exploitability as the solve runs"), _("Iterations"), "")

    def show_history(self, history: Sequence[tuple[int, float]], target: float) -> None:
        done = [count for count, _reached in history]
        levels = [log10(max(reached, _FLOOR)) for _count, reached in history]
        goal, last = log10(max(target, _FLOOR)), max([10, *done])
        low, high = floor(min([goal, *levels])), ceil(max([goal + 1, *levels]))
        name = _("Target {target:.2g}%").format(target=target)
        self.show_series(
            [
                Series(done, levels, points=len(done) <= _MOST_DOTS),
                Series([0, last], [goal, goal], "info", name, dashed=1, width=1),
            ],
            y_ticks={power: f"{10.0**power:g}%" for power in range(low, high + 1)},
            y_range=(low, high),
        )
