"""The bluffing game on the river, as a matrix game.

The bettor holds either a sure winner, which always bets, or a sure loser, which may bluff. The
caller beats only the loser. Amounts are in pots, and a payoff is what the bettor ends up gaining.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from trainer.core.errors import ImpossibleInputError
from trainer.core.words import _
from trainer.theory.matrix_game import MatrixGame, MatrixSolution, solve


@dataclass(frozen=True)
class River:
    bet: Fraction
    winners: Fraction
    """The share of the bettor's hands that win."""

    def __post_init__(self) -> None:
        if self.bet <= 0 or not 0 < self.winners < 1:
            raise ImpossibleInputError(
                _("The game needs a bet, and both winning and losing hands.")
            )

    @cached_property
    def game(self) -> MatrixGame:
        paid_off, caught = self.winners * (1 + self.bet), (1 - self.winners) * self.bet
        payoffs = [[paid_off - caught, Fraction(1)], [paid_off, self.winners]]
        return MatrixGame.of((_("Bluff"), _("Give up")), (_("Call"), _("Fold")), payoffs)

    @cached_property
    def solution(self) -> MatrixSolution:
        return solve(self.game)

    @property
    def bluffs(self) -> Fraction:
        """How often a losing hand bets, at the equilibrium."""
        return self.solution.rows[0]

    @property
    def calls(self) -> Fraction:
        return self.solution.columns[0]

    @property
    def bluffs_among_bets(self) -> Fraction:
        bluffing = (1 - self.winners) * self.bluffs
        return bluffing / (bluffing + self.winners)

    def ev(self, bluffs: float, calls: float) -> float:
        bluffing, giving_up = (
            calls * float(called) + (1 - calls) * float(folded)
            for called, folded in self.game.payoffs
        )
        return bluffs * bluffing + (1 - bluffs) * giving_up

    def ev_against_best_reply(self, bluffs: float) -> float:
        return min(self.ev(bluffs, 0), self.ev(bluffs, 1))
