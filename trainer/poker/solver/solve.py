"""A solve: training that is run for as long as is wanted, and the solution so far."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from trainer.core.cards import parse_cards
from trainer.core.errors import ImpossibleInputError
from trainer.core.words import _
from trainer.poker.ranges.hand_range import Range
from trainer.poker.solver.game import SolverGame
from trainer.poker.solver.memory import allocate, available_bytes, require_fit, unpacked
from trainer.poker.solver.shapes import BEST
from trainer.poker.solver.solution import Solution
from trainer.poker.solver.spot import Side, SolverSpot
from trainer.poker.solver.training import Training

MAX_ITERATIONS = 100_000
_FIRST_MEASURE = 10
_SHORT_OF_THE_END = 0.85
_FINEST_PACKED = 0.05
"""In percent of the pot. Rounding keeps a packed solve from getting far below it."""
_FALL = 1.6
"""Exploitability falls about as this power of the iterations."""


@dataclass(frozen=True)
class Status:
    iterations: int
    exploitability: float | None
    """As last measured, in percent of the pot."""
    share: float
    """A guess at how much of the way has been covered."""


class Solve(Solution, Training):
    def __init__(
        self, spot: SolverSpot, *, memory_limit: int | None = None, packed: bool | None = None
    ) -> None:
        """Only a large tree is `packed` into 16 bits, unless told otherwise."""
        game = SolverGame(spot, packed=packed)
        require_fit(game, memory_limit)
        Solution.__init__(self, game, allocate(game.size, packed=game.is_packed))
        Training.__init__(self, game, allocate(game.size, packed=game.is_packed), self.weights)
        self._memory_limit = memory_limit
        self.history: tuple[tuple[int, float], ...] = ()
        """Each measurement: the iterations, and the exploitability in percent of the pot."""
        self.notes: dict[str, str] = {}
        """Saved with the solve for whoever shows it, such as its title."""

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
            if measured and (self.history[-1][1] <= accuracy or self.iterations >= last):
                return Status(self.iterations, self.exploitability, 1.0)
            if self.game.is_packed and self.history and self.history[-1][1] < _FINEST_PACKED:
                self._unpack()
            self.train(min(self._next_measure(accuracy), last), threads, check)
            self._measure(threads, check)
            check()

    def _unpack(self) -> None:
        """Without the memory for it, the solve goes on as it is."""
        game = self.game
        room = available_bytes() if self._memory_limit is None else self._memory_limit - game.bytes
        if 4 * self.weights.nbytes <= room:
            self.weights, self.regrets = unpacked(self.weights), unpacked(self.regrets)
            self.averages, game.is_packed = self.weights, False

    def _measure(self, threads: int | None, check: Callable[[], None]) -> None:
        best = sum(
            self.walker.begin(player, BEST, self.weights).finish(threads, check).chips()
            for player in Side
        )
        self.history += ((self.iterations, max(50 * (best / self.spot.pot - 1), 0.0)),)

    def _expected_end(self, accuracy: float) -> float:
        done, found = self.history[-1]
        return float(done * (found / accuracy) ** (1 / _FALL)) if accuracy else math.inf

    def _next_measure(self, accuracy: float) -> int:
        """A measurement costs most of an iteration, so they are sparse until the end is near."""
        if not self.history:
            return _FIRST_MEASURE
        done = self.history[-1][0]
        to_go = min(_SHORT_OF_THE_END * (self._expected_end(accuracy) - done), 10 + done // 2)
        return done + max(math.ceil(to_go), 2 + done // 50)

    def _status(self, accuracy: float, last: int) -> Status:
        end = min(self._expected_end(accuracy) if self.history else 100, last)
        return Status(self.iterations, self.exploitability, min(self.iterations / max(end, 1), 1.0))


def warm_up() -> None:
    """Compile the kernels, or load them. Every walk uses the same ones."""
    Solve(SolverSpot(parse_cards("Qh7h2c9s3d"), (Range(1), Range(1)), 1, 1, {})).ev(Side.OOP)
