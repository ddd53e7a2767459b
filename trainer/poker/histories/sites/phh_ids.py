"""A PHH hand has no id, so it is known by a hash of its fields. Stored hands rely on these."""

import hashlib
import re
from collections.abc import Mapping
from datetime import datetime
from decimal import Decimal
from typing import Any
from unicodedata import normalize

_NUMBER = re.compile(r"\d{1,18}(?:,\d{3}){0,5}(?:\.\d{1,18})?")
_RANK = re.compile(r"10|[tjqka]")


def hand_ids(fields: Mapping[str, Any], played_at: datetime | None) -> tuple[str, tuple[str, ...]]:
    """Its id, which is the same however the file spells it, and those that format 1 may have.

    Format 1 took the fields as they were written, and left out when and where it was played.
    """
    stacks, hand = fields["starting_stacks"], fields.get("hand")
    names = fields.get("players") or [f"Player {n + 1}" for n in range(len(stacks))]
    actions, event = fields["actions"], fields.get("event")
    plain = [
        [normalize("NFC", str(name)).strip() for name in names],
        [_shortest(_unquoted(stack)) for stack in stacks],
        list(filter(None, map(_plain_action, actions))),
        _shortest(_unquoted(hand)),
        event,
    ]
    occasion = [str(played_at or fields.get("time")), str(fields.get("table", ""))]
    is_dated = hand is None and (played_at or "time" in fields)
    own = _hashed(plain + occasion if is_dated else plain)
    written = [names, stacks, actions, hand, event]
    unquoted = [names, list(map(_unquoted, stacks)), actions, _unquoted(hand), event]
    return own, tuple({_hashed(each) for each in (plain, written, unquoted)} - {own})


def _hashed(identity: object) -> str:
    return hashlib.sha256(repr(identity).encode()).hexdigest()[:16]


def _unquoted(value: object) -> object:
    if isinstance(value, str) and _NUMBER.fullmatch(digits := value.strip()):
        return (Decimal if "." in digits else int)(digits.replace(",", ""))
    return value


def _shortest(value: object) -> object:
    """12.50 is 12.5, and 8.0 is 8."""
    if isinstance(value, Decimal) and value.is_finite() and value.adjusted() < 18:
        return int(value) if value == int(value) else value.normalize()
    return value


def _plain_action(action: str) -> str:
    words = action.partition("#")[0].lower().split()
    if "cbr" in words[:-1]:
        words[-1] = str(_shortest(_unquoted(words[-1])))
    elif len(words) > 2:
        words[-1] = _RANK.sub(lambda rank: rank[0].upper().replace("10", "T"), words[-1])
    return " ".join(words)
