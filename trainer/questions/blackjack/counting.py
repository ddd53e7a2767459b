"""What the counting questions share. They have no EV, so a miss has a nominal cost."""

from collections.abc import Mapping
from typing import ClassVar

from trainer.blackjack.counting.systems import CountSystem, count_text, parse_signed
from trainer.core.words import _
from trainer.learning.decision import Lesson, QuestionRef
from trainer.learning.grades import Game
from trainer.questions.question import Question, Verdict, unpriced_verdict

NOMINAL_COST = 0.005
"""In bets: about what one point of Hi-Lo's true count is worth."""


class CountingQuestion(Question):
    frequency: ClassVar[float] = 0.1
    check_prompt: ClassVar[str] = ""
    """How it is asked at a table, where the player has already seen the cards."""
    titles: ClassVar[Mapping[str, str]]
    """By the lesson's key."""

    def file_under(self, kind: str, topic: str, situation: str, system: CountSystem | None) -> None:
        """A lesson key starts with its kind, so it is never taken for a cell of the chart."""
        self.ref = QuestionRef(Game.BLACKJACK, kind, situation, standard=str(system or ""))
        self.lesson, self.stake = Lesson(f"{kind}:{topic}", self.frequency), 1.0

    @classmethod
    def title_of(cls, lesson: Lesson) -> str:
        return cls.titles[lesson.key]

    def label(self, answer: str) -> str:
        return count_text(parse_signed(answer, _("The count")))

    def verdict(self, is_right: bool, explanation: str) -> Verdict:
        return unpriced_verdict(is_right, self.right_answer, explanation, NOMINAL_COST)
