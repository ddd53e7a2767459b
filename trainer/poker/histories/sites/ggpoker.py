"""GGPoker. Its cash drops, fees and cash-outs are extra lines in PokerStars' layout."""

from trainer.poker.histories.draft import HandDraft
from trainer.poker.histories.sites import pokerstars

SITE = "GGPoker"
# Other sites' names end with "Poker" too, and their hands' ids have no letters.
START = r"Poker Hand #(?:[A-Z]{1,4}|(?<![A-Za-z]Poker Hand #))\d+:"


def read(lines: list[str]) -> HandDraft:
    return pokerstars.read(lines, SITE)
