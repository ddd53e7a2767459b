"""The stored hands that pass the filters. Every view of the Players page starts from one."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from threading import RLock

from trainer.analysis.histories.filters import Filters
from trainer.analysis.histories.grades.book import GradeBook
from trainer.analysis.histories.roster import MOST_SEATED, RosterEntry, Totals
from trainer.analysis.histories.seat_index import SeatIndex, by_time
from trainer.core.tasks import Progress
from trainer.poker.opponents.opponent_types import Thresholds
from trainer.store.database import Database
from trainer.store.hands import blocks, grade_rows, players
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


class HandCache:
    """The hands and grades as last read. The Players page and the grading share them."""

    def __init__(self) -> None:
        self._book: GradeBook | None = None
        self._samples: dict[Filters, Sample] = {}
        self._turn = RLock()

    def book(self, database: Database, progress: Progress = lambda share: None) -> GradeBook:
        """Whatever has changed is read again."""
        with self._turn:
            book = self._book
            if book is None or book.seat_index.stamp != blocks.stamp(database):
                self._book, self._samples = None, {}
                book = GradeBook.load(database, SeatIndex.load(database, progress))
            elif book.stamp != grade_rows.stamp(database):
                book = GradeBook.load(database, book.seat_index)
            book.prepare()
            self._book = book
            return book

    def sample(
        self,
        database: Database,
        filters: Filters,
        thresholds: Mapping[int, Thresholds],
        progress: Progress,
    ) -> tuple[Sample, GradeBook]:
        """The last one is kept, and so is the one with no filter, which is the slowest to sum."""
        with self._turn:
            book, sample = self.book(database, progress), self._samples.get(filters)
            if sample is None or sample.thresholds != thresholds:
                sample = Sample(book.seat_index, filters, thresholds)
            whole = {key: each for key, each in self._samples.items() if key == Filters()}
            self._samples = whole | {filters: sample}
            return sample, book
