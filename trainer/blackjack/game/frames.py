"""Pictures of the table as the player sees it. A face-down card is not in them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from trainer.blackjack.game.composition import Composition
from trainer.blackjack.game.hand import ACE, is_two_card_21, total_of, values_of
from trainer.core.cards import Card
from trainer.core.words import _, pgettext

Cents: TypeAlias = int


class Result(StrEnum):
    BLACKJACK = "blackjack"
    EVEN_MONEY = "even-money"
    WIN = "win"
    PUSH = "push"
    LOSE = "lose"
    BUST = "bust"
    SURRENDER = "surrender"

    @property
    def label(self) -> str:
        return {
            Result.BLACKJACK: pgettext("hand", "Blackjack"),
            Result.EVEN_MONEY: _("Even money"),
            Result.WIN: pgettext("outcome", "Win"),
            Result.PUSH: pgettext("blackjack", "Push"),
            Result.LOSE: pgettext("outcome", "Lose"),
            Result.BUST: _("Bust"),
            Result.SURRENDER: pgettext("blackjack", "Surrender"),
        }[self]


class Placed(NamedTuple):
    serial: int
    """The order dealt, by which a view follows one card from frame to frame."""
    card: Card | None


@dataclass(frozen=True)
class HandView:
    cards: tuple[Placed, ...] = ()
    bet: Cents = 0
    active: bool = False
    doubled: bool = False
    split: bool = False
    result: Result | None = None
    net: Cents = 0
    called: int | None = None
    """The total that the dealer announces, where that may be wrong."""

    @property
    def values(self) -> tuple[int, ...]:
        """Of the cards that lie face up."""
        return values_of(placed.card for placed in self.cards if placed.card)

    @property
    def is_blackjack(self) -> bool:
        return is_two_card_21(self.values) and not self.split

    def total_label(self, *, brief: bool = False) -> str:
        """A brief one does not say that the total is soft."""
        values = self.values
        if self.called is not None:
            return str(self.called)
        if self.is_blackjack:
            return pgettext("short for blackjack", "BJ")
        total = total_of(values)
        if values == (ACE,):
            return "A"
        return total.label if total.soft and total.points < 21 and not brief else str(total.points)


@dataclass(frozen=True)
class Frame:
    dealer: HandView
    seats: tuple[tuple[HandView, ...], ...]
    """In the order dealt, from the dealer's left. An empty seat has no hands."""
    player_seats: range = range(1)
    bankroll: Cents = 0
    insurance: Cents = 0
    cards_left: int = 0
    tray_size: int = 0
    cut_card_out: bool = False
    notice: str = ""
    net: Cents | None = None
    """What the round won or lost, once it is settled."""
    unseen: Composition | None = None
    """The cards not seen since the shuffle. A face-down card is one of them."""
    hides_totals: bool = False
    """The player adds up every hand, and the dealer calls their own total only at the end."""

    @property
    def hands(self) -> tuple[HandView, ...]:
        """The player's, in the order played."""
        return tuple(hand for seat in self.player_seats for hand in self.seats[seat])

    @property
    def staked(self) -> Cents:
        return sum(hand.bet for hand in self.hands)

    def total_shown(self, hand: HandView, *, brief: bool = False) -> str:
        """Empty for a hand that the player must add up, or cannot see."""
        if hand is self.dealer:
            is_hidden = self.hides_totals and self.net is None
        else:
            is_hidden = self.hides_totals or len(hand.values) < len(hand.cards)
        return "" if is_hidden else hand.total_label(brief=brief)
