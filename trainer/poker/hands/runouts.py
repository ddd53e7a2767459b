"""Every way the board can end, as arrays for the evaluator."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import comb
from typing import NamedTuple

import numpy as np

from trainer.core.cards import Card
from trainer.poker.hands.evaluator import (
    CARD_KEYS,
    CARD_MASKS,
    SUIT_BITS,
    Floats,
    Integers,
    pack,
)


class Boards(NamedTuple):
    keys: Integers
    masks: Integers
    weights: Floats  # how many real boards each stands for

    def part(self, start: int, count: int) -> "Boards":
        cut = slice(start, start + count)
        return Boards(self.keys[cut], self.masks[cut], self.weights[cut])


def subset_sums(values: Integers, size: int) -> Integers:
    """The sum of every choice of `size` values. Choices among the first n come first."""
    sums = np.zeros(1, np.int64)
    for taken in range(size):
        sums = np.concatenate([sums[: comb(n, taken)] + value for n, value in enumerate(values)])
    return sums


def runouts(board: Sequence[Card], deck: Sequence[Card], size: int = 5) -> Boards:
    """Each way to bring a flop, turn or river to `size` cards. Single cards follow `deck`."""
    key, mask = pack(board)
    cards, to_come = [card.index for card in deck], size - len(board)
    keys = key + subset_sums(CARD_KEYS[cards], to_come)
    return Boards(keys, mask + subset_sums(CARD_MASKS[cards], to_come), np.ones(len(keys)))


def distinct_boards(
    deck: Sequence[Card], alike_suits: Sequence[Sequence[int]]
) -> Iterator[tuple[Boards, float]]:
    """All five-card boards in batches, each with the share of the whole that is then done.

    Of the boards that differ only by swapping alike suits, the one with those suits in falling
    order stands for all.
    """
    cards = [card.index for card in deck]
    four_keys, four_masks = subset_sums(CARD_KEYS[cards], 4), subset_sums(CARD_MASKS[cards], 4)
    for below, top in enumerate(cards[4:], 4):
        keys = four_keys[: comb(below, 4)] + CARD_KEYS[top]
        masks = four_masks[: comb(below, 4)] + CARD_MASKS[top]
        for group in alike_suits:
            for first, second in pairwise(group):
                falling = _suit(masks, first) >= _suit(masks, second)
                keys, masks = keys[falling], masks[falling]
        weights = np.ones(len(keys))
        for group in alike_suits:
            equal_run = np.ones(len(keys))
            for size, (first, second) in enumerate(pairwise(group), 2):
                equal_run = np.where(_suit(masks, first) == _suit(masks, second), equal_run + 1, 1)
                weights *= size / equal_run
        yield Boards(keys, masks, weights), comb(below + 1, 5) / comb(len(cards), 5)


def _suit(masks: Integers, suit: int) -> Integers:
    return masks >> 13 * suit & SUIT_BITS
