"""What is to be solved: the board, two ranges, the money, and the sizes that may be bet."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from trainer.core.cards import Card, cards_text, require_distinct
from trainer.core.errors import ImpossibleInputError
from trainer.core.numbers import MAX_AMOUNT
from trainer.core.words import _
from trainer.poker.game.hand_record import Street
from trainer.poker.ranges.hand_range import COMBO_MASKS, Range

ALL_IN = math.inf
"""A size. Every other size is a fraction of the pot."""

MAX_SIZES = 20
MAX_STACK_TO_POT = 1000
"""Values are single precision, so a far deeper stack would drown the pot in rounding."""

STREETS = (Street.FLOP, Street.TURN, Street.RIVER)


class Side(IntEnum):
    OOP = 0
    IP = 1

    @property
    def other(self) -> "Side":
        return Side(1 - self)

    @property
    def range_name(self) -> str:
        """To start a sentence."""
        return (_("The range out of position"), _("The range in position"))[self]


@dataclass(frozen=True)
class Sizes:
    """One player's choices on one street."""

    bets: tuple[float, ...] = ()
    raises: tuple[float, ...] = ()
    donks: tuple[float, ...] | None = None
    """Leads out of position after calling on the street before. None means the same as `bets`."""

    def __post_init__(self) -> None:
        for sizes in (self.bets, self.raises, self.donks or ()):
            if len(sizes) > MAX_SIZES:
                raise ImpossibleInputError(
                    _("A list of sizes holds at most {max_sizes}.").format(max_sizes=MAX_SIZES)
                )
            if not all(size > 0 for size in sizes):
                raise ImpossibleInputError(_("A bet or raise size must be more than 0."))


@dataclass(frozen=True)
class SolverSpot:
    """Each pair is (out of position, in position). A street with no sizes is checked through."""

    board: tuple[Card, ...]
    ranges: tuple[Range, Range]
    pot: float
    stack: float
    sizes: Mapping[Street, tuple[Sizes, Sizes]]
    all_in_threshold: float = 1.0
    """A bet that would take a player's outlay past this share of `stack` is all-in."""

    def __post_init__(self) -> None:
        if len(self.board) not in (3, 4, 5):
            raise ImpossibleInputError(
                _("The board must be three, four or five cards, not {board}.").format(
                    board=len(self.board)
                )
            )
        require_distinct(self.board)
        self._require_deal()
        for what, amount in ((_("The pot"), self.pot), (_("The effective stack"), self.stack)):
            if not 0.01 <= amount <= MAX_AMOUNT:
                raise ImpossibleInputError(
                    _("{what} must be from 0.01 to {max_amount:,}.").format(
                        what=what, max_amount=MAX_AMOUNT
                    )
                )
        if self.stack > MAX_STACK_TO_POT * self.pot:
            raise ImpossibleInputError(
                _("The effective stack is at most {max_stack_to_pot:,} times the pot.").format(
                    max_stack_to_pot=MAX_STACK_TO_POT
                )
            )
        if not 0 <= self.all_in_threshold <= 1:
            raise ImpossibleInputError(_("The all-in threshold must be from 0 to 1."))

    def _require_deal(self) -> None:
        for player in Side:
            what, board = player.range_name, cards_text(self.board, " ")
            if not self.ranges[player]:
                raise ImpossibleInputError(_("{what} is empty.").format(what=what))
            if not self.live_range(player):
                raise ImpossibleInputError(
                    _(
                        "{what} is empty on this board: every hand in it holds a card of {board}."
                    ).format(what=what, board=board)
                )
        first, second = (COMBO_MASKS[self.live_range(player).combos] for player in Side)
        if all((mask & second).all() for mask in first):
            raise ImpossibleInputError(
                _("The two ranges cannot be dealt together: every pair of hands shares a card.")
            )

    @property
    def street(self) -> Street:
        return STREETS[len(self.board) - 3]

    def live_range(self, player: Side) -> Range:
        return self._live_ranges[player]

    @cached_property
    def _live_ranges(self) -> list[Range]:
        return [each.without(self.board) for each in self.ranges]

    def sizes_for(self, street: Street, player: Side) -> Sizes:
        return self.sizes[street][player] if street in self.sizes else Sizes()


@dataclass(frozen=True)
class SpotFile:
    """A spot, and what else its file asks for."""

    spot: SolverSpot
    accuracy: float | None = None
    max_iterations: int | None = None
    notes: tuple[str, ...] = ()
    """Sentences for the user: what was not supported, or is read differently here."""
