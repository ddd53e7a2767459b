"""The 169 starting hands from best to worst, and the top part of them as a range."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from trainer.core.cards import DECK
from trainer.core.disk.bundled import bundled_toml
from trainer.core.errors import ImpossibleInputError
from trainer.core.words import _
from trainer.poker.hands.runouts import Boards, distinct_boards
from trainer.poker.ranges.hand_range import CELLS, COMBOS, Cell, Range

_OPPONENTS = 3


@cache
def hand_ranking() -> tuple[Cell, ...]:
    """The stored result of `compute_hand_ranking`, which is too slow for a slider."""
    by_name = {str(cell): cell for cell in CELLS}
    return tuple(by_name[name] for name in bundled_toml("ranges.toml")["ranking"].split())


def top_range(share: float) -> Range:
    """The best whole cells that come nearest to `share` of all hands."""
    if not 0 <= share <= 1:
        raise ImpossibleInputError(_("A share of all hands must be between 0% and 100%."))
    sizes = np.cumsum([len(cell.combos) for cell in hand_ranking()])
    count = int(np.abs(sizes - share * len(COMBOS)).argmin()) + 1 if share else 0
    return Range().painted(hand_ranking()[:count])


def compute_hand_ranking(boards: Iterable[Boards] | None = None) -> tuple[Cell, ...]:
    """Order hands by how often they beat three random hands, on all boards unless some are given.

    Method: on each board, cube the hand's share against one random hand. One opponent alone
    would overrate weak aces and kings, and underrate hands that make straights and flushes.
    """
    from trainer.poker.ranges.sweep_kernel import Sweep

    everything, scores = Range(1), np.zeros(len(COMBOS))
    sweep = Sweep(everything.combos, everything)
    for batch in boards or (batch for batch, _done in distinct_boards(DECK, [[0, 1, 2, 3]])):
        for place, weight in enumerate(batch.weights):
            beaten = sweep.over(batch.part(place, 1)).mean(axis=0) / weight
            scores += weight * beaten**_OPPONENTS
    # One board stands for its suit relabellings, which only a whole cell's mean evens out.
    return tuple(sorted(CELLS, key=lambda cell: -scores[cell.combos].mean()))
