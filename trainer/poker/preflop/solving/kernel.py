"""One pass over the tree, for every player and all 169 hands at once.

Method: predictive CFR, with everyone updated together: the last regret counts twice in the next
strategy, and negative regrets fade. Ranges flow down, and expected winnings flow up.
A hand's cards are removed from each opposing range exactly, but two
opponents do not block each other. Every hand takes every choice a little, so every node has a
range to be solved against.
"""

import numpy as np

from trainer.core.jit import borrowing_kernel, inner_kernel
from trainer.core.lanes import Lanes, entry, if_above, larger, load, spread, store
from trainer.poker.preflop.cells import HANDS
from trainer.poker.preflop.flop_values import (
    DEPTH_STEPS,
    LEAST_REALISED,
    MOST_ADVANTAGE,
    MOST_OVERLAP,
    ROLES,
)
from trainer.poker.preflop.solving.shapes import (
    AT_ONCE,
    EXPLOIT,
    LEARN,
    RANK_COUNT,
    SPARE_ROWS,
    TERMS,
    WIDTH,
    Buffers,
    HandTables,
    TreeTables,
)
from trainer.poker.solver.shapes import LANES, LEAST_WEIGHT, Singles

TREMBLE = 1e-5
NEGLIGIBLE = 2e-5
"""A combination with less than this share of a range is left out of it, which saves its row."""
STRAY = 1e-7
"""Added to a hand's reach in the average, so that it has a plan where it should never be."""
LOSS_KEPT, AVERAGE_POWER = 0.9, 3


@inner_kernel
def _total(spare: Singles, lanes: Lanes) -> float:
    store(spare, 0, lanes)
    total = 0.0
    for lane in range(LANES):
        total += spare[lane]
    return total


@inner_kernel
def _scale(hands: HandTables, buffers: Buffers, row: int) -> int:
    """Scales a range to a total of 1, and lists the hands that it holds. Returns how many."""
    reach, held, start, zero = buffers.reach, buffers.held, row * WIDTH, spread(0)
    mass = zero
    for hand in range(0, WIDTH, LANES):
        mass += load(reach, start + hand) * load(hands.sizes, hand)
    buffers.chance[row] = _total(buffers.spare, mass)
    scale = spread(1 / buffers.chance[row])
    for hand in range(0, WIDTH, LANES):
        weight = load(reach, start + hand) * scale
        store(reach, start + hand, if_above(weight, spread(NEGLIGIBLE), weight, zero))
    count, weights = 0, reach[start : start + HANDS]
    for hand in range(HANDS):
        held[np.uint64(count)] = hand  # unsigned, so that numba does not check for a negative
        count += weights[hand] > 0
    held[count : count + AT_ONCE] = HANDS  # padding, which has no weight
    return count


@inner_kernel
def _meet(hands: HandTables, buffers: Buffers, row: int, count: int) -> None:
    """What each hand leaves of a range: all of it, less the combinations with one of its cards."""
    reach, met, spare, start = buffers.reach, buffers.met, buffers.spare, row * WIDTH
    high, low = spread(0), spread(0)
    for place in range(count):
        other = entry(buffers.held, place)
        weight = spread(reach[np.uint64(start + other)])
        high += weight * load(hands.holders, other * 2 * LANES)
        low += weight * load(hands.holders, other * 2 * LANES + LANES)
    store(spare, 0, high)
    store(spare, LANES, low)
    # A row of the grid shares one rank. Each row's spare lanes are written over by the next.
    for rank in range(RANK_COUNT):
        left = spread(spare[RANK_COUNT] - spare[rank])
        store(met, start + rank * RANK_COUNT, left - high)
        store(met, start + rank * RANK_COUNT + LANES, left - low)
    for hand in range(start, start + WIDTH, LANES):
        store(met, hand, larger(load(met, hand) + load(reach, hand), spread(NEGLIGIBLE)))


@inner_kernel
def _show_down(hands: HandTables, buffers: Buffers, row: int, count: int) -> None:
    """Each hand's equity against a range."""
    reach, equity, held, wins = buffers.reach, buffers.equity, buffers.held, hands.wins
    start = row * WIDTH
    for hand in range(start, start + WIDTH, LANES):
        store(equity, hand, spread(0))
    for place in range(0, count, AT_ONCE):
        a, b = entry(held, place), entry(held, place + 1)
        c, d = entry(held, place + 2), entry(held, place + 3)
        of_a, of_b = spread(reach[start + a]), spread(reach[start + b])
        of_c, of_d = spread(reach[start + c]), spread(reach[start + d])
        for hand in range(0, WIDTH, LANES):
            won = of_a * load(wins, a * WIDTH + hand) + of_b * load(wins, b * WIDTH + hand)
            won += of_c * load(wins, c * WIDTH + hand) + of_d * load(wins, d * WIDTH + hand)
            store(equity, start + hand, load(equity, start + hand) + won)
    for hand in range(start, start + WIDTH, LANES):
        store(equity, hand, load(equity, hand) / load(buffers.met, hand))


