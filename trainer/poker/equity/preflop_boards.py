"""Known hands on all 1.7 million boards, by merging the boards that look the same to them.

Method: suits matter only where somebody has a flush, and a board allows that in one suit at
most. Those boards are listed by their cards of that suit and the ranks of the rest. All the
others are listed by their ranks alone. That leaves about 40,000 for two hands.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from trainer.core.cards import Card, Suit
from trainer.poker.hands.evaluator import (
    CARD_KEYS,
    CARD_MASKS,
    RANK_KEYS,
    Floats,
    Integers,
    look_up_all,
    pack,
)
from trainer.poker.hands.runouts import subset_sums


def preflop_showdowns(
    hands: Sequence[Sequence[Card]], deck: Sequence[Card]
) -> Iterator[tuple[NDArray[np.int16], Floats]]:
    """Batches of strengths as [player, merged board], with the number of boards behind each."""
    hand_keys, hand_masks = np.array([pack(hand) for hand in hands]).T[:, :, None]
    deck_mask = pack(deck)[1]
    in_deck = (CARD_MASKS & deck_mask != 0).reshape(13, 4)
    left = in_deck.sum(axis=1)
    plain_ways = _ways(left, 5)
    # A pattern that cannot be dealt could hold a rank five times with a hand, so it is blanked.
    plain = look_up_all(hand_keys + _rank_patterns(5)[0] * (plain_ways > 0), hand_masks)
    for suit in Suit:
        most_held = max(sum(card.suit is suit for card in hand) for hand in hands)
        for suited in range(5 - most_held, 6):
            keys, masks = _suited_cards(suit, suited)
            chosen = np.flatnonzero(masks & deck_mask == masks)
            flushes = look_up_all(hand_keys + keys[chosen], hand_masks | masks[chosen])
            patterns = _joined_patterns(suited).take(chosen, axis=1)
            strengths = np.maximum(plain.take(patterns, axis=1), flushes[:, None])
            ways = _ways(left - in_deck[:, suit], 5 - suited).repeat(len(chosen))
            yield strengths.reshape(len(hands), -1), ways
            plain_ways -= np.bincount(patterns.ravel(), ways, len(plain_ways))
    yield plain, plain_ways


@cache
def _rank_patterns(size: int) -> tuple[Integers, Integers]:
    """Every multiset of ranks by rising key, and its cards as 4 × rank + earlier ones of it."""
    patterns = [
        [4 * rank + ranks[:place].count(rank) for place, rank in enumerate(ranks)]
        for ranks in combinations_with_replacement(range(13), size)
        if size < 5 or ranks[0] != ranks[4]
    ]
    cards = np.array(patterns, np.int64).T
    keys = RANK_KEYS[cards // 4].sum(axis=0)
    return np.sort(keys), np.ascontiguousarray(cards[:, keys.argsort()])


def _ways(left: Integers, size: int) -> Floats:
    """The ways to deal each rank pattern, with `left` cards of each rank."""
    earlier = np.arange(4)
    factors = np.maximum(left[:, None] - earlier, 0) / (earlier + 1)
    ways: Floats = np.rint(factors.take(_rank_patterns(size)[1]).prod(axis=0))
    return ways


@cache
def _suited_cards(suit: Suit, size: int) -> tuple[Integers, Integers]:
    return subset_sums(CARD_KEYS[suit::4], size), subset_sums(CARD_MASKS[suit::4], size)


@cache
def _joined_patterns(suited: int) -> Integers:
    """The five-card pattern of [the pattern of the other cards, the choice of suited cards]."""
    keys = np.add.outer(_rank_patterns(5 - suited)[0], subset_sums(RANK_KEYS, suited))
    return _rank_patterns(5)[0].searchsorted(keys)
