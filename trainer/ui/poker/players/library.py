"""The imported hands as the page's views share them: loaded, filtered, and worked on."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from trainer.analysis.histories.filters import Filters
from trainer.analysis.histories.line_up import line_up
from trainer.analysis.histories.roster import RosterEntry
from trainer.analysis.histories.sample import Sample
from trainer.analysis.histories.seat_index import SeatIndex
from trainer.analysis.poker_settings import thresholds_for
from trainer.core.errors import TrainerError
from trainer.core.tasks import Progress
from trainer.poker.bots.ring import LineUp
from trainer.poker.game.positions import TABLE_SIZES
from trainer.practice.holdem.played_hand import Replay
from trainer.practice.holdem.replay import replayed
from trainer.store.database import Database
from trainer.store.hands import blocks
from trainer.ui import routes
from trainer.ui.context import Context

T = TypeVar("T")

_LOADING, _TO_TABLE = "imported hands", "imported hands to the table"


class Library(QObject):
    changed = Signal()
    graded = Signal()
    said = Signal(str, str)
    """Words on what is going on or went wrong, and their tone."""

    def __init__(self, context: Context, page: QWidget) -> None:
        super().__init__(page)
        self.context, self._page = context, page
        self.database = context.profile.database
        self.sample: Sample | None = None
        self.filters = Filters()
        self._sampled = self.filters

    def submit(
        self,
        lane: str,
        work: Callable[[Database, Progress], T],
        done: Callable[[T], None],
        progress: Progress | None = None,
        failed: Callable[[TrainerError], None] | None = None,
    ) -> None:
        """The work gets a connection of its own, and cancels the earlier work in its lane."""

        def connected(report: Progress) -> T:
            with self.database.worker() as database:
                return work(database, report)

        self.context.runner.submit(
            lane, connected, done, failed=failed or self.report, progress=progress
        )

    def report(self, error: TrainerError) -> None:
        self.said.emit(str(error), "bad")

    def set_filters(self, filters: Filters) -> None:
        self.filters = filters
        self.refresh()

    def refresh(self) -> None:
        """The command line may have imported more, or the thresholds may have been edited."""
        old, filters, is_same = self.sample, self.filters, self.filters == self._sampled
        thresholds = {size: thresholds_for(self.context.settings, size) for size in TABLE_SIZES}

        def work(database: Database, progress: Progress) -> Sample:
            if old is None or old.seat_index.stamp != blocks.stamp(database):
                seat_index = SeatIndex.load(database, progress)
            elif is_same and old.thresholds == thresholds:
                return old
            else:
                seat_index = old.seat_index
            return Sample(seat_index, filters, thresholds)

        def take(sample: Sample) -> None:
            if sample is not self.sample:
                self.sample, self._sampled = sample, filters
                self.changed.emit()

        self.submit(_LOADING, work, take)

    def replay(self, hand: int, actions: int | None = None) -> None:
        """From the start, or from the decision after that many actions."""
        sample = self.sample
        assert sample is not None

        def work(database: Database, _: Progress) -> Replay:
            played = replayed(database, sample, hand)
            return Replay(played, 0 if actions is None else played.step_at(actions))

        self.said.emit("Preparing the replay…", "")
        self.submit(_TO_TABLE, work, self._take_to_table)

    def practise(self, entries: Sequence[RosterEntry]) -> None:
        sample = self.sample
        assert sample is not None

        def work(database: Database, progress: Progress) -> LineUp:
            return line_up(database, sample, entries, progress)

        self.said.emit("Seating the players…", "")
        self.submit(_TO_TABLE, work, self._take_to_table)

    def _take_to_table(self, shown: Replay | LineUp) -> None:
        """Unless the user has gone to another page meanwhile."""
        self.said.emit("", "")
        if self._page.isVisible():
            self.context.go(routes.holdem_table(shown))
