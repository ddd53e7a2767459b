"""Every way the board can end, as arrays for the evaluator."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb
from typing import NamedTuple

import numpy as np

from trainer.core.cards import Card, Suit
from trainer.poker.evaluator import (
    CARD_KEYS,
    CARD_MASKS,
    RANK_BITS,
    RANK_KEYS,
    Floats,
    Integers,
    pack,
)

_CHOOSE = np.array([[comb(n, k) for k in range(6)] for n in range(5)], np.float64)


class Boards(NamedTuple):
    keys: Integers
    masks: Integers
    weights: Floats  # how many real boards each stands for


def subset_sums(values: Integers, size: int) -> Integers:
    """The sum of every choice of `size` values. Choices among the first n come first."""
    sums = np.zeros(1, np.int64)
    for taken in range(size):
        sums = np.concatenate([sums[: comb(n, taken)] + value for n, value in enumerate(values)])
    return sums


def runouts(board: Sequence[Card], deck: Sequence[Card]) -> Boards:
    """Each completion of a flop, turn or river."""
    key, mask = pack(board)
    cards, to_come = [card.index for card in deck], 5 - len(board)
    keys = key + subset_sums(CARD_KEYS[cards], to_come)
    return Boards(keys, mask + subset_sums(CARD_MASKS[cards], to_come), np.ones(len(keys)))


@cache
def _rank_patterns(size: int) -> tuple[Integers, Integers]:
    """Every multiset of that many ranks: its key, and its place in `_CHOOSE` for each rank."""
    patterns = list(combinations_with_replacement(range(13), size))
    ranks = np.array(patterns, np.int64).reshape(len(patterns), size)
    counts = (ranks[:, :, None] == np.arange(13)).sum(axis=1)
    counts = counts[counts.max(axis=1) <= 4]
    return counts @ RANK_KEYS, counts.T + 6 * np.arange(13)[:, None]


def _by_ranks(left: Integers, size: int) -> tuple[Integers, Floats]:
    """The keys of `size` cards without their suits, and the ways to deal each from `left`."""
    keys, places = _rank_patterns(size)
    ways = _CHOOSE[left].ravel()[places].prod(axis=0)
    return keys[ways > 0], ways[ways > 0]


def merged_boards(deck: Sequence[Card], hands: Sequence[Sequence[Card]]) -> Boards:
    """All five-card boards, with those that look the same to these hands merged.

    Method: suits matter only where somebody has a flush, and a board allows that in one suit at
    most. So count every board by its ranks alone. Then take off the boards that give a flush,
    and list those by their cards of that suit and the ranks of the rest.
    """
    left = np.bincount([card.rank - 2 for card in deck], minlength=13)
    keys, ways = _by_ranks(left, 5)
    order = keys.argsort()
    suitless_keys, suitless_ways = keys[order], ways[order]
    parts = [Boards(suitless_keys, np.zeros_like(keys), suitless_ways)]
    for suit in Suit:
        cards = np.array([card.index for card in deck if card.suit is suit], np.int64)
        most_held = max(sum(card.suit is suit for card in hand) for hand in hands)
        others_left = left - np.bincount(cards // 4, minlength=13)
        for suited in range(5 - most_held, min(5, len(cards)) + 1):
            other_keys, other_ways = _by_ranks(others_left, 5 - suited)
            chosen = _choices(len(cards), suited)
            keys = np.add.outer(other_keys, CARD_KEYS[cards][chosen].sum(axis=0)).ravel()
            masks = np.tile(CARD_MASKS[cards][chosen].sum(axis=0), len(other_keys))
            ways = other_ways.repeat(chosen.shape[1])
            parts.append(Boards(keys, masks, ways))
            same_ranks = suitless_keys.searchsorted(keys & RANK_BITS)
            suitless_ways -= np.bincount(same_ranks, ways, len(suitless_ways))
    return Boards(*map(np.concatenate, zip(*parts, strict=True)))


@cache
def _choices(count: int, size: int) -> Integers:
    return np.array(list(combinations(range(count), size)), np.int64).T.copy()
