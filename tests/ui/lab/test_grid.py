import csv
from io import StringIO
from math import inf

import pytest

from trainer.theory.matrix_game import COIN_GAME
from trainer.theory.typed_game import TypedGame
from trainer.ui.lab.equilibrium.editor import PayoffModel
from trainer.ui.lab.grid import FigureTableModel, Grid, TableCell, share_cell


def copied(*cells, point="."):
    text = Grid("", ["row"], ["column"] * len(cells), [cells]).as_tab_separated(point)
    _, (_, *fields) = csv.reader(StringIO(text), delimiter="\t")
    return fields


def test_numbers_are_copied_bare_and_in_full():
    cells = (
        share_cell(-0.125),
        TableCell("1,098,240", 1098240),
        TableCell("0", -1e-18),
        TableCell("10", 10.0),
    )
    assert copied(*cells) == ["-0.125", "1098240", "0", "10"]
    assert copied(share_cell(0.5), point=",") == ["0,5"]
    assert float(*copied(share_cell(4 / 2598960))) == pytest.approx(4 / 2598960, rel=1e-8)
    assert copied(TableCell("Any size", inf)) == ["Any size"]


def test_text_stays_text():
    texts = "=1+1", "a\tb\nc", '"quoted'
    assert copied(*map(TableCell, texts)) == ["'=1+1", "a b c", '"quoted']


def test_the_models_keep_qts_rules(qtmodeltester):
    payoffs = PayoffModel(TypedGame.of(COIN_GAME))
    for model in (FigureTableModel(), payoffs):
        qtmodeltester.check(model)
        for grid in (payoffs.as_grid(), payoffs.as_grid(), Grid(), payoffs.as_grid()):
            model.set_grid(grid)
        qtmodeltester.check(model)
        assert model.index(0, 1).data() == "−2"
