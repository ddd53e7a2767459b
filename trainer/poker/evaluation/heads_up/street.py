"""One street, solved from its start and again after each play that needs it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from trainer.poker.evaluation.heads_up.entry import Entry
from trainer.poker.evaluation.heads_up.memory import Once
from trainer.poker.evaluation.heads_up.sizes import Chips, StreetTree, sample_for
from trainer.poker.game.hand_record import Money, Street
from trainer.poker.hands.evaluator import Floats
from trainer.poker.solver.quick.cards import StreetCards
from trainer.poker.solver.quick.runouts import RunoutSample
from trainer.poker.solver.quick.training import QuickSolve
from trainer.poker.solver.spot import Side, SolverSpot
from trainer.poker.solver.tree import ActionKind, Point

FOLD, PASSIVE = -1, 0
"""A play is one of these, or the total that it bets or raises to."""

_ITERATIONS = {Street.FLOP: 48, Street.TURN: 70, Street.RIVER: 180}
_BRANCH_ITERATIONS = {Street.FLOP: 48, Street.TURN: 70, Street.RIVER: 100}
_ALL_IN_ITERATIONS, _FEWEST_ITERATIONS = 80, 2
_RARE = 0.1  # what follows a rarer play is poorly trained, so it is solved again
_LEAST_SHARE = 0.05  # of a range, that makes a play of up to the pot in a branch
_SOFTNESS = 0.015  # in pots: see `Entry`
_SLOPPY, _SLOPPY_POTS, _LEAST_SLOPPY = 0.1, 0.05, 0.01
"""The share of a closing range that only nearly plays so, how nearly, and its least size."""


class Work(NamedTuple):
    """What a caller lends to a solve."""

    progress: Callable[[float], None]
    threads: int | None  # or one for each core
    effort: float = 1.0  # the share of the usual iterations and runouts

    def iterations(self, usual: float) -> int:
        return max(round(self.effort * usual), _FEWEST_ITERATIONS)


@dataclass(frozen=True, eq=False)
class StreetChoice:
    """A solved decision. Arrays follow the hands of the street's cards."""

    side: Side
    bets: tuple[Money, Money]
    ranges: tuple[Floats, Floats]
    plays: tuple[Money, ...]
    strategy: Floats  # by play and hand
    values: Floats  # by play and hand: collected, less put in since the street began
    replies: dict[Money, "StreetChoice"]  # the other side's decisions, in the same solve
    branches: Once[Money, "Branch"] = field(default_factory=lambda: Once(12))

    @property
    def worth(self) -> Floats:
        worth: Floats = (self.strategy * self.values).sum(axis=0)
        return worth

    def frequency(self, play: Money) -> float:
        own = self.ranges[self.side]
        return float(self.strategy[self.plays.index(play)] @ own / own.sum())


class Branch(NamedTuple):
    """A play that was solved on its own."""

    values: Floats  # by hand of the side that makes it
    reply: StreetChoice


