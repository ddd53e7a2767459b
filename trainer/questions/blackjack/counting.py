"""What the counting questions share. They have no EV, so a miss has a nominal cost."""

from typing import ClassVar

from trainer.blackjack.counting.systems import CountSystem
from trainer.core.grades import Grade
from trainer.learning.decision import Lesson, QuestionRef
from trainer.learning.grades import Game
from trainer.questions.question import Question, Verdict

NOMINAL_COST = 0.005
"""In bets: about what one point of Hi-Lo's true count is worth."""


class CountingQuestion(Question):
    frequency: ClassVar[float] = 0.1

    def file_under(
        self, kind: str, topic: str, title: str, situation: str, system: CountSystem | None
    ) -> None:
        """A lesson key starts with its kind, so it is never taken for a cell of the chart."""
        self.position = QuestionRef(Game.BLACKJACK, kind, situation, standard=str(system or ""))
        self.lesson, self.stake = Lesson(f"{kind}:{topic}", title, self.frequency), 1.0


def plain_verdict(right: bool, said: str, answer: str, explanation: str) -> Verdict:
    grade, cost = (Grade.RIGHT, 0.0) if right else (Grade.MISTAKE, NOMINAL_COST)
    return Verdict(grade, cost, said, answer, explanation)
