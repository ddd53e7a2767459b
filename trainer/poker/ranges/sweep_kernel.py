"""Many hands against a whole range, on many boards, in time linear in the hands."""

import numpy as np

from trainer.core.jit import kernel
from trainer.poker.hands.evaluator import Floats, Integers
from trainer.poker.hands.evaluator_kernel import compiled_look_up
from trainer.poker.hands.runouts import Boards
from trainer.poker.ranges.hand_range import COMBO_CARDS, COMBO_KEYS, COMBO_MASKS, Range

# One integer carries a hand through the sort. From the lowest bit: its place in the list (11
# bits), its two cards (6 each), the opponent's weight on it (20), and its strength (7 + 6).
_CARD_1, _CARD_2, _WEIGHT, _STRENGTH_LOW, _STRENGTH_HIGH = 11, 17, 23, 43, 50


class Sweep:
    """Plays `combos` against `opponent`. They must include the opponent's own combinations."""

    def __init__(self, combos: Integers, opponent: Range) -> None:
        first, second = COMBO_CARDS[combos].T
        tags = np.arange(len(combos)) | first << _CARD_1 | second << _CARD_2
        self._tags = tags | opponent.steps[combos] << _WEIGHT
        self._keys, self._masks = COMBO_KEYS[combos], COMBO_MASKS[combos]

    def over(self, boards: Boards) -> Floats:
        """For each hand, summed over the boards: the weight it beats, and that it beats or ties."""
        totals = np.zeros((2, len(self._tags)))
        ranked, spare = np.empty((2, len(self._tags)), np.int64)
        _sweep(*boards, self._keys, self._masks, self._tags, ranked, spare, *totals)
        return totals


@kernel
def _sweep(
    board_keys: Integers,
    board_masks: Integers,
    board_weights: Floats,
    keys: Integers,
    masks: Integers,
    tags: Integers,
    ranked: Integers,
    spare: Integers,
    beaten: Floats,
    beaten_or_tied: Floats,
) -> None:
    """Method: rank each hand once, radix-sort, and walk upwards with a running total.

    A total for each card takes away the opponent's hands that share it. The hand itself shares
    both cards and is taken away twice, so it is put back once. Masked and unsigned indices spare
    numba a check for negative ones.
    """
    sums = np.empty(256, np.int64)
    by_card, high_starts, low_starts = sums[:64], sums[64:128], sums[128:]
    for board in range(len(board_keys)):
        key, mask, weight = board_keys[board], board_masks[board], board_weights[board]
        for i in range(len(sums)):
            sums[i] = 0
        live = 0
        for i in range(len(keys)):
            if masks[i] & mask == 0:
                value = np.int64(compiled_look_up(keys[i] + key, masks[i] | mask))
                ranked[np.uint64(live)] = value << _STRENGTH_LOW | tags[i]
                low_starts[value & 127] += 1
                high_starts[value >> 7 & 63] += 1
                live += 1

        low = high = 0
        for i in range(128):
            low_starts[i], low = low, low + low_starts[i]
        for i in range(64):
            high_starts[i], high = high, high + high_starts[i]
        for i in range(live):
            hand = ranked[i]
            place = low_starts[hand >> _STRENGTH_LOW & 127]
            low_starts[hand >> _STRENGTH_LOW & 127] = place + 1
            spare[np.uint64(place)] = hand
        for i in range(live):
            hand = spare[i]
            place = high_starts[hand >> _STRENGTH_HIGH & 63]
            high_starts[hand >> _STRENGTH_HIGH & 63] = place + 1
            ranked[np.uint64(place)] = hand

        total = start = 0
        while start < live:
            end, level = start, ranked[np.uint64(start)] >> _STRENGTH_LOW
            while end < live and ranked[np.uint64(end)] >> _STRENGTH_LOW == level:
                hand = ranked[np.uint64(end)]
                clash = by_card[hand >> _CARD_1 & 63] + by_card[hand >> _CARD_2 & 63]
                beaten[hand & 0x7FF] += weight * (total - clash)
                end += 1
            for i in range(start, end):
                hand = ranked[np.uint64(i)]
                own = hand >> _WEIGHT & 0xFFFFF
                total += own
                by_card[hand >> _CARD_1 & 63] += own
                by_card[hand >> _CARD_2 & 63] += own
            for i in range(start, end):
                hand = ranked[np.uint64(i)]
                clash = by_card[hand >> _CARD_1 & 63] + by_card[hand >> _CARD_2 & 63]
                own = hand >> _WEIGHT & 0xFFFFF
                beaten_or_tied[hand & 0x7FF] += weight * (total - clash + own)
            start = end
