"""Runs one walk in small pieces: on several threads, and so that it can stop and go on."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

import numpy as np

from trainer.core.parallel import with_helpers
from trainer.poker.hands.evaluator import Floats
from trainer.poker.solver.boards import Board
from trainer.poker.solver.game import SolverGame, core_count
from trainer.poker.solver.kernels.walk import walk
from trainer.poker.solver.shapes import (
    CLOSE,
    DISCOUNTS,
    HALTED,
    LANES,
    OPEN,
    TAKEN,
    Errand,
    Pieces,
    Scratch,
    Singles,
    Table,
    sweep_size,
    zeros,
)
from trainer.poker.solver.spot import Side
from trainer.poker.solver.storage import Stored, is_packed
from trainer.poker.solver.tree import Point

_NO_DISCOUNTS, _NO_TALLIES = np.zeros((1, DISCOUNTS), np.float32), np.zeros(0, np.float32)
_NONE_FREE = np.zeros(1, np.uint8)
_NO_ROWS, _NO_RESULTS = np.zeros(0, np.int64), np.zeros((0, 0, 0), np.float32)
_SIZE_BETWEEN_CHECKS = 5_000_000  # stored numbers


def carry_on() -> None:
    """The check that never stops a walk."""


@dataclass(frozen=True)
class Start:
    """Where a walk begins, and the opposing reach there."""

    point: Point
    board: Board
    opposing: Floats


class Walker:
    """The memory for any number of walks from one start, one after another.

    The boards after the first are dealt out in pieces, whose results are added in order.
    """

    def __init__(self, game: SolverGame, start: Start | None = None) -> None:
        layout, self._game = game.layout, game
        self._point = start.point if start else game.tree.root
        self._board = start.board if start else game.boards[0][0]
        self._place = layout.places[self._point]
        self._spans = layout.spans_below(self._point) if start else layout.spans
        visits = game.visits(self._board)
        opening, closing = visits[:1].copy(), visits[:1].copy()
        opening["phases"], closing["phases"] = OPEN, CLOSE
        self._whole, self._open, self._close = map(_one_piece, (visits, opening, closing))
        self._later = _split(game, self._board)
        self._spare: list[Scratch] = []
        self.scratch = _new_scratch(game)
        self._scales = [1.0, 1.0]
        if not start:
            for side in Side:
                self.set_reach(side, game.weights[side], game.weights[side].max())

    @property
    def is_small(self) -> bool:
        """Whether a walk is one piece of work, so that it takes no threads and cannot stop."""
        return len(self._later.results) < 2

    def set_reach(self, side: Side, reach: Floats, scale: float = 1.0) -> None:
        """The kernels see it over `scale`."""
        row, self._scales[side] = self._place.reach[side], scale
        self.scratch.reach[row : row + len(reach)] = reach / scale

    def begin(
        self,
        hero: Side,
        mode: int,
        weights: Stored,
        *,
        averages: Stored | None = None,
        discounts: Table = _NO_DISCOUNTS,
        tallies: Singles = _NO_TALLIES,
        free: Table = _NONE_FREE,
    ) -> Self:
        """Only a small walk may be given several rows of discounts."""
        arrays = (
            weights.view(np.float32),
            (weights if averages is None else averages).view(np.float32),
        )
        self._errand = Errand(
            int(hero), mode, is_packed(weights), *arrays, discounts, tallies, free, self._spans
        )
        self.hero, self._is_open = hero, False
        return self

    def finish(
        self,
        threads: int | None = None,
        check: Callable[[], None] = carry_on,
        correct: Callable[[], None] | None = None,
    ) -> Self:
        """`check` is called between pieces, and may raise. Calling this again goes on.

        `correct` may add to the values of the deals, before they flow up.
        """
        if self.is_small and not correct:
            self._walk_alone(self._whole)
            return self
        if not self._is_open:
            self._walk_alone(self._open)
            self._later.state[TAKEN], self._is_open = 0, True
        self._deal(threads or core_count(), check)
        if correct:
            correct()
        self._walk_alone(self._close)
        return self

    def values(self, point: Point | None = None) -> Floats:
        """By hand, at the start or a child of it: pots won, summed over the opposing reach."""
        game, row = self._game, self._game.layout.places[point or self._point].row
        found = self.scratch.value[row : row + len(game.combos[self.hero])]
        values: Floats = found.astype(np.float64) * self._scales[self.hero.other]
        return values * game.unblocked(self.hero, self._board) if self._place.street else values

    def chips(self) -> float:
        """The hero's EV, after a walk from the root."""
        game = self._game
        return float(game.spot.pot * (0.5 + game.weights[self.hero] @ self.values() / game.deals))

    def _deal(self, threads: int, check: Callable[[], None]) -> None:
        game, later, count = self._game, self._later, len(self._later.results)
        shared = game.layout.street_ends[self._place.street]
        at_a_time = max(_SIZE_BETWEEN_CHECKS * count // max(game.size_below(self._board), 1), 1)

        def help_out(scratch: Scratch) -> None:
            scratch.reach[:shared] = self.scratch.reach[:shared]
            self._walk(scratch, later, count)

        helpers = max(min(threads, count) - 1, 0)
        self._spare += [_new_scratch(game) for _ in range(helpers - len(self._spare))]
        later.state[HALTED] = False
        with with_helpers(help_out, self._spare[:helpers]):
            try:
                while later.state[TAKEN] < count:
                    self._walk(self.scratch, later, at_a_time)
                    check()
            finally:
                later.state[HALTED] = True
        if count:
            width = game.layout.width
            self.scratch.value.reshape(-1, width)[later.rows // width] = later.results.sum(axis=0)

    def _walk_alone(self, piece: Pieces) -> None:
        piece.state[TAKEN] = 0
        self._walk(self.scratch, piece, 1)

    def _walk(self, scratch: Scratch, pieces: Pieces, most: int) -> None:
        walk(self._game.layout.program, self._game.hands, scratch, self._errand, pieces, most)


class Walk(Walker):
    """A single walk."""

    def __init__(
        self,
        game: SolverGame,
        hero: Side,
        mode: int,
        weights: Stored,
        *,
        start: Start | None = None,
        averages: Stored | None = None,
        discounts: Table = _NO_DISCOUNTS,
        free: Table = _NONE_FREE,
    ) -> None:
        super().__init__(game, start)
        if start:
            self.set_reach(hero.other, start.opposing, start.opposing.max())
        self.begin(hero, mode, weights, averages=averages, discounts=discounts, free=free)


def _one_piece(visits: Table) -> Pieces:
    bounds = np.array([0, len(visits)], np.int64)
    return Pieces(visits, bounds, np.zeros(2, np.int64), _NO_ROWS, _NO_RESULTS)


def _split(game: SolverGame, board: Board) -> Pieces:
    """The steps between the board's own two, in runs that each take whole next cards."""
    inner, street = game.visits(board)[1:-1], game.street_of(board)
    if not board.children:
        return _one_piece(inner)
    firsts = np.flatnonzero((inner["street"] == street + 1) & (inner["phases"] & OPEN > 0))
    count, width = max(game.piece_count(board), 1), game.layout.width
    bounds = np.append(firsts[np.arange(count) * len(firsts) // count], len(inner))
    rows = np.array(game.layout.deal_rows[street], np.int64) * width
    results = np.zeros((count, len(rows), width), np.float32)
    return Pieces(inner, bounds.astype(np.int64), np.zeros(2, np.int64), rows, results)


def _new_scratch(game: SolverGame) -> Scratch:
    plane, width = game.layout.street_ends[-1], game.layout.width
    ends = (plane, 2 * plane, 2 * plane + (width + 1 + LANES) * LANES)
    whole = zeros(ends[-1] + 2 * sweep_size(width))
    return Scratch(
        *(whole[start:end] for start, end in zip((0, *ends), (*ends, None), strict=True))
    )
