"""The iterations that every solve makes: the solver page's, the coach's and the generator's.

Method: discounted CFR+ with the players updated in turn. `kernels/decisions.py` has the update.
Looking half way ahead saves about a fifth of the iterations.
"""

from collections.abc import Callable

import numpy as np

from trainer.poker.solver.game import SolverGame
from trainer.poker.solver.shapes import (
    AHEAD,
    DISCOUNTS,
    KEPT_AVERAGE,
    KEPT_GAIN,
    KEPT_LOSS,
    ROUNDING,
    STRAY,
    TRAIN,
    Table,
)
from trainer.poker.solver.spot import Side
from trainer.poker.solver.storage import Stored
from trainer.poker.solver.walker import Walker, carry_on

_STRAY = 1e-6
_GOLDEN = (5**0.5 - 1) / 2
"""Its multiples spread evenly, so a change too small to be packed still counts on average."""
_WORK_BETWEEN_CHECKS = 5_000_000  # stored numbers, times iterations


def discounts(done: int, count: int = 1) -> Table:
    """A row for each of `count` iterations, after `done` of them."""
    times, rows = np.arange(done, done + count, dtype=np.float64), np.zeros((count, DISCOUNTS))
    rows[:, KEPT_GAIN], rows[:, AHEAD] = 1 - 2.5 / (times**1.75 + 2.5), 0.5
    rows[:, KEPT_AVERAGE] = (times / (times + 1)) ** 3
    rows[:, STRAY], rows[:, ROUNDING] = _STRAY, (0.5 + times * _GOLDEN) % 1
    return rows.astype(np.float32)


def plain_discounts(done: int, hero: Side) -> Table:
    """Brown and Sandholm's own rule, for one walk. The preflop generator trains by it."""
    row, averaged = discounts(done), done + hero  # IP's walk meets OOP's next strategy
    row[:, KEPT_GAIN], row[:, KEPT_LOSS], row[:, AHEAD] = done**1.5 / (done**1.5 + 1), 0.5, 0
    row[:, KEPT_AVERAGE] = (averaged / (averaged + 1)) ** 3
    return row


class Training:
    def __init__(self, game: SolverGame, regrets: Stored, averages: Stored) -> None:
        self.game, self.regrets, self.averages = game, regrets, averages
        self.iterations = 0
        self._walker: Walker | None = None
        self._is_within_iteration = False

    @property
    def walker(self) -> Walker:
        self._walker = self._walker or Walker(self.game)
        return self._walker

    def train(
        self, until: int, threads: int | None = None, check: Callable[[], None] = carry_on
    ) -> None:
        """`check` is called often, and stops the training by raising. It can go on later."""
        self.finish_iteration(threads, check)
        while self.iterations < until:
            if self._takes_turns():
                most = max(_WORK_BETWEEN_CHECKS // self.game.size, 1)
                count = min(until - self.iterations, most)
                self._begin(Side.OOP, self._discounts(count).repeat(2, axis=0))
                self._finish(threads, check)
                self.iterations += count
            else:
                self._begin(Side.OOP, self._discounts(1))
                self._is_within_iteration = True
                self.finish_iteration(threads, check)
            check()

    def finish_iteration(
        self, threads: int | None = None, check: Callable[[], None] = carry_on
    ) -> None:
        """Completes the iteration that was stopped half way, if there is one."""
        while self._is_within_iteration:
            self._finish(threads, check)
            if self.walker.hero is Side.OOP:
                self._begin(Side.IP, self._discounts(1))
            else:
                self._is_within_iteration = False
                self.iterations += 1

    def _takes_turns(self) -> bool:
        """Whether the kernel can make many iterations without coming back."""
        return self.walker.is_small

    def _discounts(self, count: int) -> Table:
        return discounts(self.iterations, count)

    def _begin(self, hero: Side, rows: Table) -> None:
        self.walker.begin(hero, TRAIN, self.regrets, averages=self.averages, discounts=rows)

    def _finish(self, threads: int | None, check: Callable[[], None]) -> None:
        self.walker.finish(threads, check)
