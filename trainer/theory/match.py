"""A matrix game played round after round against the program. You have the rows."""

from enum import StrEnum
from random import Random
from typing import NamedTuple

import numpy as np

from trainer.core.words import _
from trainer.theory.matrix_game import MatrixGame, solve
from trainer.theory.mixes import Floats, as_mix, payoff_array

_BIAS = 0.4
_MEMORY, _KEENNESS = 0.9, 1.5


class Opponent(StrEnum):
    EQUILIBRIUM = "equilibrium"
    BIASED = "biased"
    ADAPTING = "adapting"

    @property
    def label(self) -> str:
        return {
            Opponent.EQUILIBRIUM: _("Equilibrium"),
            Opponent.BIASED: _("Biased"),
            Opponent.ADAPTING: _("Adapting"),
        }[self]


class MatchRound(NamedTuple):
    yours: int
    theirs: int
    won: float
    ev: float
    """What your move was worth against the mix that they drew from."""


class Match:
    def __init__(self, game: MatrixGame, opponent: Opponent, rng: Random) -> None:
        self.game, self.opponent, self.solution = game, opponent, solve(game)
        self.rounds: list[MatchRound] = []
        self._rng, self._payoffs = rng, payoff_array(game)
        self._favourite = rng.randrange(len(game.columns))
        self._recent_gains = np.zeros(len(game.columns))

    @property
    def their_mix(self) -> Floats:
        """For the next round. It never depends on the move that you are about to make."""
        mix = as_mix(self.solution.columns)
        if self.opponent is Opponent.BIASED:
            mix *= 1 - _BIAS
            mix[self._favourite] += _BIAS
        elif self.opponent is Opponent.ADAPTING:
            # Each move gains weight by what it would have won lately.
            mix *= np.exp(_KEENNESS * self._recent_gains / np.ptp(self._payoffs))
            mix /= mix.sum()
        return mix

    @property
    def move_evs(self) -> Floats:
        return self._payoffs @ self.their_mix

    def play(self, move: int) -> MatchRound:
        theirs = self._draw(self.their_mix)
        played = MatchRound(
            move, theirs, float(self._payoffs[move, theirs]), float(self.move_evs[move])
        )
        self.rounds.append(played)
        self._recent_gains = _MEMORY * self._recent_gains - self._payoffs[move]
        return played

    def play_equilibrium(self, rounds: int) -> None:
        for _round in range(rounds):
            self.play(self._draw(as_mix(self.solution.rows)))

    def running_totals(self) -> tuple[Floats, Floats, Floats]:
        """From before the first round: your winnings, your moves' EV, and the game's value."""
        return (
            np.cumsum([0.0, *(each.won for each in self.rounds)]),
            np.cumsum([0.0, *(each.ev for each in self.rounds)]),
            np.arange(len(self.rounds) + 1.0) * float(self.solution.value),
        )

    def shares_played(self) -> tuple[Floats, Floats]:
        """Yours and theirs. All zero before the first round."""
        yours = [sum(r.yours == move for r in self.rounds) for move in range(len(self.game.rows))]
        columns = range(len(self.game.columns))
        theirs = [sum(r.theirs == move for r in self.rounds) for move in columns]
        rounds = max(len(self.rounds), 1)
        return np.array(yours) / rounds, np.array(theirs) / rounds

    def _draw(self, mix: Floats) -> int:
        return self._rng.choices(range(len(mix)), mix.tolist())[0]
