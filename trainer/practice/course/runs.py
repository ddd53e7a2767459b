"""The course's quizzes: a lesson's tries and check, the placement test, review and practice."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from trainer.core.tasks import Runner
from trainer.core.words import _, ngettext
from trainer.learning.decision import REVIEW
from trainer.learning.mastery import Mastery
from trainer.practice.activities import (
    CoursePractice,
    MendLeak,
    PractiseGoal,
    ReviewGoal,
    TakePlacement,
)
from trainer.practice.course.outline import CourseLesson, Goal, goal_named, measured_by
from trainer.practice.course.questions import LessonQuestions
from trainer.practice.course.record import StudentRecord
from trainer.practice.course.settings import mark_passed
from trainer.practice.course.today import LEAK_SECONDS, LEAK_SOURCE, PRACTICE_SECONDS, due_items
from trainer.practice.drills.drill import Setup
from trainer.practice.drills.start import setup_of
from trainer.practice.quiz import ListSupply, Mode, Quiz
from trainer.practice.review.queue import Mistakes
from trainer.questions.question import Question
from trainer.store.profile import Profile
from trainer.store.review_items import ReviewItem, Selection

PLACEMENT_SECONDS = 180
_MOST_QUESTIONS, _LEAST_QUESTIONS, _SLOW_SECONDS = 30, 3, 30


@dataclass(frozen=True)
class RunOutcome:
    headline: str
    words: str
    is_good: bool


@dataclass(frozen=True)
class CourseRun:
    quiz: Quiz
    conclude: Callable[[], RunOutcome]
    """Called once the quiz is over. It saves what was passed."""


class CourseRuns:
    def __init__(
        self,
        profile: Profile,
        runner: Runner,
        questions: Callable[[Setup, dict[str, Mastery], Random], LessonQuestions] = LessonQuestions,
    ) -> None:
        self._profile, self._runner, self._record = profile, runner, StudentRecord(profile)
        self._rng = profile.fresh_random("course")
        known = {m.lesson.key: m for each in self._record.masteries.values() for m in each}
        self._questions = questions(
            setup_of(profile.settings), known, profile.fresh_random("course cards")
        )

    def tries(self, lesson: CourseLesson, reminders: Sequence[str]) -> CourseRun:
        """The reminders stay in view, so these answers count as helped."""
        about = _("Try it. These few are not scored, and each answer is explained here.")
        makers = self._makers([lesson] * lesson.sizes[0])
        quiz = self._quiz(lesson.title, "course:lesson", makers, about)
        quiz.reminder, quiz.shows_score = "\n".join(reminders), False
        words = _("Next come {length} questions with no reminder. Get {needed} right to pass.")
        words = words.format(length=lesson.sizes[1], needed=lesson.sizes[2])
        return CourseRun(quiz, lambda: RunOutcome(_("Now the check"), quiz.problem or words, True))

    def check(self, lesson: CourseLesson) -> CourseRun:
        """A rule of the chart is mixed with earlier ones, since it must be told from them."""
        _tries, length, needed = lesson.sizes
        lessons = self._record.lessons(goal_named(lesson.goal))
        before = lessons[: lessons.index(lesson)] if lesson in lessons and lesson.rules else []
        earlier = [each for each in before if each.rules and each in self._record.done]
        asked = (self._rng.choices(earlier, k=length // 4) if earlier else []) + [lesson] * length
        about = _("Now on your own. Get {needed} of {length} right to pass.").format(
            needed=needed, length=length
        )
        title = _("Check: {lesson}").format(lesson=lesson.title)
        makers = self._makers(self._rng.sample(asked[:length], length))
        quiz = self._quiz(title, "course:check", makers, about)
        quiz.shows_score = False

        def conclude() -> RunOutcome:
            is_impossible = quiz.problem and lesson.is_optional  # its indices may be left out
            if quiz.session.score.right >= needed or is_impossible:
                mark_passed(self._profile.settings, [lesson])
                return RunOutcome(_("Lesson passed"), quiz.problem or _score(quiz), True)
            words = _("You got {right} of {length} right, and {needed} pass. Have another look.")
            score = words.format(right=quiz.session.score.right, length=length, needed=needed)
            return RunOutcome(_("Not quite yet"), quiz.problem or score, False)

        return CourseRun(quiz, conclude)

    def start(self, wanted: CoursePractice) -> CourseRun:
        match wanted:
            case TakePlacement():
                return self._placement(goal_named(wanted.goal))
            case ReviewGoal():
                quiz = self._review(goal_named(wanted.goal))
            case MendLeak():
                quiz = self._mending(wanted.lesson)
            case PractiseGoal():
                quiz = self._practice(goal_named(wanted.goal), wanted.dwell_on)
        return CourseRun(quiz, lambda: _outcome(quiz))

    def _review(self, goal: Goal) -> Quiz:
        mistakes, due = Mistakes(self._profile), due_items(self._record, goal)
        items = mistakes.items(Selection(goal.game, due_only=True))
        makers = [self._again(mistakes, item) for item in items if item.id in due]
        quiz = Quiz(self._profile, self._runner, _("Review"), REVIEW, ListSupply(makers))
        quiz.shows_score = False
        return quiz

    def _again(self, mistakes: Mistakes, item: ReviewItem) -> Callable[[], Question]:
        make = mistakes.question_maker(item, self._rng)
        return partial(self._questions.made, f"again {item.lesson.key}", lambda rng: make())

    def _mending(self, key: str) -> Quiz:
        """Other cards for the last miss, among the rest of its lesson."""
        lesson, mistakes = measured_by(key), Mistakes(self._profile)
        assert lesson
        length = min(max(LEAK_SECONDS // lesson.seconds, _LEAST_QUESTIONS), 10)
        items = mistakes.items(Selection(goal_named(lesson.goal).game))
        missed = sorted((i for i in items if i.lesson.key == key), key=lambda i: i.missed_at)[-1:]
        again = [self._again(mistakes, replace(i, solved=True)) for i in missed]
        makers = (again * (length // 2 + 1) + self._makers([lesson] * length))[:length]
        about = _("One situation here has been costing you. It is mixed with others like it.")
        return self._quiz(lesson.title, LEAK_SOURCE, self._rng.sample(makers, length), about)

    def _practice(self, goal: Goal, dwell_on: str) -> Quiz:
        lessons = [each for each in self._record.lessons(goal) if each.is_measured]
        weights = [(1 + 10 * self._record.miss_rate(each)) / each.seconds**0.5 for each in lessons]
        dwelt = [each for each in lessons if each.id == dwell_on]
        asked: list[CourseLesson] = []
        while sum(e.seconds for e in asked) < PRACTICE_SECONDS and len(asked) < _MOST_QUESTIONS:
            asked += dwelt + self._rng.choices(lessons, weights)
        title = dwelt[0].title if dwelt else _("Mixed practice")
        about = _("These answers count toward being ready. Each is explained here.")
        makers = self._makers(self._rng.sample(asked, len(asked)))
        return self._quiz(title, "course:practice", makers, about)

    def _placement(self, goal: Goal) -> CourseRun:
        """A lesson is skipped if all its questions are right. Two such skip their goal's basics."""
        path = self._record.path(goal)
        lessons = [each for each in path if each.is_measured and each.seconds <= _SLOW_SECONDS]
        asked: list[CourseLesson] = []
        for lesson in [each for each in lessons if each not in self._record.done] or lessons:
            more = [lesson] * (3 if lesson.seconds <= 8 else 2)
            if sum(each.seconds for each in asked + more) <= PLACEMENT_SECONDS:
                asked += more
        self._rng.shuffle(asked)
        about = _(
            "About three minutes, with no answers shown. A miss only keeps that lesson on your "
            "path. If this is all new to you, press Esc to start from the beginning."
        )
        supply = ListSupply(self._makers(asked), about)
        title = _("Placement test")
        quiz = Quiz(self._profile, self._runner, title, "course:placement", supply, Mode.EXAM_20)

        def conclude() -> RunOutcome:
            pairs = zip(asked, quiz.answers, strict=False)
            right = [lesson for lesson, answered in pairs if not answered.verdict.grade.is_miss]
            known = [each for each in lessons if 0 < asked.count(each) == right.count(each)]
            if not known:
                words = _("The lessons will take you through it all, one idea at a time.")
                return RunOutcome(_("No lesson to skip"), quiz.problem or words, True)
            shown = Counter(each.goal for each in known)
            skipped = known + [each for each in path if each.is_basic and shown[each.goal] > 1]
            mark_passed(self._profile.settings, skipped)
            count, titles = len(skipped), " · ".join(e.title for e in path if e in skipped)
            headline = ngettext(
                "You can skip {count} lesson", "You can skip {count} lessons", count
            )
            return RunOutcome(headline.format(count=count), titles, True)

        return CourseRun(quiz, conclude)

    def _makers(self, lessons: Sequence[CourseLesson]) -> list[Callable[[], Question]]:
        return [partial(self._questions.ask, lesson) for lesson in lessons]

    def _quiz(
        self, title: str, source: str, makers: Sequence[Callable[[], Question]], about: str
    ) -> Quiz:
        return Quiz(self._profile, self._runner, title, source, ListSupply(makers, about))


def _score(quiz: Quiz) -> str:
    score = quiz.session.score
    return _("You got {right} of {length} right.").format(right=score.right, length=score.answered)


def _outcome(quiz: Quiz) -> RunOutcome:
    if quiz.problem:
        return RunOutcome(_("That had to stop"), quiz.problem, False)
    return RunOutcome(_("Done") if quiz.session.misses else _("Not one miss"), _score(quiz), True)
