"""Bankrolls that stake a fixed share of themselves on an even-money bet with no pushes.

Method: after k wins in n bets, a bankroll has been multiplied by (1 + f)^k × (1 − f)^(n − k).
Every stake is run on the same wins and losses, so the stake alone makes the difference.
"""

from dataclasses import dataclass
from enum import Enum, auto
from math import expm1, log10

import numpy as np
from numpy.typing import NDArray

from trainer.core.errors import ImpossibleInputError
from trainer.core.formatting import percent
from trainer.core.kelly import growth_rate, kelly_fraction, zero_growth_fraction
from trainer.core.words import _

Floats = NDArray[np.float64]

BETS, PLAYERS = 1000, 1000
MAX_STAKE = 0.9
_TOO_LITTLE, _TOO_MUCH = 0.25, 2.5
_SHOWN_PLAYERS, _SHOWN_EVERY = 12, 10


class StakeSize(Enum):
    TOO_LITTLE = auto()
    KELLY = auto()
    TOO_MUCH = auto()
    FAR_TOO_MUCH = auto()
    OWN = auto()

    @property
    def label(self) -> str:
        return {
            StakeSize.TOO_LITTLE: _("Too little"),
            StakeSize.KELLY: _("Kelly"),
            StakeSize.TOO_MUCH: _("Too much"),
            StakeSize.FAR_TOO_MUCH: _("Far too much"),
            StakeSize.OWN: _("Your stake"),
        }[self]


_STAKES_WITHOUT_EDGE = {StakeSize.KELLY: 0.0, StakeSize.TOO_MUCH: 0.02, StakeSize.FAR_TOO_MUCH: 0.1}


@dataclass(frozen=True, eq=False)
class Staking:
    size: StakeSize
    stake: float
    growth: float
    """What the bankroll gains in the long run, as a share of itself for each bet."""
    paths: Floats
    """[player, moment]: a few bankrolls, as powers of ten of the start."""
    median: Floats
    """[moment]: the middle one of all the players, likewise."""
    behind: float
    """The share of the players who end with less than they began with."""
    halved: float
    """The share who are at some time down to half."""

    @property
    def typical_end(self) -> float:
        """The median bankroll at the end, as a multiple of the start."""
        return float(10 ** self.median[-1])


@dataclass(frozen=True, eq=False)
class KellyLesson:
    kelly: float
    zero_growth: float
    stakes: Floats
    growths: Floats
    """The curve of `Staking.growth` over `stakes`."""
    moments: Floats
    """The numbers of bets at which the paths are given."""
    stakings: list[Staking]
    """Three to compare, and last the user's own."""


def kelly_lesson(win: float, own_stake: float, seed: int) -> KellyLesson:
    if not 0 <= own_stake <= MAX_STAKE:
        raise ImpossibleInputError(
            _("The stake is between 0% and {most}.").format(most=percent(MAX_STAKE))
        )
    kelly = kelly_fraction(win, 1 - win)
    named = {
        StakeSize.TOO_LITTLE: kelly * _TOO_LITTLE,
        StakeSize.KELLY: kelly,
        StakeSize.TOO_MUCH: kelly * _TOO_MUCH,
    }
    named = (named if kelly else _STAKES_WITHOUT_EDGE) | {StakeSize.OWN: own_stake}
    wins = np.zeros((PLAYERS, BETS + 1))
    wins[:, 1:] = (np.random.default_rng(seed).random((PLAYERS, BETS)) < win).cumsum(axis=1)
    stakings = [staking(size, min(stake, MAX_STAKE), win, wins) for size, stake in named.items()]
    stakes = np.linspace(0, min(1.08 * max(named.values()), MAX_STAKE), 121)
    growths = np.array([_growth(stake, win) for stake in stakes.tolist()])
    moments = np.arange(0.0, BETS + 1, _SHOWN_EVERY)
    return KellyLesson(
        kelly, zero_growth_fraction(win, 1 - win), stakes, growths, moments, stakings
    )


def staking(size: StakeSize, stake: float, win: float, wins: Floats) -> Staking:
    """`wins` is [player, bets made]: how many of them were won."""
    losses = np.arange(wins.shape[1]) - wins
    powers = wins * log10(1 + stake) + losses * log10(1 - stake)
    shown = powers[:, ::_SHOWN_EVERY]
    return Staking(
        size,
        stake,
        _growth(stake, win),
        shown[:_SHOWN_PLAYERS].copy(),
        np.median(shown, axis=0),
        behind=float((powers[:, -1] < 0).mean()),
        halved=float((powers.min(axis=1) <= log10(0.5)).mean()),
    )


def _growth(stake: float, win: float) -> float:
    return expm1(growth_rate(stake, win, 1 - win))
