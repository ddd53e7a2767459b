"""A hand of this sitting, with the verdicts on the player's decisions in it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from trainer.core.cards import Card
from trainer.core.grades import Grade
from trainer.poker.game.frames import HandFrame
from trainer.poker.game.hand_record import HandRecord
from trainer.poker.game.table_state import first_state
from trainer.practice.holdem.players import Observed
from trainer.questions.poker.advice import Advice
from trainer.questions.question import Answered


@dataclass(frozen=True)
class Graded:
    advice: Advice
    answered: Answered


@dataclass(frozen=True)
class Origin:
    """Of a hand that was played somewhere else."""

    title: str
    caveat: str
    players: list[Observed | None]  # by seat: what was known of each before the hand


@dataclass(eq=False)
class PlayedHand:
    record: HandRecord
    frames: list[HandFrame] = field(default_factory=list)
    graded: list[Graded] = field(default_factory=list)
    origin: Origin | None = None

    @property
    def hero(self) -> int:
        assert self.record.hero is not None
        return self.record.hero

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.record.players[self.hero].cards

    @property
    def position(self) -> str:
        return first_state(self.record).position(self.hero)

    @property
    def net(self) -> float:
        """In big blinds."""
        return self.record.net(self.hero) / self.record.stakes.big_blind

    @property
    def cost(self) -> float:
        return sum(each.answered.verdict.cost for each in self.graded)

    @property
    def most_telling(self) -> Graded | None:
        """The costliest miss, or else the last decision that has a grade, or else the last."""

        def weight(each: Graded) -> tuple[float, bool]:
            verdict = each.answered.verdict
            return verdict.cost, verdict.grade is not Grade.NOT_GRADED

        return max(reversed(self.graded), key=weight, default=None)

    def step_at(self, actions: int) -> int:
        """The frame in which the action after that many is about to be made."""
        return max(n for n, each in enumerate(self.frames) if len(each.state.actions) <= actions)

    def graded_at(self, frame: HandFrame) -> Graded | None:
        """The player's decision in that frame, or their last one before it."""
        reached = [
            each
            for each in self.graded
            if len(each.advice.turn.state.actions) <= len(frame.state.actions)
            and each.advice.turn.state.street <= frame.state.street
        ]
        return reached[-1] if reached else None


class Replay(NamedTuple):
    hand: PlayedHand
    step: int  # the frame to start at
