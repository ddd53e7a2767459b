"""One walk of the tree for one player, with every hand at once and no recursion.

Method: a board is opened (reach flows down to its street's leaves), the boards that follow it
are visited, and it is closed (values flow up, and are added to the deal that led to it).
A board that stands for several is counted that many times. Averaging the leaves over hands that
the suits make alike then gives exactly the sum over all of them.
"""

from trainer.core.jit import kernel
from trainer.poker.solver.kernels.decisions import ascend, descend
from trainer.poker.solver.kernels.endings import settle
from trainer.poker.solver.kernels.lanes import entry, load, spread, store
from trainer.poker.solver.shapes import (
    CLOSE,
    LANES,
    OPEN,
    Errand,
    Scratch,
    SortedHands,
    Table,
    WalkProgram,
)


@kernel
def _even_out(
    program: WalkProgram, hands: SortedHands, scratch: Scratch, group: int, orbits: int, hero: int
) -> None:
    value, sums, counts = scratch.value, scratch.swept, program.width
    width = entry(hands.widths, hero)
    for hand in range(width):
        sums[counts + hand] = 0
    for hand in range(width):
        sums[counts + entry(hands.orbits, orbits + hand)] += 1
    for leaf in range(program.groups[group].leaves, program.groups[group + 1].leaves):
        row = entry(program.leaves, leaf)
        for hand in range(0, width, LANES):
            store(sums, hand, spread(0))
        for hand in range(width):
            sums[entry(hands.orbits, orbits + hand)] += value[row + hand]
        for hand in range(width):
            first = entry(hands.orbits, orbits + hand)
            value[row + hand] = sums[first] / sums[counts + first]


@kernel
def walk(
    program: WalkProgram, hands: SortedHands, scratch: Scratch, errand: Errand, visits: Table
) -> None:
    value, hero, spans = scratch.value, errand.hero, errand.spans
    width = entry(hands.widths, hero)
    for index in range(len(visits)):
        visit = visits[index]
        for group in range(spans[visit.street, 0], spans[visit.street, 1]):
            start, end = program.groups[group], program.groups[group + 1]
            decisions = range(max(start.decisions, spans[visit.street, 2]), end.decisions)
            if visit.phases & OPEN:
                descend(program, hands.widths, scratch, errand, decisions, visit.base)
                for leaf in range(start.leaves, end.leaves):
                    for hand in range(0, width, LANES):
                        store(value, entry(program.leaves, leaf) + hand, spread(0))
            if visit.phases & CLOSE:
                settle(program, hands, scratch, group, visit.board, hero)
                if visit.symmetric:
                    orbits = (hero * hands.orbits.shape[1] + visit.board) * program.width
                    _even_out(program, hands, scratch, group, orbits, hero)
                ascend(program, hands.widths, scratch, errand, decisions, visit.base)
                chance = spread(visit.copies / visit.unseen)
                for opening in range(start.openings, end.openings):
                    row, deal = program.openings[opening].row, program.openings[opening].deal_row
                    for hand in range(0, width, LANES):
                        added = chance * load(value, row + hand)
                        store(value, deal + hand, load(value, deal + hand) + added)
