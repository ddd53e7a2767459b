"""The kinds of opponent, and the thresholds on VPIP and PFR that tell them apart."""

from dataclasses import asdict, dataclass
from enum import StrEnum
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from trainer.core.disk.bundled import bundled_toml
from trainer.core.errors import ImpossibleInputError
from trainer.core.formatting import mid_sentence
from trainer.core.words import _
from trainer.poker.game.positions import require_table_size

THRESHOLD_LABELS = {
    "tight_vpip": _("The VPIP at which tight starts"),
    "loose_vpip": _("The VPIP at which loose starts"),
    "tight_gap": _("The widest gap of a tight-aggressive player"),
    "loose_gap": _("The widest gap of a loose-aggressive player"),
    "station_vpip": _("The VPIP at which a calling station starts"),
    "station_raise_share": _("The share of played hands that a calling station raises"),
    "maniac_vpip": _("The VPIP at which a maniac starts"),
    "maniac_pfr": _("The PFR at which a maniac starts"),
    "aggressive_raise_share": _("The share of played hands that an aggressive player raises"),
}


@cache
def _data() -> dict[str, Any]:
    return bundled_toml("opponent_types.toml")


class OpponentType(StrEnum):
    NIT = "nit"
    TIGHT_AGGRESSIVE = "tight-aggressive"
    TIGHT_PASSIVE = "tight-passive"
    LOOSE_AGGRESSIVE = "loose-aggressive"
    LOOSE_PASSIVE = "loose-passive"
    CALLING_STATION = "calling-station"
    MANIAC = "maniac"
    UNKNOWN = "unknown"

    @property
    def label(self) -> str:
        return str(_data()["types"][self]["name"])

    @property
    def description(self) -> str:
        return str(_data()["types"][self]["description"])

    @property
    def advice(self) -> tuple[str, ...]:
        return tuple(_data()["types"][self]["advice"])


def require_statistics(vpip: float, pfr: float) -> None:
    for what, share in (("VPIP", vpip), ("PFR", pfr)):
        if not 0 <= share <= 1:
            raise ImpossibleInputError(_("{what} must be between 0% and 100%.").format(what=what))
    if pfr > vpip:
        raise ImpossibleInputError(
            _("PFR cannot be above VPIP: every raise before the flop also counts towards VPIP.")
        )


def _points(share: ArrayLike) -> NDArray[np.float64]:
    # Rounded, so that 26% less 20% is a gap of exactly 6.
    return np.round(np.asarray(share, np.float64) * 100, 9)


@dataclass(frozen=True)
class Thresholds:
    """In percentage points, as the user edits them. `opponent_types.toml` states the rules."""

    tight_vpip: float
    loose_vpip: float
    tight_gap: float
    loose_gap: float
    station_vpip: float
    station_raise_share: float
    maniac_vpip: float
    maniac_pfr: float
    aggressive_raise_share: float = 100.0
    """Thresholds that were stored without it go by the gap alone, which is what 100 does."""

    def __post_init__(self) -> None:
        values = asdict(self)
        for name, value in values.items():
            if not 0 <= value <= 100:
                raise ImpossibleInputError(
                    _("{what} must be between 0 and 100.").format(what=THRESHOLD_LABELS[name])
                )
        for lower, higher in (
            ("tight_vpip", "loose_vpip"),
            ("tight_vpip", "station_vpip"),
            ("loose_vpip", "maniac_vpip"),
            ("maniac_pfr", "maniac_vpip"),
        ):
            if values[lower] > values[higher]:
                raise ImpossibleInputError(
                    _("{lower} cannot be above {higher}.").format(
                        lower=THRESHOLD_LABELS[lower], higher=mid_sentence(THRESHOLD_LABELS[higher])
                    )
                )

    @property
    def goes_by_gap(self) -> bool:
        return self.aggressive_raise_share == 100

    def classify(self, vpip: float, pfr: float) -> OpponentType:
        """The type at one point of the map. VPIP and PFR are shares from 0 to 1."""
        require_statistics(vpip, pfr)
        return list(OpponentType)[int(self.type_map(vpip, pfr))]

    def type_map(self, vpip: ArrayLike, pfr: ArrayLike) -> NDArray[np.int64]:
        """The types of whole arrays of points, as places in `list(OpponentType)`."""
        played, raised, gap = _points(vpip), _points(pfr), _points(np.subtract(vpip, pfr))
        seldom_raises = raised < _points(np.multiply(vpip, self.station_raise_share / 100))
        often_raises = raised >= _points(np.multiply(vpip, self.aggressive_raise_share / 100))
        tight = played < self.loose_vpip
        rules = {
            OpponentType.MANIAC: (played >= self.maniac_vpip) & (raised >= self.maniac_pfr),
            OpponentType.CALLING_STATION: (played >= self.station_vpip) & seldom_raises,
            OpponentType.NIT: played < self.tight_vpip,
            OpponentType.TIGHT_AGGRESSIVE: tight & (often_raises | (gap <= self.tight_gap)),
            OpponentType.TIGHT_PASSIVE: tight,
            OpponentType.LOOSE_AGGRESSIVE: often_raises | (gap <= self.loose_gap),
        }
        place = list(OpponentType).index
        return np.select(
            list(rules.values()), list(map(place, rules)), place(OpponentType.LOOSE_PASSIVE)
        )


@dataclass(frozen=True)
class ProfitableBand:
    """Where winning players are usually found, in percentage points."""

    lowest_vpip: float
    highest_vpip: float
    widest_gap: float

    def contains(self, vpip: float, pfr: float) -> bool:
        in_reach = self.lowest_vpip <= _points(vpip) <= self.highest_vpip
        return bool(in_reach and _points(vpip - pfr) <= self.widest_gap)


def _for_seats(seats: int) -> dict[str, Any]:
    require_table_size(seats)
    return dict(_data()["seats"][str(seats)])


def default_thresholds(seats: int) -> Thresholds:
    return Thresholds(**_for_seats(seats)["thresholds"])


def profitable_band(seats: int) -> ProfitableBand:
    return ProfitableBand(**_for_seats(seats)["profitable"])


def minimum_hands() -> int:
    return int(_data()["minimum_hands"])
