"""What a range is made of after the flop, in the words that a reason needs."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from trainer.core.cards import ACE, Card
from trainer.poker.evaluation.result import HandKind, KindShare, Response
from trainer.poker.hands.draws import Draw, draws
from trainer.poker.hands.evaluator import Floats, Integers, look_up_all, pack
from trainer.poker.hands.made_hand import Holding, holding
from trainer.poker.ranges.hand_range import COMBO_KEYS, COMBO_MASKS, COMBOS, combo_index

KINDS = tuple(HandKind)
_LEAST_SHARE = 0.005
_MADE = {
    Holding.UNDERPAIR: HandKind.WEAK_PAIR,
    Holding.BOTTOM_PAIR: HandKind.WEAK_PAIR,
    Holding.MIDDLE_PAIR: HandKind.MIDDLE_PAIR,
    Holding.TOP_PAIR: HandKind.TOP_PAIR,
    Holding.OVERPAIR: HandKind.OVERPAIR,
    Holding.TWO_PAIR: HandKind.TWO_PAIR,
    Holding.TRIPS: HandKind.THREE_OF_A_KIND,
    Holding.SET: HandKind.THREE_OF_A_KIND,
    Holding.STRAIGHT: HandKind.STRAIGHT,
    Holding.FLUSH: HandKind.FLUSH,
}


def hand_kind(hand: Sequence[Card], board: Sequence[Card]) -> HandKind:
    if (held := holding(hand, board)) is not Holding.NOTHING:
        return _MADE.get(held, HandKind.FULL_HOUSE)
    drawing = set(draws(hand, board))
    if drawing & {Draw.NUT_FLUSH, Draw.FLUSH}:
        return HandKind.FLUSH_DRAW
    if drawing & {Draw.OPEN_ENDED, Draw.DOUBLE_GUTSHOT, Draw.GUTSHOT}:
        return HandKind.STRAIGHT_DRAW
    return HandKind.ACE_HIGH if max(hand).rank == ACE else HandKind.NOTHING


@lru_cache(maxsize=32)
def hand_kinds(board: tuple[Card, ...]) -> Integers:
    """For each combination, a place in `KINDS`. Those that the board blocks count as nothing."""
    suits = [card.suit for card in board]
    telling = {suit for suit in suits if suits.count(suit) >= (3 if len(board) == 5 else 2)}
    kinds = np.full(len(COMBOS), KINDS.index(HandKind.NOTHING))
    known: dict[tuple[int, ...], int] = {}
    for combo in np.flatnonzero(unblocked(board)):
        hand = COMBOS[combo]
        key = tuple(card.index if card.suit in telling else -card.rank for card in hand)
        if key not in known:
            known[key] = KINDS.index(hand_kind(hand, board))
        kinds[combo] = known[key]
    return kinds


def unblocked(cards: Sequence[Card]) -> Floats:
    """1 for each combination that holds none of the cards, else 0."""
    return np.where(COMBO_MASKS & pack(cards)[1], 0.0, 1.0)


def lead_over(hand: Sequence[Card], board: Sequence[Card]) -> Integers:
    """For each combination: 1 if the hand beats it on this board, -1 if it loses, else 0."""
    key, mask = pack(board)
    live = np.flatnonzero(unblocked(board))
    strengths = np.zeros(len(COMBOS), np.int64)
    strengths[live] = look_up_all(COMBO_KEYS[live] + key, COMBO_MASKS[live] | mask)
    lead: Integers = np.sign(strengths[combo_index(hand)] - strengths)
    return lead


class Opposition:
    """One opposing range as a hand sees it. Every array follows `COMBOS`."""

    def __init__(self, hand: Sequence[Card], board: tuple[Card, ...], weights: Floats) -> None:
        possible = weights * unblocked([*hand, *board])
        self.shares: Floats = possible / possible.sum()
        self._lead, self._kinds = lead_over(hand, board), hand_kinds(board)

    @property
    def ahead(self) -> float:
        """The share that beats the hand now."""
        return float(self.shares[self._lead < 0].sum())

    def kinds(self, part: Floats | float = 1.0) -> tuple[KindShare, ...]:
        """Of that part of each combination, commonest first."""
        totals = np.bincount(self._kinds, self.shares * part, len(KINDS))
        order = np.argsort(-totals, kind="stable")
        return tuple(
            KindShare(KINDS[k], float(totals[k])) for k in order if totals[k] >= _LEAST_SHARE
        )

    def response(self, folds: Floats, raises: Floats, equities: Floats) -> Response:
        """From how often each combination folds and raises, and the equity against it."""
        calling = self.shares * np.maximum(1 - folds - raises, 0)
        return Response(
            float(self.shares @ folds),
            float(self.shares @ raises),
            float(calling @ equities / calling.sum()) if calling.sum() > 1e-6 else None,
            self.kinds((1 - folds) * (self._lead > 0)),
            self.kinds(folds * (self._lead < 0)),
        )
