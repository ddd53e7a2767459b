"""The figures of an outs audit, from the outs to the price of the call."""

from dataclasses import dataclass
from enum import Enum

from trainer.core.cards import Card
from trainer.poker.audit.chances import (
    corrected_rule_of_four,
    hit_chance,
    rule_of_four,
    rule_of_two,
)
from trainer.poker.audit.odds import BetOdds
from trainer.poker.audit.outs import Standing
from trainer.poker.audit.spot import Spot
from trainer.poker.hands.draws import Draw
from trainer.poker.hands.made_hand import MadeHand
from trainer.poker.ranges.hand_range import Range


class Mark(Enum):
    CLEAN = "clean"
    TAINTED = "tainted"
    BACKDOOR = "backdoor"


class Call(Enum):
    """What the figures say about calling."""

    RIGHT = "call"
    WRONG = "fold"
    EVEN = "either"
    DEPENDS = "depends"  # it pays if the river comes free, and loses if only the turn is seen


@dataclass(frozen=True)
class RatedOut:
    card: Card
    mark: Mark
    worth: float  # in outs: for a direct out, the share of the range that you then lead
    makes: str
    spoiled_by: str  # what the opponent most often has when it is not enough; may be empty


@dataclass(frozen=True)
class FearedCard:
    card: Card
    lead_after: float
    gives: str  # what the opponent most often catches you with


@dataclass(frozen=True)
class Chain:
    """A *lead* is the share of the range that you beat at that moment, with a tie as half."""

    spot: Spot
    opponent: Range  # after blockers
    made: MadeHand
    draws: tuple[Draw, ...]
    standing: Standing  # against more than half of the range
    lead_now: float
    unseen: int
    textbook_outs: tuple[Card, ...]
    outs: tuple[RatedOut, ...]  # none on the river, or when you beat the whole range
    feared: tuple[FearedCard, ...]  # none when behind
    lead_after_next_card: float
    equity: float  # at showdown

    def marked(self, mark: Mark) -> tuple[RatedOut, ...]:
        return tuple(out for out in self.outs if out.mark is mark)

    @property
    def multiplier(self) -> int:
        """The rule that applies: 4 when the call buys two cards, 2 for one, 0 on the river."""
        return 2 * self.spot.cards_bought

    @property
    def discounted_outs(self) -> float:
        """A backdoor needs two cards, so it counts only when the call buys both."""
        two_cards = self.spot.cards_bought == 2
        return sum(out.worth for out in self.outs if two_cards or out.mark is not Mark.BACKDOOR)

    @property
    def textbook_shortcut(self) -> float:
        """The rule that applies, on the outs as a textbook counts them."""
        outs = len(self.textbook_outs)
        return rule_of_four(outs) if self.multiplier == 4 else rule_of_two(outs)

    @property
    def shortcut(self) -> float:
        """The rule that applies, on the discounted outs, corrected above eight."""
        outs = self.discounted_outs
        return corrected_rule_of_four(outs) if self.multiplier == 4 else rule_of_two(outs)

    @property
    def hit_chance(self) -> float:
        """Of a discounted out, within the cards that the call buys."""
        return hit_chance(
            min(self.discounted_outs, self.unseen), self.unseen, self.spot.cards_bought
        )

    @property
    def river_is_unpaid(self) -> bool:
        return self.spot.cards_bought < self.spot.cards_to_come

    @property
    def priced_equity(self) -> float:
        """The equity that the call buys: no credit for a river it has not paid for."""
        return min(self.equity, self.lead_after_next_card) if self.river_is_unpaid else self.equity

    @property
    def ev(self) -> float:
        return self.spot.odds.ev(self.priced_equity)

    @property
    def ev_to_showdown(self) -> float:
        """If nothing more is bet."""
        return self.spot.odds.ev(self.equity)

    @property
    def implied_needed(self) -> float:
        return self.spot.odds.implied_needed(self.priced_equity)

    @property
    def call(self) -> Call:
        if self.ev > 0 or not self.spot.call:
            return Call.RIGHT
        if self.ev_to_showdown > 0:
            return Call.DEPENDS
        return Call.WRONG if self.ev < 0 else Call.EVEN

    @property
    def settled(self) -> bool:
        """No betting follows, so `call` is the whole truth against this range."""
        return self.spot.all_in or not self.spot.cards_to_come

    @property
    def bettor(self) -> BetOdds:
        """The same bet from the other side, taking the call as the whole bet."""
        return BetOdds(self.spot.pot - self.spot.call, self.spot.call)
