"""Every hand that is not bust, as a graph: a hand is a set of values, and an edge is one card.

Hands are numbered in order of their hard total, so a card always leads to a higher number.
"""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from trainer.blackjack.game.hand import VALUES

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.int64]
Flags: TypeAlias = NDArray[np.bool_]

BUST = -1
_PLACE_VALUE = 32 ** np.arange(10, dtype=np.int64)


def _count_lists(room: int, value: int = 10) -> Iterator[tuple[int, ...]]:
    if value == 0:
        yield ()
        return
    for count in range(room // value + 1):
        for lower in _count_lists(room - count * value, value - 1):
            yield (*lower, count)


def _build() -> tuple[Ints, Ints]:
    counts = np.array(list(_count_lists(21)), dtype=np.int64)
    counts = counts[np.argsort(counts @ np.array(VALUES), kind="stable")]
    keys = counts @ _PLACE_VALUE
    by_key = np.argsort(keys)
    wanted = keys[:, None] + _PLACE_VALUE
    nearest = by_key[np.searchsorted(keys[by_key], wanted).clip(max=len(keys) - 1)]
    return counts, np.where(keys[nearest] == wanted, nearest, BUST)


COUNTS, AFTER = _build()
"""COUNTS[hand, value - 1] is how many it holds; AFTER[hand, value - 1] has one more."""
HAND_COUNT = len(COUNTS)
SIZE: Ints = COUNTS.sum(axis=1)
_HARD: Ints = COUNTS @ np.array(VALUES)
SOFT: Flags = (COUNTS[:, 0] > 0) & (_HARD <= 11)
POINTS: Ints = _HARD + 10 * SOFT
TWO_CARDS: Flags = SIZE == 2
EMPTY = 0


def hand_number(values: Iterable[int]) -> int:
    hand = EMPTY
    for value in values:
        hand = AFTER[hand, value - 1]
    return int(hand)
