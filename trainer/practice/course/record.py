"""How far the player has come in each goal, from the checks passed and the log."""

from collections import defaultdict
from datetime import date
from functools import cached_property

from trainer.blackjack.game.rules import Surrender
from trainer.learning.mastery import Mastery
from trainer.learning.readiness import (
    DAYS_NEEDED,
    PastAnswer,
    practice_days,
    recent_form,
)
from trainer.practice.blackjack.count_settings import METHOD
from trainer.practice.blackjack.settings import RULES
from trainer.practice.course.outline import CourseLesson, Goal, goal_named, goals, measured_by
from trainer.practice.course.readiness import Readiness
from trainer.practice.course.settings import GOAL, PASSED
from trainer.store import totals
from trainer.store.casino import CasinoTable, records
from trainer.store.profile import Profile
from trainer.store.recent_answers import unaided_answers

CREDIT_ANSWERS, CREDIT_ACCURACY = 12, 0.9
"""A lesson that has been answered this often and this well, anywhere, need not be taken."""
LESSON_ANSWERS, LESSON_ACCURACY = 5, 0.75
"""What each lesson needs by itself, so that no strength hides a weakness."""


class StudentRecord:
    """A view of one moment. It runs no engine, so the window can make one as it opens a page."""

    def __init__(self, profile: Profile) -> None:
        self.profile, self.today = profile, profile.clock.now().date()
        self.masteries: dict[CourseLesson, list[Mastery]] = defaultdict(list)
        for mastery in totals.masteries(profile.database):
            if lesson := measured_by(mastery.lesson.key):
                self.masteries[lesson].append(mastery)

    @property
    def goal(self) -> Goal:
        """The one chosen, or else the one most practised."""
        if chosen := self.profile.settings[GOAL]:
            return goal_named(chosen)
        return max(goals(), key=lambda goal: sum(map(self.answered, goal.lessons)))

    def lessons(self, goal: Goal) -> list[CourseLesson]:
        """Its own, less those that the player's table and count have no use for."""
        return [lesson for lesson in goal.lessons if self._is_needed(lesson)]

    def path(self, goal: Goal) -> list[CourseLesson]:
        """With whatever is left of the goal that it builds on."""
        left = [each for each in goal.groundwork if self._is_needed(each) and each not in self.done]
        return left + self.lessons(goal)

    def next_lesson(self) -> CourseLesson:
        """The first of the goal's that is not done, or else its last."""
        path = self.path(self.goal)
        return next((lesson for lesson in path if lesson not in self.done), path[-1])

    @cached_property
    def done(self) -> set[CourseLesson]:
        passed, done = self.profile.settings[PASSED].split(), set()
        for goal in goals():
            lessons = self.lessons(goal)
            measured = [lesson for lesson in lessons if lesson.is_measured]
            credited = set(filter(self._is_credited, measured))
            done |= credited | {lesson for lesson in lessons if lesson.id in passed}
            if credited:
                done |= {lesson for lesson in lessons if lesson.is_basic}
            if credited == set(measured):
                done |= {lesson for lesson in lessons if not lesson.is_exam}
            done |= {lesson for lesson in lessons if lesson.is_exam and self._has_passed_exam()}
        return done

    def readiness(self, goal: Goal) -> Readiness:
        lessons = self.lessons(goal)
        measured = [lesson for lesson in lessons if lesson.is_measured]
        masteries = [mastery for lesson in measured for mastery in self.masteries[lesson]]
        latest, days = self._latest(masteries, goal.bar.answers)
        return Readiness(
            goal,
            sum(lesson in self.done for lesson in lessons),
            len(lessons),
            [each.is_exam for each in lessons if each not in self.done] == [True],
            recent_form(latest, goal.bar, sum(each.lesson.frequency for each in masteries)),
            len(days),
            str(self.today) in days,
            date.fromisoformat(latest[0].day) if latest else None,
            sorted(filter(self.is_weak, measured), key=self.miss_rate, reverse=True),
        )

    def miss_rate(self, lesson: CourseLesson) -> float:
        """Recent answers count most."""
        weight = sum(each.recent_weight for each in self.masteries[lesson])
        return sum(each.recent_missed for each in self.masteries[lesson]) / (weight or 1)

    def is_weak(self, lesson: CourseLesson) -> bool:
        is_untried = self.answered(lesson) < LESSON_ANSWERS and not lesson.is_optional
        return is_untried or self.is_shaky(lesson)

    def is_shaky(self, lesson: CourseLesson) -> bool:
        return 1 - self.miss_rate(lesson) < LESSON_ACCURACY

    def _latest(self, masteries: list[Mastery], most: int) -> tuple[list[PastAnswer], list[str]]:
        """The answers that are judged, and the recent days of practice."""
        keys, database = defaultdict(list), self.profile.database
        for mastery in masteries:
            keys[mastery.kind].append(mastery.lesson.key)
        answers = unaided_answers(database, keys, most)
        days = practice_days(answers, self.today)
        if len(days) < DAYS_NEEDED and len(answers) >= most:  # one sitting may have filled the list
            last = min(date.fromisoformat(answers[0].day), self.today)
            earlier = unaided_answers(database, keys, most, before=last)
            days = practice_days({*answers, *earlier}, self.today)
        return answers[:most], days

    def answered(self, lesson: CourseLesson) -> int:
        return sum(each.answered for each in self.masteries[lesson])

    def _is_credited(self, lesson: CourseLesson) -> bool:
        is_accurate = 1 - self.miss_rate(lesson) >= CREDIT_ACCURACY
        return is_accurate and self.answered(lesson) >= CREDIT_ANSWERS

    def _is_needed(self, lesson: CourseLesson) -> bool:
        rules, method = self.profile.settings[RULES], self.profile.settings[METHOD]
        return {
            "": True,
            "surrender": rules.surrender is not Surrender.NONE,
            "splitting": rules.max_hands > 1,
            "true-count": method.system.is_balanced,
            "indices": bool(method.indices),
        }[lesson.needs]

    def _has_passed_exam(self) -> bool:
        if not records(self.profile.database, CasinoTable.EXAMS):
            return False
        from trainer.practice.blackjack.exam_report import past_exams

        return any(exam.passed for exam in past_exams(self.profile.database))
