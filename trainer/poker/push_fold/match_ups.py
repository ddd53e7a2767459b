"""Every starting hand against every other, all-in before the flop.

Counting them takes minutes, so the result is bundled. To make it again:
`python -m trainer.poker.push_fold.match_ups > resources/preflop_match_ups.csv`
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import permutations
from math import comb
from typing import NamedTuple

import numpy as np

from trainer.core.disk.bundled import bundled_text
from trainer.poker.equity.showdown import tally_hands
from trainer.poker.hands.evaluator import Floats
from trainer.poker.ranges.hand_range import CELLS, COMBO_MASKS, COMBOS, Cell, relabel_suits

_BOARDS = comb(48, 5)
_HEADING = (
    "# Made by trainer.poker.push_fold.match_ups. A line has a starting hand, then the half pots\n"
    "# that it wins, over all deals and boards, from each hand on the lines above."
)


class MatchUps(NamedTuple):
    """Both are [your hand, theirs], in the order of `CELLS`."""

    deals: Floats  # pairs of combinations that share no card
    equity: Floats


@cache
def match_ups() -> MatchUps:
    combos = [combo for cell in CELLS for combo in cell.combos]
    starts = np.cumsum([0, *(len(cell.combos) for cell in CELLS[:-1])])
    apart = COMBO_MASKS[combos, None] & COMBO_MASKS[combos] == 0
    deals = np.add.reduceat(np.add.reduceat(apart, starts, 0, int), starts, 1).astype(float)
    equity = np.full(deals.shape, 0.5)
    lines = bundled_text("preflop_match_ups.csv").splitlines()
    for row, line in enumerate(line for line in lines if not line.startswith("#")):
        won = np.array(line.split(",")[1:], float)
        equity[row, :row] = won / (2 * _BOARDS * deals[row, :row])
        equity[:row, row] = 1 - equity[row, :row]
    return MatchUps(deals, equity)


def half_pots_won(hand: Cell, other: Cell) -> int:
    """Method: one combination stands for its cell, and deals that differ only in the names of
    the suits are played out once."""
    mine = hand.combos[0]
    keeping_mine = [renamed for renamed in _renamings() if renamed[mine] == mine]
    kinds = Counter(
        min(renamed[theirs] for renamed in keeping_mine)
        for theirs in other.combos
        if not COMBO_MASKS[mine] & COMBO_MASKS[theirs]
    )
    return len(hand.combos) * sum(
        count * round(2 * tally_hands([COMBOS[mine], COMBOS[theirs]], (), ())[0, 0])
        for theirs, count in kinds.items()
    )


@cache
def _renamings() -> list[list[int]]:
    return [relabel_suits(suits).tolist() for suits in permutations(range(4))]


def table_lines() -> Iterator[str]:
    yield _HEADING
    for row, hand in enumerate(CELLS):
        yield ",".join([str(hand), *(str(half_pots_won(hand, other)) for other in CELLS[:row])])


if __name__ == "__main__":
    print(*table_lines(), sep="\n")
