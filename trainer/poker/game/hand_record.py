"""One hand of hold'em, whether it was played at the live table or read from a file."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import IntEnum, StrEnum
from typing import NamedTuple, TypeAlias

from trainer.core.cards import Card
from trainer.core.errors import ImpossibleInputError, quoted
from trainer.core.words import _, pgettext

Money: TypeAlias = int
"""In the hand's smallest unit, so that every sum is exact. See `Stakes.decimals`."""

OWN_SITE = "Card Trainer"
"""The site of a hand that was played at the live table."""
RAKED_TABLE = "raked"
"""The `table` of such a hand, if pots were being raked."""


class Street(IntEnum):
    PREFLOP = 0
    FLOP = 1
    TURN = 2
    RIVER = 3

    @property
    def board_size(self) -> int:
        return (0, 3, 4, 5)[self]

    @property
    def label(self) -> str:
        return _STREET_LABELS[self]


_STREET_LABELS = (
    pgettext("street", "Preflop"),
    pgettext("street", "Flop"),
    pgettext("street", "Turn"),
    pgettext("street", "River"),
)


class Move(StrEnum):
    ANTE = "ante"
    DEAD = "dead"  # buys no stake in a side pot: a missed small blind, or an ante for the table
    BLIND = "blind"  # any live post, a straddle too
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BET = "bet"
    RAISE = "raise"
    RETURN = "return"  # the part of a bet that nobody called

    @property
    def is_decision(self) -> bool:
        return self not in _NOT_CHOSEN

    @property
    def is_aggressive(self) -> bool:
        return self in _AGGRESSIVE

    @property
    def label(self) -> str:
        """Of a decision."""
        return _MOVE_LABELS[self]


_NOT_CHOSEN = {Move.ANTE, Move.DEAD, Move.BLIND, Move.RETURN}
_AGGRESSIVE = {Move.BET, Move.RAISE}
_MOVE_LABELS = {
    Move.FOLD: pgettext("poker play", "Fold"),
    Move.CHECK: pgettext("poker play", "Check"),
    Move.CALL: pgettext("poker play", "Call"),
    Move.BET: pgettext("poker play", "Bet"),
    Move.RAISE: pgettext("poker play", "Raise"),
}


class Action(NamedTuple):
    street: Street
    player: int  # a place in `HandRecord.players`
    move: Move
    amount: Money = 0  # the chips that this action moves, never the total raised "to"


class Limit(StrEnum):
    NO_LIMIT = "no-limit"
    POT_LIMIT = "pot-limit"
    FIXED = "fixed-limit"


@dataclass(frozen=True, slots=True)
class Stakes:
    small_blind: Money
    big_blind: Money
    currency: str = ""  # empty for chips
    decimals: int = 2  # with 2, an amount of 150 is 1.50
    limit: Limit = Limit.NO_LIMIT


class Player(NamedTuple):
    name: str
    seat: int
    stack: Money  # before posting
    cards: tuple[Card, ...] = ()  # only if the hero saw them
    won: Money = 0  # collected from the pots, after rake and apart from a returned bet
    cash_out: Money = 0  # what cashing out an all-in gained or cost, outside the pots


@dataclass(frozen=True, slots=True)
class HandRecord:
    site: str
    hand_id: str
    played_at: datetime | None
    seats: int  # at the table, taken or not
    stakes: Stakes
    players: tuple[Player, ...]  # those dealt in, clockwise, ending with the button
    actions: tuple[Action, ...]
    board: tuple[Card, ...] = ()
    hero: int | None = None
    other_boards: tuple[tuple[Card, ...], ...] = ()  # when it was run more than once
    rake: Money = 0  # and any other chips that left the pot without going to a winner
    added: Money = 0  # by the house
    table: str = ""
    tournament: str = ""  # its id; empty for a cash game
    former_ids: tuple[str, ...] = field(default=(), compare=False)  # as earlier versions read it

    def paid(self, player: int) -> Money:
        return sum(
            -action.amount if action.move is Move.RETURN else action.amount
            for action in self.actions
            if action.player == player
        )

    def net(self, player: int) -> Money:
        return self.players[player].won + self.players[player].cash_out - self.paid(player)

    @property
    def showdown(self) -> tuple[int, ...]:
        """Who was still in at the end, if that was more than one."""
        took_part = {action.player for action in self.actions}
        folded = {action.player for action in self.actions if action.move is Move.FOLD}
        left = tuple(sorted(took_part - folded))
        return left if len(left) > 1 else ()

    def check_chips(self) -> None:
        """Raises unless the finished hand's money adds up."""
        paid = [self.paid(player) for player in range(len(self.players))]
        for player, amount in zip(self.players, paid, strict=True):
            if not 0 <= amount <= player.stack:
                raise ImpossibleInputError(
                    _("{name} put in chips they did not have.").format(name=quoted(player.name))
                )
        if sum(paid) + self.added != sum(player.won for player in self.players) + self.rake:
            raise ImpossibleInputError(
                _("The chips put in do not equal the winnings plus the rake.")
            )
