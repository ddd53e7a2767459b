"""One player's turn before the flop, solved for all 169 hands."""

from dataclasses import dataclass, replace

import numpy as np

from trainer.poker.hands.evaluator import Floats
from trainer.poker.preflop.betting import Betting, Choice
from trainer.poker.preflop.cells import HANDS

_RARE = 0.02
_CLOSE = 0.01
"""A choice stays in a hand's mix while it costs less than this share of the pot."""


@dataclass(frozen=True, eq=False)
class SolvedTurn:
    """A sized raise is the betting's usual one."""

    betting: Betting
    ranges: tuple[Floats, ...]  # by player
    evs: dict[Choice, Floats]
    frequencies: dict[Choice, Floats]
    folds: dict[Choice, float]  # how often everyone folds to it

    @property
    def own_range(self) -> Floats:
        return self.ranges[self.betting.player]

    @property
    def best_evs(self) -> Floats:
        best: Floats = np.max(list(self.evs.values()), axis=0)
        return best

    def frequency(self, choice: Choice) -> Floats:
        return self.frequencies.get(choice, np.zeros(HANDS))

    def below_best(self, evs: Floats) -> Floats:
        """A play outside the solve may seem to gain by passing for another range. Opponents
        would catch on, so it is never credited with more than the best solved play."""
        capped: Floats = np.minimum(evs, self.best_evs - _CLOSE * self.betting.pot_after_call)
        return capped

    def rescaled(self, evs: Floats, pot: float, call: float) -> Floats:
        """For another pot after calling, and another call. A raise is a call and then a bet in
        proportion to the pot, so all that follows the call scales with it."""
        return (evs + self.betting.to_call) * (pot / self.betting.pot_after_call) - call

    def at_price(self, pot: float, call: float) -> "SolvedTurn":
        evs: dict[Choice, Floats] = {
            choice: self.rescaled(found, pot, call)
            for choice, found in self.evs.items()
            if choice is not Choice.FOLD
        }
        if call:
            evs = {Choice.FOLD: np.zeros(HANDS), **evs}
        return replace(self, evs=evs).tidied(pot)

    def tidied(self, pot: float) -> "SolvedTurn":
        """Without the traces of worse choices that a solve leaves in a mix."""
        evs = np.array(list(self.evs.values()))
        mixes = np.array([self.frequency(choice) for choice in self.evs])
        mixes *= (mixes > _RARE) & (evs >= evs.max(axis=0) - _CLOSE * pot)
        undecided = np.flatnonzero(~mixes.any(axis=0))
        mixes[evs.argmax(axis=0)[undecided], undecided] = 1
        return replace(
            self, frequencies=dict(zip(self.evs, mixes / mixes.sum(axis=0), strict=True))
        )
