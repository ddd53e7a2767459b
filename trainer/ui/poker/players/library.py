"""The imported hands as the page's views share them: loaded, filtered, and worked on."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from trainer.analysis.histories.filters import Filters
from trainer.analysis.histories.grades.book import GradeBook
from trainer.analysis.histories.hand_list import HandList
from trainer.analysis.histories.intake import paste_hands
from trainer.analysis.histories.line_up import line_up
from trainer.analysis.histories.roster import RosterEntry
from trainer.analysis.histories.sample import Sample
from trainer.analysis.histories.search import HandSearch
from trainer.analysis.poker_settings import thresholds_for
from trainer.core.errors import TrainerError
from trainer.core.tasks import Progress
from trainer.core.words import _
from trainer.poker.bots.ring import LineUp
from trainer.poker.game.hand_record import OWN_SITE
from trainer.poker.game.positions import TABLE_SIZES
from trainer.practice.activities import DrillQuestions
from trainer.practice.holdem.played_hand import Replay
from trainer.practice.holdem.replay import replayed
from trainer.store.database import Database
from trainer.ui import routes
from trainer.ui.context import Context

T = TypeVar("T")

_LOADING, _TO_TABLE = "imported hands", "imported hands to the table"
_PASTING, _READING_AHEAD = "pasted hands", "every seat"
_REGRADE_MS = 3000


class Library(QObject):
    changed = Signal()
    """The hands, or their grades."""
    emptied = Signal()
    """What the views show may no longer exist."""
    hands_wanted = Signal(int, str, object)
    """Whose hands, their name if they are not the user's, and a `HandSubset` or None."""
    pasted = Signal(object)
    """The ids of the hands, which the sample has yet to take in."""
    said = Signal(str, str)
    """Words on what is going on or went wrong, and their tone."""

    def __init__(self, context: Context, page: QWidget) -> None:
        super().__init__(page)
        self.context, self._page = context, page
        self.database = context.profile.database
        self.sample: Sample | None = None
        self.filters = Filters()
        self.book: GradeBook | None = None
        self.upkeep = context.upkeep
        self._regrading = QTimer(self, interval=_REGRADE_MS, singleShot=True)
        self._regrading.timeout.connect(self._refresh_if_seen)
        self.upkeep.stored.connect(self._refresh_if_seen)
        self.upkeep.advanced.connect(self._note_grades)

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
        self.upkeep.show_own_table(filters.site == OWN_SITE)
        self.refresh()

    def take_new_hands(self) -> None:
        self.refresh()
        self.upkeep.look()

    def start_afresh(self) -> None:
        """After a removal."""
        self.sample = self.book = None
        self.emptied.emit()
        self.refresh()
        self.upkeep.grade()

    def refresh(self) -> None:
        """The command line may have imported more, or the thresholds may have been edited."""
        old, filters, cache = self.sample, self.filters, self.upkeep.cache
        thresholds = {size: thresholds_for(self.context.settings, size) for size in TABLE_SIZES}

        def work(database: Database, progress: Progress) -> tuple[Sample, GradeBook]:
            return cache.sample(database, filters, thresholds, progress)

        def take(found: tuple[Sample, GradeBook]) -> None:
            if found != (self.sample, self.book):
                has_new_hands = old is not None and old.seat_index is not found[0].seat_index
                if has_new_hands and filters.site == OWN_SITE:
                    self.upkeep.grade()
                self.sample, self.book = found
                self.changed.emit()
                if old is None or has_new_hands:
                    self._read_ahead(found[0])

        self.submit(_LOADING, work, take)

    def _read_ahead(self, sample: Sample) -> None:
        """Every seat is slow to read, and Everyone and a replay will want them."""
        self.context.runner.submit(
            _READING_AHEAD,
            lambda _unused: sample.totals,
            lambda _unused: None,
            failed=self.report,
            lasting=True,
        )

    def _note_grades(self) -> None:
        if not self._regrading.isActive():
            self._regrading.start()

    def _refresh_if_seen(self) -> None:
        """Opening the page refreshes it too."""
        if self.context.runner.is_busy(_LOADING):
            self._note_grades()
        elif self._page.isVisible():
            self.refresh()

    def paste(self) -> None:
        text, now = QApplication.clipboard().text(), self.context.profile.clock.now()
        self.said.emit("", "")
        self.submit(
            _PASTING, lambda database, _progress: paste_hands(database, text, now), self.pasted.emit
        )

    def drill(self, search: HandSearch) -> None:
        sample, book, rng = self.sample, self.book, self.context.profile.fresh_random("hands")
        assert sample is not None and book is not None

        def work(database: Database, _progress: Progress) -> DrillQuestions:
            title = search.within.title if search.within else _("Your own hands")
            return DrillQuestions(
                title, HandList(database, sample, book, search).drill(database, rng)
            )

        self.said.emit(_("Preparing the drill…"), "")
        self.submit(_TO_TABLE, work, lambda wanted: self._go(routes.activity(wanted)))

    def replay(self, hand: int, actions: int | None = None) -> None:
        """From the start, or from the decision after that many actions."""
        sample = self.sample
        assert sample is not None

        def work(database: Database, _progress: Progress) -> Replay:
            played = replayed(database, sample, hand)
            return Replay(played, 0 if actions is None else played.step_at(actions))

        self.said.emit(_("Preparing the replay…"), "")
        self.submit(_TO_TABLE, work, self._take_to_table)

    def practise(self, entries: Sequence[RosterEntry]) -> None:
        sample = self.sample
        assert sample is not None

        def work(database: Database, progress: Progress) -> LineUp:
            return line_up(database, sample, entries, progress)

        self.said.emit(_("Seating the players…"), "")
        self.submit(_TO_TABLE, work, self._take_to_table)

    def _take_to_table(self, shown: Replay | LineUp) -> None:
        self._go(routes.holdem_table(shown))

    def _go(self, route: routes.Route) -> None:
        """Unless the user has gone to another page meanwhile."""
        self.said.emit("", "")
        if self._page.isVisible():
            self.context.go(route)
