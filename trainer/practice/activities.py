"""What a player can be sent to do next. The window knows which page does each."""

from dataclasses import dataclass
from typing import TypeAlias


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


Activity: TypeAlias = TakeDrill | ReviewDue | PlayHoldem | DrillMistake
