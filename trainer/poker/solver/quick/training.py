"""Training that remembers only the first street: its strategy, its ranges and its values.

A value is the weighted mean of those met in training, as a regret is. Valuing the average strategy
instead would wrong an action that a hand gave up early, by the poor plan that it then had.
"""

from collections.abc import Callable

import numpy as np

from trainer.poker.hands.evaluator import Floats
from trainer.poker.solver.boards import SAME_SUITS, Board
from trainer.poker.solver.game import SolverGame
from trainer.poker.solver.kernels.matchups import add_products
from trainer.poker.solver.quick.cards import StreetCards
from trainer.poker.solver.shapes import STRAY, TALLIED, TRAIN, Singles, Table, chances, zeros
from trainer.poker.solver.spot import Side
from trainer.poker.solver.training import Training, discounts
from trainer.poker.solver.tree import Point, Tree
from trainer.poker.solver.walker import carry_on

_STRAY = 0.01
"""So large that a hand has a fresh plan where it never goes."""
_LATENESS = 7
"""An iteration's values count as this power of its number, since the early ones are wild."""
_LEAF = np.dtype([("row", np.int64), ("reach", np.int64), ("factor", np.float32)], align=True)


class QuickSolve(Training):
    def __init__(self, cards: StreetCards, tree: Tree, iterations: int) -> None:
        self._cards, self._tree = cards, tree
        deals = [point for point in tree.root.on_street() if point.is_deal]
        # With no betting to come, the matrix of match-ups stands in for all the later boards.
        all_in = bool(deals) and all(point.children[0].player is None for point in deals)
        first = cards.boards[0][0]
        bare = [[Board(first.cards, [SAME_SUITS])], *([] for _ in cards.boards[1:])]
        game = SolverGame(cards.spot, tree, bare if all_in else cards.boards)
        game.hands, self._layout = cards.hands, game.layout
        super().__init__(game, zeros(game.size), zeros(game.layout.block_sizes[0]))
        self._matrices = self._leaf_matrices(deals[0], all_in) if deals else None
        self._leaves = [self._leaf_table(deals, side) for side in Side]
        self._schedule = discounts(0, iterations)
        weights = np.arange(1.0, iterations + 1) ** _LATENESS
        self._schedule[:, STRAY], self._schedule[:, TALLIED] = _STRAY, weights / weights.sum()
        self._tallies = zeros(4 * game.layout.street_ends[0])
        self._reaches, self._values = self._tallies.reshape(2, 2, -1).transpose(1, 0, 2)
        for side in Side:
            self.walker.set_reach(side, cards.weights[side])

    def train_against(self, actor: Side, reach: Floats, threads: int | None) -> Floats:
        """One iteration, in which the actor holds that range and is updated last.

        Returns the pots that the actor won, summed over the opposing reach.
        """
        self.walker.set_reach(actor, reach)
        if self._takes_turns():
            self._begin(actor.other, self._discounts(1).repeat(2, axis=0))
            self._finish(threads, carry_on)
        else:
            for hero in (actor.other, actor):
                self._begin(hero, self._discounts(1))
                self._finish(threads, carry_on)
        self.iterations += 1
        return self._row(self.walker.scratch.value, self._layout.places[self._tree.root].row, actor)

    def root_values(self, side: Side) -> Floats:
        """The weighted mean of what `train_against` returns."""
        return self._row(self._values[side], self._layout.places[self._tree.root].row, side)

    def _takes_turns(self) -> bool:
        return self.walker.is_small and not self._matrices

    def _discounts(self, count: int) -> Table:
        return self._schedule[self.iterations : self.iterations + count]

    def _begin(self, hero: Side, rows: Table) -> None:
        self.walker.begin(
            hero, TRAIN, self.regrets, averages=self.averages, discounts=rows, tallies=self._tallies
        )

    def _finish(self, threads: int | None, check: Callable[[], None]) -> None:
        self.walker.finish(threads, check, self._add_missing_boards if self._matrices else None)

    def _add_missing_boards(self) -> None:
        assert self._matrices
        hero, scratch = self.walker.hero, self.walker.scratch
        add_products(self._matrices[hero], scratch.reach, scratch.value, self._leaves[hero])

    def reach(self, point: Point, side: Side) -> Floats:
        row = self._layout.places[point].reach[side]
        return self._row(self._reaches[side.other], row, side)

    def strategy(self, point: Point) -> Floats:
        """By action and hand."""
        assert point.player is not None
        return chances(self.game.read(self.averages, point)[0].astype(np.float64))

    def action_values(self, point: Point) -> Floats:
        """By action and hand: chips collected, less those put in since the street began."""
        hero = point.player
        assert hero is not None
        rows = [self._layout.places[child].row for child in point.children]
        pots = np.array([self._row(self._values[hero], row, hero) for row in rows])
        met = self._cards.met(hero, self.reach(point, hero.other))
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
