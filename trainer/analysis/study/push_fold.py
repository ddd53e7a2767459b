"""The push or fold charts, as cells to draw and in words."""

from dataclasses import dataclass

from trainer.analysis.study.grid_cells import CellFigure, CellSlice, GridCell
from trainer.core.errors import ImpossibleInputError
from trainer.core.formatting import number, percent
from trainer.core.numbers import parse_amount
from trainer.core.words import _
from trainer.poker.push_fold.equilibrium import (
    MAX_STACK,
    MIN_STACK,
    Blind,
    PushFoldChart,
    solve_push_fold,
)
from trainer.poker.push_fold.words import VERBS, hand_words
from trainer.poker.ranges.hand_range import CELLS, Cell


@dataclass(frozen=True)
class Charts:
    stack: float
    headings: dict[Blind, str]
    cells: dict[Blind, list[GridCell]]
    summary: str


def parse_stack(text: str) -> float:
    stack = float(parse_amount(text, _("The stack"), "bb"))
    if not MIN_STACK <= stack <= MAX_STACK:
        raise ImpossibleInputError(
            _("The stack is from {least} to {most} big blinds.").format(
                least=MIN_STACK, most=MAX_STACK
            )
        )
    return stack


def charts_at(stack: float) -> Charts:
    solved = solve_push_fold(stack)
    pushes, calls = (percent(solved.charts[blind].share, 1) for blind in Blind)
    return Charts(
        stack,
        {
            Blind.SMALL: _("The small blind pushes {share}").format(share=pushes),
            Blind.BIG: _("The big blind calls {share}").format(share=calls),
        },
        {blind: [_cell(stack, blind, cell) for cell in CELLS] for blind in Blind},
        _result(solved.value),
    )


def _result(value: float) -> str:
    if not round(value, 3):
        return _("The small blind breaks even.")
    wins, loses = (
        _("The small blind wins {amount} bb a hand."),
        _("The small blind loses {amount} bb a hand."),
    )
    return (wins if value > 0 else loses).format(amount=number(abs(value), 3))


def _cell(stack: float, blind: Blind, cell: Cell) -> GridCell:
    chart: PushFoldChart = solve_push_fold(stack).charts[blind]
    place = CELLS.index(cell)
    plays, gain = float(chart.plays[place]), float(chart.gains[place])
    play = VERBS[blind] if plays == 1 else percent(plays) if plays else ""
    return GridCell(
        weight=1.0,
        slices=(CellSlice("act_call" if blind is Blind.BIG else "act_bet", plays),),
        notes={
            CellFigure.MIX: play,
            CellFigure.EV: number(gain, signed=True),
            CellFigure.EQUITY: percent(chart.equities[place]),
        },
        words=hand_words(stack, blind, cell),
    )
