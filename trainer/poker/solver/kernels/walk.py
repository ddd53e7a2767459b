"""One walk of the tree for one player, with every hand at once and no recursion.

Method: a board is opened (reach flows down to its street's leaves), the boards that follow it
are visited, and it is closed (values flow up, and are added to the deal that led to it).
A board that stands for several is counted that many times. Averaging the leaves over hands that
the suits make alike then gives exactly the sum over all of them.
"""

from trainer.core.jit import borrowing_kernel, inner_kernel
from trainer.core.lanes import entry, load_wide, spread_wide, store
from trainer.poker.solver.kernels.atomic import fetch_add
from trainer.poker.solver.kernels.decisions import ascend, descend
from trainer.poker.solver.kernels.endings import settle
from trainer.poker.solver.shapes import (
    CHUNK,
    CLOSE,
    HALTED,
    OPEN,
    TAKEN,
    TALLIED,
    Errand,
    Pieces,
    Scratch,
    SortedHands,
    WalkProgram,
)


@inner_kernel
def _even_out(
    program: WalkProgram, hands: SortedHands, scratch: Scratch, group: int, orbits: int, hero: int
) -> None:
    value, sums, counts = scratch.value, scratch.gathered, program.width
    width = entry(hands.widths, hero)
    for hand in range(width):
        sums[counts + hand] = 0
    for hand in range(width):
        sums[counts + entry(hands.orbits, orbits + hand)] += 1
    for leaf in range(program.groups[group].leaves, program.groups[group + 1].leaves):
        row = entry(program.leaves, leaf)
        for hand in range(0, width, CHUNK):
            store(sums, hand, spread_wide(0))
        for hand in range(width):
            sums[entry(hands.orbits, orbits + hand)] += value[row + hand]
        for hand in range(width):
            first = entry(hands.orbits, orbits + hand)
            value[row + hand] = sums[first] / sums[counts + first]


@borrowing_kernel
def walk(
    program: WalkProgram,
    hands: SortedHands,
    scratch: Scratch,
    errand: Errand,
    pieces: Pieces,
    most: int,
) -> None:
    """Takes up to `most` pieces, one at a time, while any are left."""
    reach, value, spans, tallies = scratch.reach, scratch.value, errand.spans, errand.tallies

    def make_visit(step: int, turn: int, hero: int) -> None:
        visit, width = pieces.visits[step], entry(hands.widths, hero)
        for group in range(spans[visit.street, 0], spans[visit.street, 1]):
            start, end = program.groups[group], program.groups[group + 1]
            decisions = range(max(start.decisions, spans[visit.street, 2]), end.decisions)
            if visit.phases & OPEN:
                descend(program, hands.widths, scratch, errand, turn, decisions, visit.base)
                for leaf in range(start.leaves, end.leaves):
                    for hand in range(0, width, CHUNK):
                        store(value, entry(program.leaves, leaf) + hand, spread_wide(0))
            if visit.phases & CLOSE:
                settle(program, hands, scratch, errand, group, visit.board, hero, visit.base)
                if visit.symmetric:
                    orbits = (hero * hands.orbits.shape[1] + visit.board) * program.width
                    _even_out(program, hands, scratch, group, orbits, hero)
                ascend(program, hands.widths, scratch, errand, turn, decisions, visit.base)
                chance = spread_wide(visit.copies / visit.unseen)
                unblocked = (hero * hands.unblocked.shape[1] + visit.card) * program.width
                for opening in range(start.openings, end.openings):
                    row, deal = program.openings[opening].row, program.openings[opening].deal_row
                    for hand in range(0, width, CHUNK):
                        share = chance * load_wide(hands.unblocked, unblocked + hand)
                        added = share * load_wide(value, row + hand)
                        store(value, deal + hand, load_wide(value, deal + hand) + added)

    def tally(hero: int, share: float) -> None:
        weight, rows = spread_wide(share), len(tallies) // 4
        for row in range(0, rows, CHUNK):
            at = 2 * hero * rows + row
            store(tallies, at, load_wide(tallies, at) + weight * load_wide(reach, row))
            store(
                tallies, at + rows, load_wide(tallies, at + rows) + weight * load_wide(value, row)
            )

    def move_rows(piece: int) -> None:
        """They are left at 0 for the next piece."""
        for index in range(len(pieces.rows)):
            row, kept = pieces.rows[index], (piece * len(pieces.rows) + index) * program.width
            for hand in range(0, program.width, CHUNK):
                store(pieces.results, kept + hand, load_wide(value, row + hand))
                store(value, row + hand, spread_wide(0))

    for _ in range(most):
        if fetch_add(pieces.state, HALTED, 0):
            break
        piece = fetch_add(pieces.state, TAKEN, 1)
        if piece >= len(pieces.bounds) - 1:
            break
        for turn in range(len(errand.discounts)):
            hero, tallied = (errand.hero + turn) % 2, errand.discounts[turn, TALLIED]
            for step in range(pieces.bounds[piece], pieces.bounds[piece + 1]):
                make_visit(step, turn, hero)
                visit = pieces.visits[step]
                if visit.street == 0 and visit.phases & CLOSE and tallied > 0:
                    tally(hero, tallied)
        move_rows(piece)
