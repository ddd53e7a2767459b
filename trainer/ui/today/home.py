"""The home screen: ten minutes of work, the goal's lessons, and how ready the player is."""

from functools import partial

from PySide6.QtWidgets import QCheckBox

from trainer.core.words import _, ngettext
from trainer.practice.activities import StudyLesson, TakePlacement
from trainer.practice.course.outline import goal_named, goals
from trainer.practice.course.record import StudentRecord
from trainer.practice.course.settings import FEW_PAGES, GOAL, WELCOMED
from trainer.practice.course.today import MOST_STEPS, NextStep, plan_for
from trainer.ui import routes
from trainer.ui.context import Context
from trainer.ui.routes import Route
from trainer.ui.today.lesson_list import LessonList
from trainer.ui.today.readiness_view import ReadinessView
from trainer.ui.widgets.basics import ElidedLabel, column, label, panel, row
from trainer.ui.widgets.buttons import KeyButton, Segments
from trainer.ui.widgets.pages import MARGIN, Page
from trainer.ui.widgets.tiles import Tile


class HomePage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._plan: list[NextStep] = []
        self.goals = Segments({goal.id: goal.title for goal in goals()}, self._choose, key="G")
        self.summary, self.length = ElidedLabel(), label("", "muted")
        self.step, self.why = label("", "title", wrap=True), label(wrap=True)
        proceed = KeyButton(_("Continue"), "Space", partial(self._take, 0), "primary")
        proceed.setMinimumHeight(48)
        self._then = label(_("Then"), "caption")
        self.later = [
            Tile("", str(place + 1), partial(self._take, place), 76)
            for place in range(1, MOST_STEPS)
        ]
        self.few_pages = QCheckBox(_("Show only the pages that this goal needs"))
        self.few_pages.clicked.connect(self._show_few_pages)
        table = KeyButton(_("Play at the table"), "P", self._play)
        plan = panel(
            row(label(_("Up next"), "caption"), None, self.length),
            *(
                self.step,
                self.why,
                4,
                proceed,
                8,
                self._then,
                *self.later,
                None,
                table,
                self.few_pages,
            ),
        )
        self.lessons, self.readiness = LessonList(), ReadinessView()
        self.lessons.chosen.connect(lambda name: context.go(routes.activity(StudyLesson(name))))
        test = KeyButton(_("Placement test"), "T", self._take_placement)
        path = panel(row(label(_("Lessons"), "strong"), None, test), self.lessons)
        body = row(plan, path, self.readiness, spacing=10)
        for place, share in enumerate((11, 10, 10)):
            body.setStretch(place, share)
        top = row(label(_("Your goal"), "caption"), self.goals, self.summary, spacing=12)
        self.setLayout(column(top, body, spacing=10, margin=MARGIN))
        context.settings.watch(self._show_pages_choice, FEW_PAGES)
        self._show_pages_choice()

    def open(self, route: Route) -> None:
        record = StudentRecord(self.context.profile)
        goal = record.goal
        readiness = record.readiness(goal)
        first, *later = self._plan = plan_for(record, readiness)
        self.goals.select(goal.id)
        self.summary.setText(goal.summary)
        minutes = sum(step.minutes for step in self._plan)
        length = ngettext("About {count} minute in all", "About {count} minutes in all", minutes)
        self.length.setText(length.format(count=minutes))
        self.step.setText(first.title)
        self.why.setText(first.why)
        self._then.setVisible(bool(later))
        for place, tile in enumerate(self.later):
            tile.setVisible(place < len(later))
        for tile, step, before in zip(self.later, later, self._plan, strict=False):
            tile.setText(step.title)
            why = "" if step.why == before.why else step.why
            tile.describe(why, _("{count} min").format(count=step.minutes))
        self.lessons.show_path(record, goal)
        self.readiness.show_readiness(readiness)
        self.setFocus()

    def _choose(self, goal: str) -> None:
        self.context.settings[GOAL], self.context.settings[WELCOMED] = goal, True
        self.open(Route())

    def _take(self, place: int) -> None:
        self.context.settings[GOAL] = self.goals.value  # a goal that was guessed must not drift
        self.context.go(routes.activity(self._plan[place].activity))

    def _play(self) -> None:
        self.context.go(routes.dealing(goal_named(self.goals.value).game))

    def _take_placement(self) -> None:
        self.context.settings[GOAL] = self.goals.value
        self.context.go(routes.activity(TakePlacement(self.goals.value)))

    def _show_few_pages(self, is_wanted: bool) -> None:
        self.context.settings[GOAL], self.context.settings[FEW_PAGES] = self.goals.value, is_wanted
        self.setFocus()

    def _show_pages_choice(self) -> None:
        self.few_pages.setChecked(self.context.settings[FEW_PAGES])
