"""The outs audit: from counted outs to the true price of a call, against a range."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from trainer.core.cards import Card
from trainer.core.errors import ImpossibleInputError
from trainer.core.words import _
from trainer.poker.audit.chain import Chain, FearedCard, Mark, RatedOut
from trainer.poker.audit.outs import Standing, textbook_outs, what_it_makes
from trainer.poker.audit.spot import Spot
from trainer.poker.audit.verdicts import AuditVerdict, verdicts
from trainer.poker.hands.draws import Draw, draws
from trainer.poker.hands.evaluator import (
    BLOCKED,
    CARD_MASKS,
    Floats,
    Integers,
    look_up_all,
    pack,
    strength_table,
)
from trainer.poker.hands.hand_classes import HAND_CLASSES, Category
from trainer.poker.hands.made_hand import category_phrase, made_hand
from trainer.poker.hands.runouts import Boards, runouts
from trainer.poker.hands.table_cards import require_flop, unseen_cards
from trainer.poker.ranges.deals import unblocked
from trainer.poker.ranges.hand_range import COMBO_KEYS, COMBO_MASKS, Range

CLEAN_FROM = 0.9  # the share of the range that a clean out puts you ahead of
FEARED_FROM = 0.1  # the share of the range that a feared card loses you

_CATEGORY_OF = np.array([hand.category for hand in HAND_CLASSES])
_BACKDOORS = {
    Draw.BACKDOOR_FLUSH: (Category.FLUSH, Category.STRAIGHT_FLUSH),
    Draw.BACKDOOR_STRAIGHT: (Category.STRAIGHT,),
}


@dataclass(frozen=True)
class Audit:
    chain: Chain
    verdicts: tuple[AuditVerdict, ...]


@dataclass(frozen=True)
class _Showdowns:
    """Your hand against every hand of the range, on each of some boards."""

    boards: Boards
    own: NDArray[np.int16]  # [board]
    theirs: NDArray[np.int16]  # [hand, board]
    steps: Integers  # [hand]

    def weight(self, chosen: NDArray[np.bool_]) -> Floats:
        """For each board, the weight of the chosen hands."""
        total: Floats = np.einsum("hb,h->b", chosen, self.steps.astype(np.float64))
        return total

    @cached_property
    def dealt(self) -> Floats:
        return self.weight(self.theirs != BLOCKED)

    @cached_property
    def lost(self) -> Floats:
        return self.weight(self.theirs > self.own)

    @cached_property
    def tied(self) -> Floats:
        return self.weight(self.theirs == self.own)

    @cached_property
    def won(self) -> Floats:
        """A tie counts half."""
        return self.dealt - self.lost - self.tied / 2

    @property
    def share(self) -> float:
        return float(self.won.sum() / self.dealt.sum())

    def share_on(self, board: int) -> float:
        return float(self.won[board] / self.dealt[board])

    def usual_winner(self, board: int) -> str:
        """The category that most often beats you there. Empty when you win outright."""
        winners = self.theirs[:, board] > self.own[board]
        if not winners.any():
            return _("the same hand") if self.tied[board] else ""
        usual = _heaviest(_CATEGORY_OF[self.theirs[winners, board]], self.steps[winners])
        if usual != _CATEGORY_OF[self.own[board]]:
            return category_phrase(usual)
        if usual == Category.HIGH_CARD:
            return _("a higher card")
        return _("a better {hand}").format(hand=usual.label)


def _heaviest(categories: Integers, weights: Integers | Floats) -> Category:
    return Category(int(np.bincount(categories, weights).argmax()))


def audit_outs(spot: Spot, opponent: Range | None = None) -> Audit:
    """Without a range, the opponent holds the spot's known hand. A range takes its place."""
    require_flop(spot.hand, spot.board)
    if opponent is None:
        if spot.against is None:
            raise ImpossibleInputError(_("The audit needs the opponent's hand or range."))
        opponent = Range.of_hand(spot.against)
    live = unblocked(opponent, [*spot.hand, *spot.board], _("The opponent's range"))
    always_held = int(np.bitwise_and.reduce(COMBO_MASKS[live.combos]))
    deck = [c for c in unseen_cards(spot.hand, spot.board) if not CARD_MASKS[c.index] & always_held]

    sizes = len(spot.board), min(5, len(spot.board) + 1), 5
    played = {size: _play(spot, live, deck, size) for size in set(sizes)}
    now, after, final = (played[size] for size in sizes)
    standing = Standing.LEVEL
    if now.lost[0] > now.dealt[0] / 2:
        standing = Standing.BEHIND
    elif now.lost[0] + now.tied[0] < now.dealt[0] / 2:
        standing = Standing.AHEAD

    textbook: list[Card] = []
    outs: list[RatedOut] = []
    feared: list[FearedCard] = []
    if spot.cards_to_come:
        textbook = [card for card in textbook_outs(spot.hand, spot.board) if card in deck]
        if now.share < 1:
            outs = _direct_outs(spot, deck, textbook, now, after)
            outs += _backdoor_outs(spot, deck, outs, final)
        if standing is not Standing.BEHIND:
            feared = [
                FearedCard(card, after.share_on(i), after.usual_winner(i))
                for i, card in enumerate(deck)
                if now.share - after.share_on(i) >= FEARED_FROM
            ]
    chain = Chain(
        spot=spot,
        opponent=live,
        made=made_hand(spot.hand, spot.board),
        draws=draws(spot.hand, spot.board),
        standing=standing,
        lead_now=now.share,
        unseen=len(deck),
        textbook_outs=tuple(textbook),
        outs=tuple(sorted(outs, key=lambda out: (list(Mark).index(out.mark), -out.worth))),
        feared=tuple(sorted(feared, key=lambda card: card.lead_after)),
        lead_after_next_card=after.share,
        equity=final.share,
    )
    return Audit(chain, verdicts(chain))


