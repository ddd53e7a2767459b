"""Plans the sweep of each board, so that settling its endings takes no branch on a strength.

Method: every running sum of a sweep has a slot of its own: first those of the total, then those
of each card. Both ranges are merged from weak to strong, and each hand notes the slots that are
current just before its own strength and just after it.
"""

import numpy as np

from trainer.core.jit import kernel
from trainer.poker.solver.shapes import CARD_SLOTS, LANES, PAST_STRONGEST, SortedHands, Table


@kernel
def plan_sweeps(
    cards: Table, strengths: Table, order: Table, firsts: Table, hands: SortedHands
) -> None:
    """Fills `steps` and `marks`. The last hand of `strengths` and `order` is a spare, blocked one.

    `firsts` has, by player, the first slot of each card, and then that of the total.
    """
    steps, marks, width = hands.steps, hands.marks, hands.steps.shape[2]
    slots = np.empty(CARD_SLOTS + 1, np.uint16)
    for board in range(steps.shape[1]):
        for sweep in range(4):
            hero, villain, level_too = sweep // 2, 1 - sweep // 2, sweep % 2
            for card in range(CARD_SLOTS + 1):
                slots[card] = firsts[villain, card]
            place = 0
            for rank in range(width + 1):
                hand = order[hero, board, rank]
                while place < hands.widths[villain]:
                    other = order[villain, board, place]
                    strength = strengths[villain, board, other]
                    if strength >= strengths[hero, board, hand] + level_too:
                        break
                    is_blocked = strength == PAST_STRONGEST
                    steps[villain, board, place, 0] = LANES * (width if is_blocked else other)
                    for which in range(2):
                        card = cards[villain, other, which]
                        steps[villain, board, place, 1 + which] = slots[card]
                        slots[card] += LANES
                    place += 1
                if hand < width:
                    marks[hero, board, hand, 3 * level_too] = slots[CARD_SLOTS] + place * LANES
                    for which in range(2):
                        slot = slots[cards[hero, hand, which]]
                        marks[hero, board, hand, 3 * level_too + 1 + which] = slot
