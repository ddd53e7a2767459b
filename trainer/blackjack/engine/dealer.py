"""The dealer's final total, for many shoes at once.

Method: the chance of drawing given cards does not depend on their order. So the dealer's ways to
finish are grouped by the cards that they use, each with its number of valid orders, and a group's
chance is `orders × Π falling(count of value, cards of value) / falling(shoe size, cards)`.
The product is split into that over the low cards and that over the rest, since many groups share
each part. Busting is whatever is left over.
"""

from collections import Counter
from functools import cache
from typing import NamedTuple

import numpy as np

from trainer.blackjack.engine.hands import Floats, Ints
from trainer.blackjack.game.hand import VALUES, is_two_card_21, total_of
from trainer.blackjack.game.rules import Rules
from trainer.core.jit import kernel
from trainer.core.lanes import WIDE, entry, larger, load_wide, spread_double, store

BLACKJACK, BUST = 5, 6
"""Outcomes 0 to 4 are the totals 17 to 21."""
OUTCOMES = BUST + 1

_HIGHEST_LOW = 3
_DEPTH = 13  # the dealer draws at most 12 cards
# The kernel's table has a lane for each shoe. Its rows hold each value's count, each outcome's
# payoff, one over the ways to draw 0 to 12 cards, and then the parts.
_PAYOFF_ROW = len(VALUES)
_SIZE_ROW = _PAYOFF_ROW + OUTCOMES
_PART_ROW = _SIZE_ROW + _DEPTH
_EACH_OUTCOME = np.arange(OUTCOMES), np.zeros((OUTCOMES, len(VALUES))), np.eye(OUTCOMES)


class Ways(NamedTuple):
    """How the dealer can finish from one up card. Rows are offsets into the kernel's table."""

    parts: Ints
    """The row of the same part less one card, that card's row, and how many like it came before."""
    groups: Ints
    """The rows of its two parts, and of its number of cards."""
    orders: Floats
    ends: Ints
    """The groups are in order of outcome, and each outcome's end here."""


def dealer_outcomes(shoe: Floats, up: int, rules: Rules) -> Floats:
    """The chance of each outcome, with nothing ruled out by a peek."""
    chances, ways = np.full((OUTCOMES, 1), np.nan), ways_to_finish(up, rules.hit_soft_17)
    fill_expected(chances, np.array([shoe], np.float64), *_EACH_OUTCOME, ways)
    found: Floats = chances[:, 0]
    return found


@cache
def ways_to_finish(up: int, hit_soft_17: bool) -> Ways:
    rows: dict[tuple[int, ...], int] = {(): _SIZE_ROW * WIDE}  # that row is all ones
    parts = []

    def row_of(part: tuple[int, ...]) -> int:
        if part not in rows:
            shorter, card = part[:-1], part[-1]
            parts.append((row_of(shorter), (card - 1) * WIDE, shorter.count(card)))
            rows[part] = (_PART_ROW + len(parts) - 1) * WIDE
        return rows[part]

    groups = []
    outcomes, draws, orders = zip(*sorted(_finishes(up, hit_soft_17)), strict=True)
    for drawn in draws:
        low = sum(card <= _HIGHEST_LOW for card in drawn)
        size = (_SIZE_ROW + len(drawn)) * WIDE
        groups.append((row_of(drawn[:low]), row_of(drawn[low:]), size))
    ends = np.bincount(outcomes, minlength=BUST).cumsum()
    return Ways(
        np.array(parts, np.int64), np.array(groups, np.int64), np.array(orders, float), ends
    )


def _finishes(up: int, hit_soft_17: bool) -> list[tuple[int, tuple[int, ...], int]]:
    """Each group's outcome, its cards from low to high, and its orders."""
    rules, finishes = Rules(hit_soft_17=hit_soft_17), []
    drawing: Counter[tuple[int, ...]] = Counter({(): 1})
    while drawing:
        longer: Counter[tuple[int, ...]] = Counter()
        for drawn, orders in drawing.items():
            total = total_of((up, *drawn))
            if rules.dealer_draws(total):
                for value in VALUES[: 21 - up - sum(drawn)]:
                    longer[tuple(sorted((*drawn, value)))] += orders
            else:
                outcome = BLACKJACK if is_two_card_21((up, *drawn)) else total.points - 17
                finishes.append((outcome, drawn, orders))
        drawing = longer
    return finishes


@kernel
def fill_expected(
    expected: Floats, shoes: Floats, hands: Ints, held: Floats, payoffs: Floats, ways: Ways
) -> None:
    """Where `expected[hand, shoe]` is NaN, for those hands: the mean of `payoffs[hand, outcome]`,
    when the dealer draws from `shoes[shoe]` less `held[hand]`."""
    parts, groups, orders, ends = ways
    wanted, count = np.empty((len(shoes) * len(hands), 2), np.int64), 0
    for place in range(len(hands)):
        for shoe in range(len(shoes)):
            wanted[count, 0], wanted[count, 1] = shoe, hands[place]
            count += np.isnan(expected[hands[place], shoe])
    spare = np.empty((_PART_ROW + len(parts) + 1) * WIDE)
    table = spare[
        -np.int64(spare.ctypes.data) % 64 // 8 :
    ]  # no load_wide straddles two cache lines
    zero, one = spread_double(0), spread_double(1)
    for start in range(0, count, WIDE):
        for lane in range(WIDE):
            at = 2 * min(start + lane, count - 1)  # a short block repeats its last shoe
            shoe, hand = entry(wanted, at), entry(wanted, at + 1)
            for card in range(_PAYOFF_ROW):
                table[card * WIDE + lane] = shoes[shoe, card] - held[hand, card]
            for outcome in range(OUTCOMES):
                table[(_PAYOFF_ROW + outcome) * WIDE + lane] = payoffs[hand, outcome]
        size, share = zero, one
        for card in range(_PAYOFF_ROW):
            size += load_wide(table, card * WIDE)
        for row in range(_SIZE_ROW, _PART_ROW):
            store(table, row * WIDE, share)
            share *= one / larger(size, one)
            size -= one
        for part in range(len(parts)):
            left = load_wide(table, parts[part, 1]) - spread_double(parts[part, 2])
            store(table, (_PART_ROW + part) * WIDE, load_wide(table, parts[part, 0]) * left)
        mean, rest, first = zero, one, 0
        for outcome in range(BUST):
            chance = zero
            for group in range(first, ends[outcome]):
                low, high = entry(groups, 3 * group), entry(groups, 3 * group + 1)
                each = spread_double(orders[np.uint64(group)]) * load_wide(
                    table, entry(groups, 3 * group + 2)
                )
                chance += load_wide(table, low) * load_wide(table, high) * each
            mean += chance * load_wide(table, (_PAYOFF_ROW + outcome) * WIDE)
            rest, first = rest - chance, ends[outcome]
        store(table, 0, mean + larger(rest, zero) * load_wide(table, (_PAYOFF_ROW + BUST) * WIDE))
        for lane in range(min(WIDE, count - start)):
            expected[wanted[start + lane, 1], wanted[start + lane, 0]] = table[lane]
