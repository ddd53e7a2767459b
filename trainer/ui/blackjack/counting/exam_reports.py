"""One exam's report, and the record of past exams and of counting speed."""

from datetime import date
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from trainer.core.formatting import day_text, moment_text, money, percent
from trainer.core.words import _, pgettext
from trainer.practice.blackjack.count_history import counting_days
from trainer.practice.blackjack.count_settings import PACES
from trainer.practice.blackjack.exam_report import ExamPart, ExamRecord, ExplainedMiss, past_exams
from trainer.ui.context import Context
from trainer.ui.widgets.basics import ElidedLabel, Stat, column, label, row, say
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.models import Field, RowsModel, RowsView
from trainer.ui.widgets.plot import Plot, Series

_MISS_FIELDS: list[Field[ExplainedMiss]] = [
    Field(pgettext("blackjack", "Round"), lambda miss: str(miss.round_number), 70),
    Field(_("Situation"), lambda miss: miss.situation),
    Field(_("You"), lambda miss: miss.played, 120, tone=lambda miss: "bad"),
    Field(pgettext("exam", "Right"), lambda miss: miss.best, 120),
    Field(
        _("Cost"), lambda miss: "–" if miss.cost is None else money(miss.cost, cents=True), 84, True
    ),
]
_NO_EXAM = _(
    "Your marks for play, count and bets will appear here, with the reason for every miss."
)
_MOST_TICKS = 5


def _mark(part: ExamPart, exam: ExamRecord) -> str:
    return str(exam.marks[part])


def _tone(part: ExamPart, exam: ExamRecord) -> str:
    return "" if exam.marks[part].reaches(part.pass_mark) else "bad"


_EXAM_FIELDS: list[Field[ExamRecord]] = [
    Field(pgettext("column", "Taken"), lambda exam: moment_text(exam.ended_at)),
    Field(
        pgettext("exam", "Pace"),
        lambda exam: _("{seconds} s").format(seconds=exam.seconds),
        70,
        True,
    ),
    Field(pgettext("blackjack", "Rounds"), lambda exam: str(exam.rounds), 84, True),
    *(
        Field(part.label, partial(_mark, part), 110, True, partial(_tone, part))
        for part in ExamPart
    ),
    Field(_("Result"), lambda exam: exam.result, 120, True, lambda exam: "good" * exam.passed),
]


class ExamReportView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._runner = context.runner
        self.result = Stat(_("Result"), "headline")
        self.marks = {part: Stat(part.label, "headline") for part in ExamPart}
        self.words, self.reason = label(_NO_EXAM, wrap=True), label("", "callout", wrap=True)
        self.misses = RowsModel(_MISS_FIELDS)
        self.view = RowsView(_("Your misses"), self.misses)
        self.view.selectionModel().currentRowChanged.connect(self._explain)
        marks = row(self.result, *self.marks.values())
        self.setLayout(column(marks, self.words, self.view, self.reason))
        self.reason.hide()

    def show_record(self, exam: ExamRecord) -> None:
        self.result.caption.setText(moment_text(exam.ended_at))
        self.result.show_figure(exam.result, "good" if exam.passed else "warn")
        for part, stat in self.marks.items():
            stat.show_figure(_mark(part, exam), _tone(part, exam))
        self.words.setText(exam.words)
        self.misses.set_items([])
        say(self.reason, "" if exam.misses else _("Not one miss."))
        self._runner.submit(
            "exam report", lambda _progress: exam.explained_misses(), self._show_misses
        )

    def _show_misses(self, misses: list[ExplainedMiss]) -> None:
        self.misses.set_items(misses)
        self.view.selectRow(0)

    def _explain(self) -> None:
        if (line := self.view.currentIndex().row()) >= 0:
            say(self.reason, self.misses.item(line).reason)


class ExamHistoryView(QWidget):
    chosen = Signal(object)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._database = context.profile.database
        self.exams = RowsModel(_EXAM_FIELDS)
        self.view = RowsView(_("Past exams"), self.exams)
        self.view.doubleClicked.connect(self._choose)
        self.words = ElidedLabel()
        self.open_report = KeyButton(_("Open its report"), "O", self._choose)
        self.plots = (
            Plot(_("Counting speed"), "", _("Seconds to count a deck")),
            Plot(_("Counting accuracy"), "", _("Running counts right"), y_format=percent),
        )
        layout = column(row(*self.plots, spacing=14), self.view, row(self.words, self.open_report))
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def refresh(self) -> None:
        self.exams.set_items(past_exams(self._database))
        self.view.selectRow(0)
        self.open_report.setEnabled(bool(self.exams.items))
        days = counting_days(self._database)
        self.words.setText(
            _("Speed is the pace of the running-count drills that you got right, day by day.")
            if days
            else _("Give a running count in a drill or an exam, and it is charted here.")
        )
        at = [each.day.toordinal() for each in days]
        first, last = (at[0], at[-1]) if at else (0, -1)
        shown = range(first, last + 1, (last - first) // _MOST_TICKS + 1 or 1)
        ticks: dict[float, str] = {
            day: day_text(date.fromordinal(day), year=False) for day in shown
        }
        paces = {
            x: each.seconds_a_deck for x, each in zip(at, days, strict=True) if each.seconds_a_deck
        }
        lines = (
            (Series(list(paces), list(paces.values()), points=True), max(PACES)),
            (Series(at, [each.accuracy for each in days], "good", points=True), 1),
        )
        for plot, (line, top) in zip(self.plots, lines, strict=True):
            plot.show_series(
                [line],
                x_ticks=ticks,
                x_range=(first - 0.5, max(last, first) + 0.5),
                y_range=(0, top),
            )

    def _choose(self) -> None:
        if (line := self.view.currentIndex().row()) >= 0:
            self.chosen.emit(self.exams.item(line))
