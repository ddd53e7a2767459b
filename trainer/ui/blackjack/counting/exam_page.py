"""The casino exam: its settings and its report, and the table while it runs."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from trainer.blackjack.evaluation.evaluate import chart_for
from trainer.blackjack.strategy.chart import Chart
from trainer.core.errors import TrainerError
from trainer.core.formatting import counted, money
from trainer.practice.blackjack.betting import PLAN_SETTINGS, BetChoices, BetPlan
from trainer.practice.blackjack.exam import LANE, Exam, Part
from trainer.questions.prices import lost_text
from trainer.ui.blackjack.counting.exam_table import ExamTable
from trainer.ui.blackjack.counting.work_page import SIDE_WIDTH, WorkPage, form
from trainer.ui.context import Context
from trainer.ui.routes import Route
from trainer.ui.widgets.basics import Stat, boxed, column, combo, label, panel, row, say
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.models import RowsModel, RowsView
from trainer.ui.widgets.summary import MISS_FIELDS

_PACES = {"Relaxed, 10 s a play": 10, "Casino, 5 s a play": 5, "Fast, 3 s a play": 3}
_PARTS = {Part.PLAY: "Play", Part.COUNT: "Count", Part.BET: "Bets"}
_ABOUT = (
    "Whole shoes against the clock, with no hint, no count on show and no feedback until the end."
    "\n\nBet by your ramp, play by the chart and your indices, and give the running count when "
    "you are asked.\n\nIf time runs out, your last bet rides or your hand stands."
)


class ExamPage(WorkPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "exam page", *PLAN_SETTINGS)
        self._ready: tuple[BetPlan, Chart] | None = None
        self._keyboard: QWidget = self
        self.shoes = combo("Length", {counted(n, "shoe"): n for n in (1, 2, 3, 5)})
        self.pace = combo("Pace", _PACES)
        self.pace.setCurrentIndex(1)
        self.begin = KeyButton("Start the exam", "Space", self._begin, "primary")
        self.begin.setMinimumHeight(44)
        self.brief = label("", "callout", wrap=True)
        self.headline, self.words = label("No exam taken yet", "title"), label(wrap=True)
        self.words.setText("Your marks for play, count and bets will appear here, with every miss.")
        self.marks = {part: Stat(name, "headline") for part, name in _PARTS.items()}
        self.misses = RowsModel(MISS_FIELDS)
        self.table = ExamTable(context)
        self.table.wants_keyboard.connect(self._give_keyboard)
        side = panel(
            label("Casino exam", "title"),
            label(_ABOUT, "muted", wrap=True),
            form(self.shoes, self.pace),
            self.error,
            None,
            self.bar,
            self.begin,
        )
        side.setFixedWidth(SIDE_WIDTH)
        report = panel(
            self.brief,
            self.headline,
            self.words,
            row(*self.marks.values()),
            RowsView("Your misses", self.misses),
            spacing=10,
        )
        self._home, self._views = boxed(row(side, report, spacing=10)), QStackedWidget()
        for view in (self._home, self.table):
            self._views.addWidget(view)
        self.setLayout(column(self._views))
        context.unsaved.append(lambda: context.runner.is_busy(LANE))

    def open(self, route: Route) -> None:
        super().open(route)
        self._keyboard.setFocus()

    def compute(self) -> None:
        choices, self._ready = BetChoices.of(self.context.settings), None
        self.begin.setEnabled(False)
        say(self.brief, "Working out your indices and your ramp…")
        self.start(lambda tell: (choices.plan(tell), chart_for(choices.rules)), self._get_ready)

    def fail(self, error: TrainerError) -> None:
        super().fail(error)
        self.brief.setText("The exam cannot start with these settings.")

    def _get_ready(self, ready: tuple[BetPlan, Chart]) -> None:
        self._ready = ready
        self.brief.setText(ready[0].briefing)
        self.begin.setEnabled(True)

    def _begin(self) -> None:
        if self._ready:
            exam = Exam(
                self.context.profile, self.context.runner, *self._ready, self.shoes.currentData()
            )
            exam.on_graded = lambda: self._report(exam)
            self._views.setCurrentWidget(self.table)
            self.table.begin(exam, self.pace.currentData())

    def _report(self, exam: Exam) -> None:
        self._views.setCurrentWidget(self._home)
        self._give_keyboard(None)
        for part, stat in self.marks.items():
            right, asked = exam.mark(part)
            tone = "" if not asked else "good" if right == asked else "warn"
            stat.show_figure(f"{right} of {asked}" if asked else "–", tone)
        late, cost = len(exam.unanswered), exam.sessions[Part.PLAY].misses
        self.headline.setText(f"Your exam: {counted(exam.rounds, 'round')}")
        self.words.setText(
            f"The cards paid {money(exam.net, signed=True)}, which is mostly luck."
            + f" Your playing errors cost {lost_text(cost)}." * bool(cost)
            + f" Time ran out on {counted(late, 'answer')}." * bool(late)
            + " Each wrong answer is waiting in Review." * bool(exam.misses)
        )
        self.misses.set_items(exam.misses + exam.unanswered)

    def _give_keyboard(self, widget: QWidget | None) -> None:
        self._keyboard = widget or self
        if self.isVisible():
            self._keyboard.setFocus()
