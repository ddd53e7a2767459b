"""What each hand wins at folds and showdowns, with exact card removal, in linear time.

Method: the opposing reach that a hand can meet is the total, less the subtotals of its two cards,
plus the hand that holds both. One sweep of the opposing range, from weak to strong, keeps every
running value of those sums. A hand looks them up over weaker hands, and over weaker or level ones.
Wins minus losses is those two less the whole. Every ending on a board has the same order of hands,
so eight share a sweep, one in each lane.
"""

from trainer.core.jit import inner_kernel
from trainer.core.lanes import (
    Lanes,
    entry,
    load,
    prefetch,
    spread,
    store,
)
from trainer.poker.solver.kernels.transposes import lanes_to_rows, rows_to_lanes
from trainer.poker.solver.shapes import (
    LANES,
    Errand,
    Scratch,
    Singles,
    SortedHands,
    WalkProgram,
)

_LINE = 16
"""Singles in a cache line. One line for every two hands is about the pace that a group needs."""


@inner_kernel
def settle(
    program: WalkProgram,
    hands: SortedHands,
    scratch: Scratch,
    errand: Errand,
    group: int,
    board: int,
    hero: int,
    base: int,
) -> None:
    """Fill the value row of each of the group's endings. Rows of blocked hands mean nothing.

    This work hardly touches main memory, so it meanwhile fetches what comes next: the hero's
    numbers in this group, and the opponent's in the one that is stored after it.
    """
    reach, value, gathered, sums = scratch.reach, scratch.value, scratch.gathered, scratch.sums
    steps, marks, ends = hands.steps, hands.marks, hands.ends
    endings, stakes, width = program.endings, program.stakes, program.width
    listed, villain, packed = endings.shape[1], 1 - hero, errand.is_packed
    parts = program.groups[group]
    own = base + (parts.ip_slot if hero else parts.oop_slot) >> packed
    other = base + (parts.next_oop_slot if hero else parts.next_ip_slot) >> packed
    averages = errand.averages if other < len(errand.averages) else errand.weights
    fetched = 0
    own_width, other_width = entry(hands.widths, hero), entry(hands.widths, villain)
    own_start = (hero * marks.shape[1] + board) * width
    other_start = (villain * marks.shape[1] + board) * width
    totals, won = villain * (len(sums) // 2), (width + 1) * LANES

    def met(total: Lanes, table: Singles, at: int) -> Lanes:
        return total - (load(sums, entry(table, at)) + load(sums, entry(table, at + 1)))

    for first in range(program.groups[group].endings, program.groups[group + 1].endings, LANES):
        for hand in range(0, other_width, LANES):
            rows_to_lanes(reach, endings, villain * listed + first, hand, gathered, hand * LANES)
        total = spread(0)
        for place in range(other_width):
            step = 3 * (other_start + place)
            weight = load(gathered, entry(steps, step))
            high, low = entry(steps, step + 1), entry(steps, step + 2)
            total += weight
            store(sums, totals + (place + 1) * LANES, total)
            store(sums, high + LANES, load(sums, high) + weight)
            store(sums, low + LANES, load(sums, low) + weight)

        by_fold, by_showdown = load(stakes, hero * listed + first), load(stakes, 2 * listed + first)
        has_showdowns = stakes[2, first] > 0  # they come first
        for eight in range(0, own_width, LANES):
            for lane in range(LANES):
                end, mark = 3 * (hero * width + eight + lane), 6 * (own_start + eight + lane)
                whole = met(total, ends, end)
                result = by_fold * (whole + load(gathered, entry(ends, end + 2)))
                if has_showdowns:
                    weaker = met(load(sums, entry(marks, mark)), marks, mark + 1)
                    not_stronger = met(load(sums, entry(marks, mark + 3)), marks, mark + 4)
                    result += by_showdown * (weaker + not_stronger - whole)
                store(gathered, won + lane * LANES, result)
                if lane % 2 == 0:
                    prefetch(errand.weights, own + fetched)
                    prefetch(errand.weights, other + fetched)
                    prefetch(averages, other + fetched)
                    fetched += _LINE >> packed
            lanes_to_rows(value, endings, 2 * listed + first, eight, gathered, won)
