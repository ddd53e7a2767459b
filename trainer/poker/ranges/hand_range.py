"""A range: a weight from 0 to 1 for each of the 1,326 two-card combinations."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import ArrayLike

from trainer.core.cards import DECK, RANK_LETTERS, RANKS, Card, require_distinct
from trainer.core.errors import ImpossibleInputError
from trainer.core.words import _
from trainer.poker.hands.evaluator import CARD_KEYS, CARD_MASKS, Floats, Integers, pack
from trainer.poker.hands.table_cards import require_hand

WEIGHT_STEPS = 10**6
"""A weight is a whole number of millionths, so the kernels can add weights without rounding."""

COMBO_CARDS = np.array(list(combinations(range(51, -1, -1), 2)), np.int64)
COMBOS = tuple((DECK[high], DECK[low]) for high, low in COMBO_CARDS.tolist())
COMBO_KEYS: Integers = CARD_KEYS[COMBO_CARDS].sum(axis=1)
COMBO_MASKS: Integers = CARD_MASKS[COMBO_CARDS].sum(axis=1)
_COMBO_OF = np.zeros((52, 52), np.int64)
_COMBO_OF[*COMBO_CARDS.T] = _COMBO_OF[*COMBO_CARDS.T[::-1]] = np.arange(len(COMBOS))


def combo_index(hand: Sequence[Card]) -> int:
    require_hand(hand)
    require_distinct(hand)
    return int(_COMBO_OF[hand[0].index, hand[1].index])


def relabel_suits(new_suits: Sequence[int]) -> Integers:
    """What each combination becomes when suit `s` is renamed `new_suits[s]`."""
    cards = COMBO_CARDS // 4 * 4 + np.array(new_suits)[COMBO_CARDS % 4]
    renamed: Integers = _COMBO_OF[*cards.T]
    return renamed


@dataclass(frozen=True)
class Cell:
    """One of the 169 starting hands, such as AKs."""

    high: int
    low: int
    suited: bool

    @property
    def combos(self) -> list[int]:
        return _COMBOS_IN[self]

    def __str__(self) -> str:
        ranks = RANK_LETTERS[self.high - 2] + RANK_LETTERS[self.low - 2]
        return ranks if self.high == self.low else ranks + "os"[self.suited]


def cell_of(hand: Sequence[Card]) -> Cell:
    high, low = sorted(hand, reverse=True)
    return Cell(high.rank, low.rank, high.suit is low.suit)


GRID = tuple(
    tuple(Cell(max(row, column), min(row, column), row > column) for column in reversed(RANKS))
    for row in reversed(RANKS)
)
"""Aces in the top left corner, pairs on the diagonal, suited hands above it."""

CELLS = tuple(cell for row in GRID for cell in row)
_COMBOS_IN: dict[Cell, list[int]] = {cell: [] for cell in CELLS}
for _index, _combo in enumerate(COMBOS):
    _COMBOS_IN[cell_of(_combo)].append(_index)


class Range:
    """Immutable. `weights` follows the order of `COMBOS`."""

    def __init__(self, weights: ArrayLike = 0.0) -> None:
        given = np.broadcast_to(np.asarray(weights, np.float64), len(COMBOS))
        if not ((given >= 0) & (given <= 1)).all():
            raise ImpossibleInputError(_("A weight must be between 0 and 1."))
        self.steps: Integers = np.rint(given * WEIGHT_STEPS).astype(np.int64)
        self.weights: Floats = self.steps / WEIGHT_STEPS
        self.combos: Integers = np.flatnonzero(self.steps)
        for array in (self.steps, self.weights, self.combos):
            array.flags.writeable = False

    @classmethod
    def of_hand(cls, hand: Sequence[Card]) -> "Range":
        return cls(np.arange(len(COMBOS)) == combo_index(hand))

    @property
    def size(self) -> float:
        """Combinations, each counted by its weight."""
        return int(self.steps.sum()) / WEIGHT_STEPS

    @property
    def share(self) -> float:
        """Of all starting hands."""
        return self.size / len(COMBOS)

    @property
    def known_hand(self) -> tuple[Card, ...]:
        """The two cards when the range is one combination, else none."""
        return COMBOS[self.combos[0]] if len(self.combos) == 1 else ()

    def grid(self) -> tuple[tuple[float, ...], ...]:
        """The mean weight in each cell of `GRID`."""
        return tuple(
            tuple(float(self.steps[cell.combos].mean()) / WEIGHT_STEPS for cell in row)
            for row in GRID
        )

    def painted(self, cells: Iterable[Cell], weight: float = 1.0) -> "Range":
        weights = self.weights.copy()
        weights[[combo for cell in cells for combo in cell.combos]] = weight
        return Range(weights)

    def without(self, cards: Iterable[Card]) -> "Range":
        return Range(self.weights * (COMBO_MASKS & pack(cards)[1] == 0))

    def __bool__(self) -> bool:
        return len(self.combos) > 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Range) and np.array_equal(self.steps, other.steps)

    def __hash__(self) -> int:
        return hash(self.steps.tobytes())

    def __repr__(self) -> str:
        return f"<Range of {self.size:g} combinations>"
