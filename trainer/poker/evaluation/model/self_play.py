"""The model's players learn a round of betting against each other, so that none can be run over."""

from typing import NamedTuple

import numpy as np

from trainer.core.jit import kernel
from trainer.poker.evaluation.model.endings import Endings, add_winnings
from trainer.poker.evaluation.model.groups import GROUPS
from trainer.poker.evaluation.model.matchups import MEETS, Matchups, Singles
from trainer.poker.evaluation.model.round_tree import RoundTree
from trainer.poker.hands.evaluator import Floats, Integers

_STEPS = (2.2, 0.5)  # at the first sweep and the last, for a gain of one pot
_TEMPERATURES = (0.02, 0.003)  # a play that loses this share of the pot is made 1/e as often
_OPTIMISM = np.float32(1.2)
_LEAST_LIKING = np.float32(-6)  # so that no play dies out, and each can come back quickly
_NEGLIGIBLE = 2e-4  # a group's share of a range
_ONE, _TINY = np.float32(1), np.float32(1e-25)


class PlayedRound(NamedTuple):
    """By node and group, for the player whose play leads to the node."""

    chances: Singles
    evs: Singles  # in big blinds from the root on


class _Sweep(NamedTuple):
    """A player's range is kept at the node of their latest play, or in a row after the nodes."""

    latest: Integers  # by node and player
    reach: Singles  # by range and group
    sizes: Floats  # by range
    seen: Singles  # by range, row and group: the match-ups against it
    values: Singles  # by node, player and group
    evs: Singles  # by node and group


def play_round(
    tree: RoundTree, ends: Endings, matchups: Matchups, ranges: Floats, sweeps: int
) -> PlayedRound:
    """`ranges` goes by player and group.

    Method: optimistic multiplicative weights. In each sweep every hand shifts towards the plays
    that earn more, with the latest gain counted again, and the later sweeps are averaged. Regret
    matching needs several times as many sweeps to settle the answer to a play that is seldom made.
    """
    nodes, players = tree.spent.shape
    reach = np.zeros((nodes + players, GROUPS), np.float32)
    reach[nodes:] = ranges / ranges.sum(axis=1, keepdims=True) + 1e-7
    seen = np.zeros((nodes + players, MEETS, GROUPS), np.float32)
    values = np.zeros((nodes, players, GROUPS), np.float32)
    likings, average, evs = np.zeros((3, nodes, GROUPS), np.float32)
    sweep = _Sweep(tree.latest, reach, np.ones(len(reach)), seen, values, evs)
    habits, scales = _habits_and_scales(tree, ends)
    chances = np.exp(habits)[:, None].repeat(GROUPS, axis=1)
    schedule = zip(np.linspace(*_STEPS, sweeps), np.geomspace(*_TEMPERATURES, sweeps), strict=True)
    for done, (step, temperature) in enumerate(schedule):
        _go_down(tree.shape, tree.live, matchups.rows, sweep, chances)
        _come_up(tree.shape, tree.live, ends, matchups.bands, sweep, chances)
        average += np.float32(done**1.5) * reach[:nodes]
        likings *= np.float32(1 - step * temperature)
        _learn(tree.shape, sweep, habits, step / scales, likings, chances)
    _go_down(tree.shape, tree.live, matchups.rows, sweep, average)
    _come_up(tree.shape, tree.live, ends, matchups.bands, sweep, average)
    return PlayedRound(average, evs)


def _habits_and_scales(tree: RoundTree, ends: Endings) -> tuple[Singles, Floats]:
    """By node: the log of how readily its play is made at first, and the size of a large gain.

    Players start by seldom betting, and by overbetting less still, as they will end.
    """
    pots = tree.state.pot / tree.state.big_blind + ends.spent.sum(axis=1)
    before = pots[tree.parents]
    oversize = np.maximum(pots / before / 1.7, 1)
    habits = np.where([play.to > 0 for play in tree.plays], np.log(0.2 / oversize**2), 0)
    return habits.astype(np.float32), before * oversize**0.7


