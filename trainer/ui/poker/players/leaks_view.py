"""The user's misses in real hands, by habit, ranked by what they cost."""

from functools import partial

from trainer.analysis.histories.grades.leaks import HandLeak, LeakReport, leak_report
from trainer.analysis.histories.hand_list import HandRow, leak_hands, miss_rows
from trainer.analysis.histories.search import MINE, HandSearch
from trainer.core.formatting import number
from trainer.core.words import _, pgettext
from trainer.practice.activities import DrillRealLeak
from trainer.ui import routes
from trainer.ui.poker.players.hand_fields import MISS_FIELDS
from trainer.ui.poker.players.library import Library
from trainer.ui.poker.players.view import View
from trainer.ui.upkeep import IS_GRADING
from trainer.ui.widgets.basics import ElidedLabel, button, label, panel, row, set_tone, tip
from trainer.ui.widgets.buttons import KeyButton, Segments
from trainer.ui.widgets.dialog import Dialog
from trainer.ui.widgets.models import Field
from trainer.ui.widgets.paged import PagedModel, PagedView

_LANE = "report of leaks"
_FIELDS: list[Field[HandLeak]] = [
    Field(_("Leak"), lambda leak: leak.title),
    Field(pgettext("how many", "Times"), lambda leak: f"{len(leak.misses):,}", 64, numeric=True),
    Field(_("Cost bb"), lambda leak: number(leak.blinds, 1), 76, numeric=True),
    Field(_("Money"), lambda leak: leak.money_text, 92, numeric=True),
    Field(_("Review"), lambda leak: "✓" * leak.in_review, 70),
]


class LeaksView(View):
    def __init__(self, library: Library) -> None:
        super().__init__(library)
        self._report: LeakReport | None = None
        self._wanted: DrillRealLeak | None = None
        self.headline, self.news, self.coverage = ElidedLabel("title"), ElidedLabel(), ElidedLabel()
        self.pause = KeyButton(_("Pause"), "G", self._pause_or_resume, "quiet")
        self.why = button(_("Why not all?"), self._show_reasons, "quiet")
        self.review = KeyButton(_("Review"), "R", lambda: library.context.go(routes.REVIEW))
        coaches = {False: _("This coach"), True: _("Earlier coach")}
        self.coach = Segments(coaches, lambda _unused: self._show_leaks(), key="E")
        self.coach.setToolTip(
            tip(_("What an earlier version of Card Trainer found is kept as it was."))
        )
        self.leaks, self.misses = PagedModel(_FIELDS), PagedModel[HandRow](MISS_FIELDS)
        self.table = PagedView(_("Leaks, the costliest first"), self.leaks)
        self.hands = PagedView(_("Hands with this leak"), self.misses)
        self.hands.say_when_empty(_("Choose a leak, and its hands are listed here to be replayed."))
        self.search_them = KeyButton(_("Search them"), "H", self._search)
        self.drill = KeyButton(_("Drill this"), "D", self._drill)
        self.replay = KeyButton(_("Replay"), "Space", self._replay, "primary")
        top, bottom = row(self.headline, self.review), row(self.coverage, self.why, self.coach)
        left = panel(top, row(self.news, self.pause), self.table, bottom, margin=10, spacing=4)
        right = panel(row(None, self.search_them, self.drill, self.replay), self.hands, margin=10)
        right.setFixedWidth(476)
        self.setLayout(row(left, right, spacing=10))
        self.first_stop = self.table
        self.table.selectionModel().currentRowChanged.connect(self._show_misses)
        for view in (self.table, self.hands):
            view.opened.connect(self.replay.click)
        library.upkeep.advanced.connect(self._show_state)
        for each in (self.why, self.coach, self.pause, self.news):
            each.hide()
        self._show_misses()

    @property
    def _current(self) -> HandLeak | None:
        return None if self.table.row is None else self.leaks.item(self.table.row)

    def start_drill(self, wanted: DrillRealLeak) -> None:
        self._wanted, self.sample = wanted, None

    def reload(self) -> None:
        if (sample := self.sample) and (book := self.book):
            self.library.submit(
                _LANE,
                lambda database, _progress: leak_report(
                    database, sample.seat_index, sample.own, book
                ),
                self._show_report,
            )

    def _show_report(self, report: LeakReport) -> None:
        self._report = report
        self.coverage.setText(report.coverage)
        self.why.setVisible(bool(report.unpriced))
        self.coach.setVisible(bool(report.earlier))
        self._show_leaks()
        self._show_state()
        wanted, self._wanted = self._wanted, None
        for leak in report.leaks:
            if wanted == DrillRealLeak(leak.key, leak.currency):
                self.library.drill(HandSearch(within=leak_hands(leak)))

    def _show_leaks(self) -> None:
        """The chosen leak stays chosen as grades arrive."""
        if (report := self._report) is None:
            return
        before, at = self._current, self.hands.row
        leaks = report.earlier if report.earlier and self.coach.value else report.leaks
        kept = [n for n, leak in enumerate(leaks) if before and leak.is_like(before)]
        is_followed = bool(kept and (self.table.row or at))
        self.headline.setText(
            report.headline if leaks is report.leaks else _("What the earlier coach found")
        )
        self.leaks.renew_items(leaks)
        self.table.say_when_empty(report.next_step)
        self.table.select(kept[0] if is_followed else 0)
        self.review.setEnabled(any(leak.in_review for leak in leaks))
        self._show_misses()
        if is_followed and at and at < self.misses.rowCount():
            self.hands.select(at)

    def _show_state(self) -> None:
        upkeep, is_waiting = self.library.upkeep, bool(self._report and any(self._report.waiting))
        words = upkeep.state.words if upkeep.is_grading else upkeep.problem
        if not self.library.context.settings[IS_GRADING] and is_waiting:
            words = _("Grading is paused. What has been graded is kept.")
        self.news.setText(words)
        set_tone(self.news, "bad" * (words == upkeep.problem))
        self.pause.setText(_("Pause") if upkeep.is_grading else _("Resume"))
        for each in (self.news, self.pause):
            each.setVisible(bool(words))

    def _show_misses(self) -> None:
        leak, sample, database = self._current, self.sample, self.library.database
        if leak and sample:
            read = partial(miss_rows, database, sample.seat_index)
            self.misses.set_source(len(leak.misses), lambda at, n: read(leak.misses[at : at + n]))
            self.hands.select(0)
        else:
            self.misses.set_items([])
        for each in (self.replay, self.search_them, self.drill):
            each.setEnabled(leak is not None)

    def _pause_or_resume(self) -> None:
        self.library.upkeep.set_paused(self.library.upkeep.is_grading)

    def _show_reasons(self) -> None:
        if self._report:
            dialog = Dialog(
                self,
                _("Decisions with no price"),
                label(self._report.reasons, wrap=True),
                width=640,
            )
            dialog.add_button(_("Close"), dialog.accept, default=True)
            dialog.open()

    def _replay(self) -> None:
        if self.hands.row is not None and (hand := self.misses.item(self.hands.row)).miss:
            self.library.replay(hand.id, hand.miss.step)

    def _search(self) -> None:
        if leak := self._current:
            self.library.hands_wanted.emit(MINE, "", leak_hands(leak))

    def _drill(self) -> None:
        if leak := self._current:
            self.library.drill(HandSearch(within=leak_hands(leak)))
