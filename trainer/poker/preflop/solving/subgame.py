"""A solve of the betting from one point on, given the ranges that reach it."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from trainer.poker.game.rake import Rake
from trainer.poker.hands.evaluator import Floats
from trainer.poker.preflop.betting import PreflopMove
from trainer.poker.preflop.cells import CELL_SIZES, HANDS, range_mean
from trainer.poker.preflop.flop_values import FlopValues
from trainer.poker.preflop.solving.kernel import run_passes
from trainer.poker.preflop.solving.shapes import (
    EXPLOIT,
    LAYER,
    LEARN,
    NODE,
    PLAY,
    RANK_COUNT,
    SPARE_ROWS,
    WIDTH,
    Buffers,
    HandTables,
    TreeTables,
)
from trainer.poker.preflop.solving.tree import BettingTree, PotLayer, pot_layers
from trainer.poker.solver.shapes import LANES, Singles, zeros


class PreflopRules:
    """The rake, and the worth of a flop."""

    def __init__(self, values: FlopValues, rake: Rake) -> None:
        self.values, self.rake = values, rake
        holders, places = np.zeros((HANDS, 2 * LANES), np.float32), np.arange(HANDS)
        for ranks in np.divmod(places, RANK_COUNT):
            holders[places, ranks] += CELL_SIZES / 4
        holders[:, RANK_COUNT] = CELL_SIZES
        self.hands = HandTables(
            _rows(CELL_SIZES),
            holders.ravel(),
            _rows(np.vstack([values.wins.T, np.zeros(HANDS)])),
            _rows(values.realisation),
            _rows(values.overlap),
        )


class Subgame:
    """EVs are what a player collects less what they put in from that node on, with their own
    best play afterwards. That gives a sound figure even to a hand which never gets there."""

    def __init__(self, tree: BettingTree, ranges: Sequence[Floats], rules: PreflopRules) -> None:
        self.tree, self._hands = tree, rules.hands
        self._tables = tables = _tree_tables(tree, rules)
        nodes, players = tables.bets.shape
        rows = nodes + players
        planes = zeros(8 * rows * WIDTH).reshape(8, -1)
        regrets, guesses, averages, strategy, worth, reach, met, equity = planes
        self._buffers = Buffers(
            *(regrets, guesses, averages, strategy, worth, reach, met, equity),
            np.ones(rows),
            np.ones(rows),
            np.ones((nodes, players)),
            zeros(int(tables.values.max()) + WIDTH),
            zeros((SPARE_ROWS * players + 1) * WIDTH),
            np.zeros(WIDTH, np.int64),
        )
        reach.reshape(rows, WIDTH)[nodes:, :HANDS] = ranges
        self.iterations = 0

    def solve(self, iterations: int) -> "Subgame":
        self._run(LEARN, self.iterations, self.iterations + iterations)
        self.iterations += iterations
        self._run(EXPLOIT)
        return self

    def strategy(self, node: int) -> Floats:
        """By choice and hand."""
        return self._read(self._buffers.strategy, self.tree.children[node])

    def evs(self, node: int) -> Floats:
        """By choice and hand."""
        betting = self.tree.bettings[node]
        worth = self._read(self._buffers.worth, self.tree.children[node])
        return worth + np.float32(betting.bets[betting.player])

    def hero_evs(self) -> Floats:
        row = int(self._tables.values[0, self.tree.hero]) // WIDTH
        worth: Floats = self._read(self._buffers.values, range(row, row + 1))[0]
        return worth + self.tree.bettings[0].bets[self.tree.hero]

    def range_at(self, node: int, player: int) -> Floats:
        row = int(self._tables.ranges[node, player])
        weights: Floats = self._read(self._buffers.reach, range(row, row + 1))[0]
        return weights / float(weights.max())

    def chance(self, node: int) -> float:
        """Of the play reaching this node."""
        own = self._buffers.own[self._tables.ranges[node, 0]]
        return float(self._buffers.others[node, 0] * own)

    def fold_chance(self, node: int) -> float:
        """That everyone who is left to act folds."""
        chance, tree = 1.0, self.tree
        while children := tree.children[node]:
            if tree.choices[node := children[0]] is not PreflopMove.FOLD:
                return 0.0
            chance *= float(self._buffers.chance[node])
        return min(chance, 1.0) if tree.bettings[node].live.bit_count() == 1 else 0.0

    def best_response_gains(self) -> Floats:
        """By player: what changing every choice of their own would add, from the root."""
        tables, tree = self._tables, self.tree
        firsts = [
            node
            for node, betting in enumerate(tree.bettings)
            if betting.waiting and (not node or tables.values[node, betting.player] < 0)
        ]
        self._run(PLAY)
        played = [(self.strategy(node) * self.evs(node)).sum(axis=0) for node in firsts]
        self._run(EXPLOIT)
        gains = np.zeros(tables.bets.shape[1])
        for node, before in zip(firsts, played, strict=True):
            player = tree.bettings[node].player
            gained = range_mean(self.range_at(node, player), self.evs(node).max(axis=0) - before)
            gains[player] += self.chance(node) * gained
        return gains

    def _run(self, mode: int, start: int = 0, stop: int = 1) -> None:
        run_passes(self._tables, self._hands, self._buffers, mode, start, stop)

    def _read(self, buffer: Singles, rows: range) -> Floats:
        return buffer.reshape(-1, WIDTH)[rows.start : rows.stop, :HANDS].astype(np.float64)


def _rows(numbers: Floats) -> Singles:
    rows = zeros(numbers.size // HANDS * WIDTH)
    rows.reshape(-1, WIDTH)[:, :HANDS] = numbers.reshape(-1, HANDS)
    return rows


@lru_cache(maxsize=4)
def _tree_tables(tree: BettingTree, rules: PreflopRules) -> TreeTables:
    count, players = len(tree.bettings), len(tree.bettings[0].bets)
    ranges, tracked = [tuple(range(count, count + players))], [1 << tree.hero]
    nodes = []
    layers: list[PotLayer] = []
    for node, (betting, children) in enumerate(zip(tree.bettings, tree.children, strict=True)):
        player, first = betting.player if children else -1, len(layers)
        for child in children:
            ranges.append((*ranges[node][:player], child, *ranges[node][player + 1 :]))
            tracked.append((tracked[node] | 1 << player) & tree.bettings[child].live)
        if not children:
            layers += pot_layers(betting, rules.rake, rules.values)
        nodes.append(
            (player, children.start, len(children), betting.live, tracked[node], first, len(layers))
        )
    table, rows, bits = np.array(nodes, NODE), np.array(ranges), 1 << np.arange(players)
    is_tracked = table["tracked"][:, None] & bits > 0
    values = np.where(is_tracked, (is_tracked.cumsum().reshape(count, -1) - 1) * WIDTH, -1)
    contested = (table["choices"] == 0) & (np.bitwise_count(table["live"]) > 1)
    shown_down = np.zeros(count + players, np.bool_)
    shown_down[rows[contested[:, None] & (table["live"][:, None] & bits > 0)]] = True
    bets = np.array([betting.bets for betting in tree.bettings], np.float32)
    return TreeTables(table, np.array(layers, LAYER), bets, rows, values, shown_down)
