"""Reading numbers as people type them."""

import re
from decimal import Decimal

from trainer.core.errors import ImpossibleInputError, MalformedInputError, quoted
from trainer.core.typed import normalised
from trainer.core.words import _

MAX_AMOUNT = 10**12
_MAX_TEXT = 40

_GROUPED = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
_PLAIN = re.compile(r"\d+([.,]\d*)?|[.,]\d+")
_EXPONENT = re.compile(r"\d+(\.\d*)?e-?\d{1,2}")


def parse_amount(text: str, what: str, unit: str = "") -> Decimal:
    """Read `1500`, `$1,500`, `12.5` or `12,5`, with or without the `unit` after it.

    `what` starts the error, as in "The pot".
    """
    bare = re.sub(r"[\s$€£¥_']", "", normalised(text)).lower().removeprefix("+").removesuffix(unit)
    if not bare:
        raise MalformedInputError(_("{what} is empty: type a number.").format(what=what))
    negative = bare[0] in "-−"
    digits = bare[1:] if negative else bare
    if _GROUPED.fullmatch(digits):
        digits = digits.replace(",", "")
    if len(digits) > _MAX_TEXT or not (_PLAIN.fullmatch(digits) or _EXPONENT.fullmatch(digits)):
        raise MalformedInputError(
            _("{what} must be a number, not {text}.").format(what=what, text=quoted(text))
        )
    amount = Decimal(digits.replace(",", "."))
    if negative and amount:
        raise ImpossibleInputError(_("{what} cannot be negative.").format(what=what))
    if amount > MAX_AMOUNT:
        raise ImpossibleInputError(
            _("{what} is at most {max_amount:,}.").format(what=what, max_amount=MAX_AMOUNT)
        )
    return amount


def parse_count(text: str, what: str) -> int:
    amount = parse_amount(text, what)
    if amount != amount.to_integral_value():
        raise MalformedInputError(
            _("{what} must be a whole number, not {text}.").format(what=what, text=quoted(text))
        )
    return int(amount)


def parse_percent(text: str, what: str) -> float:
    """Read `35`, `35%` or `35,5` as a share from 0 to 1."""
    points = parse_amount(text, what, "%")
    if points > 100:
        raise ImpossibleInputError(
            _("{what} is a percentage, so it is at most 100.").format(what=what)
        )
    return float(points / 100)


def parse_chance(text: str, what: str) -> float:
    """Read a percentage, or odds against such as `3:1` and `3 to 1`, as a share from 0 to 1."""
    text = normalised(text)
    sides = re.split(r":|比|\bto\b|(?<=\d)to(?=\d)", text.lower(), maxsplit=1)
    if len(sides) == 2:
        against, on = (parse_amount(side, _("Each side of the odds")) for side in sides)
        if against + on == 0:
            raise ImpossibleInputError(_("The two sides of the odds cannot both be 0."))
        return float(on / (against + on))
    share = parse_percent(text, what)
    if 0 < share < 0.01 and "%" not in text:
        raise MalformedInputError(
            _("{text} could be a share or a percentage: add a % sign, or write 35 for 35%.").format(
                text=quoted(text)
            )
        )
    return share
