"""The dealer's final total, for many shoes at once.

Method: the chance of drawing given cards does not depend on their order. So the dealer's ways to
finish are grouped by the cards that they use, each with its number of valid orders, and a group's
chance is `orders × Π falling(count of value, cards of value) / falling(shoe size, cards)`.
Busting is whatever is left over.
"""

from collections import Counter
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from trainer.blackjack.engine.hands import Floats, Ints
from trainer.blackjack.game.hand import VALUES, is_two_card_21, total_of
from trainer.blackjack.game.rules import Rules
from trainer.core.jit import kernel

Rows: TypeAlias = NDArray[np.uint64]
"""Unsigned, which spares the kernel a check for negative indexes."""

BLACKJACK, BUST = 5, 6
"""Outcomes 0 to 4 are the totals 17 to 21."""

_DEPTH = 13  # the dealer draws at most 12 cards
_SIZE_ROW = 10 * _DEPTH
_FACTORS = 6  # the shoe size, and at most five different values
_BLOCK = 64


def dealer_outcomes(shoes: Ints, up: int, rules: Rules) -> Floats:
    """[shoe, outcome]: the chances, with nothing ruled out by a peek."""
    return _outcome_chances(shoes, *_ways_to_finish(up, rules.hit_soft_17))


@cache
def _ways_to_finish(up: int, hit_soft_17: bool) -> tuple[Rows, Floats, Ints]:
    """For each group: its rows in the kernel's table of factors, its orders and its outcome."""
    rules = Rules(hit_soft_17=hit_soft_17)
    rows, orders, outcomes = [], [], []
    drawing: Counter[tuple[int, ...]] = Counter({(): 1})
    while drawing:
        longer: Counter[tuple[int, ...]] = Counter()
        for drawn, ways in drawing.items():
            total = total_of((up, *drawn))
            if rules.dealer_draws(total):
                for value in VALUES[: 21 - up - sum(drawn)]:
                    longer[tuple(sorted((*drawn, value)))] += ways
                continue
            factors = [(value - 1) * _DEPTH + drawn.count(value) for value in set(drawn)]
            factors.append(_SIZE_ROW + len(drawn))
            rows.append(factors + [0] * (_FACTORS - len(factors)))  # row 0 is all ones
            orders.append(ways)
            outcomes.append(BLACKJACK if is_two_card_21((up, *drawn)) else total.points - 17)
        drawing = longer
    return np.array(rows, np.uint64), np.array(orders, np.float64), np.array(outcomes, np.int64)


@kernel
def _outcome_chances(shoes: Ints, rows: Rows, orders: Floats, outcomes: Ints) -> Floats:
    chances = np.empty((len(shoes), BUST + 1))
    # The inner loops run across a block of shoes, so that they compile to vector instructions.
    table = np.empty((_SIZE_ROW + _DEPTH, _BLOCK))
    counts = np.empty((11, _BLOCK))
    sums = np.empty((BUST, _BLOCK))
    for start in range(0, len(shoes), _BLOCK):
        width = min(_BLOCK, len(shoes) - start)
        for b in range(_BLOCK):
            size, shoe = 0, start + min(b, width - 1)  # a short block repeats its last shoe
            for value in range(10):
                counts[value, b] = shoes[shoe, value]
                size += shoes[shoe, value]
                table[value * _DEPTH, b] = 1.0
            counts[10, b] = size
            table[_SIZE_ROW, b] = 1.0
            for outcome in range(BUST):
                sums[outcome, b] = 0.0
        for value in range(10):
            for taken in range(min(_DEPTH - 1, 21 // (value + 1))):
                row = value * _DEPTH + taken
                for b in range(_BLOCK):
                    table[row + 1, b] = table[row, b] * (counts[value, b] - taken)
        for taken in range(_DEPTH - 1):
            row = _SIZE_ROW + taken
            for b in range(_BLOCK):
                table[row + 1, b] = table[row, b] / max(counts[10, b] - taken, 1.0)
        for group in range(len(rows)):
            ways, outcome, at = orders[group], outcomes[group], rows[group]
            r0, r1, r2, r3, r4, r5 = at[0], at[1], at[2], at[3], at[4], at[5]
            if r4 == 0:  # most groups have few values, and loading the factors is the whole cost
                for b in range(_BLOCK):
                    first = ways * table[r0, b] * table[r1, b]
                    sums[outcome, b] += first * (table[r2, b] * table[r3, b])
            else:
                for b in range(_BLOCK):
                    first = ways * table[r0, b] * table[r1, b]
                    second = (table[r2, b] * table[r3, b]) * (table[r4, b] * table[r5, b])
                    sums[outcome, b] += first * second
        for b in range(width):
            rest = 1.0
            for outcome in range(BUST):
                chances[start + b, outcome] = sums[outcome, b]
                rest -= sums[outcome, b]
            chances[start + b, BUST] = max(rest, 0.0)
    return chances
