"""A cash game: who sits where, their stacks, and the button going round."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from random import Random
from typing import NamedTuple

from trainer.poker.bots.bot import Bot
from trainer.poker.bots.styles import Style, draw_style, profiles, table_types
from trainer.poker.game.hand_record import OWN_SITE, HandRecord, Money, Player, Stakes
from trainer.poker.game.positions import require_table_size
from trainer.poker.opponents.opponent_types import OpponentType
from trainer.poker.opponents.statistics import Counts, count_hand

STAKES = Stakes(50, 100)
FULL_STACK = 100 * STAKES.big_blind


@dataclass
class Seat:
    name: str
    stack: Money = FULL_STACK
    bot: Bot | None = None  # None for the user
    kind: OpponentType = OpponentType.UNKNOWN
    counts: Counts = field(default_factory=Counts)


class Guest(NamedTuple):
    """A real opponent, with the figures that were measured."""

    name: str
    style: Style
    kind: OpponentType
    counts: Counts


class LineUp(NamedTuple):
    seats: int
    guests: tuple[Guest, ...] = ()


def seat_bot(name: str, kind: OpponentType, seats: int, rng: Random) -> Seat:
    bot = Bot(draw_style(kind, seats, rng), Random(rng.getrandbits(64)))
    return Seat(name, _buy_in(rng), bot, kind)


def seat_opponents(seats: int, rng: Random) -> list[Seat]:
    """Drawn from a pool larger than any table, so no type can be told by elimination."""
    require_table_size(seats)
    names = rng.sample(profiles()["names"], seats - 1)
    kinds = [kind for kind in table_types() for _ in range(profiles()["types"][kind]["in_pool"])]
    return [
        seat_bot(name, kind, seats, rng)
        for name, kind in zip(names, rng.sample(kinds, seats - 1), strict=True)
    ]


def seat_line_up(line_up: LineUp, rng: Random) -> list[Seat]:
    """Strangers take the seats that the guests leave."""
    seats = seat_opponents(line_up.seats, rng)
    for place, guest in enumerate(line_up.guests):
        bot = Bot(guest.style, Random(rng.getrandbits(64)))
        seats[place] = Seat(guest.name, FULL_STACK, bot, guest.kind, guest.counts)
    if line_up.guests:
        rng.shuffle(seats)
    return seats


def _buy_in(rng: Random) -> Money:
    return rng.randint(*profiles()["buy_in"]) * STAKES.big_blind


class Ring:
    """Seat 0 is the hero, who is topped up to a full stack before each hand."""

    def __init__(self, seats: Sequence[Seat], rng: Random, first_number: int = 1) -> None:
        self.seats, self._rng, self._first_number = list(seats), rng, first_number
        self.hands = 0
        self.button = rng.randrange(len(seats))

    @property
    def next_number(self) -> int:
        return self._first_number + self.hands

    def seating(self, played_at: datetime | None = None) -> HandRecord:
        """The next hand, before any card is dealt."""
        count = len(self.seats)
        order = [(self.button + step) % count for step in range(1, count + 1)]
        stacks = [max(self.seats[0].stack, FULL_STACK), *(seat.stack for seat in self.seats[1:])]
        players = tuple(Player(self.seats[seat].name, seat, stacks[seat]) for seat in order)
        hand_id = str(self.next_number)
        return HandRecord(
            OWN_SITE, hand_id, played_at, count, STAKES, players, (), hero=order.index(0)
        )

    def settle(self, record: HandRecord) -> None:
        record.check_chips()
        for place, (player, counts) in enumerate(
            zip(record.players, count_hand(record), strict=True)
        ):
            seat = self.seats[player.seat]
            seat.stack, seat.counts = player.stack + record.net(place), seat.counts + counts
            if player.seat and seat.stack < profiles()["rebuy_below"] * STAKES.big_blind:
                seat.stack = _buy_in(self._rng)
        self.hands += 1
        self.button = (self.button + 1) % len(self.seats)
