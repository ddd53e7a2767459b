"""The observed figures and the thresholds as forms, and a read of them in words."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import partial

from trainer.analysis.study.form import Form
from trainer.analysis.study.sheet import Figure
from trainer.core.formatting import amount, mid_sentence, percent
from trainer.core.glossary import define
from trainer.core.intervals import Interval
from trainer.core.numbers import parse_amount, parse_count, parse_percent
from trainer.core.words import _, ngettext
from trainer.poker.opponents.opponent_read import OpponentRead
from trainer.poker.opponents.opponent_types import (
    THRESHOLD_LABELS,
    Thresholds,
    minimum_hands,
    profitable_band,
    require_statistics,
)

EXAMPLE = {"vpip": "34", "pfr": "14", "hands": "80"}
_CONFIDENT = 0.8


@dataclass(frozen=True)
class TypedFigures:
    vpip: float
    pfr: float
    hands: int

    def __post_init__(self) -> None:
        require_statistics(self.vpip, self.pfr)


def observed_form() -> Form[TypedFigures]:
    parsers: dict[str, Callable[[str], float]] = {
        "vpip": partial(parse_percent, what="VPIP"),
        "pfr": partial(parse_percent, what="PFR"),
        "hands": partial(parse_count, what=_("The number of hands")),
    }
    return Form(parsers, TypedFigures, EXAMPLE)


def _parse_points(text: str, what: str) -> float:
    return float(parse_amount(text, what, "%"))


def threshold_texts(thresholds: Thresholds) -> dict[str, str]:
    return {name: f"{points:.12g}" for name, points in asdict(thresholds).items()}


def thresholds_form(thresholds: Thresholds) -> Form[Thresholds]:
    parsers = {name: partial(_parse_points, what=what) for name, what in THRESHOLD_LABELS.items()}
    return Form(parsers, Thresholds, threshold_texts(thresholds))


def _points(share: float) -> str:
    return amount(100 * share)


def _span(interval: Interval) -> str:
    return f"{percent(interval.low).removesuffix('%')}–{percent(interval.high)}"


def observed_figures(seen: TypedFigures, read: OpponentRead) -> tuple[Figure, ...]:
    def with_interval(term: str, share: float, interval: Interval) -> Figure:
        about = define(term) + "\n" + define("Interval")
        return Figure(
            term,
            f"{_points(share)}%",
            _("likely {interval}").format(interval=_span(interval)),
            about,
        )

    return (
        with_interval("VPIP", seen.vpip, read.vpip_interval),
        with_interval("PFR", seen.pfr, read.pfr_interval),
        Figure(_("Gap"), _points(seen.vpip - seen.pfr), _("points"), define("Gap")),
    )


def chance_text(chance: float) -> str:
    """A sample never makes a type certain, or rules one out."""
    return ">99%" if chance > 0.99 else "<1%" if chance < 0.01 else percent(chance)


def certainty_note(seen: TypedFigures, read: OpponentRead) -> str:
    hands = ngettext("{count:,} hand", "{count:,} hands", seen.hands).format(count=seen.hands)
    if not read.chances:
        return _("You have {hands}. A type needs at least {least}.").format(
            hands=hands, least=minimum_hands()
        )
    likeliest, chance = read.chances[0]
    if likeliest is not read.type:
        return _(
            "The figures lie in this region, but so near its edge that after {hands} {type} "
            "is likelier. Hold the read loosely."
        ).format(hands=hands, type=mid_sentence(likeliest.label))
    if chance < _CONFIDENT:
        return _("After {hands} other types are still plausible. Hold the read loosely.").format(
            hands=hands
        )
    return _("After {hands} this is a firm read.").format(hands=hands)


def band_note(seen: TypedFigures, seats: int) -> str:
    band = profitable_band(seats)
    template = (
        _(
            "Inside the band where players usually profit: VPIP {low:g}–{high:g}%, with a gap of "
            "at most {gap:g}."
        )
        if band.contains(seen.vpip, seen.pfr)
        else _(
            "Outside the band where players usually profit: VPIP {low:g}–{high:g}%, with a gap "
            "of at most {gap:g}."
        )
    )
    return template.format(low=band.lowest_vpip, high=band.highest_vpip, gap=band.widest_gap)
