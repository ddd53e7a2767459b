"""The ranges that can be chosen by name."""

from trainer.poker.opponents.opponent_types import OpponentType
from trainer.poker.ranges.hand_range import Range
from trainer.poker.ranges.presets import opening_ranges, type_ranges

TABLE_NAMES = {6: "6-max", 9: "9-max", 2: "Heads-up"}

_POSITIONS = {
    "UTG": "First to act (UTG)",
    "UTG+1": "Second to act (UTG+1)",
    "UTG+2": "Third to act (UTG+2)",
    "LJ": "Lojack (LJ)",
    "HJ": "Hijack (HJ)",
    "CO": "Cutoff (CO)",
    "BTN": "Button (BTN)",
    "SB": "Small blind (SB)",
}


def preset_groups() -> dict[str, dict[str, Range]]:
    """Under each heading, the ranges by name."""
    groups = {}
    for seats, table in TABLE_NAMES.items():
        opens, types = opening_ranges(seats), type_ranges(seats)
        groups[f"{table}: opening raise"] = {_POSITIONS[seat]: opens[seat] for seat in opens}
        groups[f"{table}: hands played"] = {OpponentType(kind).label: types[kind] for kind in types}
    return groups
