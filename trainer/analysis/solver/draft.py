"""The spot editor's fields, read into a case and written from one."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from trainer.analysis.solver.controller import FINEST_ACCURACY
from trainer.analysis.solver.scenario import BIG_BLIND, NO_NAMES, SolverScenario
from trainer.analysis.study.form import Form
from trainer.core.cards import cards_text, parse_cards
from trainer.core.errors import ImpossibleInputError, MalformedInputError
from trainer.core.numbers import parse_amount, parse_percent
from trainer.core.typed import normalised
from trainer.core.words import _, ngettext, pgettext
from trainer.poker.game.hand_record import Street
from trainer.poker.ranges.notation import parse_range, range_text
from trainer.poker.solver.files.spot_json import parse_sizes, sizes_text
from trainer.poker.solver.memory import available_bytes, bytes_text, require_room
from trainer.poker.solver.spot import ALL_IN, STREETS, Side, Sizes, SolverSpot
from trainer.poker.solver.tree import Tree

SIZE_KINDS = (
    (Side.OOP, "bets"),
    (Side.OOP, "raises"),
    (Side.OOP, "donks"),
    (Side.IP, "bets"),
    (Side.IP, "raises"),
)
_LEAN_SIZES = Sizes((0.66,), (ALL_IN,))
NO_SIZE = pgettext("typed size", "none")
_LIKELY_A_FRACTION = 0.03


def size_field(street: Street, player: Side, kind: str) -> str:
    return f"{street.name} {player.name} {kind}".lower()


def texts_of(case: SolverScenario) -> dict[str, str]:
    spot = case.spot
    texts = {
        "board": cards_text(spot.board, " "),
        "oop": range_text(spot.ranges[Side.OOP]),
        "ip": range_text(spot.ranges[Side.IP]),
        "pot": f"{case.in_units(spot.pot):.12g}",
        "stack": f"{case.in_units(spot.stack):.12g}",
        "unit": case.unit_id,
        "threshold": f"{spot.all_in_threshold * 100:g}",
        "accuracy": f"{case.accuracy:g}",
    }
    for street in STREETS:
        for player, kind in SIZE_KINDS:
            # A street that is past has sizes all the same, in case the board is cut back to it.
            sizes = spot.sizes_for(street, player) if street >= spot.street else _LEAN_SIZES
            chosen = getattr(sizes, kind)
            text = sizes_text(chosen) if chosen else ""
            if chosen and min(chosen) < _LIKELY_A_FRACTION:
                text = re.sub(r"[\d.]+", r"\g<0>%", text)
            is_barred = kind == "donks" and chosen is not None
            texts[size_field(street, player, kind)] = text or NO_SIZE * is_barred
    return texts


def _parse_leads(text: str) -> tuple[float, ...] | None:
    return None if not text.strip() else _parse_sizes(text)


def _parse_sizes(text: str) -> tuple[float, ...]:
    text = normalised(text)
    sizes = () if text.strip().lower() in ("", "none", NO_SIZE) else parse_sizes(text)
    if "%" not in text and any(size < _LIKELY_A_FRACTION for size in sizes):
        raise MalformedInputError(
            _("Sizes are in percent: half the pot is 50. For a tiny one, add %.")
        )
    return sizes


def _parse_accuracy(text: str) -> float:
    accuracy = 100 * parse_percent(text, _("The accuracy"))
    if accuracy < FINEST_ACCURACY:
        raise ImpossibleInputError(
            _("The accuracy is at least {finest_accuracy}% of the pot.").format(
                finest_accuracy=FINEST_ACCURACY
            )
        )
    return accuracy


def _parsers() -> dict[str, Callable[[str], Any]]:
    sizes = {
        size_field(street, player, kind): _parse_leads if kind == "donks" else _parse_sizes
        for street in STREETS
        for player, kind in SIZE_KINDS
    }
    return {
        "board": parse_cards,
        "oop": parse_range,
        "ip": parse_range,
        "pot": partial(parse_amount, what=_("The pot")),
        "stack": partial(parse_amount, what=_("The stack")),
        "unit": str,
        "threshold": partial(parse_percent, what=_("The all-in threshold")),
        "accuracy": _parse_accuracy,
        **sizes,
    }


def _sizes(values: Mapping[str, Any], street: Street, player: Side) -> Sizes:
    kinds = [kind for owner, kind in SIZE_KINDS if owner is player]
    return Sizes(**{kind: values[size_field(street, player, kind)] for kind in kinds})


def _build(**values: Any) -> SolverScenario:  # noqa: ANN401
    in_blinds = values["unit"] == "bb"
    pot, stack = (
        float(values[name] * (BIG_BLIND if in_blinds else 1)) for name in ("pot", "stack")
    )
    sizes = {
        street: (_sizes(values, street, Side.OOP), _sizes(values, street, Side.IP))
        for street in STREETS
        if street.board_size >= len(values["board"])
    }
    ranges = values["oop"], values["ip"]
    spot = SolverSpot(values["board"], ranges, pot, stack, sizes, values["threshold"])
    return SolverScenario(spot, in_blinds=in_blinds, accuracy=values["accuracy"])


class ScenarioDraft:
    def __init__(self, case: SolverScenario) -> None:
        self._origin = case
        self.form = Form(_parsers(), _build, texts_of(case))

    def load(self, case: SolverScenario) -> None:
        self._origin = case
        self.form.put(**texts_of(case))

    @property
    def case(self) -> SolverScenario:
        """It keeps as much of the loaded case's wording as is still true."""
        case, origin = self.form.value, self._origin
        new, old = case.spot, origin.spot
        if (new.board, new.pot, new.stack) == (old.board, old.pot, old.stack):
            return replace(case, known_as=origin.known_as, before=origin.before, names=origin.names)
        return replace(case, names=origin.names if new.ranges == old.ranges else NO_NAMES)


def size_up(spot: SolverSpot) -> str:
    """Raises, saying what to cut, if the tree will not fit."""
    needed, count = bytes_text(require_room(spot)), len(Tree(spot).lines())
    return ngettext(
        "{count:,} betting line. It needs {needed} of the {free} free.",
        "{count:,} betting lines. It needs {needed} of the {free} free.",
        count,
    ).format(count=count, needed=needed, free=bytes_text(available_bytes()))
