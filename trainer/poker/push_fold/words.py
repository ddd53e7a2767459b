"""Why a hand pushes, calls or folds."""

from trainer.core.formatting import big_blinds, number, percent
from trainer.poker.push_fold.equilibrium import (
    BIG_BLIND,
    Blind,
    solve_push_fold,
)
from trainer.poker.ranges.hand_range import CELLS, Cell

VERBS = {Blind.SMALL: "push", Blind.BIG: "call"}
ASSUMPTIONS = (
    "Assumes blinds of 0.5 and 1, no ante, and a small blind who only pushes or folds. Above about "
    "10 big blinds, limps and small raises earn more with some hands."
)


def hand_words(stack: float, blind: Blind, cell: Cell) -> str:
    chart, place = solve_push_fold(stack).charts[blind], CELLS.index(cell)
    gain, equity, verb = chart.gains[place], percent(chart.equities[place], 1), VERBS[blind]
    if blind is Blind.SMALL:
        start = (
            f"With {big_blinds(stack)}, {cell} wins the blinds {percent(1 - chart.met[place])} of "
            f"the time, and has {equity} equity when called."
        )
    else:
        pushes = percent(solve_push_fold(stack).charts[Blind.SMALL].share)
        needed = percent((stack - BIG_BLIND) / (2 * stack), 1)
        start = (
            f"With {big_blinds(stack)}, a call needs {needed} equity. {cell} has {equity} against "
            f"the {pushes} pushed."
        )
    if 0 < (plays := chart.plays[place]) < 1:
        return f"{start} It is on the edge: {verb} it {percent(plays)} of the time, or either way."
    gap = f"{number(abs(gain))} bb" if abs(gain) >= 0.005 else "under 0.01 bb"
    if gain > 0:
        return f"{start} A {verb} is worth {gap} more than a fold."
    return f"{start} A {verb} is worth {gap} less than a fold."
