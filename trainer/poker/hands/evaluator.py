"""The strength of five to seven cards: 0 for 7-5-4-3-2 up to 7,461 for a royal flush.

Method: a set of cards is two integers, each the sum of its cards' own.
The *key* counts each rank in base 5 and each suit in base 8. The *mask* has 13 bits a suit.
The rank counts hash perfectly into one table, the longest suit's bits index another, and
the larger entry is the strength. `look_up` has no branch, and the kernels compile it as it is.
"""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from trainer.core.cards import DECK, Card
from trainer.poker.hands.hand_classes import HAND_CLASSES

Integers = NDArray[np.int64]
Floats = NDArray[np.float64]

SUIT_BITS = 0x1FFF  # one suit of a mask
BLOCKED = -1  # the strength of a hand on a board that holds one of its cards
_LOW_BITS, _HIGH_BITS, _HIGH_SHIFT, _SUITS_SHIFT = 0x1FFFF, 0x3FFF, 17, 32

RANK_KEYS = np.array([5**r if r < 7 else 5 ** (r - 7) << _HIGH_SHIFT for r in range(13)], np.int64)
_KEYS = [int(RANK_KEYS[card.rank - 2]) + (8**card.suit << _SUITS_SHIFT) for card in DECK]
_MASKS = [1 << (13 * card.suit + card.rank - 2) for card in DECK]
CARD_KEYS, CARD_MASKS = np.array(_KEYS, np.int64), np.array(_MASKS, np.int64)


def _cards_counted(digits: int) -> Integers:
    """The digit sum of every base-5 number of that length."""
    sums = np.zeros(1, np.int64)
    for _ in range(digits):
        sums = np.add.outer(np.arange(5), sums).ravel()
    return sums


