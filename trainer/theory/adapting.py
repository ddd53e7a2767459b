"""Two players who keep adapting to each other.

Method: multiplicative weights. Each round, both multiply the weight of every move by the
exponential of its EV against the other's present mix. The mixes spiral out from the equilibrium,
and their running averages close in on it.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from trainer.theory.matrix_game import MatrixGame, solve
from trainer.theory.mixes import Floats, as_mix, payoff_array, with_share

ROUNDS = 600
_HEAD_START = 0.1


@dataclass(frozen=True, eq=False)
class AdaptingPlay:
    rows: Floats
    columns: Floats
    """Each is [round, move]."""
    exploitability: Floats
    """[round]: what a best response gains over the value, averaged over the two players."""

    @property
    def path(self) -> Floats:
        """[round, 2]: each player's first move in a two-move game, or else A's first two moves."""
        second = self.columns[:, 0] if self.rows.shape[1] == 2 else self.rows[:, 1]
        return np.column_stack([self.rows[:, 0], second])


class Spiral(NamedTuple):
    present: AdaptingPlay
    average: AdaptingPlay
    equilibrium: AdaptingPlay


def spiral(game: MatrixGame, speed: float, rounds: int = ROUNDS) -> Spiral:
    """Both start a little too fond of their first move. `speed` is per unit of the top payoff."""
    payoffs, solution = payoff_array(game), solve(game)
    rate = speed / np.abs(payoffs).max()
    balanced = as_mix(solution.rows), as_mix(solution.columns)
    rows, columns = ([with_share(mix, 0, mix[0] + _HEAD_START)] for mix in balanced)
    for _ in range(rounds):
        a, b = rows[-1], columns[-1]
        rows.append(_reweighted(a, rate * (payoffs @ b)))
        columns.append(_reweighted(b, -rate * (a @ payoffs)))

    def play(a: Floats, b: Floats) -> AdaptingPlay:
        return AdaptingPlay(a, b, ((b @ payoffs.T).max(axis=1) - (a @ payoffs).min(axis=1)) / 2)

    so_far = np.arange(1, rounds + 2)[:, None]
    return Spiral(
        play(np.array(rows), np.array(columns)),
        play(np.cumsum(rows, axis=0) / so_far, np.cumsum(columns, axis=0) / so_far),
        play(balanced[0][None], balanced[1][None]),
    )


def _reweighted(mix: Floats, gains: Floats) -> Floats:
    weights: Floats = mix * np.exp(gains)
    return weights / float(weights.sum())
