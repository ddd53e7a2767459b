"""Cards, dates, tables and the names of games, as the sites write them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import lru_cache

from trainer.core.cards import DECK, Card, rank_label
from trainer.core.errors import quoted
from trainer.poker.game.hand_record import Limit
from trainer.poker.histories.skips import SkipError, SkipReason

_CARDS = {
    rank + suit: card
    for card in DECK
    for rank in (str(card)[0], str(card)[0].lower(), rank_label(card.rank))
    for suit in (card.suit.letter, card.suit.symbol)
}
_card = _CARDS.__getitem__
_FACE_DOWN = ("xx", "x", "??", "**", "-")
CARD_WORD = re.compile(r"[^\s,.\[\]\ufe0f]+")

_OTHER_GAME = re.compile(
    r"6\+ ?Hold'?em|Short ?Deck|Six Plus|(?:[56][ -]Card )?Omaha(?: Hi/Lo)?|\bPLO\d?\b|Courchevel"
    r"|(?:[57] Card )?\bStud\b|\bRazz\b|Badugi|(?:Triple |Single |5 Card )?\bDraw\b|Pineapple"
    r"|\bFusion\b|Swap Hold'em|\bIrish\b",
    re.IGNORECASE,
)
_TABLE = re.compile(r"Table:? '(.*)'|(.*) \d\d?-max", re.IGNORECASE)
_SIZE = re.compile(r"(\d\d?)-max", re.IGNORECASE)
_BUTTON = re.compile(r"Seat #?(\d\d?) is the button", re.IGNORECASE)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_CLOCK = r"(?P<hour>\d\d?):(?P<minute>\d\d?)(?::(?P<second>\d\d?))?(?: ?(?P<half>[ap])m\b)?"
_LAYOUTS = (
    rf"(?P<year>\d{{4}})[/.-](?P<month>\d\d?)[/.-](?P<day>\d\d?)[ T-]+{_CLOCK}",
    rf"(?P<month>\b[a-z]{{3}})[a-z]*+ (?P<day>\d\d?),? {_CLOCK} \S{{1,12}} (?P<year>\d{{4}})",
    rf"(?P<day>\d\d?)[ /.-](?P<month>\d\d?|[a-z]{{3}})[ /.-](?P<year>\d{{4}}) +{_CLOCK}",
)
_YEAR_FIRST, _NAMED, _DAY_FIRST = (re.compile(each, re.IGNORECASE) for each in _LAYOUTS)
_PARTS = ("year", "month", "day", "hour", "minute", "second", "half")
_ISO = re.compile(
    r"\d{4}[/-]\d\d[/-]\d\d[ T]\d\d:\d\d:\d\d(?! ?[AaPp][Mm])(?:\.\d+)?([+-]\d\d:?\d\d)?"
)


@contextmanager
def checked_fields() -> Iterator[None]:
    """Around the reading of a structured format, whose fields may hold anything."""
    try:
        yield
    except KeyError as error:
        raise SkipError(SkipReason.MISSING_FIELD, field=quoted(str(error.args[0]))) from None
    except (TypeError, ValueError, AttributeError, IndexError, ArithmeticError, RecursionError):
        raise SkipError(SkipReason.WRONG_FIELD) from None


def cards(text: str) -> tuple[Card, ...]:
    """Without those that are face down."""
    try:  # as nearly all are written
        return tuple(map(_card, text.replace(",", " ").replace("[", " ").replace("]", " ").split()))
    except KeyError:
        words = CARD_WORD.findall(text.lower())
    try:
        return tuple([_CARDS[word] for word in words if word not in _FACE_DOWN])
    except KeyError as error:
        word = error.args[0]
        why = SkipReason.SUIT_LOST if "?" in word else SkipReason.NOT_A_CARD
        raise SkipError(why, text=quoted(word)) from None


def bracketed(text: str) -> tuple[Card, ...]:
    """The cards from the first `[` to the last `]`."""
    start, end = text.find("["), text.rfind("]")
    if not 0 <= start < end:
        raise SkipError(SkipReason.CUT_OFF)
    return cards(text[start:end])


@lru_cache(maxsize=256)
def holdem_limit(game: str) -> Limit:
    """Raises for any game but Texas Hold'em."""
    if other := _OTHER_GAME.search(game):
        raise SkipError(SkipReason.OTHER_GAME, game=other[0])
    words = game.lower().replace("-", " ")
    if not re.search("hold ?['’]?em", words):
        raise SkipError(SkipReason.OTHER_GAME, game=quoted(game.strip(), 60))
    if re.search(r"no limit|\bnl\b", words):
        return Limit.NO_LIMIT
    return Limit.POT_LIMIT if re.search(r"pot limit|\bpl\b", words) else Limit.FIXED


@lru_cache(maxsize=256)
def table_line(line: str) -> tuple[str, int, int]:
    """The name, the size and the button in `Table 'Larkspur' 6-max Seat #1 is the button`."""
    named, button = _TABLE.match(line), _BUTTON.search(line)
    name = named[1] or named[2] or "" if named else ""
    size = _SIZE.search(line, named.end() if named and named[1] else len(name))
    return name, int(size[1]) if size else 0, int(button[1]) if button else 0


def moment(text: str, *, is_day_first: bool = False) -> datetime | None:
    """The first time in the text, as written, or in UTC if it gives its offset from that.

    A date such as 01/02/2024 is ambiguous, so it is read only for a site that puts the day first.
    """
    try:
        if iso := _ISO.match(text):
            written = datetime.fromisoformat(text[:19].replace("/", "-") + (iso[1] or ""))
            return written.astimezone(UTC).replace(tzinfo=None) if iso[1] else written
        found = (_DAY_FIRST if is_day_first else _NAMED).search(text) or _YEAR_FIRST.search(text)
        return _moment_of(*found.group(*_PARTS)) if found else None
    except (ValueError, OverflowError):
        return None


def _moment_of(
    year: str, month: str, day: str, hour: str, minute: str, second: str | None, half: str | None
) -> datetime:
    return datetime(
        int(year),
        int(month) if month.isdecimal() else _MONTHS.index(month.lower()) + 1,
        int(day),
        int(hour) % 12 + 12 * (half in "pP") if half else int(hour),
        int(minute),
        int(second or 0),
    )
