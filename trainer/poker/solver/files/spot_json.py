"""A spot as JSON, and sizes as people type them."""

import re
from collections.abc import Collection
from decimal import Decimal

from trainer.core.cards import cards_text, parse_cards
from trainer.core.errors import MalformedInputError, TrainerError, quoted
from trainer.core.formatting import listed, mid_sentence
from trainer.core.numbers import parse_amount
from trainer.core.typed import normalised
from trainer.core.words import _, pgettext
from trainer.poker.ranges.hand_range import Range
from trainer.poker.ranges.notation import parse_range, range_text
from trainer.poker.solver.spot import ALL_IN, STREETS, Side, Sizes, SolverSpot

_REQUIRED = ("board", "oop_range", "ip_range", "pot", "effective_stack", "sizes")
_LISTS = ("bets", "raises", "donks")
_STREETS = {street.name.lower(): street for street in STREETS}
_ALL_IN_WORD = pgettext("typed size", "all-in")
_ALL_IN = re.compile("all[-_ ]?in|" + re.escape(_ALL_IN_WORD), re.IGNORECASE)


def parse_sizes(text: str) -> tuple[float, ...]:
    """Read `33, 75%, all-in`, in percent of the pot."""
    words = re.findall(r"[^\s,;%]+", _ALL_IN.sub("allin", normalised(text)))
    return tuple(
        ALL_IN if word == "allin" else float(parse_amount(word, _("A size")) / 100)
        for word in words
    )


def sizes_text(sizes: tuple[float, ...]) -> str:
    return ", ".join(
        _ALL_IN_WORD if size == ALL_IN else f"{(Decimal(str(size)) * 100).normalize():f}"
        for size in sizes
    )


def parse_player_range(text: str, player: Side) -> Range:
    try:
        return parse_range(text)
    except TrainerError as error:
        words = (
            _("In the range out of position: {error}"),
            _("In the range in position: {error}"),
        )[player]
        raise type(error)(words.format(error=error)) from None


def spot_from_json(data: object) -> SolverSpot:
    fields = _fields(data, _("The spot"), (*_REQUIRED, "allin_threshold"))
    if missing := [f"'{key}'" for key in _REQUIRED if key not in fields]:
        raise MalformedInputError(_("The spot has no {keys}.").format(keys=listed(missing, "or")))
    streets = _fields(fields["sizes"], "'sizes'", _STREETS)
    return SolverSpot(
        parse_cards(_text(fields["board"], "'board'")),
        (
            parse_player_range(_text(fields["oop_range"], "'oop_range'"), Side.OOP),
            parse_player_range(_text(fields["ip_range"], "'ip_range'"), Side.IP),
        ),
        _number(fields["pot"], _("The pot")),
        _number(fields["effective_stack"], _("The effective stack")),
        {_STREETS[name]: _street_sizes(sizes, name) for name, sizes in streets.items()},
        _number(fields.get("allin_threshold", 1), _("The all-in threshold")),
    )


def _fields(data: object, what: str, known: Collection[str]) -> dict[str, object]:
    """An unknown key is refused, since a misspelt one would silently solve another game."""
    if not isinstance(data, dict):
        raise MalformedInputError(
            _("{what} must be a JSON object, in curly brackets.").format(what=what)
        )
    fields = {str(key).strip().lower(): value for key, value in data.items() if value is not None}
    for key in fields:
        if key not in known:
            raise MalformedInputError(
                _("{what} has the unknown key {key}: it takes {known}.").format(
                    what=what, key=quoted(key), known=listed(known)
                )
            )
    return fields


def _text(value: object, what: str) -> str:
    parts = value if isinstance(value, list) else [value]
    if not all(isinstance(part, str) for part in parts):
        raise MalformedInputError(_("{what} must be text, in quotes.").format(what=what))
    return ",".join(map(str, parts))


def _number(value: object, what: str) -> float:
    return float(
        parse_amount(f"{Decimal(str(value)):f}" if type(value) is float else str(value), what)
    )


def _street_name(key: str) -> str:
    return mid_sentence(_STREETS[key].label)


def _street_sizes(data: object, street: str) -> tuple[Sizes, Sizes]:
    shared = _fields(data, f"'{street}'", (*_LISTS, "oop", "ip"))
    oop, ip = (
        _sizes(
            shared
            | _fields(
                shared.get(name, {}),
                _("'{key}' on the {street}").format(key=name, street=_street_name(street)),
                _LISTS,
            ),
            street,
        )
        for name in ("oop", "ip")
    )
    return oop, ip


def _sizes(fields: dict[str, object], street: str) -> Sizes:
    def read(key: str) -> tuple[float, ...]:
        given = fields.get(key, [])
        sizes = given if isinstance(given, list) else [given]
        what = _("A size in the {street}'s '{key}'").format(street=_street_name(street), key=key)
        return tuple(_size(size, what) for size in sizes)

    return Sizes(read("bets"), read("raises"), read("donks") if "donks" in fields else None)


def _size(value: object, what: str) -> float:
    text = str(value).strip()
    if _ALL_IN.fullmatch(text):
        return ALL_IN
    if text.endswith("%"):
        return float(parse_amount(text[:-1], what) / 100)
    return _number(value, what)


def spot_to_json(spot: SolverSpot) -> dict[str, object]:
    data: dict[str, object] = {
        "board": cards_text(spot.board),
        "oop_range": range_text(spot.ranges[Side.OOP]),
        "ip_range": range_text(spot.ranges[Side.IP]),
        "pot": spot.pot,
        "effective_stack": spot.stack,
        "sizes": {
            street.name.lower(): _lists(oop)
            if oop == ip
            else {"oop": _lists(oop), "ip": _lists(ip)}
            for street, (oop, ip) in sorted(spot.sizes.items())
        },
    }
    if spot.all_in_threshold < 1:
        data["allin_threshold"] = spot.all_in_threshold
    return data


def _lists(sizes: Sizes) -> dict[str, list[float | str]]:
    return {
        key: ["allin" if size == ALL_IN else size for size in given]
        for key, given in zip(_LISTS, (sizes.bets, sizes.raises, sizes.donks), strict=True)
        if given is not None
    }
