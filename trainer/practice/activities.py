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
    """The key of a lesson to dwell on, if any."""


@dataclass(frozen=True)
class ReviewDue:
    """Answer the review items that are due."""


@dataclass(frozen=True)
class DrillMistake:
    """Answer variations of the last miss in a lesson that no drill deals."""

    lesson: str


@dataclass(frozen=True)
class PlayHoldem:
    """Sit at the live table."""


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


Activity: TypeAlias = (
    TakeDrill | DrillQuestions | DrillRealLeak | ReviewDue | PlayHoldem | DrillMistake
)
