"""What the player chooses about counting and betting. Counting starts switched off."""

from trainer.blackjack.counting.count import Method
from trainer.blackjack.evaluation.evaluate import Standard
from trainer.blackjack.simulation.ramp import MAX_SPREAD
from trainer.practice.blackjack.settings import MAX_BET, STANDARD
from trainer.store.settings import Setting, Settings, flag, whole_number

MAX_BANKROLL = 10**9
PACES = (90, 60, 40, 30, 20)
"""Seconds to count down a deck."""

COUNTING = Setting("counting.on", False, flag)
METHOD = Setting("counting.method", Method(), Method.parse)
SHOW_COUNT = Setting("counting.show", True, flag)
COUNT_CHECKS = Setting("counting.checks", True, flag)
GRADE_BETS = Setting("counting.grade-bets", True, flag)
RAMP_BANKROLL = Setting("ramp.bankroll", 10_000, whole_number(1, MAX_BANKROLL))
KELLY_PERCENT = Setting("ramp.kelly-percent", 50, whole_number(1, 200))
SPREAD = Setting("ramp.spread", 12, whole_number(1, MAX_SPREAD))
CHIP = Setting("ramp.chip", 5, whole_number(1, MAX_BET))
OWN_RAMP = Setting("ramp.edited", "", str)
"""A system's tags and a ramp, since a ramp means nothing under another system."""
TACTICS = Setting("ramp.tactics", "", str)
"""A system's tags and the tactics for it."""
SEEN_RAMP = Setting("ramp.seen", "", str)
"""The ramp that the player last saw, and then the game that it was for."""
INDEX_SET = Setting("counting.index-set", "", str)
"""The name of the saved set, while the way of counting holds the player's own indices."""
ARRANGED = Setting("counting.arranged", False, flag)
TRIP_HOURS = Setting("trip.hours", "20", str)
TRIP_MONEY = Setting("trip.money", "$2,000", str)
PACE = Setting("counting.pace", 60, whole_number(min(PACES), max(PACES)))


def is_counting(settings: Settings) -> bool:
    return settings[COUNTING] or settings[STANDARD] is Standard.INDICES


def set_counting(settings: Settings, counting: bool) -> None:
    """Nobody can be graded on indices without a count."""
    if not counting and settings[STANDARD] is Standard.INDICES:
        settings[STANDARD] = Standard.BASIC
    settings[COUNTING] = counting