@inner_kernel
def _describe(tree: TreeTables, hands: HandTables, buffers: Buffers, row: int) -> None:
    count = _scale(hands, buffers, row)
    _meet(hands, buffers, row, count)
    if tree.shown_down[row]:
        _show_down(hands, buffers, row, count)


@inner_kernel
def _descend(tree: TreeTables, hands: HandTables, buffers: Buffers, mode: int) -> None:
    weights = buffers.guesses if mode == LEARN else buffers.averages
    strategy, reach, others = buffers.strategy, buffers.reach, buffers.others
    least, players = spread(LEAST_WEIGHT), tree.bets.shape[1]
    for index in range(len(tree.nodes)):
        node = tree.nodes[index]
        if not node.choices:
            continue
        first, last = node.children, node.children + node.choices
        before = tree.ranges[index, node.player] * WIDTH
        for hand in range(0, WIDTH, LANES):
            total = spread(0)
            for child in range(first, last):
                total += larger(load(weights, child * WIDTH + hand), least)
            scale = spread(1) / total
            for child in range(first, last):
                place = child * WIDTH + hand
                chance = larger(load(weights, place), least) * scale
                store(strategy, place, chance)
                store(reach, place, load(reach, before + hand) * (chance + spread(TREMBLE)))
        for child in range(first, last):
            _describe(tree, hands, buffers, child)
            buffers.own[child] = buffers.own[before // WIDTH] * buffers.chance[child]
            for player in range(players):
                taken = 1.0 if player == node.player else buffers.chance[child]
                others[child, player] = others[index, player] * taken


@inner_kernel
def _equities(
    tree: TreeTables, hands: HandTables, buffers: Buffers, index: int, among: int, count: int
) -> None:
    """A player's spare rows get each hand's equity, chance, overlap and least heads-up equity."""
    spare, players, one, zero = buffers.spare, tree.bets.shape[1], spread(1), spread(0)
    products, overlaps = 0.0, 0.0
    for player in range(players):
        if not among >> player & 1:
            continue
        rows, own = (SPARE_ROWS * player + 1) * WIDTH, tree.ranges[index, player] * WIDTH
        mass, won, overlapped = zero, zero, zero
        for hand in range(0, WIDTH, LANES):
            product, lowest = one, one
            weight = load(buffers.reach, own + hand) * load(hands.sizes, hand)
            for rival in range(players):
                if rival != player and among >> rival & 1:
                    row = tree.ranges[index, rival] * WIDTH + hand
                    against = load(buffers.equity, row)
                    product *= against
                    lowest = if_above(lowest, against, against, lowest)
                    weight *= load(buffers.met, row)
            overlap = load(hands.overlap, (count - 1) * WIDTH + hand) * (lowest - product)
            store(spare, rows + hand, product)
            store(spare, rows + WIDTH + hand, weight)
            store(spare, rows + 2 * WIDTH + hand, overlap)
            store(spare, rows + 3 * WIDTH + hand, lowest)
            mass += weight
            won += weight * product
            overlapped += weight * overlap
        deals = _total(spare, mass)
        products += _total(spare, won) / deals
        overlaps += _total(spare, overlapped) / deals
    if count > 2:
        scale = spread(min(max((1 - products) / overlaps, 0), MOST_OVERLAP))
        for player in range(players):
            for hand in range(0, WIDTH if among >> player & 1 else 0, LANES):
                at = (SPARE_ROWS * player + 1) * WIDTH + hand
                store(spare, at, load(spare, at) + scale * load(spare, at + 2 * WIDTH))


@inner_kernel
def _mean(spare: Singles, rows: int) -> float:
    mass, won = spread(0), spread(0)
    for hand in range(0, WIDTH, LANES):
        weight = load(spare, rows + WIDTH + hand)
        mass += weight
        won += weight * load(spare, rows + hand)
    return _total(spare, won) / _total(spare, mass)


@inner_kernel
def _settle(tree: TreeTables, hands: HandTables, buffers: Buffers, index: int) -> None:
    """Shares out each pot at an ending. The shares of the ranges are scaled to add up to it."""
    values, spare, terms = buffers.values, buffers.spare, hands.realisation
    node, players = tree.nodes[index], tree.bets.shape[1]
    for player in range(players):
        for hand in range(0, WIDTH if node.tracked >> player & 1 else 0, LANES):
            store(values, tree.values[index, player] + hand, spread(-tree.bets[index, player]))
    for place in range(node.layers, node.layers_end):
        layer, count, whole = tree.layers[place], 0, 0.0
        for player in range(players):
            count += layer.players >> player & 1
        if count > 1:
            _equities(tree, hands, buffers, index, layer.players, count)
        for player in range(players if count > 1 else 0):
            if not layer.players >> player & 1:
                continue
            rows = (SPARE_ROWS * player + 1) * WIDTH
            if layer.depth:
                lead = _mean(spare, rows) * count / 2 - 0.5
                advantage = spread(min(max(lead, -MOST_ADVANTAGE), MOST_ADVANTAGE))
                acts_last = layer.players >> player == 1
                role = 1 if layer.raiser < 0 else 2 * (layer.raiser == player)
                table = ((acts_last * ROLES + role) * DEPTH_STEPS + layer.depth) * TERMS * WIDTH
                for hand in range(0, WIDTH, LANES):
                    at, raw = table + hand, load(spare, rows + 3 * WIDTH + hand)
                    realised = load(terms, at + WIDTH) + raw * load(terms, at + 2 * WIDTH)
                    edge = load(terms, at + 3 * WIDTH) + raw * load(terms, at + 4 * WIDTH)
                    realised = load(terms, at) + raw * realised + advantage * edge
                    realised = larger(realised, spread(LEAST_REALISED))
                    store(spare, rows + hand, load(spare, rows + hand) * realised)
            whole += _mean(spare, rows)
        for player in range(players):
            if (layer.players & node.tracked) >> player & 1:
                row, rows = tree.values[index, player], (SPARE_ROWS * player + 1) * WIDTH
                amount = spread(layer.amount / whole if count > 1 else layer.amount)
                for hand in range(0, WIDTH, LANES):
                    won = amount * load(spare, rows + hand) if count > 1 else amount
                    store(values, row + hand, load(values, row + hand) + won)


@inner_kernel
def _gather(tree: TreeTables, buffers: Buffers, index: int, player: int) -> None:
    """A player's values where someone else decides: the mean over what that one does."""
    values, met, spare, node = buffers.values, buffers.met, buffers.spare, tree.nodes[index]
    row, folded = tree.values[index, player], spread(-tree.bets[index, player])
    for hand in range(0, WIDTH, LANES):
        store(values, row + hand, spread(0))
        store(spare, hand, spread(0))
    for child in range(node.children, node.children + node.choices):
        chance, below = spread(buffers.chance[child]), tree.values[child, player]
        for hand in range(0, WIDTH, LANES):
            weight = chance * load(met, child * WIDTH + hand)
            value = load(values, below + hand) if below >= 0 else folded
            store(values, row + hand, load(values, row + hand) + weight * value)
            store(spare, hand, load(spare, hand) + weight)
    for hand in range(0, WIDTH, LANES):
        store(values, row + hand, load(values, row + hand) / load(spare, hand))


@inner_kernel
def _decide(tree: TreeTables, buffers: Buffers, index: int, mode: int, done: int) -> None:
    values, worth, regrets, averages = (
        buffers.values,
        buffers.worth,
        buffers.regrets,
        buffers.averages,
    )
    node, zero = tree.nodes[index], spread(0)
    player, first, last = node.player, node.children, node.children + node.choices
    for child in range(first, last):
        below = tree.values[child, player]
        for hand in range(0, WIDTH, LANES):
            value = load(values, below + hand) if below >= 0 else spread(-tree.bets[index, player])
            store(worth, child * WIDTH + hand, value)
    own_row = tree.ranges[index, player]
    others = max(buffers.others[index, player], 1e-12)
    own = max(buffers.own[own_row], 1e-12)
    fading = spread((done / (done + 1)) ** AVERAGE_POWER)
    for hand in range(0, WIDTH, LANES):
        mean, best = zero, load(worth, first * WIDTH + hand)
        for child in range(first, last):
            value = load(worth, child * WIDTH + hand)
            mean += load(buffers.strategy, child * WIDTH + hand) * value
            best = larger(best, value)
        if tree.values[index, player] >= 0:
            store(values, tree.values[index, player] + hand, best if mode == EXPLOIT else mean)
        if mode == LEARN:
            there = (load(buffers.reach, own_row * WIDTH + hand) + spread(STRAY)) * spread(own)
            for child in range(first, last):
                place = child * WIDTH + hand
                old = load(regrets, place)
                regret = spread(others) * (load(worth, place) - mean)
                total = if_above(old, zero, old, old * spread(LOSS_KEPT)) + regret
                store(regrets, place, total)
                store(buffers.guesses, place, larger(total, zero) + regret)
                added = there * load(buffers.strategy, place)
                store(averages, place, load(averages, place) * fading + added)


@borrowing_kernel
def run_passes(
    tree: TreeTables, hands: HandTables, buffers: Buffers, mode: int, start: int, stop: int
) -> None:
    nodes, players = len(tree.nodes), tree.bets.shape[1]
    for player in range(players):
        _describe(tree, hands, buffers, nodes + player)
    for done in range(start, stop):
        _descend(tree, hands, buffers, mode)
        for index in range(nodes - 1, -1, -1):
            node = tree.nodes[index]
            if not node.choices:
                _settle(tree, hands, buffers, index)
                continue
            for player in range(players):
                if player != node.player and node.tracked >> player & 1:
                    _gather(tree, buffers, index, player)
            _decide(tree, buffers, index, mode, done)