class SolvedStreet:
    def __init__(
        self, spot: SolverSpot, chips: Chips, work: Work, sample: RunoutSample | None = None
    ) -> None:
        tree = StreetTree(spot, chips)
        cards = StreetCards(spot, sample or sample_for(tree, work.effort))
        self.cards, self.chips = cards, chips
        self._care = chips.care if spot.street is Street.FLOP else 1
        iterations = work.iterations(self._care * _ITERATIONS[spot.street])
        solve = QuickSolve(cards, tree, iterations)
        solve.train(iterations, work.threads, lambda: work.progress(solve.iterations / iterations))
        self.first = _choice(solve, tree.root, depth=2)

    def after(self, choice: StreetChoice, play: Money, work: Work) -> StreetChoice:
        """The other side's decision, with the plays that are offered there."""
        if play == PASSIVE:
            return self.roughly_after(choice, play, work)
        return self.branch(choice, play, work).reply

    def roughly_after(self, choice: StreetChoice, play: Money, work: Work) -> StreetChoice:
        """Good enough for the ranges, though it may lack some raises."""
        if play in choice.replies and choice.frequency(play) >= _RARE:
            return choice.replies[play]
        return self.branch(choice, play, work).reply

    def branch(self, choice: StreetChoice, play: Money, work: Work) -> Branch:
        return choice.branches.get(play, lambda: self._solve(choice, play, work), work.progress)

    def closing_range(self, choice: StreetChoice) -> Floats:
        """After a check or call that ends the street. Some hands that nearly would, do too."""
        own, index = choice.ranges[choice.side], choice.plays.index(PASSIVE)
        loss = choice.values.max(axis=0) - choice.values[index]
        near = np.exp(-(loss - loss.min()) / (_SLOPPY_POTS * (self.chips.pot + sum(choice.bets))))
        share = max(_SLOPPY * choice.frequency(PASSIVE), _LEAST_SLOPPY)
        sloppy = np.minimum(share * near * own.sum() / (own @ near), 1)
        meant = choice.strategy[index]
        closing: Floats = own * np.maximum(meant + _SLOPPY * (sloppy - meant), sloppy)
        return closing

    def _solve(self, choice: StreetChoice, play: Money, work: Work) -> Branch:
        actor, cards, chips = choice.side, self.cards, self.chips
        bets = (play, choice.bets[1]) if actor is Side.OOP else (choice.bets[0], play)
        tree = StreetTree(cards.spot, chips, bets, actor.other)
        pot = chips.pot + 2 * max(choice.bets)
        softness = _SOFTNESS * (pot * (chips.pot + 2 * max(bets))) ** 0.5
        entry = Entry(choice.ranges[actor], self._liking(choice, play), choice.worth, softness)
        is_all_in = play == chips.stack
        usual = self._care * _BRANCH_ITERATIONS[cards.spot.street]
        iterations = work.iterations(_ALL_IN_ITERATIONS if is_all_in else usual)
        solve, answering = QuickSolve(cards, tree, iterations), choice.ranges[actor.other]
        solve.walker.set_reach(actor.other, answering)
        scale = chips.pot / cards.met(actor, answering)
        for done in range(iterations):
            pots = solve.train_against(actor, entry.reach, work.threads)
            entry.learn(pots * scale + chips.pot / 2, done)
            work.progress((done + 1) / iterations)
        values = solve.root_values(actor) * scale + chips.pot / 2
        return Branch(values, _choice(solve, tree.root, depth=1 + (play == PASSIVE)))

    def _liking(self, choice: StreetChoice, play: Money) -> Floats:
        """How often each hand makes the solved plays, counting most those of a like size."""
        faced = max(choice.bets)
        if play == PASSIVE:
            likeness = np.array(choice.plays) == PASSIVE
            least = _LEAST_SHARE
        else:
            ratios = np.maximum(np.array(choice.plays) - faced, 0) / (play - faced)
            likeness = np.minimum(ratios, 1 / np.maximum(ratios, 1)) ** 2
            least = _LEAST_SHARE * min((self.chips.pot + 2 * faced) / (play - faced), 1)
        liking: Floats = np.minimum(likeness @ choice.strategy, 1) * (1 - least) + least
        return liking


def _choice(solve: QuickSolve, point: Point, depth: int) -> StreetChoice:
    assert point.player is not None
    plays = tuple(
        FOLD if action.kind is ActionKind.FOLD else int(action.amount) for action in point.actions
    )
    replies = {
        play: _choice(solve, child, depth - 1 if play == PASSIVE else 0)
        for play, child in zip(plays, point.children, strict=True)
        if depth and child.player is not None
    }
    return StreetChoice(
        point.player,
        (int(point.bets[0]), int(point.bets[1])),
        (solve.reach(point, Side.OOP), solve.reach(point, Side.IP)),
        plays,
        solve.strategy(point),
        solve.action_values(point),
        replies,
    )
