"""Cards, dates and the names of games, as the sites write them."""

import re
from datetime import datetime
from functools import lru_cache

from trainer.core.cards import DECK, Card
from trainer.core.errors import quoted
from trainer.poker.game.hand_record import Limit
from trainer.poker.histories.skips import malformed, other_game, truncated

# 888 translates cards: German, and Russian both as it is and as Windows' Western page shows it.
_RANKS = {"T": ("10",), "J": "BВÂ", "Q": "DДÄ", "K": "КÊ", "A": "ТÒ"}
_SUITS = {"c": ("♣", "Kreuz"), "d": ("♦", "Karo"), "h": ("♥", "Herz"), "s": ("♠", "Pik")}
_CARDS = {
    (rank + suit).lower(): card
    for card in DECK
    for rank in (str(card)[0], *_RANKS.get(str(card)[0], ()))
    for suit in (card.suit.letter, *_SUITS[card.suit.letter])
}
_WORD = re.compile(r"[^\s,.\[\]\ufe0f]+")

_OTHER_GAME = re.compile(
    r"6\+ ?Hold'?em|Short ?Deck|Six Plus|(?:[56][ -]Card )?Omaha(?: Hi/Lo)?|\bPLO\d?\b|Courchevel"
    r"|(?:[57] Card )?\bStud\b|\bRazz\b|Badugi|(?:Triple |Single |5 Card )?\bDraw\b|Pineapple"
    r"|\bFusion\b|Swap Hold'em|\bIrish\b",
    re.IGNORECASE,
)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_YEAR_FIRST = re.compile(r"(\d{4})[/-](\d\d?)[/-](\d\d?)[ T-]+(\d\d?):(\d\d)(?::(\d\d))?")
_DAY_FIRST = re.compile(r"(\d\d) (\d\d) (\d{4}) (\d\d):(\d\d):(\d\d)")
_NAMED = re.compile(r"\b([A-Za-z]{3})[a-z]{0,6} (\d\d?),? (\d\d):(\d\d):(\d\d) \S{1,12} (\d{4})")


@lru_cache(maxsize=8192)
def cards(text: str) -> tuple[Card, ...]:
    try:
        return tuple(map(_CARDS.__getitem__, _WORD.findall(text.lower())))
    except KeyError as error:
        word = error.args[0]
        hint = " If its suit was lost in saving, export the file again." if "?" in word else ""
        raise malformed(f"{quoted(word)} is not a card.{hint}") from None


def bracketed(text: str) -> tuple[Card, ...]:
    """The cards from the first `[` to the last `]`."""
    start, end = text.find("["), text.rfind("]")
    if not 0 <= start < end:
        raise truncated()
    return cards(text[start:end])


@lru_cache(maxsize=256)
def holdem_limit(game: str) -> Limit:
    """Raises for any game but Texas Hold'em."""
    if other := _OTHER_GAME.search(game):
        raise other_game(other[0])
    words = game.lower().replace("-", " ")
    if not re.search("hold ?['’]?em", words):
        raise other_game(quoted(game.strip(), 60))
    if re.search(r"no limit|\bnl\b", words):
        return Limit.NO_LIMIT
    return Limit.POT_LIMIT if re.search(r"pot limit|\bpl\b", words) else Limit.FIXED


def moment(text: str) -> datetime | None:
    """The first time in the text, as written: its time zone is not applied."""
    if found := _YEAR_FIRST.search(text):
        parts = found.groups("0")
    elif found := _DAY_FIRST.search(text):
        parts = found.group(3, 2, 1, 4, 5, 6)
    elif (found := _NAMED.search(text)) and found[1].lower() in _MONTHS:
        parts = (found[6], str(_MONTHS.index(found[1].lower()) + 1), *found.group(2, 3, 4, 5))
    else:
        return None
    year, month, day, hour, minute, second = map(int, parts)
    try:
        return datetime(year, month, day, hour, minute, second)
    except ValueError:
        return None
