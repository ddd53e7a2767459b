"""Reads the commands of TexasSolver's console. docs/solver-methods.md says what each means."""

import re
from dataclasses import dataclass, field
from decimal import Decimal

from trainer.core.cards import Card, parse_cards
from trainer.core.errors import MalformedInputError, TrainerError, quoted
from trainer.core.formatting import listed
from trainer.core.numbers import parse_amount, parse_count
from trainer.core.words import _, ngettext
from trainer.poker.game.hand_record import Street
from trainer.poker.ranges.hand_range import Range
from trainer.poker.solver.files.spot_json import parse_player_range, parse_sizes
from trainer.poker.solver.spot import ALL_IN, STREETS, Side, Sizes, SolverSpot, SpotFile
from trainer.poker.solver.tree import Point, Tree

_THEIR_MOST_BETS = 4
_MAX_NAMED = 8
_AMOUNTS = {
    "set_pot": _("The pot"),
    "set_effective_stack": _("The effective stack"),
    "set_allin_threshold": _("The all-in threshold"),
    "set_accuracy": _("The accuracy"),
}
_RANGES = {"set_range_oop": Side.OOP, "set_range_ip": Side.IP}
_REQUIRED = ("set_pot", "set_effective_stack", "set_board", *_RANGES)
_SETTINGS = {*_AMOUNTS, *_REQUIRED, "set_bet_sizes", "set_max_iteration"}
_PASSED_OVER = {
    "build_tree",
    "start_solve",
    "set_thread_num",
    "set_use_isomorphism",
    "set_print_interval",
    "set_dump_rounds",
    "dump_result",
}


@dataclass
class _Settings:
    seen: set[str] = field(default_factory=set)
    amounts: dict[str, Decimal] = field(default_factory=dict)
    board: tuple[Card, ...] = ()
    ranges: dict[Side, Range] = field(default_factory=dict)
    sizes: dict[tuple[str, str, str], tuple[float, ...]] = field(default_factory=dict)
    max_iterations: int | None = None
    unsupported: list[str] = field(default_factory=list)

    def take(self, command: str, value: str) -> None:
        self.seen.add(command)
        if command in _AMOUNTS:
            bare = value.removesuffix("%") if command == "set_accuracy" else value
            self.amounts[command] = parse_amount(bare, _AMOUNTS[command])
        elif command in _RANGES:
            self.ranges[_RANGES[command]] = parse_player_range(value, _RANGES[command])
        elif command == "set_board":
            self.board = parse_cards(value)
        elif command == "set_max_iteration":
            self.max_iterations = parse_count(value, _("The number of iterations"))
        elif command == "set_bet_sizes":
            self._take_sizes(value)
        elif command not in _PASSED_OVER:
            self.unsupported.append(quoted(command, 40))

    def _take_sizes(self, value: str) -> None:
        words = re.findall(r"[^\s,;]+", value.lower().replace("all-in", "allin"))
        if len(words) < 3 or words[0] not in ("oop", "ip"):
            raise MalformedInputError(_("Write bet sizes like set_bet_sizes oop,flop,bet,50,100."))
        player, street, kind, *sizes = words
        if street.upper() not in (each.name for each in STREETS):
            self.unsupported.append(_("the street {street}").format(street=quoted(street)))
        elif kind not in ("bet", "raise", "donk", "allin"):
            self.unsupported.append(_("the kind of size {kind}").format(kind=quoted(kind)))
        else:
            multiples = [size for size in sizes if size.endswith("x")]
            self.unsupported += [
                _("the size {size}").format(size=quoted(size)) for size in multiples
            ]
            shares = parse_sizes(",".join(size for size in sizes if not size.endswith("x")))
            self.sizes[player, street, kind] = (ALL_IN,) if kind == "allin" else shares

    def sizes_for(self, street: Street, player: Side) -> Sizes:
        def given(kind: str) -> tuple[float, ...]:
            return self.sizes.get((player.name.lower(), street.name.lower(), kind), ())

        bets, raises, donks = (given(kind) + given("allin") for kind in ("bet", "raise", "donk"))
        may_donk = player is Side.OOP and street.board_size > len(self.board)
        return Sizes(bets, raises, donks if may_donk else None)

    def threshold(self) -> float:
        """Theirs counts half of the starting pot as already put in, and as part of the stack."""
        stack, half = self.amounts["set_effective_stack"], self.amounts["set_pot"] / 2
        theirs = self.amounts.get("set_allin_threshold", Decimal(1))
        return min(max(float((theirs * (stack + half) - half) / stack), 0.0), 1.0) if stack else 1.0


def read_texas_input(text: str) -> SpotFile:
    settings, notes = _Settings(), []
    for number, line in enumerate(text.splitlines(), 1):
        command, *value = re.split(r"#|//", line)[0].split(maxsplit=1) or [""]
        command = command.lower()
        if "start_solve" in settings.seen and command in _SETTINGS:
            notes.append(
                _("Only the first solve was read: another starts at line {number}.").format(
                    number=number
                )
            )
            break
        try:
            if command:
                settings.take(command, "".join(value).strip())
        except TrainerError as error:
            raise type(error)(
                _("Line {number}: {error}").format(number=number, error=error)
            ) from None
    if missing := [command for command in _REQUIRED if command not in settings.seen]:
        raise MalformedInputError(
            _("The TexasSolver input has no {missing} line.").format(missing=listed(missing, "or"))
        )
    spot = SolverSpot(
        settings.board,
        (settings.ranges[Side.OOP], settings.ranges[Side.IP]),
        float(settings.amounts["set_pot"]),
        float(settings.amounts["set_effective_stack"]),
        {
            street: (settings.sizes_for(street, Side.OOP), settings.sizes_for(street, Side.IP))
            for street in STREETS
            if street.board_size >= len(settings.board)
            or any(street.name.lower() in key for key in settings.sizes)
        },
        settings.threshold(),
    )
    accuracy = settings.amounts.get("set_accuracy")
    return SpotFile(
        spot,
        None if accuracy is None else float(accuracy),
        settings.max_iterations,
        (*_differences(settings, spot), *notes),
    )


def _differences(settings: _Settings, spot: SolverSpot) -> list[str]:
    notes = []
    if names := list(dict.fromkeys(settings.unsupported)):
        count = len(names) - _MAX_NAMED
        more = [ngettext("{count:,} more", "{count:,} more", count).format(count=count)] * (
            count > 0
        )
        notes.append(
            _("Not supported, and left out: {names}.").format(
                names=listed(names[:_MAX_NAMED] + more)
            )
        )
    if any(ALL_IN not in sizes.raises for pair in spot.sizes.values() for sizes in pair):
        notes.append(
            _("All-in is a size only where the file lists it. TexasSolver adds it anywhere.")
        )
    if "set_allin_threshold" not in settings.seen:
        notes.append(
            _("The file sets no all-in threshold, so none is used. TexasSolver takes 0.67.")
        )
    if (
        max(_most_bets(point) for street in Tree(spot).streets() for point in street)
        > _THEIR_MOST_BETS
    ):
        notes.append(_("Raises are not capped here. TexasSolver stops at four bets on a street."))
    return notes


def _most_bets(point: Point) -> int:
    options = zip(point.actions, point.children, strict=False)
    return max((action.is_aggressive + _most_bets(child) for action, child in options), default=0)
