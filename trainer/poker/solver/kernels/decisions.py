"""Reach flows down through a group's decisions, and values flow back up.

Method: regret matching. A hand takes each action in proportion to the positive part of its
weight, or evenly if none is positive. Training discounts the old regrets and the old average, then
adds the new ones (Brown and Sandholm's discounted CFR). The value that it passes up may look ahead
to that of the strategy just updated.

numba inlines an inner function at each call, so calling one with the usual counts of actions as
constants gives copies whose short loops are unrolled.
"""

from trainer.core.jit import inner_kernel
from trainer.core.lanes import entry, if_above, larger, load_wide, spread_wide, store
from trainer.poker.solver.kernels.stored import read, write
from trainer.poker.solver.shapes import (
    AHEAD,
    BEST,
    CHUNK,
    KEPT_AVERAGE,
    KEPT_GAIN,
    KEPT_LOSS,
    LEAST_WEIGHT,
    RESPOND,
    ROUNDING,
    STRAY,
    TRAIN,
    Errand,
    Scratch,
    Table,
    WalkProgram,
)

_LEAST_REACH = 1e-12
"""Smaller reaches become 0, since subnormal numbers are very slow on some processors."""
_TIE = 1e-5
_LEAST_KEPT = 1e-9


@inner_kernel
def descend(
    program: WalkProgram,
    widths: Table,
    scratch: Scratch,
    errand: Errand,
    turn: int,
    span: range,
    base: int,
) -> None:
    """Only the opposing reach matters to the hero's values. It also joins that player's average."""
    reach, weights, averages, width = scratch.reach, errand.weights, errand.averages, program.width
    villain, packed = (errand.hero + turn + 1) % 2, errand.is_packed
    least, least_reach = spread_wide(LEAST_WEIGHT), spread_wide(_LEAST_REACH)
    fading = spread_wide(errand.discounts[turn, KEPT_AVERAGE])
    stray = spread_wide(errand.discounts[turn, STRAY])
    rounding = spread_wide(errand.discounts[turn, ROUNDING])
    zero, one, hands = spread_wide(0), spread_wide(1), entry(widths, villain)
    is_averaged = errand.mode == TRAIN and base < len(averages) << packed

    def share_out(actions: int, start: int, source: int, children: int) -> None:
        for hand in range(0, hands, CHUNK):
            total, slot = zero, start + hand * actions
            for action in range(actions):
                total += larger(read(weights, slot + action * CHUNK, packed), least)
            scale, before = one / total, load_wide(reach, source + hand)
            for action in range(actions):
                place, row = slot + action * CHUNK, children + action * width
                chance = larger(read(weights, place, packed), least) * scale
                after = before * chance
                store(reach, row + hand, if_above(after, least_reach, after, zero))
                if is_averaged:
                    added = after + stray * load_wide(reach, villain * width + hand) * chance
                    added += read(averages, place, packed) * fading
                    write(averages, place, packed, added, rounding)

    for index in span:
        decision = program.decisions[index]
        if decision.player == villain:
            first = base + decision.slot
            above = decision.ip_reach if villain else decision.oop_reach
            if decision.actions == 2:
                share_out(2, first, above, decision.children)
            elif decision.actions == 3:
                share_out(3, first, above, decision.children)
            else:
                share_out(decision.actions, first, above, decision.children)


@inner_kernel
def ascend(
    program: WalkProgram,
    widths: Table,
    scratch: Scratch,
    errand: Errand,
    turn: int,
    span: range,
    base: int,
) -> None:
    value, weights, width, mode = scratch.value, errand.weights, program.width, errand.mode
    hero = (errand.hero + turn) % 2
    zero, least, hands = spread_wide(0), spread_wide(LEAST_WEIGHT), entry(widths, hero)
    rates, packed, lost = errand.discounts[turn], errand.is_packed, spread_wide(-LEAST_WEIGHT)
    kept_gain, kept_loss = spread_wide(rates[KEPT_GAIN]), spread_wide(rates[KEPT_LOSS])
    ahead, rounding = spread_wide(rates[AHEAD]), spread_wide(rates[ROUNDING])

    def gather(actions: int, row: int, children: int, best: bool) -> None:
        for hand in range(0, hands, CHUNK):
            result = load_wide(value, children + hand)
            for action in range(1, actions):
                worth = load_wide(value, children + action * width + hand)
                result = larger(result, worth) if best else result + worth
            store(value, row + hand, result)

    def keep_best(actions: int, start: int, row: int, children: int) -> None:
        """Drop all but the actions that match the row's value, and keep the mix among those."""
        for hand in range(0, hands, CHUNK):
            top = load_wide(value, row + hand)
            enough = top - larger(top, zero - top) * spread_wide(_TIE)
            for action in range(actions):
                place = start + hand * actions + action * CHUNK
                worth = load_wide(value, children + action * width + hand)
                mix = larger(read(weights, place, packed), spread_wide(_LEAST_KEPT))
                write(weights, place, packed, if_above(enough, worth, zero, mix), rounding)

    def play(actions: int, start: int, row: int, children: int) -> None:
        for hand in range(0, hands, CHUNK):
            total, result, slot = zero, zero, start + hand * actions
            for action in range(actions):
                weight = larger(read(weights, slot + action * CHUNK, packed), least)
                total += weight
                result += weight * load_wide(value, children + action * width + hand)
            result /= total
            if mode == TRAIN:
                total, gain = zero, zero
                for action in range(actions):
                    old = read(weights, slot + action * CHUNK, packed)
                    kept = if_above(old, least, kept_gain, if_above(lost, old, kept_loss, zero))
                    regret = load_wide(value, children + action * width + hand) - result
                    new = old * kept + regret
                    write(weights, slot + action * CHUNK, packed, new, rounding)
                    weight = larger(new, least)
                    total += weight
                    gain += weight * regret
                result += ahead * gain / total
            store(value, row + hand, result)

    for countdown in range(len(span)):
        decision = program.decisions[span.stop - 1 - countdown]
        count, own, below = decision.actions, decision.row, decision.children
        is_hero, first = decision.player == hero, base + decision.slot
        responds = is_hero and mode == RESPOND and entry(errand.free, first // CHUNK) != 0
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
