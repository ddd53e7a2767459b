"""Random deals from ranges that get in each other's way."""

import numpy as np

from trainer.core.jit import kernel
from trainer.poker.hands.evaluator import Floats, Integers

_BLOCK = 64  # choices summed at a time, so that the search can skip whole blocks


@kernel
def draw_in_turn(
    masks: Integers,
    steps: Integers,
    starts: Integers,
    uniforms: Floats,
    picks: Integers,
    weights: Floats,
) -> None:
    """Fill `picks[seat, deal]`, and scale each deal's weight. Seats' choices lie end to end.

    Method: each seat draws from what the earlier seats left. That favours the deals that leave
    little, so a deal is weighted by how much each seat could draw from, which cancels the bias
    exactly. Redrawing after a clash would be unbiased too, but can take for ever.
    """
    block_sums = np.empty(len(masks) // _BLOCK + 1, np.int64)
    for deal in range(len(weights)):
        used = 0
        for seat in range(len(starts) - 1):
            first, end, left = starts[seat], starts[seat + 1], 0
            for block in range((end - first + _BLOCK - 1) // _BLOCK):
                start, free = first + block * _BLOCK, 0
                # With unsigned indices and no branch, this loop is vectorised.
                for i in range(np.uint64(start), np.uint64(min(start + _BLOCK, end))):
                    free += steps[i] & -np.int64(masks[i] & used == 0)
                block_sums[block] = free
                left += free
            weights[deal] *= left
            if left == 0:
                break
            target, block = min(int(uniforms[deal, seat] * left), left - 1), 0
            while target >= block_sums[block]:
                target -= block_sums[block]
                block += 1
            pick = first + block * _BLOCK - 1
            while target >= 0:
                pick += 1
                target -= steps[pick] & -np.int64(masks[pick] & used == 0)
            picks[seat, deal] = pick
            used |= masks[pick]
