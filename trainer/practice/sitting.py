"""A stretch of answers at a table or in a drill: its score and its misses."""

from dataclasses import dataclass, field

from trainer.learning.score import Score
from trainer.practice.questions.question import Answered

_MOST_MISSES = 200


@dataclass
class Sitting:
    score: Score = field(default_factory=Score)
    misses: list[Answered] = field(default_factory=list)
    """The latest ones. Review has them all."""
    assisted: int = 0

    def add(self, answered: Answered) -> None:
        self.score.add(answered.decision)
        self.assisted += answered.decision.assisted
        if answered.decision.is_scored and answered.verdict.grade.is_miss:
            self.misses = [*self.misses[1 - _MOST_MISSES :], answered]
