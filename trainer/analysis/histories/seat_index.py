"""Every stored hand, and every seat in it, in memory, to be filtered and summed."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from functools import cached_property
from threading import Lock
from typing import Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from trainer.analysis.histories.filters import Filters
from trainer.core.tasks import Progress
from trainer.poker.game.hand_record import Stakes
from trainer.poker.histories.amounts import UNIT
from trainer.poker.opponents.marks import MARKS
from trainer.poker.opponents.places import PLACES
from trainer.poker.opponents.statistics import Counts
from trainer.store.database import Database
from trainer.store.hands import blocks, players, records
from trainer.store.hands.records import TableGame
from trainer.store.hands.seat_rows import TALLIES, Role, Rows, chosen, taken, time_number, time_of

Numbers: TypeAlias = NDArray[np.int64]
Mask: TypeAlias = NDArray[np.bool_]

POOL_SEATS = 3000
"""A hidden opponent is known by this many of the pool's latest seats."""
_BITS_OF_A_BYTE = np.arange(256)[:, None] >> np.arange(8) & 1


def mark_counts(seats: Rows) -> Numbers:
    """By position, and by the mark's place in `MARKS`."""
    octets = np.ascontiguousarray(seats["marks"]).view(np.uint8)
    offsets = seats["place"].astype(np.uint16) * 256
    counts = [np.bincount(offsets + octets[n::4], minlength=256 * len(PLACES)) for n in range(4)]
    return np.hstack([each.reshape(len(PLACES), 256) @ _BITS_OF_A_BYTE for each in counts])


def summed(seats: Rows) -> Counts:
    return counts_of(seats, mark_counts(seats))


def counts_of(seats: Rows, marks: Numbers) -> Counts:
    """`marks` is their `mark_counts`."""
    bits = marks.sum(axis=0)
    tallies = {name: int(seats[name].sum()) for name in TALLIES}
    return Counts(**dict(zip(MARKS, bits.tolist(), strict=False)), **tallies)


def by_time(rows: Rows) -> Rows:
    """The oldest first."""
    times = np.ascontiguousarray(rows["time"])
    return rows if (times[1:] >= times[:-1]).all() else taken(rows, times.argsort(kind="stable"))


