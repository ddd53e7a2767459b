"""The running score of a session."""

from dataclasses import dataclass

from trainer.core.grades import Grade
from trainer.learning.decision import Decision


@dataclass
class Score:
    answered: int = 0
    right: int = 0
    cost: float = 0.0
    seconds: float = 0.0
    streak: int = 0
    best_streak: int = 0

    def add(self, decision: Decision) -> None:
        if not decision.is_scored:
            return
        right = decision.grade is Grade.RIGHT
        self.answered += 1
        self.right += right
        self.cost += decision.cost
        self.seconds += decision.seconds
        self.streak = self.streak + 1 if right else 0
        self.best_streak = max(self.best_streak, self.streak)

    @property
    def accuracy(self) -> float:
        return self.right / self.answered if self.answered else 0.0

    @property
    def seconds_each(self) -> float:
        return self.seconds / self.answered if self.answered else 0.0
