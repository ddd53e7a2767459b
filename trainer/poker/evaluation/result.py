"""The answer to a hold'em decision: each play's price, and the facts behind the reason.

Money is in big blinds. An EV is what the player collects less what they put in from here on.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from trainer.core.errors import IllegalActionError
from trainer.core.grades import Grade
from trainer.core.words import _
from trainer.poker.game.hand_record import Move, Street
from trainer.poker.game.turn import Play
from trainer.poker.opponents.opponent_types import OpponentType
from trainer.poker.ranges.hand_range import Range

GRADER_VERSION = 6
"""Raise it whenever a price can change, so that cached grades are made again."""

IN_THE_MIX = 0.1
"""A play that is made at least this often is right."""

_ROUNDS_TO_NOTHING = 0.005
_INACCURACY, _MISTAKE = 0.05, 0.15
_LEAST_POT = 4.0
"""Grades go by a pot of at least this, so that a slightly loose open is no blunder."""


class Basis(StrEnum):
    EQUILIBRIUM = "equilibrium"
    MODEL = "model"


class HandKind(StrEnum):
    """What a hand has after the flop, strongest first. A pair with a draw counts as the pair."""

    FULL_HOUSE = "full-house"  # or better
    FLUSH = "flush"
    STRAIGHT = "straight"
    THREE_OF_A_KIND = "three-of-a-kind"
    TWO_PAIR = "two-pair"
    OVERPAIR = "overpair"
    TOP_PAIR = "top-pair"
    MIDDLE_PAIR = "middle-pair"
    WEAK_PAIR = "weak-pair"
    FLUSH_DRAW = "flush-draw"
    STRAIGHT_DRAW = "straight-draw"
    ACE_HIGH = "ace-high"
    NOTHING = "nothing"


class KindShare(NamedTuple):
    kind: HandKind
    share: float  # of the opponent's whole range


@dataclass(frozen=True)
class Response:
    """How a bet or raise is met, given the player's cards."""

    folds: float  # everyone
    raises: float = 0.0  # not worked out before the flop
    equity_called: float | None = None
    worse_calls: tuple[KindShare, ...] = ()  # hands now behind that go on, commonest first
    better_folds: tuple[KindShare, ...] = ()  # hands now ahead that fold


@dataclass(frozen=True)
class PricedPlay:
    play: Play
    id: str  # as on the command line: f, x, c, r7.5 or a
    ev: float
    frequency: float
    response: Response | None = None
    range_share: float | None = None  # how much of the player's whole range makes this play


@dataclass(frozen=True)
class Facts:
    pot: float  # what a call would win, without the call
    to_call: float
    equity: float | None = None  # against the ranges, if nobody bets again
    ahead: float | None = None  # the share of the opposing range that beats the hand now
    is_off_chart: bool = False  # before the flop: other sizes or stacks than the charts'

    @property
    def price(self) -> float:
        """The equity that a call needs."""
        return self.to_call / (self.pot + self.to_call)


class RangeStep(NamedTuple):
    street: Street
    move: Move
    share: float  # of all starting hands, after this action


@dataclass(frozen=True)
class OpponentRange:
    player: int
    hands: Range
    steps: tuple[RangeStep, ...] = ()


@dataclass(frozen=True)
class ExploitAnswer:
    """The same plays, priced against the opponents as they have been seen to play."""

    player: int  # the opponent who matters most
    kind: OpponentType
    confidence: float  # the chance that this is their type
    options: tuple[PricedPlay, ...]
    best: PricedPlay
    gain: float  # over the evaluation's best play, against these opponents
    equity: float | None = None  # as in `Facts`, but against the ranges of these opponents


@dataclass(frozen=True)
class Evaluation:
    options: tuple[PricedPlay, ...]  # fold, check or call, then rising sizes
    tolerance: float
    basis: Basis
    facts: Facts
    ranges: tuple[OpponentRange, ...] = ()
    exploit: ExploitAnswer | None = None

    @property
    def best(self) -> PricedPlay:
        return max(self.options, key=lambda option: (option.ev, option.frequency))

    @property
    def advised(self) -> PricedPlay:
        """The play to teach: of those within the tolerance, the commonest move at its commonest
        size. A rarer play that leads does so by noise. It is never one that loses money."""
        best = self.best
        floor = max(best.ev - self.tolerance, min(best.ev, -_ROUNDS_TO_NOTHING))
        return max(
            (option for option in self.options if option.ev >= floor),
            key=lambda option: (self.share_of(option.play.move), option.frequency, option.ev),
        )

    def share_of(self, move: Move) -> float:
        """How often the hand makes that move, at any size."""
        return sum(option.frequency for option in self.options if option.play.move is move)

    def option(self, play: Play | str) -> PricedPlay:
        """By play or id. A size that was not offered must have been given to `evaluate`."""
        if isinstance(play, Play) and not play.move.is_aggressive:
            play = Play(play.move)
        for option in self.options:
            if play in (option.play, option.id):
                return option
        raise IllegalActionError(_("That play has not been priced here."))

    def cost(self, play: Play | str) -> float:
        """The best EV less this play's, and 0 within the tolerance or in the mix."""
        option = self.option(play)
        gap = self.best.ev - option.ev
        if option.play.move is Move.FOLD and not self.facts.to_call:
            return gap  # a free check is never worse, so no doubt excuses it
        return 0.0 if gap <= self.tolerance or option.frequency >= IN_THE_MIX else gap

    def grade(self, play: Play | str) -> Grade:
        """By how far the cost is past the tolerance, as a share of the pot."""
        if not (cost := self.cost(play)):
            return Grade.RIGHT
        share = (cost - self.tolerance) / max(self.facts.pot, _LEAST_POT)
        if share < _INACCURACY:
            return Grade.INACCURACY
        return Grade.MISTAKE if share < _MISTAKE else Grade.BLUNDER
