"""What a call is worth against the estimated ranges, and whether that settles the decision."""

from dataclasses import dataclass
from enum import Enum

import numpy as np

from trainer.core.cards import Card
from trainer.poker.evaluator import (
    BLOCKED,
    CARD_KEYS,
    CARD_MASKS,
    Floats,
    look_up_all,
    pack,
    strength_table,
)
from trainer.poker.live.call_spot import CallSpot
from trainer.poker.ranges import COMBO_KEYS, COMBO_MASKS
from trainer.poker.runouts import Boards, runouts
from trainer.poker.table_cards import unseen_cards

VARIANTS = 3  # the estimate, a tighter one and a looser one
PREFLOP_BOARDS = 2500
MODEL_ERROR = 0.025  # in equity, beyond what the tighter and looser ranges show
KEPT_BEFORE_FLOP, KEPT_AFTER_FLOP = 0.6, 0.75  # of its equity, by a hand that must face more bets
IMPLIED_POTS = 0.75  # won later, at best, each time that the hand wins

_ROOTS, _ROOT_WEIGHTS = np.polynomial.legendre.leggauss(5)  # exact for eight rivals
_TIE_LUCK, _TIE_WEIGHTS = (_ROOTS[:, None] + 1) / 2, _ROOT_WEIGHTS / 2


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
    low = max(float(showdown.min()) / pot - MODEL_ERROR, 0)
    high = min(float(showdown.max()) / pot + MODEL_ERROR, 1)
    return CallValue(
        float(showdown[0]) / pot,
        (low, high),
        float(priced[0]) / pot,
        spot.call / pot,
        (float(priced[0]) - spot.call) / spot.big_blind,
        _finding(spot, pot, float(priced.min()) / pot - MODEL_ERROR, high),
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
    if low * kept * pot > spot.call:
        return Finding.CALL
    if high * (pot + implied) < spot.call:
        return Finding.FOLD
    return Finding.CLOSE if spot.settled else Finding.OPEN


def _winnings(spot: CallSpot, weights: Floats, board_size: int) -> tuple[Floats, float]:
    """The chips that come back after a call, for each variant, and the expected final pot."""
    dealt, beaten, tied = _against_ranges(spot, weights, board_size)
    stays = np.array([rival.stays for rival in spot.rivals])[:, None]
    present = 1 - stays + stays * dealt  # [variant, rival, board]
    # Giving each tied hand a random number, and the pot to the highest, splits ties fairly.
    outdrawn = stays[:, None] * (beaten[:, :, None] + tied[:, :, None] * _TIE_LUCK)
    no_threat = 1 - stays[:, None] + outdrawn  # [variant, rival, luck, board]
    reach = spot.paid + spot.call
    ends = [min(rival.paid + rival.owes, reach) for rival in spot.rivals]
    paid = np.array([reach, *spot.folded, *(rival.paid for rival in spot.rivals)])
    total, pot, below = np.zeros(VARIANTS), 0.0, 0
    for level in sorted({*ends, reach}):
        contests = np.array([end >= level for end in ends])[:, None, None]
        factors = np.where(contests, no_threat, present[:, :, None])
        certain = float((paid.clip(below, level) - below).sum())
        won = certain * factors.prod(axis=1)
        pot += certain
        for place, (rival, end) in enumerate(zip(spot.rivals, ends, strict=True)):
            if (adds := min(end, level) - max(rival.paid, below)) > 0:
                won += adds * outdrawn[:, place] * np.delete(factors, place, axis=1).prod(axis=1)
                pot += adds * rival.stays
        total += won.sum(axis=-1) @ _TIE_WEIGHTS
        below = level
    return total / present.prod(axis=1).sum(axis=-1), pot


def _against_ranges(spot: CallSpot, weights: Floats, size: int) -> tuple[Floats, Floats, Floats]:
    """As [variant, rival, board]: the weight that can be dealt, that you beat, and that you tie."""
    boards = _boards(spot, size)
    key, mask = pack(spot.hand)
    live = np.flatnonzero(COMBO_MASKS & pack([*spot.hand, *spot.board])[1] == 0)
    own = look_up_all(boards.keys + key, boards.masks | mask)
    theirs = strength_table(COMBO_KEYS[live], COMBO_MASKS[live], boards.keys, boards.masks)
    rows = weights[..., live].reshape(-1, len(live)).astype(np.float32)
    dealt, ahead, tied = (
        (rows @ chosen.astype(np.float32)).reshape(*weights.shape[:2], -1).astype(np.float64)
        for chosen in (theirs != BLOCKED, theirs > own, theirs == own)
    )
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
