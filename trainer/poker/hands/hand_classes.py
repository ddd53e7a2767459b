"""The 7,462 five-card hands that differ in strength, weakest first."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import combinations
from typing import NamedTuple

from trainer.core.cards import ACE, RANKS
from trainer.core.words import _, pgettext


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8

    @property
    def label(self) -> str:
        return _LABELS[self]

    @property
    def suited(self) -> bool:
        return self in (Category.FLUSH, Category.STRAIGHT_FLUSH)


_LABELS = (
    _("high card"),
    pgettext("poker hand", "pair"),
    _("two pair"),
    _("three of a kind"),
    _("straight"),
    _("flush"),
    _("full house"),
    _("four of a kind"),
    _("straight flush"),
)


class HandClass(NamedTuple):
    category: Category
    ranks: tuple[int, ...]  # all five, in the order that breaks ties


STRAIGHTS = ((5, 4, 3, 2, ACE), *(tuple(range(top, top - 5, -1)) for top in range(6, ACE + 1)))


def _falling(count: int, *without: int) -> list[tuple[int, ...]]:
    """Every choice of different ranks, each from high to low, the weakest choice first."""
    return list(combinations([r for r in reversed(RANKS) if r not in without], count))[::-1]


def _with_kickers(copies: int) -> list[tuple[int, ...]]:
    return [(r,) * copies + kickers for r in RANKS for kickers in _falling(5 - copies, r)]


def _in_order() -> Iterator[HandClass]:
    unconnected = [ranks for ranks in _falling(5) if ranks not in STRAIGHTS]
    unconnected.remove((ACE, 5, 4, 3, 2))
    by_category: tuple[Sequence[tuple[int, ...]], ...] = (
        unconnected,
        _with_kickers(2),
        [(a, a, b, b, *kicker) for a, b in _falling(2) for kicker in _falling(1, a, b)],
        _with_kickers(3),
        STRAIGHTS,
        unconnected,
        [(a, a, a, b, b) for a in RANKS for b in RANKS if a != b],
        _with_kickers(4),
        STRAIGHTS,
    )
    for category, hands in zip(Category, by_category, strict=True):
        yield from (HandClass(category, ranks) for ranks in hands)


HAND_CLASSES = tuple(_in_order())
"""Indexed by strength."""
