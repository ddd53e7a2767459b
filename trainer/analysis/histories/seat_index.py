"""Every seat of every imported hand, in memory, to be filtered and summed."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from functools import cached_property
from typing import Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from trainer.analysis.histories.filters import Filters, stakes_text
from trainer.core.tasks import Progress
from trainer.poker.opponents.statistics import Counts
from trainer.store.database import Database
from trainer.store.hands import players, records
from trainer.store.hands.records import TableGame
from trainer.store.hands.seat_rows import (
    COUNTS,
    SEAT,
    Role,
    Seats,
    last_block,
    load_seats,
    time_number,
    time_of,
)

Numbers: TypeAlias = NDArray[np.int64]
Mask: TypeAlias = NDArray[np.bool_]


def summed(seats: Seats) -> Counts:
    return Counts(len(seats), *(int(seats[name].sum()) for name in COUNTS))


def taken(seats: Seats, rows: Numbers) -> Seats:
    """As `seats[rows]`, which is many times as slow for packed rows, and holds the GIL."""
    table = seats.view(np.uint8).reshape(len(seats), SEAT.itemsize)
    return table.take(rows, axis=0).reshape(-1).view(SEAT)


def chosen(seats: Seats, mask: Mask) -> Seats:
    return taken(seats, np.flatnonzero(mask))


@dataclass(eq=False)
class SeatIndex:
    """It never changes, so any thread may read it."""

    block: int  # the last that it holds
    seats: Seats
    games: dict[int, TableGame]
    pools: dict[str, int]  # by site, the player who stands for its hidden opponents

    def __post_init__(self) -> None:
        self._hands = np.ascontiguousarray(self.seats["hand"])

    @classmethod
    def load(cls, database: Database, progress: Progress = lambda share: None) -> Self:
        last = last_block(database)
        seats = load_seats(database, last, progress)
        return cls(last, seats, records.games(database), players.pool_ids(database))

    @property
    def sites(self) -> list[str]:
        return sorted({game.site for game in self.games.values()}, key=str.casefold)

    @property
    def stakes(self) -> list[str]:
        games = sorted(self.games.values(), key=lambda g: (g.tournament, g.currency, g.big_blind))
        return list(dict.fromkeys(map(stakes_text, games)))

    @cached_property
    def days(self) -> tuple[date, date] | None:
        """The first and the last on which a hand was played."""
        times = self.seats["time"]
        times = times[times > 0]
        if not len(times):
            return None
        return time_of(int(times.min())).date(), time_of(int(times.max())).date()

    def select(self, filters: Filters) -> Seats:
        if filters == Filters():
            return self.seats
        kept = self.in_games(self.seats, [n for n, g in self.games.items() if filters.allows(g)])
        if filters.days:
            first, last = sorted(filters.days)
            kept &= self.seats["time"] >= max(time_number(datetime.combine(first, time.min)), 1)
            kept &= self.seats["time"] <= time_number(datetime.combine(last, time.max))
        return chosen(self.seats, kept)

    def of_player(self, seats: Seats, player: int) -> Seats:
        for site, pool in self.pools.items():
            if pool == player:
                there = self.in_games(seats, [n for n, g in self.games.items() if g.site == site])
                return chosen(seats, there & (seats["role"] == Role.HIDDEN))
        return chosen(seats, seats["player"] == player)

    def in_tournaments(self, seats: Seats) -> Mask:
        return self.in_games(seats, [n for n, game in self.games.items() if game.tournament])

    def in_no_limit(self, seats: Seats) -> Mask:
        wanted = [n for n, game in self.games.items() if game.is_no_limit]
        return self.in_games(seats, wanted)

    def seats_in(self, hand: int) -> Seats:
        """In the order of the record's players."""
        start, end = np.searchsorted(self._hands, np.array([hand, hand + 1], np.uint32))
        return self.seats[start:end]

    def known_before(self, hand: int) -> list[Counts]:
        """What earlier hands say of each opponent in this one. Of a hidden name, nothing."""
        order, sorted_players = self._by_player
        known = []
        for seat in self.seats_in(hand):
            if seat["role"] != Role.OPPONENT:
                known.append(Counts())
                continue
            ends = (sorted_players.searchsorted(seat["player"], side) for side in ("left", "right"))
            own = taken(self.seats, order[slice(*ends)])
            earlier = (own["time"] < seat["time"]) & (own["time"] > 0)
            if not seat["time"]:  # with no dates, go by the order of the files
                earlier = (own["time"] == 0) & (own["hand"] < hand)
            # Heads-up is another game, and its figures do not carry over.
            known.append(summed(chosen(own, earlier & ((own["dealt"] > 2) == (seat["dealt"] > 2)))))
        return known

    @cached_property
    def _by_player(self) -> tuple[Numbers, NDArray[np.uint32]]:
        order = self.seats["player"].argsort()
        return order, self.seats["player"][order]

    def in_games(self, seats: Seats, games: Sequence[int]) -> Mask:
        allowed = np.zeros(max(self.games, default=0) + 1, bool)
        allowed[list(games)] = True
        mask: Mask = allowed[seats["game"]]
        return mask


def own_seats(seats: Seats) -> Seats:
    """The user's, oldest first."""
    own = chosen(seats, seats["role"] == Role.HERO)
    return taken(own, own["time"].argsort(kind="stable"))
