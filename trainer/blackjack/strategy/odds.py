"""What the engine knows about one decision."""

from collections.abc import Mapping
from dataclasses import dataclass

from trainer.blackjack.game.hand import VALUES, total_of
from trainer.blackjack.game.situation import Action, Situation

DEALER_TOTALS = range(17, 22)


@dataclass(frozen=True)
class DealerOdds:
    """How the dealer ends if the player draws no more. After a peek, `blackjack` is 0."""

    totals: tuple[float, ...]
    """The chances of 17 to 21."""
    blackjack: float
    bust: float

    def stand_chances(self, points: int) -> tuple[float, float, float]:
        """The chances that standing on this total wins, pushes and loses."""
        chances = dict(zip(DEALER_TOTALS, self.totals, strict=True))
        win = self.bust + sum(chance for total, chance in chances.items() if total < points)
        push = chances.get(points, 0.0)
        return win, push, 1 - win - push


@dataclass(frozen=True)
class HandOdds:
    situation: Situation
    evs: Mapping[Action, float]
    """In initial bets. Insurance is the side bet alone unless it insures a blackjack."""
    dealer: DealerOdds
    next_card: tuple[float, ...]
    """The chance of drawing each value, given what a peek has ruled out."""
    unseen_count: int

    @property
    def best(self) -> Action:
        return max(self.evs, key=self.evs.__getitem__)

    @property
    def bust_chance(self) -> float:
        return self.chance_of_reaching(22, 31)

    def chance_of_reaching(self, lowest: int, highest: int) -> float:
        """The chance that one more card leaves the hand's total in this span."""
        held = self.situation.values
        return sum(
            chance
            for value, chance in zip(VALUES, self.next_card, strict=True)
            if lowest <= total_of((*held, value)).points <= highest
        )
