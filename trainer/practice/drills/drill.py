"""What a drill is: lessons to choose among, and a way to make a question for each."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random

from trainer.blackjack.game.rules import Rules
from trainer.learning.grades import Game
from trainer.poker.opponents.opponent_types import Thresholds
from trainer.practice.blackjack.betting import BetChoices
from trainer.practice.blackjack.count_settings import PACE
from trainer.questions.question import Question


@dataclass(frozen=True)
class Setup:
    """The user's choices that questions follow."""

    rules: Rules
    bet: int
    thresholds: Thresholds
    counting: BetChoices = field(default_factory=BetChoices)
    pace: int = PACE.default


@dataclass(frozen=True)
class Syllabus:
    weights: Mapping[str, float]
    """How often each lesson is asked of a player about whom nothing is known."""
    ask: Callable[[str, Random], Question]
    after: Callable[[str], str | None] = lambda lesson: None
    """The lesson that must come next, in a drill that has an order."""
    are_related: Callable[[str, str], bool] = lambda lesson, other: True
    """Whether two lessons are easily confused, and so worth mixing."""


@dataclass(frozen=True)
class Drill:
    title: str
    summary: str
    game: Game
    syllabus: Callable[[Setup], Syllabus]
    """May run an engine."""
    refusal: Callable[[Rules], str | None] = lambda rules: None
    """Why these rules leave the drill nothing to ask."""
    is_counting: bool = False
    needs_true_count: bool = False
    needs_tactics: bool = False
