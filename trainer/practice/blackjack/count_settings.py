"""What the player chooses about counting and betting. Counting starts switched off."""

from trainer.blackjack.counting.count import Method
from trainer.blackjack.evaluation.evaluate import Standard
from trainer.blackjack.simulation.ramp import MAX_SPREAD
from trainer.practice.blackjack.settings import MAX_BET, STANDARD
from trainer.store.settings import Setting, Settings, flag, whole_number

MAX_BANKROLL = 10**9
PACES = (90, 60, 40, 30, 20)
"""Seconds to count down a deck."""

COUNTING = Setting("choice to count cards", False, flag)
METHOD = Setting("way of counting", Method(), Method.parse)
SHOW_COUNT = Setting("choice to show the count", True, flag)
COUNT_CHECKS = Setting("choice of count checks", True, flag)
GRADE_BETS = Setting("choice to grade bets", True, flag)
RAMP_BANKROLL = Setting("bankroll for the ramp", 10_000, whole_number(1, MAX_BANKROLL))
KELLY_PERCENT = Setting("Kelly fraction in percent", 50, whole_number(1, 200))
SPREAD = Setting("bet spread", 12, whole_number(1, MAX_SPREAD))
CHIP = Setting("smallest chip", 5, whole_number(1, MAX_BET))
OWN_RAMP = Setting("edited ramp", "", str)
"""A system's tags and a ramp, since a ramp means nothing under another system."""
PACE = Setting("counting pace", 60, whole_number(min(PACES), max(PACES)))


def is_counting(settings: Settings) -> bool:
    return settings[COUNTING] or settings[STANDARD] is Standard.INDICES


def set_counting(settings: Settings, counting: bool) -> None:
    """Nobody can be graded on indices without a count."""
    if not counting and settings[STANDARD] is Standard.INDICES:
        settings[STANDARD] = Standard.BASIC
    settings[COUNTING] = counting
