"""Reach flows down through a group's decisions, and values flow back up.

Method: regret matching. A hand takes each action in proportion to the positive part of its
weight, or evenly if none is positive. Training discounts the old regrets and the old average,
then adds the new ones (Brown and Sandholm's discounted CFR).
"""

from trainer.core.jit import kernel
from trainer.poker.solver.kernels.lanes import Lanes, entry, if_above, load, spread, store
from trainer.poker.solver.shapes import (
    BEST,
    LANES,
    LEAST_WEIGHT,
    RESPOND,
    TRAIN,
    Errand,
    Program,
    Scratch,
    Table,
)

_LEAST_REACH = 1e-12
"""Smaller reaches become 0, since subnormal numbers are very slow on some processors."""
_STRAY = 1e-6
"""Added to a hand's reach in the average, so that it has a plan where it should never be."""
_TIE = 1e-5


@kernel
def descend(
    program: Program, widths: Table, scratch: Scratch, errand: Errand, span: range, base: int
) -> None:
    """The hero's own reach matters only to the average, so only training follows it."""
    reach, weights, averages, width = scratch.reach, errand.weights, errand.averages, program.width
    zero, one, fading = spread(0), spread(1), spread(errand.discounts[2])
    least, least_reach, stray = spread(LEAST_WEIGHT), spread(_LEAST_REACH), spread(_STRAY)

    def weight(place: int) -> Lanes:
        found = load(weights, place)
        return if_above(found, least, found, least)

    for index in span:
        decision = program.decisions[index]
        is_hero = decision.player == errand.hero
        if is_hero and errand.mode != TRAIN:
            continue
        actions, children, slot = decision.actions, decision.children, base + decision.slot
        source = decision.ip_reach if decision.player else decision.oop_reach
        for hand in range(0, entry(widths, decision.player), LANES):
            total = zero
            for action in range(actions):
                total += weight(slot + action * LANES)
            scale, before = one / total, load(reach, source + hand)
            for action in range(actions):
                chance = weight(slot) * scale
                after = before * chance
                row = children + action * width
                store(reach, row + hand, if_above(after, least_reach, after, zero))
                if is_hero:
                    store(averages, slot, load(averages, slot) * fading + (before + stray) * chance)
                slot += LANES


@kernel
def ascend(
    program: Program, widths: Table, scratch: Scratch, errand: Errand, span: range, base: int
) -> None:
    value, weights, width, mode = scratch.value, errand.weights, program.width, errand.mode
    zero, least, hands = spread(0), spread(LEAST_WEIGHT), entry(widths, errand.hero)
    kept_gain, kept_loss = spread(errand.discounts[0]), spread(errand.discounts[1])

    def larger(left: Lanes, right: Lanes) -> Lanes:
        return if_above(left, right, left, right)

    for countdown in range(len(span)):
        decision = program.decisions[span.stop - 1 - countdown]
        actions, row, children = decision.actions, decision.row, decision.children
        is_hero, slot = decision.player == errand.hero, base + decision.slot
        if not is_hero or mode == BEST:
            for hand in range(0, hands, LANES):
                result = load(value, children + hand)
                for action in range(1, actions):
                    worth = load(value, children + action * width + hand)
                    result = larger(result, worth) if is_hero else result + worth
                store(value, row + hand, result)
            continue
        responds = mode == RESPOND and entry(errand.free, slot // LANES) != 0
        for hand in range(0, hands, LANES):
            if responds:  # drop all but the best actions, and keep the old mix among those
                best = load(value, children + hand)
                for action in range(1, actions):
                    best = larger(best, load(value, children + action * width + hand))
                enough = best - larger(best, zero - best) * spread(_TIE)
                for action in range(actions):
                    worth = load(value, children + action * width + hand)
                    mix = larger(load(weights, slot + action * LANES), spread(1e-9))
                    store(weights, slot + action * LANES, if_above(enough, worth, zero, mix))
            total = result = zero
            for action in range(actions):
                weight = larger(load(weights, slot + action * LANES), least)
                total += weight
                result += weight * load(value, children + action * width + hand)
            result /= total
            store(value, row + hand, result)
            if mode == TRAIN:
                for action in range(actions):
                    old = load(weights, slot + action * LANES)
                    kept = if_above(
                        old, zero, kept_gain, if_above(zero - least, old, kept_loss, zero)
                    )
                    regret = load(value, children + action * width + hand) - result
                    store(weights, slot + action * LANES, old * kept + regret)
            slot += actions * LANES
