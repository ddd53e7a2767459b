"""Which hands would make a play that the street's solve lacks, or seldom makes.

Method: nested subgame solving. What follows the play is solved alone, while each hand weighs the
play against what it was worth before. The choice is a soft one, in which a set share of the range
takes part, so the hands that lose least by the play make it, and the reply to it is fully trained.
"""

import math

import numpy as np

from trainer.poker.hands.evaluator import Floats

_SURPRISE = 0.01
"""The share of the play's range that is any hand at all."""
_MEMORY = 3.0
"""Gains are averaged with weights that grow as this power of the iterations, less one."""
_MOST_STEPS, _NEAR_ENOUGH = 20, 0.15


class Entry:
    def __init__(self, weights: Floats, liking: Floats, worth: Floats, softness: float) -> None:
        """`liking` is a first guess at each hand's chance of the play, and sets the share.

        A hand's odds of it fall by a factor of e for each `softness` chips that it loses.
        """
        self._weights, self._worth, self._softness = weights, worth, softness
        liking = liking.clip(1e-4, 0.98)
        self._odds, self._mass = np.log(liking / (1 - liking)), float(weights @ liking)
        self._gain, self._shift = np.zeros(len(weights)), 0.0
        self._floor = _SURPRISE * self._mass * weights / weights.sum()
        self.reach: Floats = weights * liking + self._floor

    def learn(self, values: Floats, done: int) -> None:
        """`values` is what each hand now gets from the play."""
        self._gain += (values - self._worth - self._gain) * _MEMORY / (done + _MEMORY)
        odds = self._odds + self._gain / self._softness
        odds -= odds.max()
        # Newton's method finds the shift in every hand's odds that gives the play its share.
        for _ in range(_MOST_STEPS):
            chances = 0.5 + 0.5 * np.tanh(0.5 * (odds + self._shift))
            taken = self._weights * chances
            mass = max(float(taken.sum()), 1e-30)
            error, slope = math.log(self._mass / mass), 1 - float(taken @ chances) / mass
            self._shift += min(max(error / max(slope, 0.02), -4), 4)
            if abs(error) < _NEAR_ENOUGH:
                break
        self.reach = taken * (self._mass / mass) + self._floor
