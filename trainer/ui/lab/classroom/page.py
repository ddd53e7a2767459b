"""Classroom blackjack: a picture for each step, and the working of the cell that is picked."""

from PySide6.QtWidgets import QProgressBar

from trainer.core.formatting import number
from trainer.core.glossary import define
from trainer.core.words import _, pgettext
from trainer.theory.classroom_check import GAMES, Verification, verify
from trainer.theory.classroom_working import Working
from trainer.ui import routes
from trainer.ui.context import Context
from trainer.ui.lab.classroom.step import Step
from trainer.ui.lab.classroom.steps import TITLES, VERIFY, steps, verify_step
from trainer.ui.lab.grid import Grid, TableCell
from trainer.ui.lab.grid_view import FigureTableView
from trainer.ui.lab.lesson import LessonPage, Link, Rail, evenly
from trainer.ui.lab.table_view import TableView
from trainer.ui.routes import Route
from trainer.ui.widgets.basics import Stat, boxed, column, label, row, say
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.pages import Page

_LANE = "lab verify"
_DRILL = Link(_("Drill hard totals"), routes.drill("hard"))
_LINKS = {
    "decision": Link(_("See the real chart"), routes.STRATEGY_CHART),
    "kelly": Link(_("More on Kelly"), routes.lab("kelly")),
}


class StepView(LessonPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._name, self._rng = "", context.profile.random("lab verify")
        self.check: Verification | None = None
        self.map = FigureTableView(_("Classroom table"))
        self.caption, self.axes = label("", "strong"), label("", "muted")
        self.result, self.formula = label("", "strong"), label("", "muted", wrap=True)
        self.terms = TableView(pgettext("working", "Working"), 20)
        self.verify_button = KeyButton(_("Verify"), "V", self._verify_or_stop)
        self.progress = QProgressBar(maximum=1000)
        self.progress.setAccessibleName(_("Games simulated"))
        self.errors = [
            Stat(caption, "strong", define("Simulation"))
            for caption in (
                _("Mean error"),
                pgettext("working", "Deviation"),
                pgettext("working", "Largest"),
            )
        ]
        self.luck = label("", "muted", wrap=True)
        self.checking = boxed(
            column(self.verify_button, self.progress, evenly(*self.errors), self.luck, spacing=10)
        )
        self.lay_out(
            column(row(self.caption, None, self.axes), self.map, spacing=4),
            [
                self.checking,
                boxed(column(self.result, self.formula, spacing=3, margin=10), "callout"),
                self.terms,
            ],
            _DRILL,
            focus=self.map,
        )
        self.map.picked.connect(self._explain)

    @property
    def step(self) -> Step:
        return verify_step(self.check) if self._name == VERIFY else steps()[self._name]

    def table(self) -> Grid:
        return self.map.grid

    def open(self, route: Route) -> None:
        if route.first and route.first != self._name:
            self._name = route.first
            self._show_step()
            if self._name == VERIFY and not self.check and not self.context.runner.is_busy(_LANE):
                self._verify_or_stop()
        super().open(route)

    def _show_step(self) -> None:
        step = self.step
        self.title.setText(step.title)
        self.words.setText(step.words)
        self.caption.setText(step.caption)
        titles = (step.rows.title, "↓"), (step.columns.title, "→")
        self.axes.setText("    ".join(f"{title} {arrow}" for title, arrow in titles if title))
        self.checking.setVisible(self._name == VERIFY)
        self.show_link(_LINKS.get(self._name, _DRILL))
        self.map.show_grid(step.grid())
        place = step.rows.values.index(step.example[0]), step.columns.values.index(step.example[1])
        self.map.pick(*place)
        self._explain(*place)

    def _explain(self, row: int, column: int) -> None:
        step = self.step
        working = step.working(step.rows.values[row], step.columns.values[column])
        self.result.setText(working.heading)
        self.formula.setText(working.formula)
        self.terms.show_grid(_terms_grid(working))
        self.terms.setVisible(bool(working.terms))

    def _verify_or_stop(self) -> None:
        runner = self.context.runner
        if runner.is_busy(_LANE):
            runner.cancel(_LANE)
            self._show_check(self.check)
            return
        seed = self._rng.getrandbits(64)
        self.verify_button.setText(_("Stop"))
        self.progress.setValue(0)
        self.luck.setText(_("Dealing…"))
        runner.submit(
            _LANE,
            lambda progress: verify(seed, GAMES, progress),
            self._show_check,
            progress=lambda share: self.progress.setValue(round(share * 1000)),
        )

    def _show_check(self, check: Verification | None) -> None:
        self.check = check
        self.verify_button.setText(_("Verify again") if check else _("Verify"))
        self.progress.setValue(1000 if check else 0)
        if check is None:
            say(self.luck, _("Stopped. Press Verify to deal the games."))
            return
        figures = check.mean_error, check.error_deviation, check.largest_error
        for stat, figure in zip(self.errors, figures, strict=True):
            stat.show_figure(number(figure * 100, 3))
        self.luck.setText(
            _(
                "Sizes in percentage points, over {games:,} games. Luck alone gives a mean of "
                "about {error}."
            ).format(
                games=check.games * len(check.wins), error=number(check.expected_error * 100, 3)
            )
        )
        if self._name == VERIFY:
            self.map.show_grid(self.step.grid())
            self._explain(self.map.currentIndex().row(), self.map.currentIndex().column())


def _terms_grid(working: Working) -> Grid:
    rows = [term.label for term in working.terms]
    cells = [
        [TableCell(term.factors, token="muted"), TableCell(number(term.product, 4), term.product)]
        for term in working.terms
    ]
    if working.is_sum and len(rows) > 1:
        rows.append(pgettext("working", "Sum"))
        cells.append([TableCell(), TableCell(number(working.result, 4), working.result, bold=True)])
    return Grid(pgettext("working", "Term"), rows, ["", _("Chance")], cells)


class ClassroomPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.rail, self.lesson = Rail(TITLES, self), StepView(context)
        self.setLayout(row(self.rail, self.lesson, spacing=10))

    def open(self, route: Route) -> None:
        self.rail.select(route.first or self.rail.steps.value)
        self.lesson.turn_to(self.rail.steps.value)
