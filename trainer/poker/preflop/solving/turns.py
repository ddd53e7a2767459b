"""Reads a turn out of a solve, and prices the plays that the solve leaves out."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from trainer.poker.game.rake import NO_RAKE, Rake
from trainer.poker.hands.evaluator import Floats
from trainer.poker.preflop.betting import Betting, Choice, first_in
from trainer.poker.preflop.cells import EVERY_HAND
from trainer.poker.preflop.flop_values import flop_values
from trainer.poker.preflop.plausible import range_after
from trainer.poker.preflop.solved_turn import SolvedTurn
from trainer.poker.preflop.solving.subgame import PreflopRules, Subgame
from trainer.poker.preflop.solving.tree import BettingTree, TreeLimits

_LIMITS = (
    TreeLimits(2, 2, True),
    TreeLimits(1, 2, True),
    TreeLimits(1, 2, False),
    TreeLimits(1, 1, False),
)
_MOST_NODES = 200
_WORK, _SIDE_WORK, _ROUGH_WORK = 8000, 3500, 2000
"""Nodes times iterations. Work is counted, never timed, so that a price is always the same."""
_FEWEST_ITERATIONS, _MOST_ITERATIONS = 20, 100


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


def missing_choices(turn: SolvedTurn) -> list[Choice]:
    can_raise = turn.betting.effective_stack > turn.betting.level
    legal = (Choice.CALL, Choice.ALL_IN) if can_raise else (Choice.CALL,)
    return [choice for choice in legal if choice not in turn.evs]


def ranges_after(turn: SolvedTurn, choice: Choice, to: float = 0.0) -> list[Floats]:
    ranges = list(turn.ranges)
    ranges[turn.betting.player] = range_after(turn, choice, to)
    return ranges


def side_evs(turn: SolvedTurn, answers: Subgame) -> Floats:
    """Of the play that leads to `answers`, counted from the turn."""
    player = turn.betting.player
    return answers.hero_evs() - (answers.tree.bettings[0].bets[player] - turn.betting.bets[player])


def with_side_choice(turn: SolvedTurn, choice: Choice, answers: Subgame) -> SolvedTurn:
    evs = {**turn.evs, choice: turn.below_best(side_evs(turn, answers))}
    return replace(
        turn,
        evs={each: evs[each] for each in Choice if each in evs},
        folds={**turn.folds, choice: answers.fold_chance(0)},
    )


def solve_turn(
    betting: Betting, ranges: Sequence[Floats], rake: Rake, *, rough: bool
) -> SolvedTurn:
    """A rough solve is good for the range behind a play, and prices only the solved choices."""
    work = _ROUGH_WORK if rough else _WORK
    turn = read_turn(_quick_solve(betting, ranges, betting.player, rake, work), 0)
    for choice in () if rough else missing_choices(turn):
        turn = with_side_choice(turn, choice, solve_answers(turn, choice, 0.0, rake))
    return turn


def solve_answers(turn: SolvedTurn, choice: Choice, to: float, rake: Rake) -> Subgame:
    """The play that follows a choice, where the opponents take it for a plausible range."""
    after, ranges = turn.betting.after(choice, to), ranges_after(turn, choice, to)
    return _quick_solve(after, ranges, turn.betting.player, rake, _SIDE_WORK)


def warm_up() -> None:
    """Compile the kernel, or load it."""
    solve_turn(first_in(2, 10, heads_up=True), [EVERY_HAND] * 2, NO_RAKE, rough=True)


def _quick_solve(
    betting: Betting, ranges: Sequence[Floats], hero: int, rake: Rake, work: int
) -> Subgame:
    most = min(_MOST_NODES, work // _FEWEST_ITERATIONS)
    trees = (BettingTree(betting, hero, limits, most) for limits in _LIMITS[:-1])
    tree = next((tree for tree in trees if len(tree.bettings) <= most), None)
    tree = tree or BettingTree(betting, hero, _LIMITS[-1])
    iterations = int(np.clip(work // len(tree.bettings), _FEWEST_ITERATIONS, _MOST_ITERATIONS))
    return Subgame(tree, ranges, _rules(rake)).solve(iterations)


@lru_cache(maxsize=8)
def _rules(rake: Rake) -> PreflopRules:
    return PreflopRules(flop_values(), rake)
