"""The push or fold charts, as cells to draw and in words."""

from dataclasses import dataclass

from trainer.core.errors import ImpossibleInputError
from trainer.core.formatting import number, percent
from trainer.core.numbers import parse_amount
from trainer.poker.live.turn import blinds_text
from trainer.poker.push_fold.equilibrium import (
    BIG_BLIND,
    MAX_STACK,
    MIN_STACK,
    Blind,
    Chart,
    solve_push_fold,
)
from trainer.poker.ranges import CELLS, Cell
from trainer.practice.study.grid_cells import Figure, GridCell, Slice

VERBS = {Blind.SMALL: "push", Blind.BIG: "call"}
ASSUMPTIONS = (
    "Assumes blinds of 0.5 and 1, no ante, and a small blind who only pushes or folds. Above about "
    "10 big blinds, limps and small raises earn more with some hands."
)


@dataclass(frozen=True)
class Charts:
    stack: float
    headings: dict[Blind, str]
    cells: dict[Blind, list[GridCell]]
    summary: str


def parse_stack(text: str) -> float:
    stack = float(parse_amount(text.lower().strip().removesuffix("bb"), "The stack"))
    if not MIN_STACK <= stack <= MAX_STACK:
        raise ImpossibleInputError(f"The stack is from {MIN_STACK} to {MAX_STACK} big blinds.")
    return stack


def charts_at(stack: float) -> Charts:
    solved = solve_push_fold(stack)
    pushes, calls = (percent(solved.charts[blind].share, 1) for blind in Blind)
    return Charts(
        stack,
        {
            Blind.SMALL: f"The small blind pushes {pushes}",
            Blind.BIG: f"The big blind calls {calls}",
        },
        {blind: [_cell(stack, blind, cell) for cell in CELLS] for blind in Blind},
        f"The small blind {_result(solved.value)}.",
    )


def _result(value: float) -> str:
    if not round(value, 3):
        return "breaks even"
    return f"{'wins' if value > 0 else 'loses'} {number(abs(value), 3)} bb a hand"


def hand_words(stack: float, blind: Blind, cell: Cell) -> str:
    chart, place = solve_push_fold(stack).charts[blind], CELLS.index(cell)
    gain, equity, verb = chart.gains[place], percent(chart.equities[place], 1), VERBS[blind]
    start = f"With {blinds_text(stack)} bb, "
    if blind is Blind.SMALL:
        start += (
            f"{cell} wins the blinds {percent(1 - chart.met[place])} of the time, and has {equity} "
            "equity when called."
        )
    else:
        pushes = percent(solve_push_fold(stack).charts[Blind.SMALL].share)
        needed = percent((stack - BIG_BLIND) / (2 * stack), 1)
        start += f"a call needs {needed} equity. {cell} has {equity} against the {pushes} pushed."
    if 0 < (plays := chart.plays[place]) < 1:
        return f"{start} It is on the edge: {verb} it {percent(plays)} of the time, or either way."
    amount = f"{number(abs(gain))} bb" if abs(gain) >= 0.005 else "under 0.01 bb"
    return f"{start} A {verb} is worth {amount} {'more' if gain > 0 else 'less'} than a fold."


def _cell(stack: float, blind: Blind, cell: Cell) -> GridCell:
    chart: Chart = solve_push_fold(stack).charts[blind]
    place = CELLS.index(cell)
    plays, gain = float(chart.plays[place]), float(chart.gains[place])
    play = VERBS[blind] if plays == 1 else percent(plays) if plays else ""
    return GridCell(
        weight=1.0,
        slices=(Slice("act_call" if blind is Blind.BIG else "act_bet", plays),),
        notes={
            Figure.MIX: play,
            Figure.EV: number(gain, signed=True),
            Figure.EQUITY: percent(chart.equities[place]),
        },
        words=hand_words(stack, blind, cell),
    )
