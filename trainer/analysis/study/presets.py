"""The ranges that can be chosen by name."""

from trainer.core.words import _
from trainer.poker.opponents.opponent_types import OpponentType
from trainer.poker.ranges.hand_range import Range
from trainer.poker.ranges.presets import opening_ranges, type_ranges

TABLE_NAMES = {6: _("6-max"), 9: _("9-max"), 2: _("Heads-up")}

_POSITIONS = {
    "UTG": _("First to act (UTG)"),
    "UTG+1": _("Second to act (UTG+1)"),
    "UTG+2": _("Third to act (UTG+2)"),
    "LJ": _("Lojack (LJ)"),
    "HJ": _("Hijack (HJ)"),
    "CO": _("Cutoff (CO)"),
    "BTN": _("Button (BTN)"),
    "SB": _("Small blind (SB)"),
}


def preset_groups() -> dict[str, dict[str, Range]]:
    """Under each heading, the ranges by name."""
    groups = {}
    for seats, table in TABLE_NAMES.items():
        opens, types = opening_ranges(seats), type_ranges(seats)
        groups[_("{table}: opening raise").format(table=table)] = {
            _POSITIONS[seat]: opens[seat] for seat in opens
        }
        groups[_("{table}: hands played").format(table=table)] = {
            OpponentType(kind).label: types[kind] for kind in types
        }
    return groups
