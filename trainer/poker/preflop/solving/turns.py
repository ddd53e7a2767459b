"""Reads a turn out of a solve, and prices the plays that the solve leaves out."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import TypeAlias

import numpy as np

from trainer.poker.game.rake import NO_RAKE, Rake
from trainer.poker.hands.evaluator import Floats
from trainer.poker.preflop.betting import Betting, PreflopMove, first_in
from trainer.poker.preflop.cells import EVERY_HAND
from trainer.poker.preflop.flop_values import flop_values
from trainer.poker.preflop.plausible import readings
from trainer.poker.preflop.solved_turn import SolvedTurn
from trainer.poker.preflop.solving.subgame import PreflopRules, Subgame
from trainer.poker.preflop.solving.tree import BettingTree, TreeLimits

_LIMITS = (
    TreeLimits(2, 2, True),
    TreeLimits(1, 2, True),
    TreeLimits(1, 2, False),
    TreeLimits(1, 1, False),
    TreeLimits(1, 1, False, False),
)
_WORK, _SIDE_WORK, _ROUGH_WORK = 8000, 3000, 3000
"""Nodes times iterations. Work is counted, never timed, so that a price is always the same."""
_FEWEST_ITERATIONS, _SIDE_ITERATIONS, _MOST_ITERATIONS = 40, 40, 100

Answer: TypeAlias = Callable[[Betting, Sequence[Floats], int], Subgame]
"""Solves what follows a play, given the betting after it, the ranges, and who made it."""


def read_turn(solve: Subgame, node: int) -> SolvedTurn:
    tree = solve.tree
    betting, children = tree.bettings[node], tree.children[node]
    choices = [tree.choices[child] for child in children]
    evs = dict(zip(choices, solve.evs(node), strict=True))
    return SolvedTurn(
        betting,
        tuple(solve.range_at(node, player) for player in range(len(betting.bets))),
        evs,
        dict(zip(choices, solve.strategy(node), strict=True)),
        {tree.choices[child]: solve.fold_chance(child) for child in children},
    ).tidied(betting.pot_after_call)


def missing_choices(turn: SolvedTurn) -> list[PreflopMove]:
    can_raise = turn.betting.effective_stack > turn.betting.level
    legal = (PreflopMove.CALL, PreflopMove.ALL_IN) if can_raise else (PreflopMove.CALL,)
    return [choice for choice in legal if choice not in turn.evs]


def ranges_with(turn: SolvedTurn, own: Floats) -> list[Floats]:
    return [own if p == turn.betting.player else each for p, each in enumerate(turn.ranges)]


def with_side_choices(turn: SolvedTurn, answer: Answer) -> SolvedTurn:
    """Adds an open limp and a huge all-in, where they are legal and were not solved.

    Each hand gets the worse of the opponents' readings, so that none is credited with fooling
    them: a huge all-in is called lightly when it is a bluff, and seldom when it is aces.
    """
    before, player = turn.betting, turn.betting.player
    evs, folds = dict(turn.evs), dict(turn.folds)
    for choice in missing_choices(turn):
        after = before.after(choice)
        solves = [answer(after, ranges_with(turn, own), player) for own in readings(turn, choice)]
        put_in = after.bets[player] - before.bets[player]
        evs[choice] = np.min([solve.hero_evs() for solve in solves], axis=0) - put_in
        folds[choice] = float(np.mean([solve.fold_chance(0) for solve in solves]))
    ordered = {choice: evs[choice] for choice in PreflopMove if choice in evs}
    return replace(turn, evs=ordered, folds=folds).tidied(before.pot_after_call)


def solve_turn(
    betting: Betting, ranges: Sequence[Floats], rake: Rake, *, rough: bool
) -> SolvedTurn:
    """A rough solve is good for the range behind a play, and prices only the solved choices."""
    work = _ROUGH_WORK if rough else _WORK
    turn = read_turn(_quick_solve(betting, ranges, betting.player, _rules(rake), work), 0)
    answer = partial(_quick_solve, rules=_rules(rake), work=_SIDE_WORK, iterations=_SIDE_ITERATIONS)
    return turn if rough else with_side_choices(turn, answer)


def warm_up() -> None:
    """Compile the kernel, or load it."""
    solve_turn(first_in(2, 10, heads_up=True), [EVERY_HAND] * 2, NO_RAKE, rough=True)


def _quick_solve(
    betting: Betting,
    ranges: Sequence[Floats],
    hero: int,
    rules: PreflopRules,
    work: int,
    iterations: int = _MOST_ITERATIONS,
) -> Subgame:
    tree = _largest_tree(betting, hero, work // _FEWEST_ITERATIONS)
    iterations = int(np.clip(work // len(tree.bettings), _FEWEST_ITERATIONS, iterations))
    return Subgame(tree, ranges, rules).solve(iterations)


@lru_cache(maxsize=4)
def _largest_tree(betting: Betting, hero: int, most: int) -> BettingTree:
    trees = (BettingTree(betting, hero, limits, most) for limits in _LIMITS[:-1])
    tree = next((tree for tree in trees if len(tree.bettings) <= most), None)
    return tree or BettingTree(betting, hero, _LIMITS[-1])


@lru_cache(maxsize=8)
def _rules(rake: Rake) -> PreflopRules:
    return PreflopRules(flop_values(), rake)
