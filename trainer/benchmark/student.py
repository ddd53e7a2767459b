"""A simulated student who starts from nothing, and only ever presses Continue.

Its assumptions are the constants here, and docs/course.md states them. The plan, the lessons'
questions, the grades, the review schedule, the casino exam and readiness are the program's own.
"""

from collections import Counter
from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from random import Random
from typing import ClassVar, TypeVar

from trainer.core.cards import DECK
from trainer.core.errors import TrainerError
from trainer.core.tasks import Progress
from trainer.practice.activities import StudyLesson
from trainer.practice.blackjack.betting import BetChoices
from trainer.practice.blackjack.exam import Exam
from trainer.practice.course.outline import CourseLesson, Goal, lesson_for, lesson_named
from trainer.practice.course.questions import LessonQuestions
from trainer.practice.course.record import StudentRecord
from trainer.practice.course.runs import CourseRun, CourseRuns
from trainer.practice.course.settings import enrol
from trainer.practice.course.today import plan_for
from trainer.questions.question import ChooseOne, PickCards, Question
from trainer.store.database import Database
from trainer.store.profile import Clock, Profile

T = TypeVar("T")

FIRST_ERROR, SLIP = 0.3, 0.01
"""How often it errs just after reading a lesson, and at best."""
LEARNED_SHARE, FORGOTTEN_SHARE = 0.1, 0.1
"""Of a lesson's errors, with each answer to it. Overnight, of what was learned."""
SECONDS_A_DAY, READING_SECONDS, FEEDBACK_SECONDS = 20 * 60, 60, 2
PACE = 0.75
"""Its time for an answer, as a share of what the lesson allows for."""


class _StudentsClock(Clock):
    seconds = 0.0
    _start = datetime.combine(date.today(), time(1)).astimezone()

    def now(self) -> datetime:
        return self._start + timedelta(seconds=self.seconds)

    def ticks(self) -> float:
        return self.seconds


class _AtOnce:
    def submit(
        self,
        lane: str,
        work: Callable[[Progress], T],
        done: Callable[[T], None],
        *,
        failed: Callable[[TrainerError], None] | None = None,
        progress: Progress | None = None,
        replace: bool = True,
    ) -> None:
        done(work(lambda share: None))

    def cancel(self, lane: str) -> None:
        """Nothing is ever waiting."""


class _KeptQuestions(LessonQuestions):
    """One question for each key will do, since this student knows lessons and not cards."""

    _kept: ClassVar[dict[str, Question]] = {}

    def made(self, key: str, ask: Callable[[Random], Question]) -> Question:
        if key not in self._kept:
            self._kept[key] = super().made(key, ask)
        return self._kept[key]


class Student:
    def __init__(self, goal: Goal, seed: int, database: Database, slip: float = SLIP) -> None:
        self._goal, self._slip, self._rng, self._clock = goal, slip, Random(seed), _StudentsClock()
        self.profile = Profile(database, seed, self._clock)
        enrol(self.profile.settings, goal, is_new=True)
        self._errors: dict[CourseLesson, float] = {}
        self._nights: Counter[CourseLesson] = Counter()
        self.questions = self.untaught = 0
        """`untaught` counts the questions that came before their lesson."""
        self.days, self._woke_at = 1, 0.0

    def follow_continue(self, most_questions: int) -> bool:
        """Returns whether it was declared ready."""
        while self.questions < most_questions:
            record = StudentRecord(self.profile)
            readiness = record.readiness(self._goal)
            if readiness.is_ready:
                return True
            is_tired = self._clock.seconds - self._woke_at > SECONDS_A_DAY
            if is_tired or (readiness.is_skilled and readiness.has_today):
                self._sleep()
            elif isinstance(wanted := plan_for(record, readiness)[0].activity, StudyLesson):
                self._study(lesson_named(wanted.lesson))
            else:
                self._take(self._runs().start(wanted))
        return False

    def _runs(self) -> CourseRuns:
        return CourseRuns(self.profile, _AtOnce(), _KeptQuestions)

    def _study(self, lesson: CourseLesson) -> None:
        self._clock.seconds += READING_SECONDS
        self._errors.setdefault(lesson, FIRST_ERROR)
        if lesson.is_exam:
            self._sit_exam()
        else:
            self._take(self._runs().tries(lesson, [lesson.title]))
            self._take(self._runs().check(lesson))

    def _take(self, run: CourseRun) -> None:
        run.quiz.start()
        while (question := run.quiz.question) and not run.quiz.is_over:
            run.quiz.answer(self._answer(question))
            self._clock.seconds += FEEDBACK_SECONDS
            run.quiz.advance()
        run.conclude()

    def _sit_exam(self) -> None:
        plan = BetChoices.of(self.profile.settings).plan()
        exam = Exam(self.profile, _AtOnce(), plan, shoes=1, seconds=0)
        while exam.waiting:
            exam.present()
            exam.answer(self._answer(exam.question_now(), seconds=3))

    def _answer(self, question: Question, seconds: float = 0) -> str:
        lesson = lesson_for(question.lesson.key)
        assert lesson
        self.questions += 1
        self._clock.seconds += seconds or PACE * lesson.seconds
        if lesson not in self._errors:
            self.untaught += 1
            return _wrong_answer(question)
        errs = self._rng.random() < max(self._errors[lesson], self._slip)
        self._errors[lesson] *= 1 - LEARNED_SHARE
        return _wrong_answer(question) if errs else question.right_answer

    def _sleep(self) -> None:
        self._woke_at = self._clock.seconds = self.days * 24 * 3600
        self.days += 1
        for lesson, error in self._errors.items():
            self._nights[lesson] += 1
            self._errors[lesson] += (FIRST_ERROR - error) * FORGOTTEN_SHARE / self._nights[lesson]


def _wrong_answer(question: Question) -> str:
    """The cheapest miss that is on offer."""
    if isinstance(question.form, ChooseOne):
        answers = [each.answer for each in question.form.choices if each.refusal is None]
    elif isinstance(question.form, PickCards):
        answers = [str(card) for card in DECK if card not in question.form.unavailable][:2]
    else:
        answers = ["25", "75"]
    verdicts = {answer: question.judge(answer) for answer in answers}
    misses = [answer for answer in answers if verdicts[answer].grade.is_miss]
    return min(misses, key=lambda answer: verdicts[answer].cost, default=question.right_answer)
