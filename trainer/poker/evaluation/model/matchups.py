"""How a hand, or each group of hands, fares against each opposing one."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from trainer.core.jit import kernel
from trainer.poker.evaluation.model.groups import GROUPS
from trainer.poker.evaluation.model.outlook import BANDS, Shorts, ShowdownOutlook
from trainer.poker.hands.evaluator import BLOCKED, Floats, Integers
from trainer.poker.ranges.hand_range import COMBO_MASKS

Singles = NDArray[np.float32]

WINS, PAID, WEAK, MEETS = 0, BANDS, 2 * BANDS, 2 * BANDS + 1
"""The rows of what a hand needs to know of an opposing one. Each is a chance:

WINS + band  it wins, given that it ends in that band.
PAID + band  it wins, and the opposing hand ends in that band.
WEAK         the opposing hand ends in the lowest band.
MEETS        the two can be dealt together. Groups always can, and lack this row.
"""

_TINY = 1e-30


class Matchups(NamedTuple):
    rows: Singles  # by opposing hand or group, row, and own hand or group
    bands: Singles  # by band, and own hand or group: the chance of ending there


def hand_matchups(view: ShowdownOutlook, own: int) -> Matchups:
    """One hand against each of the 1,326. The rows of a hand that it blocks are 0."""
    counts = np.zeros((MEETS + 1, len(COMBO_MASKS)))
    _count_for_hand(view.strengths, view.bands, view.ties, own, counts)
    counts *= (COMBO_MASKS & COMBO_MASKS[own] == 0) / counts[MEETS].clip(1)
    bands = np.bincount(view.bands[view.strengths[:, own] != BLOCKED, own], minlength=BANDS)
    chances = (bands / bands.sum())[:, None]
    counts[WINS:PAID] /= chances + _TINY
    return Matchups(counts.T[:, :, None].astype(np.float32), chances.astype(np.float32))


def group_matchups(view: ShowdownOutlook, groups: Integers, pool: Floats) -> Matchups:
    """Hands count by their weight in `pool`. They are blocked by the board, not by each other."""
    wins, dealt = np.zeros((BANDS, GROUPS, GROUPS)), np.zeros((len(view.ties), BANDS, GROUPS))
    _count_for_groups(view.strengths, view.order, view.bands, view.ties, groups, pool, wins, dealt)
    present = dealt.sum(axis=1)
    bands = dealt.sum(axis=0) / (present.sum(axis=0) + _TINY)
    # Not a matrix product: its threads stall for long when the processor is busy.
    wins /= np.einsum("ra,rb->ab", present, present) + _TINY
    rows = np.zeros((GROUPS, MEETS, GROUPS), np.float32)
    rows[:, WINS:PAID] = (wins / (bands[:, :, None] + _TINY)).transpose(2, 0, 1)
    rows[:, PAID:WEAK] = (bands[:, :, None] - wins).transpose(1, 0, 2)
    rows[:, WEAK] = bands[0, :, None]
    return Matchups(rows, bands.astype(np.float32))


@kernel
def _count_for_hand(
    strengths: Shorts, bands: Shorts, ties: Floats, own: int, counts: Floats
) -> None:
    """Method: compare the hand with every other on each run-out that both allow."""
    for runout in range(len(ties)):
        level, band = strengths[runout, own], bands[runout, own]
        for hand in range(strengths.shape[1] if level != BLOCKED else 0):
            theirs = strengths[runout, hand]
            if theirs != BLOCKED:
                won = (level > theirs) + (level == theirs) * ties[runout]
                counts[MEETS, hand] += 1
                counts[WINS + band, hand] += won
                counts[PAID + bands[runout, hand], hand] += won
                counts[WEAK, hand] += bands[runout, hand] == 0


@kernel
def _count_for_groups(
    strengths: Shorts,
    order: Shorts,
    bands: Shorts,
    ties: Floats,
    groups: Integers,
    pool: Floats,
    wins: Floats,
    dealt: Floats,
) -> None:
    """Method: walk up each run-out's hands, keeping each group's weight that lies below."""
    count, below, tied = len(pool), np.zeros(GROUPS), np.zeros(GROUPS)
    for runout in range(len(ties)):
        below[:] = 0
        start, tie = 0, ties[runout]
        while start < count:
            level, end = strengths[runout, order[runout, start]], start
            tied[:] = 0
            while end < count and strengths[runout, order[runout, end]] == level:
                hand = order[runout, end]
                tied[groups[hand]] += pool[hand] * (level != BLOCKED)
                end += 1
            band = bands[runout, order[runout, start]]
            for group in range(GROUPS):
                weight = tied[group]
                if weight > 0:
                    dealt[runout, band, group] += weight
                    for other in range(GROUPS):
                        wins[band, group, other] += weight * (below[other] + tie * tied[other])
            for group in range(GROUPS):
                below[group] += tied[group]
            start = end
