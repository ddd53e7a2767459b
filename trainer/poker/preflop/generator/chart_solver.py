"""Solves one chart: the game that starts with each player first in."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from trainer.poker.hands.evaluator import Floats
from trainer.poker.preflop.betting import Betting, PreflopMove, solved_choices
from trainer.poker.preflop.cells import range_mean, top_hands
from trainer.poker.preflop.charts import HEADS_UP, ChartGame, turn_key
from trainer.poker.preflop.generator.leaves import Leaf
from trainer.poker.preflop.plausible import is_solved, range_after
from trainer.poker.preflop.solved_turn import SolvedTurn
from trainer.poker.preflop.solving.subgame import PreflopRules, Subgame
from trainer.poker.preflop.solving.tree import BettingTree, TreeLimits
from trainer.poker.preflop.solving.turns import ranges_with, read_turn, with_side_choices

_THREE_TO_THE_FLOP = 3
_USUAL_SEATS, _PLAYED = 6, 0.17  # and the share of hands that a player does not fold
_STORED = 0.0005
"""A turn is stored if it follows this share of its first player's hands. A large table has many
more turns, so each seat past the usual adds half as much again."""
_LIMPS, _CALLS, _RAISES = 0.06, 0.1, 0.005
"""The least that a play is taken to be made at a real table, whatever the solve does."""


class ChartEffort(NamedTuple):
    gain: float  # the most that a best response may gain, in big blinds
    iterations: int  # the most
    side_iterations: int


class _Point(NamedTuple):
    betting: Betting
    ranges: Sequence[Floats]
    solve: Subgame | None = None  # that led here
    node: int = 0


def dealt_ranges(game: ChartGame, deals: Floats) -> list[Floats]:
    """By player. Those who fold hold few high cards, which leaves more for the later seats.

    Method: each fold before a player's turn weights their hands by how much of a folding range
    each one leaves. The folds are those of a usual table where only the first player has entered.
    """
    left = deals @ (1 - top_hands(_PLAYED))
    earlier = 0 if game.players == HEADS_UP else max(_USUAL_SEATS - game.players, 0)
    folds = {player: earlier + max(turn - 1, 0) for turn, player in enumerate(game.start.waiting)}
    return [(left / left.max()) ** folds[player] for player in sorted(folds)]


def _closest_solve(
    tree: BettingTree, ranges: Sequence[Floats], rules: PreflopRules, effort: ChartEffort
) -> Subgame:
    """With rake or a third player, CFR can drift away again. The solve then stops at its best."""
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
        self._rarest = _STORED * (1 + max(game.players - _USUAL_SEATS, 0) / 2)
        start = game.start
        tree = BettingTree(start, start.player, TreeLimits(_THREE_TO_THE_FLOP - 1, 2, True))
        self._ranges = dealt_ranges(game, rules.values.deals)
        self.solve = _closest_solve(tree, self._ranges, rules, effort)
        self.gains = self.solve.best_response_gains()
        self.folds = self.solve.chance(tree.children[0][0])

    def turns(self) -> dict[str, SolvedTurn]:
        found: dict[str, SolvedTurn] = {}
        start = _Point(self._game.start, self._ranges, self.solve)
        self._collect(start, "", 1.0, found)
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
        self, point: _Point, plays: str, chance: float, found: dict[str, SolvedTurn]
    ) -> None:
        """Follows every line that is common enough, whether or not the first solve has it."""
        betting = point.betting
        if not betting.waiting or chance < self._rarest:
            return
        solve, node = self._place_of(point)
        turn = read_turn(solve, node)
        children = {solve.tree.choices[child]: child for child in solve.tree.children[node]}
        whole = with_side_choices(turn, self._answer)
        found[turn_key(self._game.players, plays, betting)] = whole
        for choice in whole.evs:
            after = betting.after_usual(choice)
            made = range_mean(turn.own_range, turn.frequency(choice))
            if choice is PreflopMove.FOLD:
                if plays:  # after the first player's fold, it is another game
                    below = _Point(after, turn.ranges, solve, children[choice])
                    self._collect(below, plays, chance * made, found)
                continue
            longer = f"{plays}{betting.player}{choice}"
            if choice in children and is_solved(turn, choice):
                own = solve.range_at(children[choice], betting.player)
                below = _Point(after, ranges_with(turn, own), solve, children[choice])
            else:
                below = _Point(after, ranges_with(turn, range_after(turn, choice)))
            if choice is PreflopMove.CALL:
                made = max(made, _CALLS if betting.raises else _LIMPS)
            self._collect(below, longer, chance * max(made, _RAISES), found)

    def _place_of(self, point: _Point) -> tuple[Subgame, int]:
        """The earlier solve, unless it limits this player's choices."""
        betting, ranges, solve, node = point
        if solve and solve.tree.bettings[node] == betting:
            choices = [solve.tree.choices[child] for child in solve.tree.children[node]]
            if choices == solved_choices(betting):
                return solve, node
        # Its strategy is kept, so it is solved for longer, and a limper may trap in it.
        solve = self._answer(betting, ranges, betting.player, back_raises=not betting.raises)
        return solve.solve(self._effort.side_iterations), 0

    def _answer(
        self, betting: Betting, ranges: Sequence[Floats], hero: int, *, back_raises: bool = False
    ) -> Subgame:
        entered = (betting.entered | 1 << hero) & betting.live
        newcomers = max(_THREE_TO_THE_FLOP - entered.bit_count(), 1)
        tree = BettingTree(betting, hero, TreeLimits(newcomers, 2, back_raises))
        return Subgame(tree, ranges, self._rules).solve(self._effort.side_iterations)
