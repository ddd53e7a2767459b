import numpy as np
import pytest

from trainer.core.formatting import percent
from trainer.ui.theme import colour
from trainer.ui.widgets.plot import Plot, Series, plain_tick
from trainer.ui.widgets.plot_axis import Axis


@pytest.mark.parametrize(
    ("axis", "length", "texts"),
    [
        (Axis(plain_tick, -3, 104), 300, ["0", "20", "40", "60", "80", "100"]),
        (Axis(plain_tick, -3, 104), 100, ["0", "50", "100"]),
        (Axis(percent, -0.012, 0.021), 900, ["−1%", "0%", "1%", "2%"]),
        (Axis(plain_tick, 0, 5, {1: "one", 9: "nine"}), 300, ["one"]),
    ],
)
def test_ticks_are_round_have_room_and_all_differ(axis, length, texts):
    assert list(axis.ticks(length, lambda text: 40).values()) == texts


def test_a_line_runs_across_the_plot_and_leaves_its_gap(qtbot):
    qtbot.addWidget(plot := Plot("A plot", "", ""))
    plot.resize(600, 200)
    plot.show_series([Series([0, 1, 1.5, 2, 3], [5, 5, np.nan, 5, 5], "bad", width=4)])
    picture = plot.grab().toImage()
    inked = [
        any(picture.pixelColor(across, down) == colour("bad") for down in range(200))
        for across in (120, 300, 500)
    ]
    assert inked == [True, False, True]
