"""What tables, drills and review have in common: a question, and the verdict on an answer."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Self, TypeAlias

from trainer.blackjack.game.frames import Frame
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.strategy.chart import Place
from trainer.core.cards import Card
from trainer.core.grades import Grade
from trainer.core.words import _
from trainer.learning.decision import Decision, Lesson, QuestionRef, Timing
from trainer.questions.diagrams import DiagramScene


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


Scene: TypeAlias = BlackjackScene | PokerScene | ChartScene | CountScene | DiagramScene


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
    """EVs and the cost are in initial bets or big blinds. Answers go by their ids."""

    grade: Grade
    cost: float
    best: str
    explanation: str
    evs: Mapping[str, float] = field(default_factory=dict)
    """Empty when the question has no EV, and then the cost is nominal."""
    note: str = ""
    cards: tuple[Card, ...] = ()
    """Cards that are part of the explanation, such as the outs."""


class Question(ABC):
    """Making one may run an engine. Once made, it judges an answer at once."""

    ref: QuestionRef
    lesson: Lesson
    prompt: str
    scene: Scene
    form: AnswerForm
    stake: float
    """The bet in dollars, or the pot in big blinds."""
    right_answer: str
    warning = ""
    """What the player must know before answering, such as that the rules are not today's."""

    @classmethod
    @abstractmethod
    def from_ref(cls, ref: QuestionRef, stake: float) -> Self:
        """The question as it was stored."""

    @classmethod
    @abstractmethod
    def title_of(cls, lesson: Lesson) -> str:
        """From the lesson's ids alone, and with no engine, since lists show many."""

    @classmethod
    def summary_of(cls, ref: QuestionRef) -> str:
        """The cards and the action in a few words, so that the rows of a list can be told apart."""
        return ""

    @abstractmethod
    def judge(self, answer: str) -> Verdict:
        """Raises `TrainerError` for an answer that cannot be read or is not allowed."""

    @abstractmethod
    def variation(self, rng: Random) -> "Question":
        """Other cards with the same lesson, under the same rules."""

    @property
    def title(self) -> str:
        return self.title_of(self.lesson)

    def label(self, answer: str) -> str:
        """An answer in words. A question that has no buttons says how."""
        assert isinstance(self.form, ChooseOne)
        return next(each.label for each in self.form.choices if each.answer == answer)

    def can_judge(self, answer: str) -> bool:
        """False for an answer that the engine has yet to price, such as a bet of another size."""
        return True

    def able_to_judge(self, answer: str) -> Self:
        """The same question with that answer priced too. It may run an engine."""
        return self


NO_ANSWER = ""
"""The choice of a player whose time ran out."""


@dataclass(frozen=True)
class Answered:
    question: Question
    verdict: Verdict
    decision: Decision

    @property
    def played_label(self) -> str:
        choice = self.decision.choice
        return _("Too late") if choice == NO_ANSWER else self.question.label(choice)

    @property
    def best_label(self) -> str:
        return self.question.label(self.verdict.best)


def judged(
    question: Question, answer: str, source: str, timing: Timing, *, assisted: bool = False
) -> Answered:
    """The only place where an answer becomes a decision. `Session.answer` goes on to record it."""
    verdict = question.judge(answer)
    decision = Decision(
        timing.made_at,
        source,
        question.ref,
        question.lesson,
        question.stake,
        verdict.evs,
        question.right_answer,
        answer,
        verdict.cost,
        verdict.grade,
        assisted,
        timing.seconds,
    )
    return Answered(question, verdict, decision)


def unpriced_verdict(
    is_right: bool, best: str, explanation: str, nominal_cost: float, cards: Sequence[Card] = ()
) -> Verdict:
    """For a question that has no EV, and is simply right or wrong."""
    grade, cost = (Grade.RIGHT, 0.0) if is_right else (Grade.MISTAKE, nominal_cost)
    return Verdict(grade, cost, best, explanation, cards=tuple(cards))
