"""The evaluator for other kernels to call, and a count of every hand in the deck."""

from math import comb

import numpy as np

from trainer.core.jit import kernel
from trainer.poker.hands.evaluator import CARD_KEYS, CARD_MASKS, Integers, look_up
from trainer.poker.hands.hand_classes import HAND_CLASSES
from trainer.poker.hands.runouts import subset_sums

compiled_look_up = kernel(look_up)


def count_hands(size: int) -> Integers:
    """How many hands of five, six or seven cards have each strength.

    Method: join each choice of the three highest cards to every choice of cards below them.
    """
    counts = np.zeros(len(HAND_CLASSES), np.int64)
    low_keys, low_masks = subset_sums(CARD_KEYS, size - 3), subset_sums(CARD_MASKS, size - 3)
    for third in range(size - 3, 50):
        below = comb(third, size - 3)
        high_keys = CARD_KEYS[third] + subset_sums(CARD_KEYS[third + 1 :], 2)
        high_masks = CARD_MASKS[third] + subset_sums(CARD_MASKS[third + 1 :], 2)
        _count(high_keys, high_masks, low_keys[:below], low_masks[:below], counts)
    return counts


@kernel
def _count(
    high_keys: Integers, high_masks: Integers, keys: Integers, masks: Integers, counts: Integers
) -> None:
    for high in range(len(high_keys)):
        key, mask = high_keys[high], high_masks[high]
        for low in range(len(keys)):
            counts[compiled_look_up(key + keys[low], mask | masks[low])] += 1
