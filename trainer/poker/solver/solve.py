"""A solve: discounted CFR, run for as long as is wanted, and the solution so far."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from trainer.core.cards import parse_cards
from trainer.core.errors import ImpossibleInputError
from trainer.core.words import _
from trainer.poker.ranges.hand_range import Range
from trainer.poker.solver.game import SolverGame
from trainer.poker.solver.memory import allocate, require_fit
from trainer.poker.solver.shapes import BEST, TRAIN, Singles
from trainer.poker.solver.solution import Solution
from trainer.poker.solver.spot import Side, SolverSpot
from trainer.poker.solver.walker import Walk, carry_on

MAX_ITERATIONS = 100_000
_FIRST_MEASURE = 10
_FALL = 1.6
"""Exploitability falls about as this power of the iterations."""


@dataclass(frozen=True)
class Status:
    iterations: int
    exploitability: float | None
    """As last measured, in percent of the pot."""
    share: float
    """A guess at how much of the way has been covered."""


def discounts(done: int) -> Singles:
    """For positive regrets, negative regrets and the average, after that many iterations."""
    return np.array([done**1.5 / (done**1.5 + 1), 0.5, (done / (done + 1)) ** 3], np.float32)


class Solve(Solution):
    def __init__(self, spot: SolverSpot, *, memory_limit: int | None = None) -> None:
        game = SolverGame(spot)
        require_fit(game, memory_limit)
        super().__init__(game, allocate(game.size))
        self.regrets = allocate(game.size)
        self.iterations = 0
        self.history: tuple[tuple[int, float], ...] = ()
        """Each measurement: the iterations, and the exploitability in percent of the pot."""
        self.notes: dict[str, str] = {}
        """Saved with the solve for whoever shows it, such as its title."""
        self._unfinished: Walk | None = None

    @property
    def exploitability(self) -> float | None:
        return self.history[-1][1] if self.history else None

    @property
    def bytes(self) -> int:
        return self.game.bytes

    def run(
        self,
        accuracy: float = 0.5,
        *,
        max_iterations: int | None = None,
        progress: Callable[[Status], None] | None = None,
        threads: int | None = None,
    ) -> Status:
        """Go on until the exploitability, in percent of the pot, is down to `accuracy`.

        `progress` is called often, and stops the run by raising. A later run goes on from the
        same place, and ends just where an unbroken one would.
        """
        if not 0 <= accuracy <= 100:
            raise ImpossibleInputError(_("The accuracy is a percentage of the pot, from 0 to 100."))
        last = MAX_ITERATIONS if max_iterations is None else max_iterations

        def check() -> None:
            if progress:
                progress(self._status(accuracy, last))

        self.finish_iteration(threads, check)
        while True:
            measured = bool(self.history) and self.history[-1][0] == self.iterations
            if not measured and self.iterations >= min(self._next_measure(accuracy), last):
                self._measure(threads, check)
            elif measured and (self.history[-1][1] <= accuracy or self.iterations >= last):
                return Status(self.iterations, self.exploitability, 1.0)
            else:
                self._unfinished = self._update(Side.OOP)
                self.finish_iteration(threads, check)
            check()

    def finish_iteration(
        self, threads: int | None = None, check: Callable[[], None] = carry_on
    ) -> None:
        """Completes the iteration that was stopped half way, if there is one."""
        while self._unfinished:
            hero = self._unfinished.finish(threads, check).hero
            self._unfinished = None  # frees its scratch before the next takes any
            if hero is Side.OOP:
                self._unfinished = self._update(Side.IP)
            else:
                self.iterations += 1

    def _update(self, hero: Side) -> Walk:
        fading = discounts(self.iterations)
        return Walk(self.game, hero, TRAIN, self.regrets, averages=self.weights, discounts=fading)

    def _measure(self, threads: int | None, check: Callable[[], None]) -> None:
        best = sum(
            Walk(self.game, player, BEST, self.weights).finish(threads, check).chips()
            for player in Side
        )
        self.history += ((self.iterations, max(50 * (best / self.spot.pot - 1), 0.0)),)

    def _expected_end(self, accuracy: float) -> float:
        done, found = self.history[-1]
        return float(done * (found / accuracy) ** (1 / _FALL)) if accuracy else math.inf

    def _next_measure(self, accuracy: float) -> float:
        """A measurement costs most of an iteration, so they are sparse until the end is near."""
        if not self.history:
            return _FIRST_MEASURE
        done = self.history[-1][0]
        return min(max(self._expected_end(accuracy), done + 2 + done // 50), done + 10 + done // 8)

    def _status(self, accuracy: float, last: int) -> Status:
        end = min(self._expected_end(accuracy) if self.history else 100, last)
        return Status(self.iterations, self.exploitability, min(self.iterations / max(end, 1), 1.0))


def warm_up() -> None:
    """Compile the kernels, or load them. Every walk uses the same ones."""
    Solve(SolverSpot(parse_cards("Qh7h2c9s3d"), (Range(1), Range(1)), 1, 1, {})).ev(Side.OOP)
