"""The casino exam: its settings, its reports and the record of past ones, and its table."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from trainer.core.errors import TrainerError
from trainer.core.words import _, ngettext, pgettext
from trainer.practice.blackjack.betting import (
    PLAN_SETTINGS,
    BetChoices,
    BetPlan,
    note_ramp_seen,
    ramp_news,
)
from trainer.practice.blackjack.exam import LANE, Exam
from trainer.practice.blackjack.exam_report import ExamRecord, past_exams
from trainer.ui.blackjack.counting.exam_reports import ExamHistoryView, ExamReportView
from trainer.ui.blackjack.counting.exam_table import ExamTable
from trainer.ui.blackjack.counting.work_page import SIDE_WIDTH, WorkPage
from trainer.ui.blackjack.rules_form import form
from trainer.ui.context import Context
from trainer.ui.routes import Route
from trainer.ui.widgets.basics import added, boxed, column, combo, label, panel, row, say, scrolling
from trainer.ui.widgets.buttons import KeyButton, Segments

_PACES = {_("Relaxed, 10 s a play"): 10, _("Casino, 5 s a play"): 5, _("Fast, 3 s a play"): 3}
_ABOUT = _(
    "Play whole shoes against the clock, with no hints. Bet by your ramp, play by the chart "
    "and your indices, and give the count when you are asked. If time runs out, your last bet "
    "rides or your hand stands."
)


class ExamPage(WorkPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "exam page", *PLAN_SETTINGS)
        self._plan: BetPlan | None = None
        self._keyboard: QWidget | None = None
        self.shoes = combo(
            pgettext("exam", "Length"),
            {ngettext("{count} shoe", "{count} shoes", n).format(count=n): n for n in (1, 2, 3, 5)},
        )
        self.pace = combo(pgettext("exam", "Pace"), _PACES)
        self.pace.setCurrentIndex(1)
        # Not Space or Enter, which the player is still pressing when the last exam ends.
        self.begin = KeyButton(_("Begin the exam"), "B", self._begin, "primary")
        self.begin.setMinimumHeight(44)
        self.brief, self.news = label("", "callout", wrap=True), label("", "callout", wrap=True)
        self.table = ExamTable(context)
        self.table.wants_keyboard.connect(self._give_keyboard)
        self._results = QStackedWidget()
        self.report = added(self._results, ExamReportView(context))
        self.history = added(self._results, ExamHistoryView(context))
        self.history.chosen.connect(self._show_report)
        self.views = Segments(
            {False: _("Report"), True: _("History and speed")}, self._turn_to, key="V"
        )
        words = column(self.news, self.brief, label(_ABOUT, "muted", wrap=True), None)
        side = panel(
            label(_("Casino exam"), "title"),
            scrolling(words),
            form(self.shoes, self.pace),
            self.error,
            self.bar,
            self.begin,
        )
        side.setFixedWidth(SIDE_WIDTH)
        results = panel(row(self.views, None), self._results, spacing=10)
        self._home, self._views = boxed(row(side, results, spacing=10)), QStackedWidget()
        for view in (self._home, self.table):
            self._views.addWidget(view)
        self.setLayout(column(self._views))
        self.news.hide()
        for latest in past_exams(context.profile.database)[:1]:
            self.report.show_record(latest)
        context.unsaved.append(lambda: context.runner.is_busy(LANE))

    def open(self, route: Route) -> None:
        super().open(route)
        if self._views.currentWidget() is self._home:
            self._turn_to(self.views.value)
        else:
            self._give_keyboard(self._keyboard)

    def compute(self) -> None:
        self._plan = None
        self.begin.setEnabled(False)
        say(self.brief, _("Working out your indices and your ramp…"))
        self.start(BetChoices.of(self.context.settings).plan, self._get_ready)

    def fail(self, error: TrainerError) -> None:
        super().fail(error)
        self.brief.setText(_("The exam cannot start with these settings."))

    def _get_ready(self, plan: BetPlan) -> None:
        self._plan = plan
        self.brief.setText(plan.briefing)
        say(self.news, ramp_news(self.context.settings, plan), "warn")
        note_ramp_seen(self.context.settings, plan)
        self.begin.setEnabled(True)

    def _begin(self) -> None:
        if self._plan:
            length = self.shoes.currentData(), self.pace.currentData()
            exam = Exam(self.context.profile, self.context.runner, self._plan, *length)
            exam.on_graded = self._show_report
            self._views.setCurrentWidget(self.table)
            self.table.begin(exam)

    def _show_report(self, record: ExamRecord) -> None:
        self._views.setCurrentWidget(self._home)
        if record.rounds:
            self.report.show_record(record)
        self._turn_to(False)

    def _turn_to(self, history: bool) -> None:
        self.views.select(history)
        if history:
            self.history.refresh()
        self._results.setCurrentWidget(self.history if history else self.report)
        self._give_keyboard(self.history.view if history else self.report.view)

    def _give_keyboard(self, widget: QWidget | None) -> None:
        self._keyboard = widget
        if self.isVisible():
            (widget or self).setFocus()
