"""A hand of this session or an imported one, with the verdicts on the player's decisions in it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from trainer.core.cards import Card, cards_label
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.game.betting import turn_at
from trainer.poker.game.frames import HandFrame
from trainer.poker.game.hand_record import HandRecord, Street
from trainer.poker.game.rake import NO_RAKE, Rake
from trainer.poker.game.recorded_turns import why_ungraded
from trainer.poker.game.table_state import first_state
from trainer.poker.game.turn import Play, Turn
from trainer.practice.holdem.players import Observed
from trainer.questions.poker.play import HoldemQuestion
from trainer.questions.question import Answered


@dataclass(frozen=True)
class Origin:
    """Of a hand that was played somewhere else."""

    title: str
    caveat: str
    players: list[Observed | None]  # by seat: what was known of each before the hand
    decisions: list[tuple[DecisionPoint, Play]]  # those that can be graded


@dataclass(eq=False)
class PlayedHand:
    record: HandRecord
    frames: list[HandFrame] = field(default_factory=list)
    answers: list[Answered] = field(default_factory=list)
    """They join as their grades arrive."""
    rake: Rake = NO_RAKE
    origin: Origin | None = None
    is_training: bool = False
    refusals: dict[int, str] = field(default_factory=dict)
    """Why a decision has no grade, by the number of actions before it."""
    sent_to_review: set[int] = field(default_factory=set)

    @property
    def hero(self) -> int:
        assert self.record.hero is not None
        return self.record.hero

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.record.players[self.hero].cards

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.record.players]

    @property
    def position(self) -> str:
        return first_state(self.record).position(self.hero)

    @property
    def net(self) -> float:
        """In big blinds."""
        return self.record.net(self.hero) / self.record.stakes.big_blind

    @property
    def cost(self) -> float:
        return sum(each.verdict.cost for each in self.answers)

    @property
    def decisions(self) -> list[int]:
        """For each of the player's own, the number of actions before it."""
        return [
            count
            for count, action in enumerate(self.record.actions)
            if action.player == self.record.hero and action.move.is_decision
            if action.street > Street.PREFLOP or not self.is_training
        ]

    @property
    def is_being_graded(self) -> bool:
        return len(self.decisions) > len(self.answers) + len(self.refusals)

    @property
    def verdicts(self) -> list["HandVerdict"]:
        return sorted((HandVerdict(self, each) for each in self.answers), key=lambda v: v.actions)

    @property
    def most_telling(self) -> "HandVerdict | None":
        """The costliest miss, or else the last decision."""
        latest_first = reversed(self.verdicts)
        return max(latest_first, key=lambda each: each.answered.verdict.cost, default=None)

    def step_at(self, actions: int) -> int:
        """The frame in which the action after that many is about to be made."""
        return max(n for n, each in enumerate(self.frames) if len(each.state.actions) <= actions)

    def preflop_point(self, frame: HandFrame) -> DecisionPoint | None:
        """The player's decision in that frame, if it is one before the flop."""
        is_own = frame.actor is not None and frame.actor == self.record.hero
        if not is_own or frame.state.board or why_ungraded(self.record):
            return None
        return DecisionPoint(turn_at(frame.state, self.hero, self.cards), self.rake)

    def verdict_at(self, frame: HandFrame) -> "HandVerdict | None":
        """On the player's decision in that frame, or on their last one before it.

        None while that one has no verdict, or an earlier one would pass for it.
        """
        state, actions = frame.state, self.record.actions
        reached = [
            count
            for count in self.decisions
            if count <= len(state.actions) and actions[count].street <= state.street
        ]
        return next((each for each in self.verdicts if each.actions in reached[-1:]), None)


class HandVerdict(NamedTuple):
    hand: PlayedHand
    answered: Answered

    @property
    def question(self) -> HoldemQuestion:
        assert isinstance(self.answered.question, HoldemQuestion)
        return self.answered.question

    @property
    def actions(self) -> int:
        """How many came before the decision."""
        return len(self.question.turn.state.actions)

    @property
    def frame(self) -> HandFrame:
        return self.hand.frames[self.hand.step_at(self.actions)]


class Replay(NamedTuple):
    hand: PlayedHand
    step: int  # the frame to start at


def turn_heading(turn: Turn) -> str:
    """Such as `Flop · BTN · A♥ K♥`."""
    state = turn.state
    parts = state.street.label, state.position(turn.player), cards_label(turn.cards)
    return " · ".join(parts)
