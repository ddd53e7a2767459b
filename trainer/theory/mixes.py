"""What any two mixes are worth in a matrix game, and how far each can be exploited."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from trainer.theory.matrix_game import MatrixGame, MatrixSolution

Floats: TypeAlias = NDArray[np.float64]

_TIE = 1e-12


def as_mix(shares: Sequence[Fraction]) -> Floats:
    return np.array(shares, np.float64)


def payoff_array(game: MatrixGame) -> Floats:
    return np.array(game.payoffs, np.float64)


def with_share(mix: Floats, move: int, share: float) -> Floats:
    """One move takes this share, and the others divide the rest as they did before."""
    if len(mix) == 1:
        return mix
    others = mix.copy()
    others[move] = 0
    if not others.any():
        others = (np.arange(len(mix)) != move).astype(np.float64)
    others *= (1 - share) / others.sum()
    others[move] = share
    return others


class Reply(NamedTuple):
    """What the other player can do about a mix."""

    moves: tuple[str, ...]
    """The best responses, which all gain alike."""
    exploitability: float
    """How much more they gain than the value of the game."""


class Slice(NamedTuple):
    """A's EV as the share of one of A's moves goes from none to all."""

    shares: Floats
    against_mix: Floats
    against_best_reply: Floats


@dataclass(eq=False)
class Mixes:
    game: MatrixGame
    solution: MatrixSolution

    def __post_init__(self) -> None:
        self._payoffs = payoff_array(self.game)
        self._tie = _TIE * float(np.abs(self._payoffs).max())
        self.reset()

    def reset(self) -> None:
        """Back to the equilibrium."""
        self.rows, self.columns = as_mix(self.solution.rows), as_mix(self.solution.columns)

    @property
    def ev(self) -> float:
        """For A."""
        return float(self.rows @ self._payoffs @ self.columns)

    @property
    def reply_to_rows(self) -> Reply:
        return self._reply(self.game.columns, -self.rows @ self._payoffs, -self.solution.value)

    @property
    def reply_to_columns(self) -> Reply:
        return self._reply(self.game.rows, self._payoffs @ self.columns, self.solution.value)

    def slice(self, move: int) -> Slice:
        shares = np.union1d(np.linspace(0, 1, 101), [float(self.solution.rows[move])])
        # The mix is linear in the share, so its two ends give every point.
        none, only = (with_share(self.rows, move, end) @ self._payoffs for end in (0, 1))
        by_column = np.outer(1 - shares, none) + np.outer(shares, only)
        return Slice(shares, by_column @ self.columns, by_column.min(axis=1))

    def _reply(self, moves: Sequence[str], gains: Floats, value: Fraction) -> Reply:
        best = float(gains.max())
        tied = tuple(m for m, gain in zip(moves, gains, strict=True) if gain >= best - self._tie)
        extra = best - float(value)
        return Reply(tied, extra if extra > self._tie else 0.0)
