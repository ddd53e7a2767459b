"""Amounts as the sites write them, in exact hundredths."""

import re
from decimal import Decimal
from functools import lru_cache

from trainer.core.errors import quoted
from trainer.core.numbers import MAX_AMOUNT
from trainer.poker.game.hand_record import Money
from trainer.poker.histories.skips import SkipError, SkipReason

UNIT = 100

_PLAIN = re.compile(r"[\[(a-z $€£]*+(\d{1,8}+)(?:\.(\d\d))?+(?![.,'’ \u202f]?\d|[kKM])")
_NUMBER = re.compile(r"(?<!\d)\d+(?:[.,'’ \u202f]\d+)*")
_PARTS = re.compile(r"(\d+|[1-9]\d{0,2}(?:\D\d\d)*(?:\D\d{3})+)(?:[.,](\d\d?))?")
_SCALE = re.compile(r"[kKM]\b")
_CODE = re.compile(r"(?<=\d )[A-Z]{3}\b|\b(?:USD|EUR|GBP|CAD|AUD|INR|CNY|RUB|BRL|SEK|CHF)\b")
_NOT_MONEY = ("XXX", "PPC", "FPP", "FUN", "CAP", "MAX", "GTD", "MTT", "SNG", "STT")
_SIGNS = {"€": "EUR", "£": "GBP", "₹": "INR", "Rs.": "INR", "¥": "CNY", "$": "USD"}
_MAX_DIGITS = 20


def amount(text: str) -> Money:
    """The first number in text such as `[0,02 $]`, `1'000`, `1 430`, `Rs. 12` or `3.37k`.

    No site writes more than two decimals, so three digits after a separator are thousands.
    """
    # Nearly all are bare, and every stack is a new one.
    whole, point, cents = text.strip(" $€£[]()USD").partition(".")
    if len(whole) < 9 and whole.isdecimal():
        if not point:
            return int(whole) * UNIT
        if len(cents) == 2 and cents.isdecimal():
            return int(whole + cents)
    if plain := _PLAIN.match(text):
        return int(plain[1] + (plain[2] or "00"))
    return _any_amount(text)


def _any_amount(text: str) -> Money:
    found = _NUMBER.search(text)
    parts = found and len(found[0]) <= _MAX_DIGITS and _PARTS.fullmatch(found[0])
    if not found or not parts or text[: found.start()].endswith(("-", ".")):
        raise SkipError(SkipReason.NOT_AN_AMOUNT, text=quoted(text.strip()))
    value = int(re.sub(r"\D", "", parts[1])) * UNIT + int((parts[2] or "").ljust(2, "0"))
    if scale := _SCALE.match(text, found.end()):
        value *= 1_000_000 if scale[0] == "M" else 1000
    return _within_limit(value)


def exact(number: object) -> Money:
    """A number from JSON or TOML, which must have been read as a `Decimal` or an `int`."""
    if isinstance(number, str):
        return amount(number)
    if not isinstance(number, int | Decimal) or not Decimal(number).is_finite() or number < 0:
        raise SkipError(SkipReason.NOT_AN_AMOUNT, text=quoted(str(number)))
    hundredths = min(Decimal(number), Decimal(MAX_AMOUNT + 1)) * UNIT
    whole = round(hundredths)
    if abs(hundredths - whole) > Decimal("0.0001"):  # a writer's binary fractions pass
        raise SkipError(SkipReason.FINE_AMOUNT, text=quoted(str(number)))
    return _within_limit(whole)


def _within_limit(value: Money) -> Money:
    if value > MAX_AMOUNT * UNIT:
        raise SkipError(SkipReason.LARGE_AMOUNT, most=MAX_AMOUNT)
    return value


@lru_cache(maxsize=256)
def currency(text: str) -> str:
    """Empty for chips and play money."""
    if code := next((code for code in _CODE.findall(text) if code not in _NOT_MONEY), ""):
        return str(code)
    return next((name for sign, name in _SIGNS.items() if sign in text), "")


def currency_code(text: str) -> str:
    """From a field that holds one. Any ISO 4217 code is money."""
    code = text.strip().upper()
    if re.fullmatch("[A-Z]{3}", code):
        return "" if code in _NOT_MONEY else code
    return "" if code == "T$" else currency(code)


def amount_text(value: Money) -> str:
    whole, cents = divmod(value, UNIT)
    return f"{whole:,}.{cents:02}" if cents else f"{whole:,}"
