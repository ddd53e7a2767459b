"""Find my leaks: the user's misses in real hands, ranked by what they cost."""

from threading import Event

from PySide6.QtWidgets import QProgressBar

from trainer.analysis.histories.hand_list import HandRow, miss_rows
from trainer.analysis.histories.leaks import (
    MOST_WAITING,
    HandLeak,
    LeakReport,
    find_leaks,
    leak_report,
)
from trainer.core.errors import TrainerError
from trainer.core.formatting import counted, number
from trainer.ui import routes
from trainer.ui.poker.players.hand_fields import MISS_FIELDS
from trainer.ui.poker.players.library import Library
from trainer.ui.poker.players.view import View
from trainer.ui.widgets.basics import ElidedLabel, label, panel, row, set_tone
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.models import Field
from trainer.ui.widgets.paged import PagedModel, PagedView

_REPORT, _SEARCH = "report of leaks", "search for leaks"
_ABOUT = (
    "Graded: whether you open when first in, against a chart and at a nominal cost, and calls and "
    "folds that a price settles, against ranges estimated from earlier hands. Tournament hands are "
    "graded in chips. Bets and raises are not graded, so a leak there is not found."
)
_FIELDS: list[Field[HandLeak]] = [
    Field("Leak", lambda leak: leak.title),
    Field("Times", lambda leak: f"{len(leak.misses):,}", 54, numeric=True),
    Field("Cost bb", lambda leak: number(leak.cost), 74, numeric=True),
    Field("Basis", lambda leak: leak.basis, 124),
    Field("Review", lambda leak: "✓ Added" * leak.in_review, 92),
]


class LeaksView(View):
    def __init__(self, library: Library) -> None:
        super().__init__(library)
        self._stop: Event | None = None  # while a search runs
        self._report = LeakReport(0, 0, [])
        self.headline, self.news = ElidedLabel("title"), ElidedLabel()
        self.search = KeyButton("Find my leaks", "F", self._search_or_stop, "primary")
        self.review = KeyButton("Review", "R", lambda: library.context.go(routes.REVIEW))
        self.bar = QProgressBar()
        self.bar.setAccessibleName("Hands checked")
        self.bar.hide()
        self.leaks, self.misses = PagedModel(_FIELDS), PagedModel[HandRow](MISS_FIELDS)
        self.table = PagedView("Leaks, the costliest first", self.leaks)
        self.hands = PagedView("Hands with this leak", self.misses)
        self.hands.say_when_empty("Choose a leak, and its hands are listed here to be replayed.")
        self.replay = KeyButton("Replay", "Space", self._replay)
        top = row(self.headline, self.review, self.search)
        about = label(_ABOUT, "muted", wrap=True)
        left = panel(top, self.news, self.bar, self.table, about, margin=10, spacing=6)
        right = panel(row(label("The hands", "title"), None, self.replay), self.hands, margin=10)
        right.setFixedWidth(436)
        self.setLayout(row(left, right, spacing=10))
        self.first_stop = self.table
        self.table.selectionModel().currentRowChanged.connect(self._show_misses)
        for view in (self.table, self.hands):
            view.opened.connect(self.replay.click)
        self._show_state()
        self._show_misses()

    def reload(self) -> None:
        if sample := self.sample:
            self.library.submit(
                _REPORT, lambda database, _: leak_report(database, sample), self._show_report
            )

    def _show_report(self, report: LeakReport) -> None:
        self._report = report
        self.leaks.set_items(report.leaks)
        self.table.select(0)
        self._show_state()
        self._show_misses()

    def _show_state(self) -> None:
        report, is_searching = self._report, self._stop is not None
        self.headline.setText(report.headline)
        self.table.say_when_empty("Checking your hands…" if is_searching else report.next_step)
        self.search.setText("Stop" if is_searching else "Find my leaks")
        self.search.setEnabled(is_searching or report.checked + report.unchecked > 0)
        self.review.setEnabled(any(leak.in_review for leak in report.leaks))
        self.bar.setVisible(is_searching)

    def _show_misses(self) -> None:
        sample, database = self.sample, self.library.database
        misses = [] if self.table.row is None else self.leaks.item(self.table.row).misses
        if sample:
            self.misses.set_source(
                len(misses), lambda at, count: miss_rows(database, sample, misses[at : at + count])
            )
        self.hands.select(0)
        self.replay.setEnabled(bool(misses))

    def _replay(self) -> None:
        if self.hands.row is not None and (miss := self.misses.item(self.hands.row).miss):
            self.library.replay(miss.hand, miss.step)

    def _search_or_stop(self) -> None:
        if self._stop:
            self._stop.set()
        elif sample := self.sample:
            stop, now = Event(), self.library.context.profile.clock.now()
            self._stop = stop
            self.bar.setValue(0)
            self._tell("What has been checked is kept, even if you stop.")
            self._show_state()
            self.library.submit(
                _SEARCH,
                lambda database, progress: find_leaks(database, sample, now, progress, stop.is_set),
                self._end,
                lambda share: self.bar.setValue(round(100 * share)),
                self._fail,
            )

    def _end(self, added: int) -> None:
        self._tell(
            f"Added to Review: the costliest miss of {counted(added, 'leak')}."
            if added
            else f"Nothing new went to Review, where at most {MOST_WAITING} wait unanswered.",
            "good" * bool(added),
        )
        self._finish()

    def _fail(self, error: TrainerError) -> None:
        self._tell(str(error), "bad")
        self._finish()

    def _finish(self) -> None:
        self._stop = None
        self.library.context.profile.on_recorded()
        self.library.graded.emit()
        self._show_state()
        self.reload()

    def _tell(self, words: str, tone: str = "") -> None:
        self.news.setText(words)
        set_tone(self.news, tone)
