"""What tables, drills and review have in common: a question, and the verdict on an answer."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from random import Random
from typing import TypeAlias

from trainer.blackjack.game.frames import Frame
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.strategy.chart import Place
from trainer.core.cards import Card
from trainer.core.grades import Grade
from trainer.learning.decision import Decision, Lesson, QuestionRef


@dataclass(frozen=True)
class BlackjackScene:
    frame: Frame
    rules: Rules


@dataclass(frozen=True)
class PokerScene:
    """Whatever is left empty is not drawn."""

    hand: tuple[Card, ...] = ()
    board: tuple[Card, ...] = ()
    opponent: tuple[Card, ...] = ()
    facts: tuple[tuple[str, str], ...] = ()
    """Captions and figures, such as `("Pot", "150")`."""


@dataclass(frozen=True)
class ChartScene:
    """One cell of a blank strategy chart."""

    place: Place


@dataclass(frozen=True)
class CountScene:
    """Whatever is left empty is not drawn."""

    groups: tuple[tuple[Card, ...], ...] = ()
    seconds_a_card: float = 0.0
    """While it is asked, the groups show in turn at this pace. At 0 they stay."""
    tray: tuple[int, int] | None = None
    """The cards in the discard tray, and in the whole shoe."""
    facts: tuple[tuple[str, str], ...] = ()


Scene: TypeAlias = BlackjackScene | PokerScene | ChartScene | CountScene


@dataclass(frozen=True)
class Choice:
    answer: str
    label: str
    key: str
    refusal: str | None = None
    """Why it is not allowed. It is shown all the same, dimmed."""


@dataclass(frozen=True)
class ChooseOne:
    choices: tuple[Choice, ...]


@dataclass(frozen=True)
class TypeNumber:
    example: str


@dataclass(frozen=True)
class PickCards:
    """The answer is the cards' text."""

    unavailable: tuple[Card, ...]


AnswerForm: TypeAlias = ChooseOne | TypeNumber | PickCards


@dataclass(frozen=True)
class Verdict:
    """EVs and the cost are in initial bets or big blinds. Options go by their labels."""

    grade: Grade
    cost: float
    choice: str
    best: str
    explanation: str
    evs: Mapping[str, float] = field(default_factory=dict)
    """Empty when the question has no EV, and then the cost is nominal."""
    note: str = ""
    cards: tuple[Card, ...] = ()
    """Cards that are part of the explanation, such as the outs."""


class Question(ABC):
    """Making one may run an engine. Once made, it judges an answer at once."""

    position: QuestionRef
    lesson: Lesson
    prompt: str
    scene: Scene
    form: AnswerForm
    stake: float
    """The bet in dollars, or the pot in big blinds."""
    right_answer: str

    @abstractmethod
    def judge(self, answer: str) -> Verdict:
        """Raises `TrainerError` for an answer that cannot be read or is not allowed."""

    @abstractmethod
    def variation(self, rng: Random) -> "Question":
        """Other cards with the same lesson, under the same rules."""

    def decision(
        self, answer: str, source: str, made_at: datetime, seconds: float, assisted: bool = False
    ) -> Decision:
        verdict = self.judge(answer)
        return Decision(
            made_at,
            source,
            self.position,
            self.lesson,
            self.stake,
            verdict.evs,
            self.right_answer,
            answer,
            verdict.cost,
            verdict.grade,
            assisted,
            seconds,
        )


@dataclass(frozen=True)
class Answered:
    question: Question
    verdict: Verdict
    decision: Decision
