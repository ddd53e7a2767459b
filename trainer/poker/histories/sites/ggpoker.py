"""GGPoker. Its cash drops, fees, insurance and cash-outs are extra lines in PokerStars' layout."""

from functools import partial

from trainer.poker.histories.sites import HistoryFormat, pokerstars

SITE = "GGPoker"
# Other sites' names end with "Poker" too, as a word or part of one. Their ids have no letters.
_START = r"poker hand #(?<!\w poker hand #)(?:[a-z]{1,4}|(?<![a-z]poker hand #))\d+:"

FORMAT = HistoryFormat(
    SITE, (_START,), partial(pokerstars.read, site=SITE), hides_names=lambda record: True
)
