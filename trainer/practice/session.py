"""A stretch of answers at a table or in a drill: its score and its misses."""

from dataclasses import dataclass, field

from trainer.learning.score import Score
from trainer.questions.question import Answered


@dataclass
class Session:
    score: Score = field(default_factory=Score)
    misses: list[Answered] = field(default_factory=list)
    assisted: int = 0

    def add(self, answered: Answered) -> None:
        self.score.add(answered.decision)
        self.assisted += answered.decision.assisted
        if answered.decision.is_scored and answered.verdict.grade.is_miss:
            self.misses.append(answered)
