"""The imported hands that pass the filters. Every view of the Players page starts from one."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from trainer.analysis.histories.roster import MOST_SEATED, RosterEntry, Totals
from trainer.analysis.histories.seat_index import SeatIndex, own_seats
from trainer.poker.opponents.opponent_types import Thresholds
from trainer.store.database import Database
from trainer.store.hands import players
from trainer.store.hands.seat_rows import Role, Seats


@dataclass(eq=False)
class Sample:
    """It never changes, so any thread may read it."""

    seat_index: SeatIndex
    seats: Seats
    thresholds: Mapping[int, Thresholds]  # by table size

    def __post_init__(self) -> None:
        hands = self.seats["hand"]
        self.hands = int(np.count_nonzero(hands[1:] != hands[:-1])) + bool(len(hands))
        self.totals = Totals(self.seat_index, self.seats, self.thresholds)

    @cached_property
    def own(self) -> Seats:
        """The user's, on every site, oldest first."""
        return own_seats(self.seats)

    def opponents_in(self, database: Database, hand: int) -> list[RosterEntry]:
        """Where names are hidden, the site's pool says more than one id's few hands."""
        seats = self.seat_index.seats_in(hand)
        ids = seats["player"][seats["role"] == Role.OPPONENT].tolist()[:MOST_SEATED]
        ids = ids or [self.seat_index.pools[self.seat_index.games[int(seats["game"][0])].site]]
        return [self.totals.entry(person) for person in players.people(database, ids).values()]
