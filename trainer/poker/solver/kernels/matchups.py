"""Every hand of one range against every hand of the other, as a matrix.

Method: both are plain sums. Their inner loops run along a row, so that they compile to vectors.
"""

import numpy as np

from trainer.core.jit import kernel
from trainer.poker.solver.shapes import PAST_STRONGEST, Singles, Table

_BATCH = 32
"""Boards at a time: few enough that their strengths stay in the processor's nearest cache."""


@kernel
def count_wins(first: Table, second: Table, counts: Table, wins: Table) -> None:
    """Add wins less losses to `wins[first hand, second hand]`, each board `counts[board]` times.

    Strengths are by board and hand. A hand that the board blocks neither wins nor loses.
    """
    hands = second.shape[1]
    high, low = np.empty((_BATCH, hands), np.int16), np.empty((_BATCH, hands), np.int16)
    for start in range(0, len(first), _BATCH):
        batch = min(_BATCH, len(first) - start)
        for board in range(batch):
            for other in range(hands):
                strength = second[start + board, other]
                high[board, other] = min(strength, 0x7FFF)
                low[board, other] = -1 if strength == PAST_STRONGEST else strength
        for hand in range(first.shape[1]):
            row = wins[hand]
            for board in range(batch):
                if first[start + board, hand] != PAST_STRONGEST:
                    own, count = np.int16(first[start + board, hand]), counts[start + board]
                    for other in range(hands):
                        won = count if own > high[board, other] else np.int16(0)
                        lost = count if own < low[board, other] else np.int16(0)
                        row[other] += np.int16(won - lost)


@kernel
def add_products(matrix: Singles, reach: Singles, value: Singles, leaves: Table) -> None:
    """For each leaf, add `factor` times its opposing reach times the matrix to its value row."""
    hands = matrix.shape[1]
    for other in range(len(matrix)):
        line = matrix[other]
        for index in range(len(leaves)):
            leaf = leaves[index]
            weight, row = (
                leaf.factor * reach[leaf.reach + other],
                value[leaf.row : leaf.row + hands],
            )
            if weight != 0:
                for hand in range(hands):
                    row[hand] += weight * line[hand]
