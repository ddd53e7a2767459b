"""Reach flows down through a group's decisions, and values flow back up.

Method: regret matching. A hand takes each action in proportion to the positive part of its
weight, or evenly if none is positive. Training discounts the old regrets and the old average,
then adds the new ones (Brown and Sandholm's discounted CFR).

numba inlines an inner function at each call, so calling one with the usual counts of actions as
constants gives copies whose short loops are unrolled.
"""

from trainer.core.jit import kernel
from trainer.poker.solver.kernels.lanes import entry, if_above, larger, load, spread, store
from trainer.poker.solver.shapes import (
    BEST,
    LANES,
    LEAST_WEIGHT,
    RESPOND,
    TRAIN,
    Errand,
    Scratch,
    Table,
    WalkProgram,
)

_LEAST_REACH = 1e-12
"""Smaller reaches become 0, since subnormal numbers are very slow on some processors."""
_STRAY = 1e-6
"""Added to a hand's reach in the average, so that it has a plan where it should never be."""
_TIE = 1e-5
_LEAST_KEPT = 1e-9


@kernel
def descend(
    program: WalkProgram, widths: Table, scratch: Scratch, errand: Errand, span: range, base: int
) -> None:
    """The hero's own reach matters only to the average, so only training follows it."""
    reach, weights, averages, width = scratch.reach, errand.weights, errand.averages, program.width
    zero, one, fading = spread(0), spread(1), spread(errand.discounts[2])
    least, least_reach, stray = spread(LEAST_WEIGHT), spread(_LEAST_REACH), spread(_STRAY)

    def share_out(actions: int, player: int, start: int, source: int, children: int) -> None:
        is_hero = player == errand.hero
        for hand in range(0, entry(widths, player), LANES):
            total, slot = zero, start + hand * actions
            for action in range(actions):
                total += larger(load(weights, slot + action * LANES), least)
            scale, before = one / total, load(reach, source + hand)
            for action in range(actions):
                place, row = slot + action * LANES, children + action * width
                chance = larger(load(weights, place), least) * scale
                after = before * chance
                store(reach, row + hand, if_above(after, least_reach, after, zero))
                if is_hero:
                    added = (before + stray) * chance
                    store(averages, place, load(averages, place) * fading + added)

    is_averaged = errand.mode == TRAIN and base < len(averages)
    for index in span:
        decision = program.decisions[index]
        actor, first = decision.player, base + decision.slot
        if actor != errand.hero or is_averaged:
            above = decision.ip_reach if actor else decision.oop_reach
            if decision.actions == 2:
                share_out(2, actor, first, above, decision.children)
            elif decision.actions == 3:
                share_out(3, actor, first, above, decision.children)
            else:
                share_out(decision.actions, actor, first, above, decision.children)


@kernel
def ascend(
    program: WalkProgram, widths: Table, scratch: Scratch, errand: Errand, span: range, base: int
) -> None:
    value, weights, width, mode = scratch.value, errand.weights, program.width, errand.mode
    zero, least, hands = spread(0), spread(LEAST_WEIGHT), entry(widths, errand.hero)
    kept_gain, kept_loss = spread(errand.discounts[0]), spread(errand.discounts[1])

    def gather(actions: int, row: int, children: int, best: bool) -> None:
        for hand in range(0, hands, LANES):
            result = load(value, children + hand)
            for action in range(1, actions):
                worth = load(value, children + action * width + hand)
                result = larger(result, worth) if best else result + worth
            store(value, row + hand, result)

    def keep_best(actions: int, start: int, row: int, children: int) -> None:
        """Drop all but the actions that match the row's value, and keep the mix among those."""
        for hand in range(0, hands, LANES):
            top = load(value, row + hand)
            enough = top - larger(top, zero - top) * spread(_TIE)
            for action in range(actions):
                place = start + hand * actions + action * LANES
                worth = load(value, children + action * width + hand)
                mix = larger(load(weights, place), spread(_LEAST_KEPT))
                store(weights, place, if_above(enough, worth, zero, mix))

    def play(actions: int, start: int, row: int, children: int) -> None:
        for hand in range(0, hands, LANES):
            total, result, slot = zero, zero, start + hand * actions
            for action in range(actions):
                weight = larger(load(weights, slot + action * LANES), least)
                total += weight
                result += weight * load(value, children + action * width + hand)
            result /= total
            store(value, row + hand, result)
            if mode == TRAIN:
                for action in range(actions):
                    old = load(weights, slot + action * LANES)
                    loss = if_above(zero - least, old, kept_loss, zero)
                    kept = old * if_above(old, zero, kept_gain, loss)
                    regret = load(value, children + action * width + hand) - result
                    store(weights, slot + action * LANES, kept + regret)

    for countdown in range(len(span)):
        decision = program.decisions[span.stop - 1 - countdown]
        count, own, below = decision.actions, decision.row, decision.children
        is_hero, first = decision.player == errand.hero, base + decision.slot
        responds = is_hero and mode == RESPOND and entry(errand.free, first // LANES) != 0
        if responds or not is_hero or mode == BEST:
            if count == 2:
                gather(2, own, below, is_hero)
            else:
                gather(count, own, below, is_hero)
        if responds:
            keep_best(count, first, own, below)
        if is_hero and mode != BEST:
            if count == 2:
                play(2, first, own, below)
            elif count == 3:
                play(3, first, own, below)
            else:
                play(count, first, own, below)
