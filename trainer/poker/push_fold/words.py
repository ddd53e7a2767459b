"""Why a hand pushes, calls or folds."""

from trainer.core.formatting import big_blinds, number, percent, sentences
from trainer.core.words import _, pgettext
from trainer.poker.push_fold.equilibrium import (
    BIG_BLIND,
    Blind,
    solve_push_fold,
)
from trainer.poker.ranges.hand_range import CELLS, Cell

VERBS = {Blind.SMALL: pgettext("poker play", "push"), Blind.BIG: pgettext("poker play", "call")}
ASSUMPTIONS = _(
    "Assumes blinds of 0.5 and 1, no ante, and a small blind who only pushes or folds. Above "
    "about 10 big blinds, limps and small raises earn more with some hands."
)


def hand_words(stack: float, blind: Blind, cell: Cell) -> str:
    charts, place = solve_push_fold(stack).charts, CELLS.index(cell)
    chart, play = charts[blind], VERBS[blind]
    gain, equity = chart.gains[place], percent(chart.equities[place], 1)
    if blind is Blind.SMALL:
        folds = percent(1 - chart.met[place])
        start = _(
            "With {stack}, {cell} wins the blinds {folds} of the time, and has {equity} equity "
            "when called."
        ).format(stack=big_blinds(stack), cell=cell, folds=folds, equity=equity)
    else:
        pushes, needed = (
            percent(charts[Blind.SMALL].share),
            percent((stack - BIG_BLIND) / (2 * stack), 1),
        )
        start = _(
            "With {stack}, a call needs {needed} equity. {cell} has {equity} against the {pushes} "
            "pushed."
        ).format(stack=big_blinds(stack), needed=needed, cell=cell, equity=equity, pushes=pushes)
    if 0 < (share := chart.plays[place]) < 1:
        return sentences(
            start,
            _("It is on the edge: {play} it {share} of the time, or either way.").format(
                play=play, share=percent(share)
            ),
        )
    if abs(gain) < 0.005:
        return sentences(
            start, _("A {play} and a fold are within 0.01 bb of each other.").format(play=play)
        )
    gap = number(abs(gain))
    return sentences(
        start,
        _("A {play} is worth {gap} bb more than a fold.").format(play=play, gap=gap)
        if gain > 0
        else _("A {play} is worth {gap} bb less than a fold.").format(play=play, gap=gap),
    )
