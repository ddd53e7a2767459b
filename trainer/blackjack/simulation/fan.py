"""Bankroll paths, as multiples of the starting bankroll.

Method: over many rounds a result is close to normal. With bets resized to a fraction f of Kelly,
the bankroll's logarithm gains (f − f²/2) ÷ N0 in a round, with variance f² ÷ N0. Every fraction
is given the same luck. A game with no edge has no Kelly bet, so its bets stay as they are.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from trainer.blackjack.simulation.outlook import Outlook

KELLY_FRACTIONS = {"Half Kelly": 0.5, "Full Kelly": 1.0, "Double Kelly": 2.0}
_PATHS, _STEPS = 8, 100


class Fan(NamedTuple):
    label: str
    median: NDArray[np.float64]
    paths: NDArray[np.float64]
    """[path, step], at even steps from the start to the last round."""


def bankroll_fans(result: Outlook, bankroll: float, rounds: float, seed: int) -> list[Fan]:
    played = np.linspace(0, rounds, _STEPS + 1)
    steps = np.random.default_rng(seed).normal(0, (rounds / _STEPS) ** 0.5, (_PATHS // 2, _STEPS))
    luck = np.pad(np.vstack([steps, -steps]).cumsum(axis=1), ((0, 0), (1, 0)))
    if result.n0 is None:
        median = 1 + result.ev * played / bankroll
        paths = median + result.sd * luck / bankroll
        solvent = np.minimum.accumulate(paths, axis=1) > 0
        return [Fan("These bets", median.clip(0), paths * solvent)]
    fans = []
    for label, fraction in KELLY_FRACTIONS.items():
        growth = (fraction - fraction**2 / 2) * played / result.n0
        fans.append(Fan(label, np.exp(growth), np.exp(growth + fraction * luck / result.n0**0.5)))
    return fans
