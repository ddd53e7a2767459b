"""What the questions for beginners share. Each topic deals a short text, and asks from that."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import ClassVar, NamedTuple, Self

from trainer.blackjack.counting.systems import parse_signed
from trainer.core.formatting import blinds_text
from trainer.core.typed import normalised
from trainer.core.words import _
from trainer.learning.decision import Lesson, QuestionRef
from trainer.learning.grades import Game
from trainer.questions.diagrams import DiagramScene
from trainer.questions.question import (
    Choice,
    ChooseOne,
    Question,
    TypeNumber,
    Verdict,
    unpriced_verdict,
)

_TRIES = 40


class Exercise(NamedTuple):
    prompt: str
    scene: DiagramScene
    form: ChooseOne | TypeNumber
    right: str
    why: str
    tolerance: float = 0.0


class BasicTopic(NamedTuple):
    title: str
    deal: Callable[[Random], str]
    ask: Callable[[str, str], Exercise]
    """From what was dealt, and the setting: the table's rules, or a count's tags."""


def numbered(labels: Mapping[str, str]) -> ChooseOne:
    pairs = enumerate(labels.items(), 1)
    return ChooseOne(tuple(Choice(answer, label, str(key)) for key, (answer, label) in pairs))


def any_of(situations: Sequence[str]) -> Callable[[Random], str]:
    return lambda rng: rng.choice(situations)


class BasicQuestion(Question):
    kind: ClassVar[str]
    game: ClassVar[Game]
    topics: ClassVar[Mapping[str, BasicTopic]]
    frequency: ClassVar[float]
    nominal_cost: ClassVar[float]

    def __init__(self, topic: str, dealt: str, setting: str = "") -> None:
        self._topic, self._exercise = topic, self.topics[topic].ask(dealt, setting)
        self.prompt, self.scene, self.form, self.right_answer = self._exercise[:4]
        self.ref = QuestionRef(self.game, self.kind, f"{topic} {dealt}", standard=setting)
        self.lesson, self.stake = Lesson(f"{self.kind}:{topic}", self.frequency), 1.0

    @classmethod
    def deal(cls, topic: str, rng: Random, setting: str = "") -> Self:
        """Each choice is right about as often as another, so that no one answer scores well."""
        deal = cls.topics[topic].deal
        question = cls(topic, deal(rng), setting)
        if isinstance(question.form, ChooseOne):
            wanted = rng.choice(question.form.choices).answer
            for _try in range(_TRIES):
                if question.right_answer != wanted:
                    question = cls(topic, deal(rng), setting)
        return question

    @classmethod
    def from_ref(cls, ref: QuestionRef, stake: float) -> Self:
        topic, dealt = ref.situation.split(" ", 1)
        return cls(topic, dealt, ref.standard)

    @classmethod
    def title_of(cls, lesson: Lesson) -> str:
        return cls.topics[lesson.key.partition(":")[2]].title

    def judge(self, answer: str) -> Verdict:
        exercise = self._exercise
        is_right = answer == exercise.right
        if isinstance(self.form, TypeNumber):
            is_right = abs(_figure(answer) - float(exercise.right)) <= exercise.tolerance + 1e-9
        return unpriced_verdict(is_right, exercise.right, exercise.why, self.nominal_cost)

    def label(self, answer: str) -> str:
        if isinstance(self.form, TypeNumber):
            return blinds_text(_figure(answer))
        return super().label(answer)

    def variation(self, rng: Random) -> Self:
        return self.deal(self._topic, rng, self.ref.standard)


def _figure(answer: str) -> float:
    return parse_signed(normalised(answer).strip().removesuffix("%"), _("Your answer"))
