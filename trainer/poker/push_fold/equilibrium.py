"""The equilibrium of push or fold, with blinds of 0.5 and 1 and no ante."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

import numpy as np

from trainer.core.errors import ImpossibleInputError
from trainer.core.words import _
from trainer.poker.hands.evaluator import Floats
from trainer.poker.push_fold.match_ups import match_ups
from trainer.poker.ranges.hand_range import CELLS, COMBOS

MIN_STACK, MAX_STACK = 1, 25
SMALL_BLIND, BIG_BLIND = 0.5, 1.0
_TOLERANCE, _MAX_ROUNDS, _ROUNDS_A_CHECK = 1e-8, 16_000, 50
_PURE = 0.01
_CELL_SHARES = np.array([len(cell.combos) for cell in CELLS]) / len(COMBOS)


class Blind(StrEnum):
    SMALL = "SB"
    BIG = "BB"


@dataclass(frozen=True, eq=False)
class PushFoldChart:
    """One player's play. The arrays follow `CELLS`."""

    plays: Floats  # how often the hand goes all-in
    gains: Floats  # the EV of going all-in less that of folding, in big blinds
    equities: Floats  # when both are all-in
    met: Floats  # how often the other player goes all-in, given this hand

    @property
    def share(self) -> float:
        """Of all starting hands."""
        return float(self.plays @ _CELL_SHARES)


@dataclass(frozen=True, eq=False)
class PushFold:
    stack: float  # the shorter one, before the blinds
    charts: dict[Blind, PushFoldChart]
    value: float  # to the small blind, in big blinds a hand
    exploitability: float


@lru_cache(maxsize=256)
def solve_push_fold(stack: float, tolerance: float = _TOLERANCE) -> PushFold:
    """Method: each hand has one choice, so the game is bilinear in two vectors of 169 chances.
    Predictive regret matching plus, alternating, averaged since the last power of two, runs until
    a best response gains under `tolerance` big blinds. It ends early once the hands that mix are
    known, since their mixes are then the solution of a small linear system."""
    if not MIN_STACK <= stack <= MAX_STACK:
        raise ImpossibleInputError(
            _(
                "Push or fold is solved for stacks from {min_stack} to {max_stack} big blinds."
            ).format(min_stack=MIN_STACK, max_stack=MAX_STACK)
        )
    deals, equity = match_ups()
    chances = deals / deals.sum()
    # The small blind's EV is -0.5 + pushes @ (steals + calling @ calls).
    steals = (SMALL_BLIND + BIG_BLIND) * chances.sum(axis=1)
    calling = chances * (stack * (2 * equity - 1) - BIG_BLIND)
    pusher, caller = _Learner(), _Learner()
    for round_number in range(1, _MAX_ROUNDS + 1):
        pusher.learn(steals + np.einsum("ij,j", calling, caller.chances), round_number)
        caller.learn(-np.einsum("i,ij", pusher.chances, calling), round_number)
        if round_number % _ROUNDS_A_CHECK == 0:
            pushes, calls = _made_exact(steals, calling, pusher.average, caller.average)
            if _exploitability(steals, calling, pushes, calls) < tolerance:
                break
            pushes, calls = pusher.average, caller.average
            if _exploitability(steals, calling, pushes, calls) < tolerance:
                break
    push_gains, call_gains = steals + calling @ calls, -(pushes @ calling)
    charts = {
        Blind.SMALL: _chart(pushes, push_gains / chances.sum(axis=1), calls),
        Blind.BIG: _chart(calls, call_gains / (pushes @ chances), pushes),
    }
    value = float(pushes @ push_gains) - SMALL_BLIND
    return PushFold(stack, charts, value, _exploitability(steals, calling, pushes, calls))


class _Learner:
    """For each hand, regrets as [all-in, fold]."""

    def __init__(self) -> None:
        self.chances = np.full(len(CELLS), 0.5)
        self._regrets, self._sum, self._weight = np.zeros((2, len(CELLS))), np.zeros(len(CELLS)), 0

    def learn(self, gains: Floats, round_number: int) -> None:
        latest = gains * np.array([1 - self.chances, -self.chances])
        self._regrets = np.maximum(self._regrets + latest, 0)
        play, fold = np.maximum(self._regrets + latest, 1e-300)
        self.chances = play / (play + fold)
        if round_number.bit_count() == 1:  # or early errors would linger as false mixes
            self._sum, self._weight = np.zeros(len(CELLS)), 0
        self._sum += self.chances
        self._weight += 1

    @property
    def average(self) -> Floats:
        return (self._sum / self._weight).round(12)


def _made_exact(
    steals: Floats, calling: Floats, pushes: Floats, calls: Floats
) -> tuple[Floats, Floats]:
    """A guess at the end: the hands that mix do so just enough to leave the other's indifferent."""
    rows, columns = (np.flatnonzero(abs(each - 0.5) < 0.5 - _PURE) for each in (pushes, calls))
    pushes, calls, mixed = pushes.copy(), calls.copy(), calling[np.ix_(rows, columns)]
    for plays, mixing in ((pushes, rows), (calls, columns)):
        pure = np.setdiff1d(np.arange(len(CELLS)), mixing)
        plays[pure] = plays[pure].round()
    if len(rows) and len(columns):
        calls[columns] -= np.linalg.lstsq(mixed, (steals + calling @ calls)[rows])[0]
        pushes[rows] -= np.linalg.lstsq(mixed.T, (pushes @ calling)[columns])[0]
    return pushes.clip(0, 1), calls.clip(0, 1)


def _exploitability(steals: Floats, calling: Floats, pushes: Floats, calls: Floats) -> float:
    most = np.maximum(steals + calling @ calls, 0).sum()
    least = pushes @ steals + np.minimum(pushes @ calling, 0).sum()
    return float(most - least) / 2


def _chart(plays: Floats, gains: Floats, their_plays: Floats) -> PushFoldChart:
    deals, equity = match_ups()
    met = deals @ their_plays
    return PushFoldChart(
        plays, gains, (deals * equity) @ their_plays / met, met / deals.sum(axis=1)
    )
