"""One player's turn before the flop, solved for all 169 hands."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, replace

import numpy as np

from trainer.poker.hands.evaluator import Floats
from trainer.poker.preflop.betting import Betting, PreflopMove
from trainer.poker.preflop.cells import HANDS

_NEVER = np.zeros(HANDS)
_NEVER.flags.writeable = False
_RARE = 0.02
_CLOSE = 0.01
"""A choice stays in a hand's mix while it costs less than this share of the pot."""


@dataclass(frozen=True, eq=False)
class SolvedTurn:
    """A sized raise is the betting's usual one."""

    betting: Betting
    ranges: tuple[Floats, ...]  # by player
    evs: dict[PreflopMove, Floats]
    frequencies: dict[PreflopMove, Floats]  # of the choices that were solved
    folds: dict[PreflopMove, float]  # how often everyone folds to it

    @property
    def own_range(self) -> Floats:
        return self.ranges[self.betting.player]

    @property
    def best_evs(self) -> Floats:
        best: Floats = np.max(list(self.evs.values()), axis=0)
        return best

    def frequency(self, choice: PreflopMove) -> Floats:
        return self.frequencies.get(choice, _NEVER)

    def rescaled(self, evs: Floats, pot: float, call: float) -> Floats:
        """For another pot after calling, and another call. A raise is a call and then a bet in
        proportion to the pot, so all that follows the call scales with it."""
        return (evs + self.betting.to_call) * (pot / self.betting.pot_after_call) - call

    def at_price(
        self, pot: float, call: float, behind: float, legal: Container[PreflopMove]
    ) -> "SolvedTurn":
        """`behind` is what could be raised on top of the call.

        At other amounts the opponents would answer a raise differently. So no raise gains on the
        hand's fold or call, or a slightly better price would make a bluff of every hand. Where the
        price is worse they fold more, which saves a sized raise half of what it would lose.
        """
        evs = {PreflopMove.FOLD: np.zeros(HANDS)} if call else {}
        if PreflopMove.CALL in self.evs:
            evs[PreflopMove.CALL] = self.rescaled(self.evs[PreflopMove.CALL], pot, call)
        passive, was_passive = _passive_evs(evs), _passive_evs(self.evs)
        scale = pot / self.betting.pot_after_call
        for choice in (PreflopMove.RAISE, PreflopMove.ALL_IN):
            if choice in self.evs and choice in legal:
                most = passive + scale * (self.evs[choice] - was_passive)
                if choice is PreflopMove.ALL_IN:
                    found = self._all_in_evs(pot, call, behind)
                else:
                    found = (self.rescaled(self.evs[choice], pot, call) + most) / 2
                evs[choice] = np.minimum(found, most)
        return replace(self, evs=evs).tidied(pot)

    def _all_in_evs(self, pot: float, call: float, behind: float) -> Floats:
        """It is called as often, and then wins the same share of a pot of another size."""
        solved, folds = self.betting, self.folds[PreflopMove.ALL_IN]
        was_behind = solved.effective_stack - solved.level
        won = self.evs[PreflopMove.ALL_IN] + solved.to_call - folds * solved.pot_after_call
        share = (won + (1 - folds) * was_behind) / (solved.pot_after_call + 2 * was_behind)
        return folds * pot + share * (pot + 2 * behind) - (1 - folds) * behind - call

    def tidied(self, pot: float) -> "SolvedTurn":
        """Without the traces of worse choices that a solve leaves in a mix. A choice that was not
        solved is never played, and never credited with as much as the best."""
        evs = np.array(list(self.evs.values()))
        is_solved = np.array([c in self.frequencies or c is PreflopMove.FOLD for c in self.evs])
        best = evs[is_solved].max(axis=0)
        evs[~is_solved] = np.minimum(evs[~is_solved], best - _CLOSE * pot)
        mixes = np.array([self.frequency(choice) for choice in self.evs])
        mixes *= (mixes > _RARE) & (evs >= best - _CLOSE * pot)
        undecided = np.flatnonzero(~mixes.any(axis=0))
        mixes[evs.argmax(axis=0)[undecided], undecided] = 1
        mixes /= mixes.sum(axis=0)
        played = zip(self.evs, mixes, is_solved, strict=True)
        return replace(
            self,
            evs=dict(zip(self.evs, evs, strict=True)),
            frequencies={choice: mix for choice, mix, solved in played if solved},
        )


def _passive_evs(evs: Mapping[PreflopMove, Floats]) -> Floats:
    """Of the better of a fold and a call."""
    return np.maximum(evs.get(PreflopMove.FOLD, -np.inf), evs.get(PreflopMove.CALL, -np.inf))
