"""The records that every table and drill produces, and that review and progress read."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from trainer.core.grades import Grade
from trainer.learning.grades import Game


@dataclass(frozen=True)
class QuestionRef:
    """All that is needed to ask a question again."""

    game: Game
    kind: str
    """Names the reader of `situation`, in `practice.questions.kinds`."""
    situation: str
    rules: str = ""
    standard: str = ""


@dataclass(frozen=True)
class Lesson:
    key: str
    """Groups the variations of one idea."""
    title: str
    frequency: float
    """How often it comes up in real play, per round or hand dealt."""


@dataclass(frozen=True)
class Decision:
    """EVs and costs are in initial bets for blackjack, and in big blinds for hold'em."""

    made_at: datetime
    """With the local offset, so that the day it was made on stays known."""
    source: str
    """`table`, `review`, `import`, or `drill:` and the drill's key."""
    position: QuestionRef
    lesson: Lesson
    stake: float
    """The bet in dollars, or the pot in big blinds."""
    evs: Mapping[str, float]
    """Empty for a question that has no EV."""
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