@kernel
def _go_down(
    shape: Integers, live: Integers, rows: Singles, sweep: _Sweep, chances: Singles
) -> None:
    """Scales `chances` to add up to 1, and finds every range and the match-ups against it."""
    latest, reach, sizes, seen, _, _ = sweep
    totals, is_met = np.zeros(GROUPS, np.float32), np.ones(len(reach), np.bool_)
    for node in range(len(shape)):
        actor, start, count = shape[node, 0], shape[node, 1], shape[node, 2]
        for group in range(GROUPS):
            totals[group] = 0
        for child in range(start, start + count):
            for group in range(GROUPS):
                totals[group] += chances[child, group] + _TINY
        for child in range(start, start + count):
            before = latest[node, actor]
            is_met[child] = live[child] >> actor & 1
            for group in range(GROUPS):
                chances[child, group] = (chances[child, group] + _TINY) / totals[group]
                reach[child, group] = reach[before, group] * chances[child, group] + _TINY
    sums, table = seen.reshape(-1, MEETS * GROUPS), rows.reshape(-1, MEETS * GROUPS)
    for at in range(1, len(reach)):
        size = 0.0
        for group in range(GROUPS):
            size += reach[at, group]
        sizes[at], scale = size, np.float32(1 / size)
        if is_met[at]:
            for cell in range(MEETS * GROUPS):
                sums[at, cell] = 0
            for group in range(GROUPS):
                share = reach[at, group] * scale
                if share >= _NEGLIGIBLE:
                    for cell in range(MEETS * GROUPS):
                        sums[at, cell] += share * table[group, cell]


@kernel
def _come_up(
    shape: Integers, live: Integers, ends: Endings, bands: Singles, sweep: _Sweep, chances: Singles
) -> None:
    """Finds what each group is worth to each player at every node."""
    latest, _, sizes, seen, values, evs = sweep
    scratch, spent = np.zeros((latest.shape[1] + 1, GROUPS), np.float32), ends.spent
    for node in range(len(shape) - 1, -1, -1):
        actor, start, count = shape[node, 0], shape[node, 1], shape[node, 2]
        for player in range(latest.shape[1]):
            has_cards = live[node] >> player & 1
            base = np.float32(0 if count and has_cards else -spent[node, player])
            for group in range(GROUPS):
                values[node, player, group] = base
            if has_cards and not count:
                add_winnings(ends, node, player, live[node], bands, seen, latest, values, scratch)
        for child in range(start, start + count):
            share = np.float32(sizes[child] / sizes[latest[node, actor]])
            for group in range(GROUPS):
                evs[child, group] = values[child, actor, group]
                values[node, actor, group] += chances[child, group] * evs[child, group]
            for player in range(latest.shape[1]):
                if player != actor and live[node] >> player & 1:
                    for group in range(GROUPS):
                        values[node, player, group] += share * values[child, player, group]


@kernel
def _learn(
    shape: Integers,
    sweep: _Sweep,
    habits: Singles,
    rates: Floats,
    likings: Singles,
    chances: Singles,
) -> None:
    values, evs = sweep.values, sweep.evs
    most, top = np.zeros(GROUPS, np.float32), np.zeros(GROUPS, np.float32)
    for node in range(len(shape)):
        actor, start, count = shape[node, 0], shape[node, 1], shape[node, 2]
        for group in range(GROUPS):
            most[group] = top[group] = -np.inf
        for child in range(start, start + count):
            rate = np.float32(rates[child])
            for group in range(GROUPS):
                gain = rate * (evs[child, group] - values[node, actor, group])
                likings[child, group] += gain
                chances[child, group] = habits[child] + _OPTIMISM * gain
                most[group] = max(most[group], likings[child, group])
        for child in range(start, start + count):
            for group in range(GROUPS):
                likings[child, group] = max(likings[child, group] - most[group], _LEAST_LIKING)
                chances[child, group] += likings[child, group]
                top[group] = max(top[group], chances[child, group])
        for child in range(start, start + count):
            for group in range(GROUPS):
                # (1 + x/64)^64 is near enough to exp(x), and compiles to vector instructions.
                lag = max(chances[child, group] - top[group], np.float32(-14))
                power = _ONE + lag / np.float32(64)
                for _ in range(6):
                    power *= power
                chances[child, group] = power
