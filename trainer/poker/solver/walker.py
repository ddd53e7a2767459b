"""Runs one walk in small pieces: on several threads, and so that it can stop and go on."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from trainer.poker.hands.evaluator import Floats
from trainer.poker.solver.boards import Board
from trainer.poker.solver.game import SolverGame, core_count
from trainer.poker.solver.kernels.walk import walk
from trainer.poker.solver.shapes import LANES, OPEN, Errand, Scratch, Singles, Table, zeros
from trainer.poker.solver.spot import Side
from trainer.poker.solver.tree import Point

_NO_DISCOUNTS, _NONE_FREE = np.ones(3, np.float32), np.zeros(1, np.uint8)


def carry_on() -> None:
    """The check that never stops a walk."""


@dataclass(frozen=True)
class Start:
    """Where a walk begins, and the opposing reach there."""

    point: Point
    board: Board
    opposing: Floats


class Walk:
    """The boards after the first are dealt out in pieces, whose results are added in order."""

    def __init__(
        self,
        game: SolverGame,
        hero: Side,
        mode: int,
        weights: Singles,
        *,
        start: Start | None = None,
        averages: Singles | None = None,
        discounts: Singles = _NO_DISCOUNTS,
        free: Table = _NONE_FREE,
    ) -> None:
        layout = game.layout
        self._game, self.hero = game, hero
        self._start = start or Start(game.tree.root, game.boards[0][0], game.weights[hero.other])
        self._place = layout.places[self._start.point]
        spans = layout.spans_below(start.point) if start else layout.spans
        averages = weights if averages is None else averages
        self._errand = Errand(int(hero), mode, weights, averages, discounts, free, spans)
        self._visits = game.visits(self._start.board)
        self._scratch = new_scratch(game)
        self._scale = self._start.opposing.max()
        self._scratch.reach[self._place.reach[hero] :][: layout.width] = 1
        opposing = self._scratch.reach[self._place.reach[hero.other] :]
        opposing[: len(self._start.opposing)] = self._start.opposing / self._scale
        pieces = game.piece_count(self._start.board)
        self._pieces = split_visits(self._visits, pieces) if pieces else []
        self._waiting = deque(range(len(self._pieces)))
        self._results: dict[int, Singles] = {}
        if self._pieces:
            self._walk(self._scratch, self._visits[:1])

    def finish(self, threads: int | None = None, check: Callable[[], None] = carry_on) -> "Walk":
        """`check` is called between pieces, and may raise. Calling this again goes on."""
        if not self._pieces:
            self._walk(self._scratch, self._visits)
            return self
        stop = threading.Event()
        helpers = [
            threading.Thread(target=self._work, args=[stop, carry_on], daemon=True)
            for _ in range(min(threads or core_count(), len(self._waiting)) - 1)
        ]
        for helper in helpers:
            helper.start()
        try:
            self._work(stop, check)
        finally:
            stop.set()
            for helper in helpers:
                helper.join()
        for index in range(len(self._pieces)):
            # A piece is missing only if its thread was interrupted or ran out of memory.
            if index not in self._results:
                self._do(index, self._helper_scratch())
            self._scratch.value[: len(self._results[index])] += self._results[index]
        self._walk(self._scratch, self._visits[-1:])
        return self

    def values(self, point: Point | None = None) -> Floats:
        """By hand, at the start or a child of it: pots won, summed over the opposing reach."""
        row = self._game.layout.places[point or self._start.point].row
        found = self._scratch.value[row : row + len(self._game.combos[self.hero])]
        values: Floats = found.astype(np.float64) * self._scale
        return values

    def chips(self) -> float:
        """The hero's EV, after a walk from the root."""
        game, hero = self._game, self.hero
        deals = game.weights[hero] @ game.met(hero, game.weights[hero.other])
        return float(game.spot.pot * (0.5 + game.weights[hero] @ self.values() / deals))

    def _helper_scratch(self) -> Scratch:
        scratch, shared = new_scratch(self._game), self._game.layout.street_ends[self._place.street]
        scratch.reach[:shared] = self._scratch.reach[:shared]
        return scratch

    def _work(self, stop: threading.Event, check: Callable[[], None]) -> None:
        scratch = self._helper_scratch()
        while not stop.is_set():
            try:
                index = self._waiting.popleft()
            except IndexError:
                return
            self._do(index, scratch)
            check()

    def _do(self, index: int, scratch: Scratch) -> None:
        deals = scratch.value[: self._game.layout.street_ends[self._place.street]]
        deals.fill(0)
        self._walk(scratch, self._pieces[index])
        self._results[index] = deals.copy()

    def _walk(self, scratch: Scratch, visits: Table) -> None:
        walk(self._game.layout.program, self._game.hands, scratch, self._errand, visits)


def split_visits(visits: Table, pieces: int) -> list[Table]:
    """The steps between the first board's two, in runs that each take whole next cards."""
    inner = visits[1:-1]
    firsts = np.flatnonzero((inner["street"] == inner["street"][0]) & (inner["phases"] & OPEN > 0))
    return np.split(inner, firsts[np.arange(1, pieces) * len(firsts) // pieces])


def new_scratch(game: SolverGame) -> Scratch:
    plane, lanes = game.layout.street_ends[-1], (game.layout.width + 1) * LANES
    whole = zeros(2 * plane + 2 * lanes + 52 * LANES)
    ends = (plane, 2 * plane, 2 * plane + lanes, 2 * plane + 2 * lanes, len(whole))
    return Scratch(*(whole[start:end] for start, end in zip((0, *ends), ends, strict=False)))
