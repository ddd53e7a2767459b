"""The rule of 4 and 2 beside the exact chances, and the largest call that a chance can pay for."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from trainer.core.words import _
from trainer.poker.audit.chances import (
    corrected_rule_of_four,
    hit_chance,
    rule_of_four,
    rule_of_two,
)
from trainer.poker.audit.odds import PotOdds

OUTS = range(1, 22)
HALF_POT_BET = PotOdds(pot=150, call=50)

_TIMES_FOUR = {_("Times 4"): rule_of_four, _("Times 4, corrected"): corrected_rule_of_four}


class ExampleDraw(Enum):
    FLOP_TO_RIVER = _("Flop to river"), 47, 2
    FLOP_TO_TURN = _("Flop to turn"), 47, 1
    TURN_TO_RIVER = _("Turn to river"), 46, 1

    def __init__(self, label: str, unseen: int, cards: int) -> None:
        self.label, self.unseen, self.cards = label, unseen, cards

    def exact(self, outs: int) -> float:
        return hit_chance(outs, self.unseen, self.cards)

    @property
    def shortcuts(self) -> dict[str, Callable[[float], float]]:
        """Each rule, beside its name."""
        return dict(_TIMES_FOUR) if self.cards == 2 else {_("Times 2"): rule_of_two}

    def error(self, shortcut: Callable[[float], float], outs: int) -> float:
        """Above zero where the shortcut is too hopeful."""
        return shortcut(outs) - self.exact(outs)


class FlopCall(NamedTuple):
    """The EV of calling `HALF_POT_BET` on the flop."""

    by_times_four: float
    for_one_card: float


def flop_call(outs: int) -> FlopCall:
    return FlopCall(
        HALF_POT_BET.ev(rule_of_four(outs)), HALF_POT_BET.ev(ExampleDraw.FLOP_TO_TURN.exact(outs))
    )


def largest_call(win: float) -> float:
    """In pots that include the bet faced: W / (1 − W)."""
    return PotOdds(pot=1, call=0).largest_call(win)


def largest_bet(win: float) -> float:
    """In pots before the bet: W / (1 − 2W). Infinite from 50% up."""
    return PotOdds(pot=1, call=0).largest_bet(win)
