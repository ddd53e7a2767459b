"""Bankroll paths for the player's own bets, which are never resized.

Method: over many rounds a result is close to normal, so a path is a random walk with the
simulation's mean and variance. One that reaches zero stays there.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from trainer.blackjack.simulation.outlook import Outlook

_PATHS, _STEPS = 16, 100


class Fan(NamedTuple):
    """In dollars, at even steps from the start to the last round."""

    expected: NDArray[np.float64]
    low: NDArray[np.float64]
    high: NDArray[np.float64]
    """Nine results in ten lie between `low` and `high`."""
    paths: NDArray[np.float64]
    """[path, step]"""


def bankroll_fan(result: Outlook, bankroll: float, rounds: float, seed: int) -> Fan:
    played = np.linspace(0, rounds, _STEPS + 1)
    steps = np.random.default_rng(seed).normal(0, (rounds / _STEPS) ** 0.5, (_PATHS // 2, _STEPS))
    luck = np.pad(np.vstack([steps, -steps]).cumsum(axis=1), ((0, 0), (1, 0)))
    paths = bankroll + result.ev * played + result.sd * luck
    expected, low, high = (
        np.array([max(bankroll + result.result_after(each, share), 0) for each in played])
        for share in (0.5, 0.05, 0.95)
    )
    return Fan(expected, low, high, paths * (np.minimum.accumulate(paths, axis=1) > 0))