def _play(spot: Spot, live: Range, deck: Sequence[Card], size: int) -> _Showdowns:
    boards = runouts(spot.board, deck, size)
    key, mask = pack(spot.hand)
    keys, masks = COMBO_KEYS[live.combos], COMBO_MASKS[live.combos]
    return _Showdowns(
        boards,
        look_up_all(boards.keys + key, boards.masks | mask),
        strength_table(keys, masks, boards.keys, boards.masks),
        live.steps[live.combos],
    )


def _direct_outs(
    spot: Spot, deck: Sequence[Card], textbook: Sequence[Card], now: _Showdowns, after: _Showdowns
) -> list[RatedOut]:
    """The textbook outs, and any other card that overtakes most of the hands now ahead of you."""
    ahead_of_you = (now.theirs > now.own) & (after.theirs != BLOCKED)
    overtaken = after.weight(ahead_of_you & (after.theirs < after.own))
    overtakes = overtaken > after.weight(ahead_of_you) / 2
    return [
        RatedOut(
            card,
            Mark.CLEAN if after.share_on(i) >= CLEAN_FROM else Mark.TAINTED,
            after.share_on(i),
            what_it_makes(spot.hand, spot.board, card),
            after.usual_winner(i),
        )
        for i, card in enumerate(deck)
        if card in textbook or (overtakes[i] and after.share_on(i) > 0.5)
    ]


def _backdoor_outs(
    spot: Spot, deck: Sequence[Card], direct: Sequence[RatedOut], final: _Showdowns
) -> list[RatedOut]:
    """Turn cards that start a winning runner-runner, leaving out runouts that hold a direct out.

    One out is in `len(deck) - 1` runouts, and each runout is shared between its two cards.
    """
    completes = [made for d in draws(spot.hand, spot.board) for made in _BACKDOORS.get(d, ())]
    categories, masks = _CATEGORY_OF[final.own], final.boards.masks
    counted = (
        np.isin(categories, completes)
        & (masks & pack(out.card for out in direct)[1] == 0)
        & (final.own > look_up_all(final.boards.keys, masks))
    )
    worths = counted * final.won / np.maximum(final.dealt, 1) / (2 * (len(deck) - 1))
    found = []
    for card in deck:
        own = worths * (masks & CARD_MASKS[card.index] != 0)
        if own.any():
            makes = _("a {hand} draw").format(hand=_heaviest(categories, own).label)
            found.append(RatedOut(card, Mark.BACKDOOR, float(own.sum()), makes, ""))
    return found
