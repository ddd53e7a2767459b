"""Who sits where at the table, and how the cards are dealt to them."""

from dataclasses import dataclass
from enum import StrEnum

from trainer.blackjack.game.round import room_for_hands
from trainer.blackjack.game.rules import Rules
from trainer.core.words import _

MAX_OTHERS = 6
MOST_PITCHED_DECKS = 2


class SeatChoice(StrEnum):
    FIRST_BASE = "first"
    MIDDLE = "middle"
    THIRD_BASE = "third"

    @property
    def label(self) -> str:
        return {
            SeatChoice.FIRST_BASE: _("First base: you play first"),
            SeatChoice.MIDDLE: _("In the middle"),
            SeatChoice.THIRD_BASE: _("Third base: you play last"),
        }[self]


@dataclass(frozen=True)
class Seating:
    others: int = 0
    seat: SeatChoice = SeatChoice.MIDDLE
    pitch: bool = False
    """Whether a game of one or two decks is dealt face down."""

    @property
    def before(self) -> int:
        """How many of the others play before the player."""
        ends = {SeatChoice.FIRST_BASE: 0, SeatChoice.THIRD_BASE: self.others}
        return ends.get(self.seat, (self.others + 1) // 2)

    def is_face_down(self, rules: Rules) -> bool:
        return self.pitch and rules.decks <= MOST_PITCHED_DECKS

    def second_hand_refusal(self, rules: Rules) -> str | None:
        if self.others >= MAX_OTHERS:
            return _("Every seat is taken, so there is no room for a second hand.")
        if self.others + 2 * rules.max_hands > room_for_hands(rules):
            return _("One deck is too few cards for a second hand with this many players.")
        return None
