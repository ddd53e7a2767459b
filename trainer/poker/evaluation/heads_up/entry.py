"""Which hands would make a play that the street's solve lacks, or seldom makes.

Method: nested subgame solving. What follows the play is solved alone, while each hand weighs the
play against what it was worth before. The choice is a soft one, in which a set share of the range
takes part, so the hands that lose least by the play make it, and the reply to it is fully trained.
"""

import numpy as np

from trainer.poker.hands.evaluator import Floats

_SURPRISE = 0.01
"""The share of the play's range that is any hand at all."""
_MOST_ODDS = 30.0  # as a logarithm
_MEMORY = 3.0


class Entry:
    def __init__(self, weights: Floats, liking: Floats, worth: Floats, softness: float) -> None:
        """`liking` is a first guess at each hand's chance of the play, and sets the share.

        A hand's odds of it fall by a factor of e for each `softness` chips that it loses.
        """
        self._weights, self._worth, self._softness = weights, worth, softness
        liking = liking.clip(1e-4, 0.98)
        self._odds, self._mass = np.log(liking / (1 - liking)), float(weights @ liking)
        self._gain, self._shift = np.zeros(len(weights)), 0.0
        self._floor = _SURPRISE * self._mass / weights.sum()
        self.reach: Floats = weights * (liking + self._floor)

    def learn(self, values: Floats, done: int) -> None:
        """`values` is what each hand now gets from the play."""
        self._gain += (values - self._worth - self._gain) * _MEMORY / (done + _MEMORY)
        odds = self._odds + self._gain / self._softness
        odds -= odds.max()
        chances = np.zeros(0)
        for _ in range(20):
            chances = 1 / (1 + np.exp(-(odds + self._shift).clip(-_MOST_ODDS, _MOST_ODDS)))
            mass = float(self._weights @ chances)
            error = np.log(self._mass / mass)
            if abs(error) < 0.02:
                break
            slope = float(self._weights @ (chances * (1 - chances))) / mass
            self._shift += float(np.clip(error / max(slope, 0.02), -4, 4))
        self.reach = self._weights * (chances * (self._mass / mass) + self._floor)
