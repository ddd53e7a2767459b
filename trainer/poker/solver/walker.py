"""Runs one walk in small pieces: on several threads, and so that it can stop and go on."""

from collections import deque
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
    LANES,
    OPEN,
    Errand,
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
        self._visits = game.visits(self._board)
        self._open, self._close = self._visits[:1].copy(), self._visits[:1].copy()
        self._open["phases"], self._close["phases"] = OPEN, CLOSE
        self._pieces = _split(self._visits, game.piece_count(self._board))
        self._deal_rows = np.array(layout.deal_rows[self._place.street], np.int64)
        self._results: dict[int, Singles] = {}
        self._spare: list[Scratch] = []
        self.scratch = _new_scratch(game)
        self._scales = [1.0, 1.0]
        if not start:
            for side in Side:
                self.set_reach(side, game.weights[side], game.weights[side].max())

    @property
    def is_small(self) -> bool:
        """Whether a walk is one piece of work, so that it takes no threads and cannot stop."""
        return len(self._pieces) < 2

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
        self._results.clear()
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
            self._walk(self.scratch, self._visits)
            return self
        if not self._is_open:
            self._walk(self.scratch, self._open)
            self._is_open = True
        if self._pieces:
            self._deal(threads or core_count(), check)
        if correct:
            correct()
        self._walk(self.scratch, self._close)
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
        waiting = deque(index for index in range(len(self._pieces)) if index not in self._results)

        def work(scratch: Scratch, check: Callable[[], None]) -> None:
            rows = scratch.value.reshape(-1, self._game.layout.width)
            while (index := _next_of(waiting)) is not None:
                rows[self._deal_rows] = 0
                self._walk(scratch, self._pieces[index])
                self._results[index] = rows[self._deal_rows]
                check()

        def help_out(scratch: Scratch) -> None:
            shared = self._game.layout.street_ends[self._place.street]
            scratch.reach[:shared] = self.scratch.reach[:shared]
            work(scratch, carry_on)

        helpers = max(min(threads, len(waiting)) - 1, 0)
        self._spare += [_new_scratch(self._game) for _ in range(helpers - len(self._spare))]
        with with_helpers(help_out, self._spare[:helpers]):
            try:
                work(self.scratch, check)
            finally:
                waiting.clear()
        total = sum(self._results[index] for index in range(len(self._pieces)))
        self.scratch.value.reshape(-1, self._game.layout.width)[self._deal_rows] = total

    def _walk(self, scratch: Scratch, visits: Table) -> None:
        walk(self._game.layout.program, self._game.hands, scratch, self._errand, visits)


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


def _next_of(waiting: deque[int]) -> int | None:
    try:
        return waiting.popleft()
    except IndexError:
        return None


def _split(visits: Table, pieces: int) -> list[Table]:
    """The steps between the first board's two, in runs that each take whole next cards."""
    inner = visits[1:-1]
    if pieces < 2:
        return [inner] if len(inner) else []
    firsts = np.flatnonzero((inner["street"] == inner["street"][0]) & (inner["phases"] & OPEN > 0))
    return np.split(inner, firsts[np.arange(1, pieces) * len(firsts) // pieces])


def _new_scratch(game: SolverGame) -> Scratch:
    plane, width = game.layout.street_ends[-1], game.layout.width
    ends = (plane, 2 * plane, 2 * plane + (width + 1 + LANES) * LANES)
    whole = zeros(ends[-1] + 2 * sweep_size(width))
    return Scratch(
        *(whole[start:end] for start, end in zip((0, *ends), (*ends, None), strict=True))
    )
