"""Discounted CFR that remembers only the first street: its strategy, its ranges and its values.

A value is the weighted mean of those met in training, as a regret is. Valuing the average strategy
instead would wrong an action that a hand gave up early, by the poor plan that it then had.
"""

from concurrent.futures import Executor

import numpy as np

from trainer.poker.hands.evaluator import Floats
from trainer.poker.solver.boards import SAME_SUITS, Board
from trainer.poker.solver.game import SolverGame
from trainer.poker.solver.kernels.matchups import add_products
from trainer.poker.solver.kernels.walk import walk
from trainer.poker.solver.quick.cards import StreetCards
from trainer.poker.solver.shapes import (
    CLOSE,
    LANES,
    OPEN,
    TRAIN,
    Errand,
    Scratch,
    Singles,
    Table,
    chances,
    zeros,
)
from trainer.poker.solver.solve import discounts
from trainer.poker.solver.spot import Side
from trainer.poker.solver.tree import Point, Tree
from trainer.poker.solver.walker import new_scratch, split_visits

_PIECES = 4
"""Fixed, so that the sums do not depend on the threads."""
_OWN_REACH = 1e-4
"""So small that the kernel's stray reach gives a hand a fresh plan where it never goes."""
_LEAF = np.dtype([("row", np.int64), ("reach", np.int64), ("factor", np.float32)], align=True)
_NONE_FREE = np.zeros(1, np.uint8)


class QuickSolve:
    def __init__(self, cards: StreetCards, tree: Tree, helpers: Executor | None = None) -> None:
        self._cards, self._tree, self._helpers = cards, tree, helpers
        deals = [point for point in tree.root.on_street() if point.is_deal]
        # With no betting to come, the matrix of match-ups stands in for all the later boards.
        all_in = bool(deals) and all(point.children[0].player is None for point in deals)
        first = cards.boards[0][0]
        bare = [[Board(first.cards, [SAME_SUITS])], *([] for _ in cards.boards[1:])]
        self._game = game = SolverGame(cards.spot, tree, bare if all_in else cards.boards)
        self._layout, self._rows = game.layout, game.layout.street_ends[0]
        self._regrets, self._averages = zeros(game.size), zeros(game.layout.block_sizes[0])
        self._scratch = new_scratch(game)
        visits = game.visits(game.boards[0][0])
        self._open, self._close = visits[:1].copy(), visits[:1].copy()
        self._open["phases"], self._close["phases"] = OPEN, CLOSE
        parts = split_visits(visits, _PIECES) if len(visits) > 1 else []
        self._pieces = [(new_scratch(game), part) for part in parts]
        self._matrices = self._leaf_matrices(deals[0], all_in) if deals else None
        self._leaves = [self._leaf_table(deals, side) for side in Side]
        self._values, self._reaches = np.zeros((2, 2, self._rows), np.float32)
        self._weight = [0.0, 0.0]

    def train(self, hero: Side, opposing: Floats, done: int) -> Floats:
        """One update of the hero's play. Returns the pots won, summed over the opposing reach."""
        scratch, fading, root = self._scratch, discounts(done), self._layout.places[self._tree.root]
        scratch.reach[root.reach[hero] :][: self._layout.width] = _OWN_REACH
        scratch.reach[root.reach[hero.other] :][: len(opposing)] = opposing
        errand = Errand(
            int(hero), TRAIN, self._regrets, self._averages, fading, _NONE_FREE, self._layout.spans
        )

        def run(own: Scratch, visits: Table) -> None:
            walk(self._layout.program, self._cards.hands, own, errand, visits)

        def run_piece(piece: tuple[Scratch, Table]) -> Singles:
            own, visits = piece
            own.reach[: self._rows], own.value[: self._rows] = scratch.reach[: self._rows], 0
            run(own, visits)
            return own.value[: self._rows]

        run(scratch, self._open)
        for values in (self._helpers.map if self._helpers else map)(run_piece, self._pieces):
            scratch.value[: self._rows] += values
        if self._matrices:
            add_products(self._matrices[hero], scratch.reach, scratch.value, self._leaves[hero])
        run(scratch, self._close)
        for total, plane in ((self._values, scratch.value), (self._reaches, scratch.reach)):
            total[hero] *= fading[2]
            total[hero] += plane[: self._rows]
        self._weight[hero] = self._weight[hero] * float(fading[2]) + 1
        return self._row(scratch.value, root.row, hero)

    def reach(self, point: Point, side: Side) -> Floats:
        row = self._layout.places[point].reach[side]
        return self._row(self._reaches[side.other], row, side) / self._weight[side.other]

    def strategy(self, point: Point) -> Floats:
        """By action and hand."""
        assert point.player is not None
        actions, width = len(point.actions), self._layout.widths[point.player]
        stored = self._averages[self._layout.places[point].slot :][: actions * width]
        weights = stored.reshape(-1, actions, LANES).transpose(1, 0, 2).reshape(actions, width)
        return chances(weights[:, : len(self._cards.combos[point.player])].astype(np.float64))

    def action_values(self, point: Point) -> Floats:
        """By action and hand: chips collected, less those put in since the street began."""
        hero = point.player
        assert hero is not None
        rows = [self._layout.places[child].row for child in point.children]
        pots = np.array([self._row(self._values[hero], row, hero) for row in rows])
        return self.in_chips(pots / self._weight[hero], hero, self.reach(point, hero.other))

    def in_chips(self, pots: Floats, hero: Side, opposing: Floats) -> Floats:
        met = np.maximum(self._cards.met(hero, opposing), 1e-12)
        chips: Floats = (pots / met + 0.5) * self._cards.spot.pot
        return chips

    def _row(self, plane: Singles, row: int, side: Side) -> Floats:
        return plane[row : row + len(self._cards.combos[side])].astype(np.float64)

    def _leaf_matrices(self, deal: Point, all_in: bool) -> tuple[Singles, Singles] | None:
        """For each hero, by opposing hand and own hand: what the dealt boards leave out."""
        cards = self._cards
        if not all_in and not cards.sample:
            return None
        edge = cards.edge if all_in else cards.sampling_error
        stake, rake = self._tree.stake_at(deal)
        raked = cards.can_meet * np.float32(all_in * rake / (2 * stake - rake))
        return np.ascontiguousarray((edge - raked).T), -edge - raked

    def _leaf_table(self, deals: list[Point], hero: Side) -> Table:
        leaves = []
        for point in deals:
            place, (stake, rake) = self._layout.places[point], self._tree.stake_at(point)
            leaves.append((place.row, place.reach[hero.other], stake - rake / 2))
        return np.array(leaves, _LEAF)
