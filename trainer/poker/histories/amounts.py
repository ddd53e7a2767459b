"""Amounts as the sites write them, in exact hundredths."""

import re
from decimal import Decimal
from functools import lru_cache

from trainer.core.errors import quoted
from trainer.core.numbers import MAX_AMOUNT
from trainer.poker.game.hand_record import Money
from trainer.poker.histories.skips import malformed

UNIT = 100

_PLAIN = re.compile(r"[\[a-z $€£]*+(\d{1,8}+)(?:\.(\d\d))?+(?![.,'’ \u202f]?\d|[kKM])")
_NUMBER = re.compile(r"(?<!\d)\d+(?:[.,'’ \u202f]\d+)*")
_PARTS = re.compile(r"(\d+|[1-9]\d{0,2}(?:\D\d\d)*(?:\D\d{3})+)(?:[.,](\d\d?))?")
_SCALE = re.compile(r"[kKM]\b")
_CODE = re.compile(r"\b(USD|EUR|GBP|CAD|AUD|INR|CNY|RUB|BRL|SEK|CHF)\b")
_SIGNS = {"€": "EUR", "£": "GBP", "₹": "INR", "Rs.": "INR", "¥": "CNY", "$": "USD"}
_MAX_DIGITS = 20


@lru_cache(maxsize=8192)
def amount(text: str) -> Money:
    """The first number in text such as `[0,02 $]`, `1'000`, `1 430`, `Rs. 12` or `3.37k`.

    No site writes more than two decimals, so three digits after a separator are thousands.
    """
    if plain := _PLAIN.match(text):  # nearly all are, and every stack is a new one
        return int(plain[1] + (plain[2] or "00"))
    return _any_amount(text)


def _any_amount(text: str) -> Money:
    found = _NUMBER.search(text)
    parts = found and len(found[0]) <= _MAX_DIGITS and _PARTS.fullmatch(found[0])
    if not found or not parts or text[: found.start()].endswith(("-", ".")):
        raise malformed(f"{quoted(text.strip())} is not an amount.")
    value = int(re.sub(r"\D", "", parts[1])) * UNIT + int((parts[2] or "").ljust(2, "0"))
    if scale := _SCALE.match(text, found.end()):
        value *= 1_000_000 if scale[0] == "M" else 1000
    return _within_limit(value)


def exact(number: object) -> Money:
    """A number from JSON or TOML, which must have been read as a `Decimal` or an `int`."""
    if isinstance(number, str):
        return amount(number)
    if not isinstance(number, int | Decimal) or not Decimal(number).is_finite() or number < 0:
        raise malformed(f"{quoted(str(number))} is not an amount.")
    hundredths = min(Decimal(number), Decimal(MAX_AMOUNT + 1)) * UNIT
    whole = round(hundredths)
    if abs(hundredths - whole) > Decimal("0.0001"):  # a writer's binary fractions pass
        raise malformed(f"The amount {quoted(str(number))} has more than two decimals.")
    return _within_limit(whole)


def _within_limit(value: Money) -> Money:
    if value > MAX_AMOUNT * UNIT:
        raise malformed(f"An amount is over the limit of {MAX_AMOUNT:,}.")
    return value


@lru_cache(maxsize=256)
def currency(text: str) -> str:
    """Empty for chips and play money."""
    if code := _CODE.search(text):
        return code[1]
    return next((name for sign, name in _SIGNS.items() if sign in text), "")


def amount_text(value: Money) -> str:
    whole, cents = divmod(value, UNIT)
    return f"{whole:,}.{cents:02}" if cents else f"{whole:,}"
