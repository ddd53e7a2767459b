"""What a player can be sent to do next. The window knows which page does each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from trainer.questions.question import Question


@dataclass(frozen=True)
class TakeDrill:
    key: str
    lesson: str = ""
    """The key of a lesson to dwell on, or how the keys of several begin."""
    title: str = ""


@dataclass(frozen=True)
class ReviewDue:
    """Answer the review items that are due."""


@dataclass(frozen=True)
class DrillMistake:
    """Answer variations of the last miss in a lesson that no drill deals."""

    lesson: str


@dataclass(frozen=True)
class DrillQuestions:
    """Answer these, which are decisions from the player's own hands."""

    title: str
    makers: "Sequence[Callable[[], Question]]"


@dataclass(frozen=True)
class DrillRealLeak:
    """Answer again the decisions in real hands that make up this leak."""

    key: str
    currency: str


@dataclass(frozen=True)
class StudyLesson:
    lesson: str


@dataclass(frozen=True)
class TakePlacement:
    goal: str


@dataclass(frozen=True)
class ReviewGoal:
    """Answer the due items that the goal's lessons have explained."""

    goal: str


@dataclass(frozen=True)
class MendLeak:
    """Answer one costly situation, among others of its lesson in the course."""

    lesson: str


@dataclass(frozen=True)
class PractiseGoal:
    goal: str
    dwell_on: str = ""
    """The id of one of its lessons, if any."""


CoursePractice: TypeAlias = TakePlacement | ReviewGoal | MendLeak | PractiseGoal
CourseActivity: TypeAlias = StudyLesson | CoursePractice
Activity: TypeAlias = (
    TakeDrill | DrillQuestions | DrillRealLeak | ReviewDue | DrillMistake | CourseActivity
)