def _rank_tables() -> tuple[NDArray[np.uint16], Integers, NDArray[np.int16]]:
    """Each count of the six high ranks owns a row, with a column for each count of the low ranks.

    Columns go by number of cards, so a row can stop where it would pass seven.
    """
    low_cards, high_cards = _cards_counted(7), _cards_counted(6)
    lows = np.argsort(low_cards, kind="stable")
    lengths = np.searchsorted(low_cards[lows], 7 - high_cards, side="right")
    rows = np.cumsum(lengths) - lengths
    columns = np.zeros(len(lows), np.int64)
    columns[lows[: lengths[0]]] = np.arange(lengths[0])

    def slots(keys: Integers) -> Integers:
        found: Integers = rows[keys >> _HIGH_SHIFT] + columns[keys & _LOW_BITS]
        return found

    high = np.repeat(np.arange(len(rows)), lengths)
    low = lows[np.arange(len(high)) - rows[high]]
    keys, sizes = high << _HIGH_SHIFT | low, high_cards[high] + low_cards[low]

    table = np.zeros(len(keys), np.int16)
    unsuited = {s: hand.ranks for s, hand in enumerate(HAND_CLASSES) if not hand.category.suited}
    table[slots(RANK_KEYS[np.array(list(unsuited.values())) - 2].sum(axis=1))] = list(unsuited)
    # A hand is as strong as the best hand one card smaller.
    for size in (5, 6):
        smaller = np.flatnonzero(sizes == size)
        counts = high[smaller] * 5**7 + low[smaller]
        for rank, rank_key in enumerate(RANK_KEYS):
            with_room = smaller[counts // 5**rank % 5 < 4]
            larger = slots(keys[with_room] + rank_key)
            table[larger] = np.maximum(table[larger], table[with_room])
    return columns.astype(np.uint16), rows, table


def _flush_tables() -> tuple[Integers, NDArray[np.int16]]:
    suit_counts = np.arange(8**4)[:, None] >> 3 * np.arange(4) & 7
    table = np.zeros(SUIT_BITS + 1, np.int16)
    for hand_strength, hand in enumerate(HAND_CLASSES):
        if hand.category.suited:
            table[sum(1 << (rank - 2) for rank in hand.ranks)] = hand_strength
    for rank in range(13):
        table = np.maximum(table, table[np.arange(len(table)) & ~(1 << rank)])
    return 13 * suit_counts.argmax(axis=1), table


_COLUMNS, _ROWS, _BY_RANKS = _rank_tables()
_LONGEST_SUIT, _BY_SUIT = _flush_tables()


def look_up(key: int, mask: int) -> int:
    """The strength of five to seven different cards. It checks nothing."""
    by_ranks = _BY_RANKS[_ROWS[key >> _HIGH_SHIFT & _HIGH_BITS] + _COLUMNS[key & _LOW_BITS]]
    by_suit = _BY_SUIT[mask >> _LONGEST_SUIT[key >> _SUITS_SHIFT] & SUIT_BITS]
    return int(max(by_ranks, by_suit))


def _rank_slots(keys: Integers) -> Integers:
    """A small number for each multiset of up to seven ranks, different for each."""
    rows = _ROWS.take(keys >> _HIGH_SHIFT & _HIGH_BITS, mode="clip")
    return rows + _COLUMNS.take(keys & _LOW_BITS, mode="clip")


def look_up_all(keys: Integers, masks: Integers) -> NDArray[np.int16]:
    """`look_up` for arrays. `take` is twice as quick as indexing."""
    longest_suits = masks >> _LONGEST_SUIT.take(keys >> _SUITS_SHIFT) & SUIT_BITS
    return np.maximum(_BY_RANKS.take(_rank_slots(keys)), _BY_SUIT.take(longest_suits))


def strength_table(
    keys: Integers, masks: Integers, board_keys: Integers, board_masks: Integers
) -> NDArray[np.int16]:
    """`look_up` for each two-card hand (a row) on each board (a column), or `BLOCKED`.

    It is quicker because hands share the row for their two ranks, and for their part of a suit.
    """
    rank_keys, rows = np.unique(keys & (1 << _SUITS_SHIFT) - 1, return_inverse=True)
    # A blocked hand may count a rank five times: its slot is clipped, and overwritten below.
    table = _BY_RANKS.take(_rank_slots(rank_keys[:, None] + board_keys), mode="clip")[rows]
    for shift in range(0, 52, 13):
        board_bits = board_masks >> shift & SUIT_BITS
        if np.bitwise_count(board_bits).max() >= 3:
            bits, rows = np.unique(masks >> shift & SUIT_BITS, return_inverse=True)
            np.maximum(table, _BY_SUIT.take(bits[:, None] | board_bits)[rows], out=table)
    # All bits set is -1, so one "or" marks the boards that hold a hand's low or high card.
    low_cards = masks & -masks
    for cards in (low_cards, masks ^ low_cards):
        bits, rows = np.unique(cards, return_inverse=True)
        table |= ((bits[:, None] & board_masks != 0) * np.int16(BLOCKED))[rows]
    return table


def pack(cards: Iterable[Card]) -> tuple[int, int]:
    """The key and the mask."""
    key = mask = 0
    for card in cards:
        index = card.index
        key += _KEYS[index]
        mask |= _MASKS[index]
    return key, mask


def strength(cards: Sequence[Card]) -> int:
    """Higher wins. `HAND_CLASSES[strength]` says what the hand is."""
    key, mask = pack(cards)
    if not 5 <= len(cards) <= 7 or mask.bit_count() != len(cards):
        raise ValueError("A hand is five to seven different cards.")
    return look_up(key, mask)


def best_five(cards: Sequence[Card]) -> tuple[Card, ...]:
    """The cards that play, most telling first. Of two equal cards, the earlier is taken."""
    category, ranks = HAND_CLASSES[strength(cards)]
    left = list(cards)
    if category.suited:
        suits = [card.suit for card in cards]
        left = [card for card in cards if suits.count(card.suit) >= 5]
    return tuple(left.pop([card.rank for card in left].index(rank)) for rank in ranks)
