"""The goals and their lessons, as `resources/course/` gives them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from trainer.core.disk.bundled import bundled_toml
from trainer.learning.grades import Game
from trainer.learning.readiness import ReadyBar


@dataclass(frozen=True, eq=False)
class CourseLesson:
    """One idea on one screen. docs/course.md says how to write one."""

    id: str
    goal: str
    title: str
    text: Sequence[str]
    point: str = ""
    reminder: str = ""
    """What stays in view while the idea is tried, if that is more than its point."""
    slides: Sequence[Mapping[str, Any]] = ()
    covers: Sequence[str] = ()
    """The keys of the `Lesson`s that it teaches and is measured on. One `*` stands for anything."""
    explains: Sequence[str] = ()
    """Further keys whose misses lead here."""
    drills: Sequence[str] = ()
    deals: Sequence[str] = ()
    """Each is a line. After the flop, `:`, a strength of hand and its move follow."""
    rules: Sequence[str] = ()
    seconds: int = 4
    """About how long one question takes."""
    lengths: Sequence[int] = ()
    """Its own `sizes`, where the usual ones do not suit."""
    needs: str = ""
    is_basic: bool = False
    """Anyone who knows a later lesson knows this, and readiness does not measure it."""
    is_optional: bool = False
    """The player's settings may leave it nothing to ask, so readiness does not wait for it."""
    is_exam: bool = False
    link: str = ""
    link_title: str = ""

    def deal(self, place: int) -> tuple[str, str, str]:
        """The line, the strength of hand and the move."""
        line, _colon, rule = self.deals[place].partition(": ")
        holding, _space, move = rule.partition(" ")
        return line, holding, move

    @property
    def is_measured(self) -> bool:
        return bool(self.covers) and not self.is_basic

    @property
    def sizes(self) -> tuple[int, int, int]:
        """The questions to try, those of the check, and how many of those must be right."""
        if self.lengths:
            return self.lengths[0], self.lengths[1], self.lengths[2]
        if self.seconds > 30:
            return 1, 3, 2
        return (3, 5, 4) if self.is_basic or self.seconds > 8 else (4, 8, 7)


@dataclass(frozen=True, eq=False)
class Goal:
    id: str
    title: str
    summary: str
    knows: str
    """What a player says who need not start from nothing."""
    meaning: str
    """What being ready does and does not promise."""
    game: Game
    pages: Sequence[str]
    """Those that a beginner is shown."""
    drills: Sequence[Sequence[str]]
    """By level."""
    bar: ReadyBar
    after: str = ""

    @cached_property
    def lessons(self) -> list[CourseLesson]:
        """Read when first needed, since the first screen has only the goals."""
        data = bundled_toml(f"course/{self.id}.toml")
        return [CourseLesson(goal=self.id, **each) for each in data["lessons"]]

    @property
    def groundwork(self) -> list[CourseLesson]:
        """The lessons of the goal that this one builds on."""
        return list(goal_named(self.after).lessons) if self.after else []

    @property
    def preliminaries(self) -> list[CourseLesson]:
        """What a player skips who says `knows`."""
        return self.groundwork or [lesson for lesson in self.lessons if lesson.is_basic]


@cache
def goals() -> list[Goal]:
    return [
        Goal(name, **data | {"game": Game(data["game"]), "bar": ReadyBar(**data["bar"])})
        for name, data in bundled_toml("course/goals.toml").items()
    ]


def goal_named(name: str) -> Goal:
    return {goal.id: goal for goal in goals()}[name]


def lesson_named(name: str) -> CourseLesson:
    return next(lesson for goal in goals() for lesson in goal.lessons if lesson.id == name)


def lesson_for(key: str) -> CourseLesson | None:
    """The one that explains a miss."""
    return _match(key)[0]


def measured_by(key: str) -> CourseLesson | None:
    """The one that an answer counts toward."""
    lesson, is_covered = _match(key)
    return lesson if is_covered else None


@cache
def _match(key: str) -> tuple[CourseLesson | None, bool]:
    for start, end, lesson, is_covered in _patterns():
        if key == start if end is None else key.startswith(start) and key.endswith(end):
            return lesson, is_covered
    return None, False


@cache
def _patterns() -> list[tuple[str, str | None, CourseLesson, bool]]:
    """The longest first, so that the most exact one wins."""
    patterns = []
    for lesson in (lesson for goal in goals() for lesson in goal.lessons):
        for pattern in (*lesson.covers, *lesson.explains):
            start, star, end = pattern.partition("*")
            patterns.append((start, end if star else None, lesson, pattern in lesson.covers))
    return sorted(patterns, key=lambda each: -len(each[0] + (each[1] or "")))
