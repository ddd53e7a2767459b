"""How sound players go on from one point of a round of betting."""

from collections.abc import Mapping

import numpy as np

from trainer.core.cards import Card
from trainer.poker.bots.holdings import holdings
from trainer.poker.evaluation.model.endings import Endings
from trainer.poker.evaluation.model.groups import GROUPS, group_hands
from trainer.poker.evaluation.model.matchups import group_matchups
from trainer.poker.evaluation.model.outlook import outlook, pooled, prospects
from trainer.poker.evaluation.model.round_tree import RoundTree
from trainer.poker.evaluation.model.self_play import PlayedRound, play_round
from trainer.poker.hands.evaluator import Floats

_MADE = 0.5  # how much what a hand has now counts in grouping, beside how it may finish
_FEWEST_SWEEPS, _MOST_SWEEPS = 60, 250


class SoundPlay:
    """It rests on the public ranges alone, so no opponent can play as if they saw a hand."""

    def __init__(
        self, board: tuple[Card, ...], ranges: Mapping[int, Floats], first: Mapping[int, Floats]
    ) -> None:
        """`first` are the ranges as the street began, which say what counts as a good hand."""
        pool = pooled(ranges)
        self.view = outlook(board, pooled(first))
        traits = np.column_stack([prospects(self.view), _MADE * holdings(board).made])
        self.groups = group_hands(traits, pool)
        self._matchups, self._ranges = group_matchups(self.view, self.groups, pool), ranges

    def play(self, tree: RoundTree, ends: Endings, effort: int) -> PlayedRound:
        """`effort` counts nodes swept, not time, so every machine gives the same answer."""
        grouped = np.ones((len(tree.state.stacks), GROUPS))
        for player, weights in self._ranges.items():
            grouped[player] = np.bincount(self.groups, weights, GROUPS)
        sweeps = min(max(effort // len(tree.plays), _FEWEST_SWEEPS), _MOST_SWEEPS)
        return play_round(tree, ends, self._matchups, grouped, sweeps)
