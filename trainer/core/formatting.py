"""Numbers as the user reads them: a true minus sign, and never "-0"."""

MINUS = "−"
CURRENCY_SIGNS = {"USD": "$", "EUR": "€", "GBP": "£", "INR": "₹", "CNY": "¥"}


def number(value: float, places: int = 2, *, signed: bool = False, unit: str = "") -> str:
    digits = f"{abs(value):,.{places}f}"
    if not digits.strip("0.,"):
        return unit + digits
    return (MINUS if value < 0 else "+" if signed else "") + unit + digits


def percent(share: float, places: int = 0, *, signed: bool = False) -> str:
    return number(share * 100, places, signed=signed) + "%"


def money(value: float, *, signed: bool = False, cents: bool = False, currency: str = "USD") -> str:
    """Whole amounts drop their cents unless `cents` asks for them."""
    whole = not cents and round(value * 100) % 100 == 0
    unit = CURRENCY_SIGNS.get(currency, f"{currency} ")
    return number(value, 0 if whole else 2, signed=signed, unit=unit)


def amount(value: float, *, signed: bool = False) -> str:
    """Chips or outs, with no more decimals than matter."""
    places = 1 if abs(value) >= 1 else 2
    return number(value, places, signed=signed).removesuffix("." + "0" * places)


def blinds_text(blinds: float, *, signed: bool = False) -> str:
    """Big blinds, without the unit or needless zeros."""
    return number(blinds, 2, signed=signed).rstrip("0").removesuffix(".")


def big_blinds(amount: float, *, signed: bool = False) -> str:
    return f"{blinds_text(amount, signed=signed)} bb"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(words: list[str], joiner: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}"
