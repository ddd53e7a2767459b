"""What a call is worth against the estimated ranges, and whether that settles the decision."""

from collections import defaultdict
from dataclasses import dataclass
from enum import Enum
from functools import cache

import numpy as np

from trainer.core.cards import Card
from trainer.poker.evaluation.call_spot import CallSpot
from trainer.poker.hands.evaluator import (
    BLOCKED,
    CARD_KEYS,
    CARD_MASKS,
    Floats,
    look_up_all,
    pack,
    strength_table,
)
from trainer.poker.hands.runouts import Boards, runouts
from trainer.poker.hands.table_cards import unseen_cards
from trainer.poker.ranges.hand_range import COMBO_KEYS, COMBO_MASKS

VARIANTS = 3  # the estimate, a tighter one and a looser one
PREFLOP_BOARDS = 1500
MODEL_ERROR = 0.025  # in equity, beyond what the tighter and looser ranges show
SAMPLING_ERROR = 0.015  # more, before the flop
KEPT_BEFORE_FLOP, KEPT_AFTER_FLOP = 0.6, 0.75  # of its equity, by a hand that must face more bets
IMPLIED_POTS = 0.75  # won later, at best, each time that the hand wins


class Finding(Enum):
    CALL = "call"
    FOLD = "fold"
    CLOSE = "close"  # nothing follows, and the estimate's noise covers both plays
    OPEN = "open"  # later betting could turn it either way, or there is no price


@dataclass(frozen=True)
class CallValue:
    """Amounts are in big blinds."""

    equity: float  # at showdown
    equity_span: tuple[float, float]
    priced_equity: float  # with no credit for a river that the call has not paid for
    needed: float
    ev: float  # of calling, over folding
    finding: Finding


def value_call(spot: CallSpot) -> CallValue:
    """Method: on each board the rivals' hands are taken as independent, and each pot is priced.

    After the flop that is exact against one rival. Before it, the boards are a fixed sample.
    """
    weights = np.array([[rival.weights(v) for rival in spot.rivals] for v in range(VARIANTS)])
    showdown, pot = _winnings(spot, weights, 5)
    priced = showdown
    if len(spot.board) == 3 and spot.behind:
        priced = np.minimum(showdown, _winnings(spot, weights, 4)[0])
    error = MODEL_ERROR + (0 if spot.board else SAMPLING_ERROR)
    low = max(float(showdown.min()) / pot - error, 0)
    high = min(float(showdown.max()) / pot + error, 1)
    return CallValue(
        float(showdown[0]) / pot,
        (low, high),
        float(priced[0]) / pot,
        spot.call / pot,
        (float(priced[0]) - spot.call) / spot.big_blind,
        _finding(spot, pot, float(priced.min()) / pot - error, high),
    )


def _finding(spot: CallSpot, pot: float, low: float, high: float) -> Finding:
    """A play must win on the assumptions that are worst for it."""
    if not spot.call or not spot.is_raised:
        return Finding.OPEN
    kept, implied = 1.0, 0.0
    if spot.behind and not spot.settled:
        kept = KEPT_AFTER_FLOP if spot.board else KEPT_BEFORE_FLOP
        if len(spot.board) < 5:
            implied = min(spot.behind, pot * IMPLIED_POTS * (1 if spot.board else 2))
    if low * kept * pot * (1 - spot.rake) > spot.call:
        return Finding.CALL
    if high * (pot + implied) < spot.call:
        return Finding.FOLD
    return Finding.CLOSE if spot.settled else Finding.OPEN


