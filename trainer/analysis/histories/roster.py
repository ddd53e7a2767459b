"""Everyone's figures in some hands, searched and sorted for the table of players."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np
from numpy.typing import NDArray

from trainer.analysis.histories.seat_index import Numbers, SeatIndex
from trainer.core.words import _
from trainer.poker.game.hand_record import OWN_SITE
from trainer.poker.game.positions import TABLE_SIZES
from trainer.poker.hands.evaluator import Floats
from trainer.poker.histories.survey import table_class, table_classes
from trainer.poker.opponents.marks import MARKS, mark
from trainer.poker.opponents.opponent_types import OpponentType, Thresholds, minimum_hands
from trainer.poker.opponents.statistics import Counts
from trainer.store.database import Database
from trainer.store.hands import players
from trainer.store.hands.players import POOL, Person
from trainer.store.hands.seat_rows import Role, Rows, chosen, taken

MOST_SEATED = max(TABLE_SIZES) - 1
_POOL_LABEL = _("Pool of opponents")
_TYPES = list(OpponentType)
_UNKNOWN = _TYPES.index(OpponentType.UNKNOWN)
_COMMON = ("hands", "opportunities", "three_bet_chances")
_RARE = ("played", "raised", "three_bets", "flops", "showdowns")
_TALLIES = ("bets", "calls")
_COUNTS = (*_COMMON, *_RARE, *_TALLIES)
_CHUNK = 1 << 15  # rows that stay in the processor's cache while their columns are summed


class RosterOrder(Enum):
    NAME = auto()
    SITE = auto()
    HANDS = auto()
    VPIP = auto()
    PFR = auto()
    GAP = auto()
    THREE_BET = auto()
    AGGRESSION = auto()
    SHOWDOWN = auto()
    TYPE = auto()

    @property
    def is_figure(self) -> bool:
        return self not in (RosterOrder.NAME, RosterOrder.SITE, RosterOrder.TYPE)


@dataclass(frozen=True)
class Listing:
    search: str = ""
    least_hands: int = 1
    order: RosterOrder = RosterOrder.HANDS
    descending: bool = True


@dataclass(frozen=True)
class RosterEntry:
    person: Person
    counts: Counts  # only those that the table shows
    type: OpponentType
    seats: int  # the table size that the type is judged for
    role: Role

    @property
    def is_pool(self) -> bool:
        return self.person.name == POOL

    @property
    def label(self) -> str:
        if not self.is_hero:
            return _POOL_LABEL if self.is_pool else self.person.name
        return (
            _("You")
            if self.person.site == OWN_SITE
            else _("{name} (you)").format(name=self.person.name)
        )

    @property
    def is_hero(self) -> bool:
        return self.role is Role.HERO


def fill_a_table(entries: Sequence[RosterEntry]) -> list[RosterEntry]:
    """The first opponent, and those after them who play on the same site and size of table."""
    opponents = [entry for entry in entries if not entry.is_hero]
    if not opponents or opponents[0].is_pool:
        return opponents[:1]
    game = opponents[0].person.site, opponents[0].seats
    alike = [each for each in opponents if (each.person.site, each.seats) == game]
    return [each for each in alike if not each.is_pool][: opponents[0].seats - 1]


class Totals:
    """Each player's sums, in arrays that their ids index."""

    def __init__(
        self,
        seat_index: SeatIndex,
        sift: Callable[[Rows], Rows],
        thresholds: Mapping[int, Thresholds],
    ) -> None:
        """`sift` keeps the seats that count."""
        seats = seat_index.seats
        size = max([seat_index.last_player, *seat_index.pools.values()]) + 1
        self.sums = {name: np.zeros(size, np.int32) for name in (*_COUNTS, "dealt")}
        self.hands, self.roles = self.sums["hands"], np.zeros(size, np.uint8)
        pool_of = np.zeros(max(seat_index.games, default=0) + 1, np.intp)
        for number, game in seat_index.games.items():
            pool_of[number] = seat_index.pools.get(game.site, 0)
        for start in range(0, len(seats), _CHUNK):
            chunk = sift(seats[start : start + _CHUNK])
            self._add(chunk, chunk["player"].astype(np.intp))
            hidden = chosen(chunk, chunk["role"] == Role.HIDDEN)
            self.roles[hidden["player"]] = Role.HIDDEN
            # Those with no name are stored as the pool already.
            hidden = chosen(hidden, hidden["player"] != pool_of.take(hidden["game"]))
            self._add(hidden, pool_of.take(hidden["game"]))
        self.roles[seat_index.hands["player"][seat_index.hands["role"] == Role.HERO]] = Role.HERO
        self.roles[list(seat_index.pools.values())] = Role.HIDDEN
        self.types = np.full(size, _UNKNOWN, np.int8)
        typed = np.flatnonzero(self.sums["opportunities"] >= minimum_hands())
        tables = table_classes(self.sums["dealt"][typed] / self.hands[typed])
        for table in TABLE_SIZES:
            ids = typed[tables == table]
            self.types[ids] = thresholds[table].type_map(*self.on_map(ids))

    def _add(self, seats: Rows, who: Numbers) -> None:
        marks = np.ascontiguousarray(seats["marks"]).view(np.int32)
        np.add.at(self.sums["dealt"], who, seats["dealt"].astype(np.int32) * (marks & 1))
        for name in _COMMON:
            np.add.at(self.sums[name], who, marks >> MARKS.index(name) & 1)
        # Most seats fold at once, and add nothing to the rest.
        rows = np.flatnonzero(marks & np.int32(mark("played") | mark("flops") | mark("showdowns")))
        seats, who, marks = taken(seats, rows), who.take(rows), marks.take(rows)
        for name in _RARE:
            np.add.at(self.sums[name], who, marks >> MARKS.index(name) & 1)
        for name in _TALLIES:
            np.add.at(self.sums[name], who, seats[name].astype(np.int32))

    def table_of(self, player: int) -> int:
        return table_class(self.sums["dealt"].item(player) / max(self.hands.item(player), 1))

    def on_map(self, ids: Numbers) -> tuple[Floats, Floats]:
        return self.figure(RosterOrder.VPIP, ids), self.figure(RosterOrder.PFR, ids)

    def figure(self, order: RosterOrder, ids: Numbers) -> Floats:
        """NaN where there was no chance to show it."""
        if order is RosterOrder.GAP:
            return self.figure(RosterOrder.VPIP, ids) - self.figure(RosterOrder.PFR, ids)
        if order is RosterOrder.HANDS:
            return self.hands[ids].astype(float)
        if order is RosterOrder.TYPE:
            return np.where(self.types[ids] == _UNKNOWN, np.nan, self.types[ids])
        times, chances = {
            RosterOrder.VPIP: ("played", "opportunities"),
            RosterOrder.PFR: ("raised", "opportunities"),
            RosterOrder.THREE_BET: ("three_bets", "three_bet_chances"),
            RosterOrder.AGGRESSION: ("bets", "calls"),
            RosterOrder.SHOWDOWN: ("showdowns", "flops"),
        }[order]
        with np.errstate(divide="ignore", invalid="ignore"):
            return self.sums[times][ids] / self.sums[chances][ids]

    def entry(self, person: Person) -> RosterEntry:
        player = person.id
        counts = Counts(**{name: self.sums[name].item(player) for name in _COUNTS})
        kind, role = _TYPES[self.types[player]], Role(self.roles.item(player))
        return RosterEntry(person, counts, kind, self.table_of(player), role)


