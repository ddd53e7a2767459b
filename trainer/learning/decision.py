"""The records that every table and drill produces, and that review and progress read."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from trainer.core.grades import Grade
from trainer.learning.grades import Game

TABLE, REVIEW, IMPORT = "table", "review", "import"
"""Where a decision was made, if not in a drill."""


class Timing(NamedTuple):
    made_at: datetime
    seconds: float = 0.0


@dataclass(frozen=True)
class QuestionRef:
    """All that is needed to ask a question again."""

    game: Game
    kind: str
    """Names the reader of `situation`, in `questions.kinds`."""
    situation: str
    rules: str = ""
    standard: str = ""


@dataclass(frozen=True)
class Lesson:
    """One idea to learn. Its kind of question makes its title, when that is shown."""

    key: str
    """Groups the variations of the idea."""
    frequency: float
    """How often it comes up in real play, per round or hand dealt."""
    variant: str = ""
    """An id that refines the title without making another lesson."""


@dataclass(frozen=True)
class Decision:
    """EVs and costs are in initial bets for blackjack, and in big blinds for hold'em."""

    made_at: datetime
    """With the local offset, so that the day it was made on stays known."""
    source: str
    """`table`, `review`, `import`, or `drill:` and the drill's key."""
    ref: QuestionRef
    lesson: Lesson
    stake: float
    """The bet in dollars, or the pot in big blinds."""
    evs: Mapping[str, float]
    """By the id of each answer. Empty for a question that has no EV."""
    best: str
    choice: str
    cost: float
    grade: Grade
    assisted: bool
    seconds: float

    @property
    def is_scored(self) -> bool:
        return not self.assisted and self.grade is not Grade.NOT_GRADED


@dataclass(frozen=True)
class RoundOutcome:
    """One round or hand at a table, in the same units as a decision."""

    ended_at: datetime
    game: Game
    rules: str
    stake: float
    """Dollars to the unit: the bet, or the big blind."""
    net: float
    expected: float
    """What the round was worth to perfect play, before luck."""
    cost: float
    """What its decisions gave away."""
