"""GGPoker. Its cash drops, fees and cash-outs are extra lines in PokerStars' layout."""

from trainer.poker.histories.draft import Draft
from trainer.poker.histories.sites import pokerstars

SITE = "GGPoker"
START = r"Poker Hand #[A-Z]{0,4}\d+:"


def read(lines: list[str]) -> Draft:
    return pokerstars.read(lines, SITE)