@dataclass(frozen=True, eq=False)
class Crowd:
    """The spots of the map that hold a player, to the nearest point of VPIP and PFR."""

    vpip: Floats
    pfr: Floats
    typed: NDArray[np.bool_]  # whether the sample is large enough for a type
    rows: Numbers  # the row of the player with most hands there

    def row_near(self, vpip: float, pfr: float) -> int | None:
        distances = np.hypot(self.vpip - vpip, self.pfr - pfr)
        return int(self.rows[distances.argmin()]) if len(distances) else None


class Roster:
    def __init__(self, database: Database, totals: Totals, listing: Listing) -> None:
        self._totals = totals
        ids = np.flatnonzero(totals.hands >= max(listing.least_hands, 1))
        if listing.search.strip():
            found = players.matching(database, listing.search)
            if _POOL_LABEL.casefold().startswith(listing.search.strip().casefold()):
                found += players.pool_ids(database).values()
            ids = ids[np.isin(ids, found)]
        if listing.order in (RosterOrder.NAME, RosterOrder.SITE):
            named = np.array(
                players.in_order(database, by_site=listing.order is RosterOrder.SITE), int
            )
            self.ids = named[np.isin(named, ids)][:: -1 if listing.descending else 1]
        else:
            figures = totals.figure(listing.order, ids) * (-1 if listing.descending else 1)
            self.ids = ids[np.lexsort((-totals.hands[ids], figures))]
        self.crowd = self._crowd()

    def __len__(self) -> int:
        return len(self.ids)

    def entries(self, database: Database, start: int, count: int) -> list[RosterEntry]:
        ids = self.ids[start : start + count].tolist()
        people = players.people(database, ids)
        return [self._totals.entry(people[player]) for player in ids]

    def row_of(self, player: int) -> int | None:
        rows = np.flatnonzero(self.ids == player)
        return int(rows[0]) if len(rows) else None

    def _crowd(self) -> Crowd:
        totals = self._totals
        rows = np.flatnonzero(totals.sums["opportunities"][self.ids])
        rows = rows[totals.hands[self.ids[rows]].argsort(kind="stable")]
        vpip, pfr = totals.on_map(self.ids[rows])
        spots = np.full((101, 101), -1)
        spots[np.rint(vpip * 100).astype(int), np.rint(pfr * 100).astype(int)] = rows
        rows = spots[spots >= 0]
        ids = self.ids[rows]
        return Crowd(*totals.on_map(ids), totals.types[ids] != _UNKNOWN, rows)
