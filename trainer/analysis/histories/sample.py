"""The stored hands that pass the filters. Every view of the Players page starts from one."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from trainer.analysis.histories.filters import Filters
from trainer.analysis.histories.roster import MOST_SEATED, RosterEntry, Totals
from trainer.analysis.histories.seat_index import SeatIndex, by_time
from trainer.poker.opponents.opponent_types import Thresholds
from trainer.store.database import Database
from trainer.store.hands import players
from trainer.store.hands.seat_rows import Role, Rows, chosen


@dataclass(eq=False)
class Sample:
    """It never changes, so any thread may read it."""

    seat_index: SeatIndex
    filters: Filters
    thresholds: Mapping[int, Thresholds]  # by table size

    def __post_init__(self) -> None:
        self._sift = self.seat_index.sifter(self.filters)
        self.hands = self._sift(self.seat_index.hands)
        self.own = by_time(chosen(self.hands, self.hands["role"] == Role.HERO))
        """The user's hands, on every site, oldest first."""

    @cached_property
    def totals(self) -> Totals:
        return Totals(self.seat_index, self._sift, self.thresholds)

    def seats_of(self, player: int) -> Rows:
        return self._sift(self.seat_index.of_player(player))

    def opponents_in(self, database: Database, hand: int) -> list[RosterEntry]:
        """Where names are hidden, the site's pool says more than one id's few hands."""
        seats = self.seat_index.seats_in(hand)
        ids = seats["player"][seats["role"] == Role.OPPONENT].tolist()[:MOST_SEATED]
        ids = ids or [self.seat_index.pools[self.seat_index.games[int(seats["game"][0])].site]]
        return [self.totals.entry(person) for person in players.people(database, ids).values()]
