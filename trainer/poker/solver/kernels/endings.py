"""What each hand wins at folds and showdowns, with exact card removal, in linear time.

Method: the opposing reach that a hand can meet is the total, less the subtotals of its two cards,
plus the hand that holds both. Sweeping both ranges from weak to strong gives the same sum over
weaker hands, and over weaker or level ones. Wins minus losses is those two less the whole.
Every ending on a board has the same order of hands, so eight share a sweep, one in each lane.
"""

from trainer.core.jit import kernel
from trainer.poker.solver.kernels.lanes import (
    Lanes,
    entry,
    lanes_to_rows,
    load,
    rows_to_lanes,
    spread,
    store,
)
from trainer.poker.solver.shapes import (
    LANES,
    PAST_STRONGEST,
    Scratch,
    SortedHands,
    WalkProgram,
)


@kernel
def settle(
    program: WalkProgram, hands: SortedHands, scratch: Scratch, group: int, board: int, hero: int
) -> None:
    """Fill the value row of each of the group's endings."""
    reach, value, gathered, swept, by_card = scratch
    widths, cards, twins, order, strengths, _ = hands
    endings, stakes, width = program.endings, program.stakes, program.width
    listed, villain, zero = endings.shape[1], 1 - hero, spread(0)
    own_start = (hero * order.shape[1] + board) * (width + 1)
    other_start = (villain * order.shape[1] + board) * (width + 1)

    def count(place: int) -> Lanes:
        """Add an opposing hand to its cards' subtotals."""
        hand = entry(order, place)
        weight = load(gathered, hand * LANES)
        high = entry(cards, 2 * (villain * width + hand))
        low = entry(cards, 2 * (villain * width + hand) + 1)
        store(by_card, high * LANES, load(by_card, high * LANES) + weight)
        store(by_card, low * LANES, load(by_card, low * LANES) + weight)
        return weight

    def blocked(hand: int) -> Lanes:
        high = entry(cards, 2 * (hero * width + hand))
        low = entry(cards, 2 * (hero * width + hand) + 1)
        return load(by_card, high * LANES) + load(by_card, low * LANES)

    for first in range(program.groups[group].endings, program.groups[group + 1].endings, LANES):
        for hand in range(0, entry(widths, villain), LANES):
            rows_to_lanes(reach, endings, villain * listed + first, hand, gathered)
        for card in range(52):
            store(by_card, card * LANES, zero)

        total, own, other = zero, own_start, other_start
        # Showdowns come first, so a batch that starts with a fold has none.
        for _ in range(width if stakes[2, first] > 0 else 0):
            level = entry(strengths, own)
            if level == PAST_STRONGEST:
                break
            while entry(strengths, other) < level:
                total += count(other)
                other += 1
            stronger = own
            while entry(strengths, stronger) == level:
                hand = entry(order, stronger)
                store(swept, hand * LANES, total - blocked(hand))
                stronger += 1
            while entry(strengths, other) == level:
                total += count(other)
                other += 1
            while own < stronger:
                hand = entry(order, own)
                store(swept, hand * LANES, load(swept, hand * LANES) + (total - blocked(hand)))
                own += 1
        while entry(strengths, other) != PAST_STRONGEST:
            total += count(other)
            other += 1

        by_fold, by_showdown = load(stakes, hero * listed + first), load(stakes, 2 * listed + first)
        own = own_start
        while entry(strengths, own) != PAST_STRONGEST:
            hand = entry(order, own)
            met = total - blocked(hand)
            twin = load(gathered, entry(twins, hero * width + hand) * LANES)
            won = by_showdown * (load(swept, hand * LANES) - met) + by_fold * (met + twin)
            store(swept, hand * LANES, won)
            own += 1
        for place in range(own, own_start + entry(widths, hero)):
            store(swept, entry(order, place) * LANES, zero)
        for hand in range(0, entry(widths, hero), LANES):
            lanes_to_rows(value, endings, 2 * listed + first, hand, swept)
