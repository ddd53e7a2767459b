"""How well each hand hit the boards of one solve, against how well it hits all boards.

Method: on a board, a hand's standing is the share of a fixed range that it beats. A high power of
that picks out the nuts, which win far more than their equity. The mean of each power over all
boards is known, so its excess in one solve is a control variate. It is taken on the river, and on
the flop, where a hand that is ahead starts to build the pot.
"""

from collections.abc import Callable
from functools import cache

import numpy as np

from trainer.poker.hands.evaluator import (
    BLOCKED,
    CARD_KEYS,
    CARD_MASKS,
    Floats,
    Integers,
    strength_table,
)
from trainer.poker.preflop.cells import CELL_OF_COMBO, top_hands
from trainer.poker.ranges.hand_range import COMBO_KEYS, COMBO_MASKS
from trainer.poker.solver.game import SolverGame

_WIDTHS, _POWERS = (0.06, 0.3), (1, 3, 8, 24)
_BOARDS_A_TABLE = 500


class Standings:
    """Some boards of one size, with every combination ranked on each."""

    def __init__(self, cards: Integers) -> None:
        keys, masks = CARD_KEYS[cards].sum(axis=1), CARD_MASKS[cards].sum(axis=1)
        strengths = strength_table(COMBO_KEYS, COMBO_MASKS, keys, masks).T.astype(np.int64)
        self.dealt = strengths != BLOCKED
        levels = np.array([np.unique(row, return_inverse=True)[1] for row in strengths])
        self._count = int(levels.max()) + 1
        self._places = levels + self._count * np.arange(len(cards))[:, None]

    def beaten(self, weights: Floats) -> Floats:
        """By board and combination: the share of this range that it beats, ties counting half."""
        held, boards = (weights[CELL_OF_COMBO] * self.dealt).ravel(), len(self.dealt)
        level = np.bincount(self._places.ravel(), held, self._count * boards).reshape(boards, -1)
        below = (level.cumsum(axis=1) - level / 2) / level.sum(axis=1, keepdims=True)
        shares: Floats = below.ravel()[self._places] * self.dealt
        return shares

    def mean(self, by_board: Floats) -> Floats:
        """For each of the 169 hands."""
        deals = np.bincount(CELL_OF_COMBO, self.dealt.sum(axis=0))
        return np.bincount(CELL_OF_COMBO, by_board.sum(axis=0)) / deals

    def powers(self) -> Floats:
        """By measure, board and combination."""
        return np.array([s**n for s in map(self.beaten, _fixed_ranges()) for n in _POWERS])


def mean_over_boards(
    measure: Callable[[Standings], Floats], boards: int, rng: np.random.Generator, cards: int = 5
) -> Floats:
    tables = (
        Standings(rng.random((_BOARDS_A_TABLE, 52)).argsort(axis=1)[:, :cards])
        for _ in range(-(-boards // _BOARDS_A_TABLE))
    )
    found: Floats = np.mean([measure(table) for table in tables], axis=0)
    return found


def usual_powers(boards: int, rng: np.random.Generator) -> Floats:
    """By measure and hand."""

    def means(table: Standings) -> Floats:
        return np.array([table.mean(each) for each in table.powers()])

    return np.vstack([mean_over_boards(means, boards, rng, cards) for cards in (5, 3)])


def board_luck(game: SolverGame, usual: Floats) -> Floats:
    """By measure and combination: its mean over the game's boards, less the usual."""
    rivers = [(turn, river) for turn in game.boards[1] for river in turn.children.values()]
    chances = np.array([turn.copies * river.copies / (47 * 46) for turn, river in rivers])
    last = Standings(np.array([river.cards for _, river in rivers]))
    first = Standings(np.array([game.boards[0][0].cards]))
    on_river, on_flop = np.split(usual[:, CELL_OF_COMBO], 2)
    by_river = chances @ last.powers() - on_river * (chances @ last.dealt)
    return np.vstack([by_river, first.powers()[:, 0] - on_flop * first.dealt])


@cache
def _fixed_ranges() -> list[Floats]:
    return [top_hands(width) for width in _WIDTHS]
