"""One step of the course: a lesson with its tries and its check, or a run of practice."""

from collections.abc import Callable
from functools import cached_property, partial

from PySide6.QtWidgets import QWidget

from trainer.core.words import _
from trainer.practice.activities import CourseActivity, CoursePractice, StudyLesson
from trainer.practice.course.outline import CourseLesson, lesson_named
from trainer.practice.course.record import StudentRecord
from trainer.practice.course.runs import CourseRun, CourseRuns, RunOutcome
from trainer.practice.course.today import next_step
from trainer.practice.quiz import Quiz
from trainer.ui import routes
from trainer.ui.context import Context
from trainer.ui.quiz.host import QuizHost
from trainer.ui.routes import Route
from trainer.ui.today.lesson_view import LessonView
from trainer.ui.today.outcome import OutcomeView
from trainer.ui.widgets.basics import added


class StudyPage(QuizHost):
    def __init__(self, context: Context) -> None:
        sheet = LessonView(context, self._leave, self._try, self._check)
        super().__init__(context, sheet)
        self.sheet = sheet
        self._conclude: Callable[[], None] | None = None

    @cached_property
    def outcome(self) -> OutcomeView:
        return added(self._views, OutcomeView(self._leave))

    def open(self, route: Route) -> None:
        if isinstance(route.payload, CourseActivity):
            self._begin(route.payload)
        elif not self.quiz:  # the settings behind an open lesson may have changed
            self._read(self.sheet.lesson or StudentRecord(self.context.profile).next_lesson())
        super().open(route)

    def refresh_home(self) -> QWidget:
        return self.sheet

    def show_end(self, quiz: Quiz) -> None:
        if self.sheet.lesson and len(quiz.answers) != quiz.length and not quiz.problem:
            self.go_home()  # Esc in a lesson's questions leads back to its words
        elif self._conclude and (quiz.answers or quiz.problem):
            self._conclude()
        else:
            self._leave()

    def _begin(self, wanted: CourseActivity) -> None:
        if isinstance(wanted, CoursePractice):
            self.sheet.close_lesson()
            self._start(self._runs().start(wanted), self._offer_next)
        else:
            self._read(lesson_named(wanted.lesson))

    def _read(self, lesson: CourseLesson) -> None:
        self.sheet.show_lesson(lesson)
        self.go_home()

    def _try(self, lesson: CourseLesson) -> None:
        def offer_check(outcome: RunOutcome) -> None:
            self.outcome.offer(_("Start the check"), partial(self._check, lesson))

        if lesson.is_exam:
            self._leave()
            self.context.go(routes.CASINO_EXAM)
        else:
            self._start(self._runs().tries(lesson, self.sheet.reminders), offer_check)

    def _check(self, lesson: CourseLesson) -> None:
        def offer(outcome: RunOutcome) -> None:
            if outcome.is_good:
                self._offer_next(outcome)
            else:
                self.outcome.offer(_("Read it again"), partial(self._begin, StudyLesson(lesson.id)))

        self._start(self._runs().check(lesson), offer)

    def _start(self, run: CourseRun, offer: Callable[[RunOutcome], None]) -> None:
        def conclude() -> None:
            outcome = run.conclude()
            self.outcome.show_outcome(run.quiz.title, outcome)
            offer(outcome)
            self._views.setCurrentWidget(self.outcome)
            self._give_keyboard(None)

        self._conclude = conclude
        self.run(run.quiz)

    def _offer_next(self, outcome: RunOutcome) -> None:
        step = next_step(StudentRecord(self.context.profile))
        coming = _("Next: {step}").format(step=step.title) + "\n" + step.why
        self.outcome.offer(_("Continue"), partial(self._begin, step.activity), coming)

    def _runs(self) -> CourseRuns:
        return CourseRuns(self.context.profile, self.context.runner)

    def _leave(self) -> None:
        self.sheet.close_lesson()
        self.go_home()
        self.context.go(routes.TODAYS_PLAN)
