"""What the player chooses about the blackjack table."""

from dataclasses import dataclass
from typing import Self

from trainer.blackjack.evaluation.evaluate import Standard
from trainer.blackjack.game.frames import Cents
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.game.seating import MAX_OTHERS, SeatChoice, Seating
from trainer.core.errors import ImpossibleInputError
from trainer.core.formatting import money
from trainer.core.words import _
from trainer.practice.hint_mode import HintMode
from trainer.store.settings import Setting, Settings, flag, whole_number

MAX_BET = 100_000


@dataclass(frozen=True)
class Limits:
    """In whole dollars, which every payout turns into whole cents."""

    minimum: int = 5
    maximum: int = 500

    def __post_init__(self) -> None:
        if not 1 <= self.minimum <= self.maximum <= MAX_BET:
            raise ImpossibleInputError(
                _(
                    "The table minimum cannot be above the maximum, and both are from $1 to {most}."
                ).format(most=money(MAX_BET))
            )

    @property
    def buy_in(self) -> Cents:
        return 200 * self.minimum * 100

    def __str__(self) -> str:
        return f"{self.minimum}-{self.maximum}"

    @classmethod
    def parse(cls, text: str) -> Self:
        minimum, maximum = text.split("-")
        return cls(int(minimum), int(maximum))


RULES = Setting("blackjack.rules", Rules(), Rules.parse)
LIMITS = Setting("blackjack.limits", Limits(), Limits.parse)
OTHERS = Setting("blackjack.others", 2, whole_number(0, MAX_OTHERS))
STANDARD = Setting("blackjack.standard", Standard.BASIC, Standard)
HINT_MODE = Setting("blackjack.hint-mode", HintMode.BEFORE, HintMode)
BET = Setting("blackjack.bet", 10, whole_number(0, MAX_BET))
BANKROLL = Setting("blackjack.bankroll-cents", Limits().buy_in, whole_number(0, 10**15))
SEAT = Setting("blackjack.seat", SeatChoice.MIDDLE, SeatChoice)
PITCH = Setting("blackjack.pitch", False, flag)
DEALER_PACE = Setting("blackjack.dealer-pace", 100, whole_number(25, 400))
"""The pauses between cards, in percent of the usual."""
HIDE_TOTALS = Setting("blackjack.hide-totals", False, flag)
LIVELY = Setting("blackjack.lively", False, flag)
MISCALLS = Setting("blackjack.miscalls", False, flag)
SOUNDS = Setting("blackjack.sounds", False, flag)


def seating_of(settings: Settings) -> Seating:
    return Seating(settings[OTHERS], settings[SEAT], settings[PITCH])
