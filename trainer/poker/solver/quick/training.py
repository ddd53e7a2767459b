"""Discounted CFR that remembers only the first street: its strategy, its ranges and its values.

A value is the weighted mean of those met in training, as a regret is. Valuing the average strategy
instead would wrong an action that a hand gave up early, by the poor plan that it then had.
"""

from concurrent.futures import Executor
from functools import cache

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
_discounts = cache(discounts)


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
        self._whole = visits if not deals else None
        self._values, self._reaches = np.zeros((2, 2, self._rows), np.float32)
        self._weight = [0.0, 0.0]
        self._root = self._layout.places[tree.root]

    def train(self, hero: Side, opposing: Floats, done: int, *, is_kept: bool = True) -> Singles:
        """One update of the hero's play. Returns the pots won, summed over the opposing reach.

        Early updates are wild, so their values need not be kept.
        """
        scratch, fading, layout = self._scratch, _discounts(done), self._layout
        own, other = self._root.reach[hero], self._root.reach[1 - hero]
        scratch.reach[own : own + layout.width] = _OWN_REACH
        scratch.reach[other : other + len(opposing)] = opposing
        errand = Errand(
            int(hero), TRAIN, self._regrets, self._averages, fading, _NONE_FREE, layout.spans
        )
        if self._whole is None:
            self._walk_on(errand)
        else:
            walk(layout.program, self._cards.hands, scratch, errand, self._whole)
        if is_kept:
            weight = np.float32((done + 1) ** 3)
            self._values[hero] += weight * scratch.value[: self._rows]
            self._reaches[hero] += weight * scratch.reach[: self._rows]
            self._weight[hero] += float(weight)
        return scratch.value[self._root.row :][: len(self._cards.combos[hero])]

    def _walk_on(self, errand: Errand) -> None:
        """A walk with cards to come."""
        scratch, rows = self._scratch, self._rows

        def run(own: Scratch, visits: Table) -> None:
            walk(self._layout.program, self._cards.hands, own, errand, visits)

        def run_piece(piece: tuple[Scratch, Table]) -> Singles:
            own, visits = piece
            own.reach[:rows], own.value[:rows] = scratch.reach[:rows], 0
            run(own, visits)
            return own.value[:rows]

        run(scratch, self._open)
        for values in (self._helpers.map if self._helpers else map)(run_piece, self._pieces):
            scratch.value[:rows] += values
        if self._matrices:
            matrix, leaves = self._matrices[errand.hero], self._leaves[errand.hero]
            add_products(matrix, scratch.reach, scratch.value, leaves)
        run(scratch, self._close)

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
        met = self._cards.met(hero, self.reach(point, hero.other))
        chips: Floats = (pots / self._weight[hero] / met + 0.5) * self._cards.spot.pot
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
