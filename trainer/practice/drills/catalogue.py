"""Every drill, in the order offered. The keys are stored with scores, so they never change."""

from pkgutil import resolve_name

from trainer.practice.drills.drill import Drill

_LOCATIONS = {
    "everything": "blackjack:EVERYTHING",
    "hard": "blackjack:HARD",
    "soft": "blackjack:SOFT",
    "pairs": "blackjack:PAIRS",
    "surrender": "blackjack:SURRENDER",
    "close-calls": "blackjack:CLOSE_CALLS",
    "long-hands": "blackjack:LONG_HANDS",
    "blank-chart": "blackjack:BLANK_CHART",
    "dealer-check": "blackjack:DEALER_CHECK",
    "count-tag": "counting:TAGS",
    "count-singles": "counting:SINGLES",
    "count-pairs": "counting:PAIRS",
    "count-tables": "counting:TABLES",
    "discard-tray": "counting:TRAY",
    "true-count": "counting:TRUE_COUNT",
    "index-play": "counting:INDEX_PLAYS",
    "count-bet": "counting:BETS",
    "table-move": "counting:MOVES",
    "ace-count": "counting:ACES",
    "outs-and-odds": "poker:OUTS_AND_ODDS",
    "showdown": "poker:SHOWDOWN",
    "outs": "poker:OUTS",
    "rule-of-4-and-2": "poker:RULE",
    "equity": "poker:EQUITY",
    "pot-odds": "poker:POT_ODDS",
    "call-or-fold": "poker:CALL_OR_FOLD",
    "opponent": "poker:OPPONENT",
    "exploit": "poker:EXPLOIT",
    "open": "preflop:FIRST_IN",
    "limpers": "preflop:LIMPERS",
    "facing-an-open": "preflop:OPENS",
    "re-raises": "preflop:RE_RAISES",
    "push-fold": "poker:PUSH_FOLD",
}
DRILLS: dict[str, Drill] = {
    key: resolve_name(f"{__package__}.{location}") for key, location in _LOCATIONS.items()
}