@dataclass(eq=False)
class SeatIndex:
    """It never changes, so any thread may read it."""

    database: Database
    stamp: int
    hands: Rows  # in the order of their ids
    games: dict[int, TableGame]
    pools: dict[str, int]  # by site, the player who stands for its hidden opponents

    def __post_init__(self) -> None:
        self.size = int(self.hands["hand"][-1]) + 1 if len(self.hands) else 1
        """Of an array that the hands' ids index."""
        self.currencies = sorted({"", *(game.money for game in self.games.values())})
        self.blinds = np.zeros(max(self.games, default=0) + 1)
        """By game id: the big blind in its currency, or 0 for chips."""
        self.currency_numbers = np.zeros(len(self.blinds), np.int64)
        for number, game in self.games.items():
            self.blinds[number] = game.big_blind / UNIT if game.money else 0
            self.currency_numbers[number] = self.currencies.index(game.money)
        self._seats: Rows | None = None
        self._loading = Lock()
        self._of_pools: dict[tuple[int, bool], tuple[Rows, NDArray[np.uint32]]] = {}

    @classmethod
    def load(cls, database: Database, progress: Progress = lambda share: None) -> Self:
        stamp, hands = blocks.stamp(database), blocks.load_hands(database, progress)
        return cls(database, stamp, hands, records.games(database), players.pool_ids(database))

    @property
    def seats(self) -> Rows:
        """Read when first wanted: they outnumber the hands six to one, and few views need them."""
        with self._loading:
            if self._seats is None:
                with self.database.worker() as database:
                    seats = blocks.load_seats(database, lambda share: None)
                self._seats = seats[: _first_from(seats, self.size)]
        return self._seats

    @property
    def sites(self) -> list[str]:
        return sorted({game.site for game in self.games.values()}, key=str.casefold)

    @property
    def stakes(self) -> list[Stakes]:
        games = sorted(self.games.values(), key=lambda g: (g.tournament, g.currency, g.big_blind))
        return list(dict.fromkeys(game.stakes for game in games))

    @cached_property
    def days(self) -> tuple[date, date] | None:
        """The first and the last on which a hand was played."""
        times = self.hands["time"]
        times = times[times > 0]
        if not len(times):
            return None
        return time_of(int(times.min())).date(), time_of(int(times.max())).date()

    def games_where(self, wanted: Callable[[TableGame], bool]) -> Mask:
        """By game id."""
        allowed = np.zeros(max(self.games, default=0) + 1, bool)
        allowed[[number for number, game in self.games.items() if wanted(game)]] = True
        return allowed

    def in_games(self, rows: Rows, wanted: Callable[[TableGame], bool]) -> Mask:
        return self.games_where(wanted).take(rows["game"])

    def sifter(self, filters: Filters) -> Callable[[Rows], Rows]:
        """Keeps the rows, of hands or of seats, that pass."""
        allowed = self.games_where(filters.allows)
        if not filters.days:
            if allowed.sum() == len(self.games):
                return lambda rows: rows
            return lambda rows: chosen(rows, allowed.take(rows["game"]))
        first = max(time_number(datetime.combine(min(filters.days), time.min)), 1)
        last = time_number(datetime.combine(max(filters.days), time.max))
        return lambda rows: chosen(
            rows, allowed.take(rows["game"]) & (rows["time"] >= first) & (rows["time"] <= last)
        )

    def of_player(self, player: int) -> Rows:
        if player not in self.pools.values():
            return chosen(self.seats, self._players == player)
        there = self.in_games(self.seats, lambda game: self.pools.get(game.site) == player)
        return chosen(self.seats, there & (self.seats["role"] == Role.HIDDEN))

    def of_players(self, ids: Sequence[int]) -> Rows:
        wanted = np.zeros(max([self.last_player, *ids]) + 1, bool)
        wanted[list(ids)] = True
        return chosen(self.seats, wanted.take(self._players))

    def hand_rows(self, ids: NDArray[np.integer]) -> Rows:
        return taken(self.hands, self._places.take(ids))

    def games_of(self, ids: NDArray[np.integer]) -> NDArray[np.uint32]:
        games: NDArray[np.uint32] = self.hands["game"][self._places.take(ids)]
        return games

    def usual_blind(self, hands: Rows) -> float:
        """In dollars, of the cash game that most of them are from. 0 if none was for dollars."""
        played = np.bincount(hands["game"], minlength=len(self.blinds))
        played *= self.games_where(lambda game: game.money == "USD")
        return float(self.blinds[played.argmax()]) if played.any() else 0.0

    def seats_in(self, hand: int) -> Rows:
        """In the order of the record's players."""
        return self.seats[_first_from(self.seats, hand) : _first_from(self.seats, hand + 1)]

    def known_before(self, hand: int) -> list[Counts]:
        """What earlier hands say of each opponent in this one. Of a hidden name, of the pool."""
        return [self._known_of(seat) for seat in self.seats_in(hand)]

    def _known_of(self, seat: np.void) -> Counts:
        # Heads-up is another game, and its figures do not carry over.
        is_heads_up = bool(seat["dealt"] == 2)
        if seat["role"] == Role.HERO:
            return Counts()
        if seat["role"] == Role.HIDDEN:
            pool, times = self._of_pool(self.pools[self.games[int(seat["game"])].site], is_heads_up)
            end = int(times.searchsorted(seat["time"]))
            return summed(pool[max(end - POOL_SEATS, 0) : end])
        own = self.of_player(int(seat["player"]))
        earlier = (own["time"] < seat["time"]) & (own["time"] > 0)
        if not seat["time"]:  # with no dates, go by the order of the files
            earlier = (own["time"] == 0) & (own["hand"] < seat["hand"])
        return summed(chosen(own, earlier & ((own["dealt"] == 2) == is_heads_up)))

    def _of_pool(self, pool: int, is_heads_up: bool) -> tuple[Rows, NDArray[np.uint32]]:
        if (pool, is_heads_up) not in self._of_pools:
            seats = self.of_player(pool)
            seats = by_time(
                chosen(seats, ((seats["dealt"] == 2) == is_heads_up) & (seats["time"] > 0))
            )
            self._of_pools[pool, is_heads_up] = seats, np.ascontiguousarray(seats["time"])
        return self._of_pools[pool, is_heads_up]

    @cached_property
    def last_player(self) -> int:
        return int(self._players.max(initial=0))

    @cached_property
    def _players(self) -> NDArray[np.uint32]:
        return np.ascontiguousarray(self.seats["player"])

    @cached_property
    def _places(self) -> Numbers:
        places = np.zeros(self.size, np.int64)
        places[self.hands["hand"]] = np.arange(len(self.hands))
        return places


def _first_from(seats: Rows, hand: int) -> int:
    """`searchsorted` would copy the whole column first."""
    return bisect_left(seats["hand"], hand)
