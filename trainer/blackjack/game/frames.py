"""Pictures of the table as the player sees it. A face-down card is not in them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from trainer.blackjack.game.composition import Composition
from trainer.blackjack.game.hand import ACE, is_two_card_21, total_of, values_of
from trainer.core.cards import Card

Cents: TypeAlias = int


class Result(StrEnum):
    BLACKJACK = "Blackjack"
    EVEN_MONEY = "Even money"
    WIN = "Win"
    PUSH = "Push"
    LOSE = "Lose"
    BUST = "Bust"
    SURRENDER = "Surrender"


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

    @property
    def total_label(self) -> str:
        values = values_of(placed.card for placed in self.cards if placed.card)
        if is_two_card_21(values) and not self.split:
            return "BJ"
        total = total_of(values)
        if values == (ACE,):
            return "A"
        return f"soft {total.points}" if total.soft and total.points < 21 else str(total.points)


@dataclass(frozen=True)
class Frame:
    dealer: HandView
    seats: tuple[tuple[HandView, ...], ...]
    """In the order dealt, from the dealer's left."""
    player_seat: int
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

    @property
    def hands(self) -> tuple[HandView, ...]:
        return self.seats[self.player_seat]
