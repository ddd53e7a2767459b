"""Numbers, dates and lists as the user reads them: a true minus sign, and never "-0".

Babel knows each language's forms. It is slow to import, so English does without it.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, datetime, time
from functools import cache, reduce
from typing import Literal

from trainer.core.words import ENGLISH, language, pgettext

MINUS = "−"
CURRENCY_SIGNS = {"USD": "$", "EUR": "€", "GBP": "£", "INR": "₹", "CNY": "¥"}
_JOINT_OF_SCRIPTS = r"(?<=[一-鿿])\0(?=[!-~−])|(?<=[!-~♠-♧])\0(?=[一-鿿])"
"""Where a word of Chinese meets a Latin letter or a figure, and wants a space."""


@dataclass(frozen=True)
class _NumberForms:
    marks: dict[int, str] = field(default_factory=dict)
    money: str = "¤{}"
    percent: str = "{}%"


@cache
def _number_forms(tag: str) -> _NumberForms:
    if tag == ENGLISH:
        return _NumberForms()

    from babel import Locale, numbers

    locale = Locale.parse(tag, sep="-")
    marks = {".": numbers.get_decimal_symbol(locale), ",": numbers.get_group_symbol(locale)}
    patterns = locale.currency_formats["standard"], locale.percent_formats[None]
    return _NumberForms(
        str.maketrans(marks), *(f"{p.prefix[0]}{{}}{p.suffix[0]}" for p in patterns)
    )


def _digits(value: float, places: int) -> str:
    return f"{abs(value):,.{places}f}"


def _written(value: float, digits: str, signed: bool, form: str = "{}") -> str:
    sign = "" if not digits.strip("0.,") else MINUS if value < 0 else "+" if signed else ""
    marks = _number_forms(language()).marks
    return sign + form.format(digits.translate(marks) if marks else digits)


def number(value: float, places: int = 2, *, signed: bool = False, unit: str = "") -> str:
    """`unit` is a currency's sign."""
    form = _number_forms(language()).money.replace("¤", unit) if unit else "{}"
    return _written(value, _digits(value, places), signed, form)


def percent(share: float, places: int = 0, *, signed: bool = False) -> str:
    return _written(share, _digits(share * 100, places), signed, _number_forms(language()).percent)


def money(value: float, *, signed: bool = False, cents: bool = False, currency: str = "USD") -> str:
    """Whole amounts drop their cents unless `cents` asks for them."""
    whole = not cents and round(value * 100) % 100 == 0
    unit = CURRENCY_SIGNS.get(currency, f"{currency} ")
    return number(value, 0 if whole else 2, signed=signed, unit=unit)


def amount(value: float, *, signed: bool = False) -> str:
    """Chips or outs, with no more decimals than matter."""
    places = 1 if abs(value) >= 1 else 2
    return _written(value, _digits(value, places).removesuffix("." + "0" * places), signed)


def blinds_text(blinds: float, *, signed: bool = False) -> str:
    """Big blinds, without the unit or needless zeros."""
    return _written(blinds, _digits(blinds, 2).rstrip("0").removesuffix("."), signed)


def big_blinds(amount: float, *, signed: bool = False) -> str:
    return f"{blinds_text(amount, signed=signed)} bb"


def day_text(day: date, *, year: bool = True) -> str:
    """`27 Dec 2026`, or `27 Dec`."""
    if language() == ENGLISH:
        return f"{day:%d %b %Y}" if year else f"{day:%d %b}"

    from babel.dates import format_skeleton

    noon = datetime.combine(day, time(12))
    return format_skeleton("yMMMd" if year else "MMMd", noon, locale=_babel_name())


def moment_text(moment: datetime) -> str:
    """`27 Dec 2026 14:05`."""
    return f"{day_text(moment)} {moment:%H:%M}"


def listed(words: Iterable[str], joiner: Literal["and", "or"] = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    words = list(words)
    if len(words) < 2:
        return "".join(words)
    if language() == ENGLISH:
        return f"{', '.join(words[:-1])} {joiner} {words[-1]}"

    from babel.lists import format_list

    marked = [f"\0{each}\0" for each in words]
    joined = format_list(marked, "standard" if joiner == "and" else "or", _babel_name())
    return re.sub(_JOINT_OF_SCRIPTS, " ", joined).replace("\0", "")


def series(words: Iterable[str]) -> str:
    """`a, b, c`: like things, with no word before the last."""
    return _joined(pgettext("items of a list", "{first}, {second}"), words)


def clauses(*parts: str) -> str:
    """The parts of one sentence, with commas between. Empty ones are left out."""
    return _joined(pgettext("parts of a sentence", "{first}, {second}"), parts)


def sentences(*parts: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return _joined(pgettext("two sentences", "{first} {second}"), parts)


def capitalised(text: str) -> str:
    """For a phrase that starts a sentence or a label."""
    return text[:1].upper() + text[1:]


def mid_sentence(label: str) -> str:
    """A label inside a sentence. Abbreviations such as EV keep their capitals."""
    return (
        label[:1].lower() + label[1:] if language() == ENGLISH and label[1:2].islower() else label
    )


def _joined(pair: str, parts: Iterable[str]) -> str:
    kept = [part for part in parts if part] or [""]
    return reduce(lambda first, second: pair.format(first=first, second=second), kept)


def _babel_name() -> str:
    return language().replace("-", "_")
