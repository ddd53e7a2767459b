"""The imported hands that pass the filters. Every view of the Players page starts from one."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from trainer.poker.opponent_types import Thresholds
from trainer.practice.histories.ledger import Ledger, own_seats
from trainer.practice.histories.roster import MOST_SEATED, Entry, Totals
from trainer.store import players
from trainer.store.database import Database
from trainer.store.seat_rows import Role, Seats


@dataclass(eq=False)
class Sample:
    """It never changes, so any thread may read it."""

    ledger: Ledger
    seats: Seats
    thresholds: Mapping[int, Thresholds]  # by table size

    def __post_init__(self) -> None:
        hands = self.seats["hand"]
        self.hands = int(np.count_nonzero(hands[1:] != hands[:-1])) + bool(len(hands))
        self.totals = Totals(self.ledger, self.seats, self.thresholds)

    @cached_property
    def own(self) -> Seats:
        """The user's, on every site, oldest first."""
        return own_seats(self.seats)

    def opponents_in(self, database: Database, hand: int) -> list[Entry]:
        """Where names are hidden, the site's pool says more than one id's few hands."""
        seats = self.ledger.seats_in(hand)
        ids = seats["player"][seats["role"] == Role.OPPONENT].tolist()[:MOST_SEATED]
        ids = ids or [self.ledger.pools[self.ledger.games[int(seats["game"][0])].site]]
        return [self.totals.entry(person) for person in players.people(database, ids).values()]
