"""About ten minutes of work within one goal. Continue takes the first step of it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from trainer.core.formatting import money
from trainer.core.words import _, ngettext
from trainer.learning.decision import REVIEW
from trainer.learning.mastery import Leak, costliest_leaks
from trainer.practice.activities import (
    CourseActivity,
    MendLeak,
    PractiseGoal,
    ReviewGoal,
    StudyLesson,
)
from trainer.practice.course.outline import CourseLesson, Goal, goal_named, lesson_for, measured_by
from trainer.practice.course.readiness import Readiness
from trainer.practice.course.record import StudentRecord
from trainer.store import review_items
from trainer.store.recent_answers import lessons_answered_on

LEAK_SOURCE = "course:leak"
MOST_REVIEWS, LEAK_SECONDS, PRACTICE_SECONDS = 20, 60, 150
_MINUTES, MOST_STEPS, _EXAM_MINUTES = 9, 4, 10
_WORTH_A_SECOND_REVIEW = 5
_READING_SECONDS, _WITH_FEEDBACK = 60, 1.5


@dataclass(frozen=True)
class NextStep:
    title: str
    why: str
    minutes: int
    activity: CourseActivity


def plan_for(record: StudentRecord, readiness: Readiness) -> list[NextStep]:
    """Never empty."""
    plan: list[NextStep] = []
    for step in _steps(record, readiness):
        plan.append(step)
        if sum(each.minutes for each in plan) >= _MINUTES or len(plan) == MOST_STEPS:
            break
    return plan


def next_step(record: StudentRecord) -> NextStep:
    return next(_steps(record, record.readiness(record.goal)))


def due_items(record: StudentRecord, goal: Goal) -> dict[int, CourseLesson]:
    """By id, the costliest first. What has not been taught yet waits in Review."""
    taught = record.done & {*goal.groundwork, *goal.lessons}
    now = record.profile.clock.now().timestamp()
    due = review_items.due_lessons(record.profile.database, goal.game, now)
    found = [
        (item, lesson) for item, key in due if (lesson := lesson_for(key)) and lesson in taught
    ]
    return dict(found[:MOST_REVIEWS])


def _steps(record: StudentRecord, readiness: Readiness) -> Iterator[NextStep]:
    goal = readiness.goal
    own = {*goal.groundwork, *goal.lessons}
    answered = lessons_answered_on(record.profile.database, record.today)
    taken = {source for source, key in answered if lesson_for(key) in own}
    due = due_items(record, goal)
    if len(due) >= (_WORTH_A_SECOND_REVIEW if REVIEW in taken else 1):
        yield NextStep(
            ngettext("Review {count} miss", "Review {count} misses", len(due)).format(
                count=len(due)
            ),
            _("A miss comes back, at longer and longer gaps, until it sticks."),
            _minutes(sum(lesson.seconds for lesson in due.values())),
            ReviewGoal(goal.id),
        )
    if LEAK_SOURCE not in taken and (leak := _costliest_leak(record, goal)):
        cost = money(max(leak.money_per_100, 0.01), cents=True)
        why = _("You keep missing one situation here. It costs {cost} in every 100 hands.")
        yield _mending(leak.mastery.lesson.key, why.format(cost=cost))
    left = [lesson for lesson in record.path(goal) if lesson not in record.done]
    is_too_soon_for_exam = all(each.is_exam for each in left) and not readiness.is_accurate
    if not left or is_too_soon_for_exam:
        yield from _practising(readiness)
    yield from (_studying(record, lesson, goal) for lesson in left)


def _minutes(thinking: float, reading: float = 0) -> int:
    return math.ceil((thinking * _WITH_FEEDBACK + reading) / 60)


def _costliest_leak(record: StudentRecord, goal: Goal) -> Leak | None:
    repeated = [
        mastery
        for lesson in record.done.intersection(goal.lessons)
        for mastery in record.masteries[lesson]
        if mastery.missed > 1 and mastery.miss_rate > 0.3
    ]
    return next(iter(costliest_leaks(repeated, record.profile.stakes)), None)


def _mending(key: str, why: str) -> NextStep:
    lesson = measured_by(key)
    assert lesson
    title = _("Weak spot: {lesson}").format(lesson=lesson.title)
    return NextStep(title, why, _minutes(LEAK_SECONDS), MendLeak(key))


def _studying(record: StudentRecord, lesson: CourseLesson, goal: Goal) -> NextStep:
    why = _("One idea, a few questions to try it on, and a short check.")
    minutes = _minutes(sum(lesson.sizes[:2]) * lesson.seconds, _READING_SECONDS)
    if lesson.is_exam:
        why, minutes = _("Put it all together, for whole shoes and with no help."), _EXAM_MINUTES
    elif lesson.goal != goal.id:
        why = _("Your goal builds on this lesson, so it comes first.")
    number = record.lessons(goal_named(lesson.goal)).index(lesson) + 1
    title = _("Lesson {number}: {lesson}").format(number=number, lesson=lesson.title)
    return NextStep(title, why, minutes, StudyLesson(lesson.id))


def _practising(readiness: Readiness) -> Iterator[NextStep]:
    goal, minutes = readiness.goal, _minutes(PRACTICE_SECONDS)
    if readiness.is_accurate and not readiness.is_cheap:
        why = _("Of your latest misses, this one costs the most in real play.")
        yield _mending(readiness.form.costliest, why)
    for lesson in readiness.weak[:1]:
        title = _("Practise: {lesson}").format(lesson=lesson.title)
        why = _("Your latest answers do not yet show that you know this one.")
        yield NextStep(title, why, minutes, PractiseGoal(goal.id, lesson.id))
    title, why = _("Mixed practice"), _("Every lesson together, leaning toward what you miss.")
    if readiness.is_ready:
        title, why = _("Stay sharp"), _("You are ready. A little practice each week keeps you so.")
    elif readiness.is_skilled and readiness.has_today:
        why = _("You have done enough for today. Come back tomorrow to show that it has stuck.")
    elif readiness.is_accurate and not readiness.is_quick:
        why = _("You know the answers. Now give them a little sooner.")
    yield NextStep(title, why, minutes, PractiseGoal(goal.id))
