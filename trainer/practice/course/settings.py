"""What the player has told the course, and the checks that they have passed."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from trainer.store.settings import Setting, Settings, flag

if TYPE_CHECKING:
    from trainer.practice.course.outline import CourseLesson, Goal


def _goal(name: str) -> "Goal":
    from trainer.practice.course.outline import goal_named  # not needed for first paint

    return goal_named(name)


WELCOMED = Setting("window.welcomed", False, flag)
GOAL = Setting("course.goal", "", lambda text: text and _goal(text).id)
"""Empty until the player chooses."""
PASSED = Setting("course.passed", "", str)
FEW_PAGES = Setting("course.few-pages", False, flag)


def mark_passed(settings: Settings, lessons: Iterable["CourseLesson"]) -> None:
    passed = {*settings[PASSED].split(), *(lesson.id for lesson in lessons)}
    settings[PASSED] = " ".join(sorted(passed))


def enrol(settings: Settings, goal: "Goal", *, is_new: bool) -> None:
    settings[GOAL], settings[WELCOMED], settings[FEW_PAGES] = goal.id, True, is_new


def pages_in_view(settings: Settings) -> Sequence[str]:
    """The routes of the games' pages that a beginner is shown. Empty when none is put away."""
    return _goal(settings[GOAL]).pages if settings[FEW_PAGES] and settings[GOAL] else ()
