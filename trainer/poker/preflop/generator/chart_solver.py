"""Solves one chart: the game that starts with each player first in."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from trainer.poker.hands.evaluator import Floats
from trainer.poker.preflop.betting import Betting, PreflopMove
from trainer.poker.preflop.cells import EVERY_HAND, range_mean
from trainer.poker.preflop.charts import ChartGame, turn_key
from trainer.poker.preflop.generator.leaves import Leaf
from trainer.poker.preflop.plausible import is_solved, range_after
from trainer.poker.preflop.solved_turn import SolvedTurn
from trainer.poker.preflop.solving.subgame import PreflopRules, Subgame
from trainer.poker.preflop.solving.tree import BettingTree, TreeLimits
from trainer.poker.preflop.solving.turns import ranges_with, read_turn, with_side_choices

_THREE_TO_THE_FLOP = 3
_STORED = 0.004
"""A turn is stored if it follows at least this share of the hands that its first player enters."""
_LIMPS, _CALLS, _RAISES = 0.1, 0.05, 0.005
"""How often a play that the solve does not make is taken to be made at a real table."""


class ChartEffort(NamedTuple):
    gain: float  # the most that a best response may gain, in big blinds
    iterations: int  # the most
    side_iterations: int


def _closest_solve(tree: BettingTree, rules: PreflopRules, effort: ChartEffort) -> Subgame:
    """With rake or a third player, CFR can drift away again. The solve then stops at its best."""
    ranges = [EVERY_HAND] * len(tree.bettings[0].bets)
    solve = Subgame(tree, ranges, rules).solve(100)
    gains = {solve.iterations: solve.best_response_gains().max()}
    while min(gains.values()) > effort.gain and solve.iterations < effort.iterations:
        gain = solve.solve(50).best_response_gains().max()
        gains[solve.iterations] = gain
    best = min(gains, key=gains.__getitem__)
    return solve if best == solve.iterations else Subgame(tree, ranges, rules).solve(best)


class ChartSolver:
    def __init__(self, game: ChartGame, rules: PreflopRules, effort: ChartEffort) -> None:
        self._game, self._rules, self._effort = game, rules, effort
        self._answers: dict[tuple[Betting, bytes], Subgame] = {}
        start = game.start
        tree = BettingTree(start, start.player, TreeLimits(_THREE_TO_THE_FLOP - 1, 2, True))
        self.solve = _closest_solve(tree, rules, effort)
        self.gains = self.solve.best_response_gains()
        self.folds = self.solve.chance(tree.children[0][0])

    def turns(self) -> dict[str, SolvedTurn]:
        found: dict[str, SolvedTurn] = {}
        self._collect(self.solve, 0, "", 1 / (1 - self.folds), found)
        return found

    def leaves(self) -> list[tuple[float, Leaf]]:
        """Each heads-up flop with chips behind, and its pot times how often it is reached once
        the first player has entered."""
        solve, leaves = self.solve, []
        for node, betting in enumerate(solve.tree.bettings):
            behind = self._game.depth - betting.level
            if not betting.waiting and len(betting.players) == 2 and behind > 0:
                ranges = np.array([solve.range_at(node, player) for player in betting.players])
                chips = betting.pot * solve.chance(node) / (1 - self.folds)
                first, last = (player == betting.raiser for player in betting.players)
                leaves.append((chips, Leaf(ranges, behind / betting.pot, last - first)))
        return leaves

    def _collect(
        self, solve: Subgame, node: int, plays: str, scale: float, found: dict[str, SolvedTurn]
    ) -> None:
        tree, chance = solve.tree, scale * solve.chance(node)
        if not tree.children[node] or chance < _STORED:
            return
        turn = read_turn(solve, node)
        betting = turn.betting
        children = {tree.choices[child]: child for child in tree.children[node]}
        whole = with_side_choices(turn, self._answer)
        for choice in whole.evs:
            longer = plays if choice is PreflopMove.FOLD else f"{plays}{betting.player}{choice}"
            if choice in children and is_solved(turn, choice):
                self._collect(solve, children[choice], longer, scale, found)
                continue
            made = (
                _RAISES if choice is not PreflopMove.CALL else _CALLS if betting.raises else _LIMPS
            )
            made = max(made, range_mean(turn.own_range, turn.frequency(choice)))
            if (strayed := min(chance, 1) * made) >= _STORED:
                after = betting.after(
                    choice, betting.usual_raise() if choice is PreflopMove.RAISE else 0
                )
                ranges = ranges_with(turn, range_after(turn, choice))
                self._collect(
                    self._answer(after, ranges, betting.player), 0, longer, strayed, found
                )
        found[turn_key(self._game.players, plays, betting)] = whole

    def _answer(self, betting: Betting, ranges: Sequence[Floats], hero: int) -> Subgame:
        key = betting, np.array(ranges).tobytes()
        if key in self._answers:
            return self._answers[key]
        newcomers = max(_THREE_TO_THE_FLOP - (betting.entered & betting.live).bit_count(), 1)
        tree = BettingTree(betting, hero, TreeLimits(newcomers, 2, False))
        self._answers[key] = Subgame(tree, ranges, self._rules).solve(self._effort.side_iterations)
        return self._answers[key]