def _winnings(spot: CallSpot, weights: Floats, board_size: int) -> tuple[Floats, float]:
    """The chips that come back after a call, for each variant, and the expected final pot."""
    dealt, beaten, tied = _against_ranges(spot, weights, board_size)
    stays = np.array([rival.stays for rival in spot.rivals])[:, None]
    present = 1 - stays + stays * dealt  # [variant, rival, board]
    luck, luck_weights = _tie_breaks(len(spot.rivals) if spot.board else 3)
    outdrawn = (stays * beaten)[:, :, None] + (stays * tied)[:, :, None] * luck[:, None]
    no_threat = 1 - stays[:, None] + outdrawn  # [variant, rival, luck, board]
    reach = spot.paid + spot.call
    ends = [min(rival.paid + rival.owes, reach) for rival in spot.rivals]
    paid = np.array([reach, *spot.folded, *(rival.paid for rival in spot.rivals)])
    total, pot, below = np.zeros(VARIANTS), 0.0, 0
    for level in sorted({*ends, reach}):
        certain = float((paid.clip(below, level) - below).sum())
        pot += certain
        # The chance of winning this layer, and that chance times the layer's size.
        wins = np.ones_like(no_threat[:, 0])
        won = certain * wins
        for place, (rival, end) in enumerate(zip(spot.rivals, ends, strict=True)):
            factor = no_threat[:, place] if end >= level else present[:, place, None]
            won *= factor
            if (adds := min(end, level) - max(rival.paid, below)) > 0:
                won += adds * outdrawn[:, place] * wins
                pot += adds * rival.stays
            wins *= factor
        total += won.sum(axis=-1) @ luck_weights
        below = level
    return total / present.prod(axis=1).sum(axis=-1), pot


@cache
def _tie_breaks(rivals: int) -> tuple[Floats, Floats]:
    """A tie is split fairly if each hand draws a number from 0 to 1 and the highest wins.

    These points and weights integrate over your own number, exactly for that many rivals.
    """
    roots, weights = np.polynomial.legendre.leggauss(rivals // 2 + 1)
    return (roots + 1) / 2, weights / 2


def _against_ranges(spot: CallSpot, weights: Floats, size: int) -> tuple[Floats, Floats, Floats]:
    """As [variant, rival, board]: the weight that can be dealt, that you beat, and that you tie."""
    boards = _boards(spot, size)
    key, mask = pack(spot.hand)
    live = np.flatnonzero(COMBO_MASKS & pack([*spot.hand, *spot.board])[1] == 0)
    # Hands that every range weighs alike are counted together, which saves most of the products.
    alike: defaultdict[bytes, list[int]] = defaultdict(list)
    for combo, column in zip(live.tolist(), weights.T[live], strict=True):
        alike[column.tobytes()].append(combo)
    order = np.concatenate(list(alike.values()))
    own = look_up_all(boards.keys + key, boards.masks | mask)
    theirs = strength_table(COMBO_KEYS[order], COMBO_MASKS[order], boards.keys, boards.masks)
    outcomes = np.stack([theirs != BLOCKED, theirs > own, theirs == own], axis=1).view(np.uint8)
    groups = np.split(outcomes, np.cumsum([len(group) for group in alike.values()])[:-1])
    counts = np.array([group.sum(axis=0, dtype=np.int16) for group in groups], np.float32)
    rows = weights[..., [group[0] for group in alike.values()]].astype(np.float32)
    # Not a matrix product: its threads stall for long when the processor is busy.
    dealt, ahead, tied = np.einsum("vrg,gob->ovrb", rows, counts).astype(np.float64)
    usual = dealt.mean(axis=-1, keepdims=True)
    return dealt / usual, (dealt - ahead - tied).clip(0) / usual, tied / usual


def _boards(spot: CallSpot, size: int) -> Boards:
    deck: tuple[Card, ...] = unseen_cards(spot.hand, spot.board)
    if spot.board:
        return runouts(spot.board, deck, size)
    # Each shuffle is cut into ten boards, so every card comes equally often. The seed is fixed
    # because the same spot must get the same grade.
    shuffles = np.random.RandomState(0).random_sample((PREFLOP_BOARDS // 10, len(deck)))
    cards = np.array([card.index for card in deck])[shuffles.argsort(axis=1)].reshape(-1, 5)
    return Boards(CARD_KEYS[cards].sum(axis=1), CARD_MASKS[cards].sum(axis=1), np.ones(len(cards)))
