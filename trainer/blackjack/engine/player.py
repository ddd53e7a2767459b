"""The value of standing, hitting and doubling, for every hand against one up card.

Method: standing is priced from the dealer's outcomes with the hand's cards removed. Hitting is the
average, over the next card, of the longer hand's value, so one pass from long hands to short ones
prices them all.

The hole card is treated as drawn after the player's cards, which changes no chance. Where the
dealer peeks, a value here counts a dealer blackjack as 0. Dividing it by `played(hand)` gives the
EV after the peek, the player's own draw odds included.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from trainer.blackjack.engine import dealer
from trainer.blackjack.engine.hands import (
    AFTER,
    BUST,
    COUNTS,
    EMPTY,
    HAND_COUNT,
    POINTS,
    Flags,
    Floats,
    Ints,
)
from trainer.blackjack.game.hand import ACE, TEN
from trainer.blackjack.game.rules import MAX_HANDS, Rules
from trainer.core.jit import borrowing_kernel, kernel

STAND, HIT, DOUBLE, HIT_OR_STAND = range(4)
"""A policy gives one of these for each hand. The last takes whichever is worth more."""
BEST_PLAY: Ints = np.full(HAND_COUNT, HIT_OR_STAND, np.int64)
ALWAYS: Flags = np.ones(HAND_COUNT, np.bool_)

_NO_CARD = -1
_REACHED, _DOUBLED_TO = 1, 3
_HELD = COUNTS.astype(np.float64)
_CARDS_ELSEWHERE = np.eye(10)[:, None] * np.arange(1, 2 * MAX_HANDS + 1)[:, None]


def _stand_payoffs(blackjack: float) -> Floats:
    payoffs = np.ones((HAND_COUNT, dealer.OUTCOMES))
    payoffs[:, : dealer.BLACKJACK] = np.sign(POINTS[:, None] - np.arange(17, 22))
    payoffs[:, dealer.BLACKJACK] = blackjack
    return payoffs


_PAYOFFS_BY_PEEK = {True: _stand_payoffs(0), False: _stand_payoffs(-1)}


class Values(NamedTuple):
    """Arrays over all hands. Only the places of those that were asked for mean anything."""

    stand: Floats
    chosen: Floats
    hit: Floats
    double: Floats


class Deal:
    """An up card, and the shoe without it. The player's hand is still counted in the shoe."""

    def __init__(self, shoe: ArrayLike, up: int, rules: Rules) -> None:
        self.shoe, self.up, self.rules = np.array(shoe, np.float64), up, rules
        self.blackjack_card = {ACE: TEN - 1, TEN: ACE - 1}.get(up, _NO_CARD)
        """The index of the value that would give the dealer blackjack."""
        self._peeked = self.blackjack_card if rules.peek else _NO_CARD
        self._ways = dealer.ways_to_finish(up, rules.hit_soft_17)
        self._payoffs = _PAYOFFS_BY_PEEK[rules.peek]
        # Standing is the dear part and needs no policy, so it is priced once for each hand.
        self._stand = np.full((HAND_COUNT, 1), np.nan)
        self._split_stands: dict[tuple[int, int], tuple[Ints, Floats]] = {}

    def dealer_blackjack(self, hands: Ints) -> Floats:
        if self.blackjack_card == _NO_CARD:
            return np.zeros(len(hands))
        left = self.shoe - COUNTS[hands]
        chance: Floats = left[:, self.blackjack_card] / np.maximum(left.sum(axis=1), 1)
        return chance

    def played(self, hands: Ints) -> Floats:
        """The chance that the hand is played out, and not ended by the peek."""
        return 1 - self.dealer_blackjack(hands) * self.rules.peek

    def surrender(self, hands: Ints) -> Floats:
        blackjack = self.dealer_blackjack(hands)
        loss = 0.5 if self.rules.surrender.is_early_against(self.up) else 0.5 + 0.5 * blackjack
        return blackjack * self.rules.peek - loss

    def reach(self, start: Floats, draws: Flags = ALWAYS) -> Floats:
        """The chance of holding each hand, from `start`, when the hands in `draws` take a card."""
        return _spread(self.shoe, start.copy(), draws, _HELD, AFTER)

    def hands_from(self, hand: int) -> Ints:
        return _grow(self.shoe, hand, BEST_PLAY, _HELD, AFTER)[0]

    def values(self, hands: Ints, policy: Ints = BEST_PLAY) -> Values:
        """`hands` is in rising order, and has every hand that the policy can draw to."""
        shoes, found = self.shoe[None], np.zeros((3, HAND_COUNT, 1))
        dealer.fill_expected(self._stand, shoes, hands, _HELD, self._payoffs, self._ways)
        _back_up(found, shoes, hands, self._stand, policy, self._peeked, _HELD, AFTER)
        return Values(self._stand[:, 0], *found[..., 0])

    def split_values(self, pair: int, policy: Ints, count: int) -> Floats:
        """[hand, k]: the value under a fixed policy, when k + 1 cards of the pair are elsewhere.

        Only the hands that grow from one more such card are filled.
        """
        shoes = self.shoe - _CARDS_ELSEWHERE[pair - 1, :count]
        hands, standing = _grow(shoes[0], AFTER[EMPTY, pair - 1], policy, _HELD, AFTER)
        stand, found = np.full((HAND_COUNT, count), np.nan), np.empty((1, HAND_COUNT, count))
        if known := self._split_stands.get((pair, count)):
            stand[known[0]] = known[1]
        dealer.fill_expected(stand, shoes, standing, _HELD, self._payoffs, self._ways)
        self._split_stands[pair, count] = standing, stand.take(standing, axis=0)
        _back_up(found, shoes, hands, stand, policy, self._peeked, _HELD, AFTER)
        values: Floats = found[0]
        return values


@kernel
def _grow(shoe: Floats, first: int, policy: Ints, held: Floats, after: Ints) -> tuple[Ints, Ints]:
    """The hands that the policy can come to, and those of them that may have to stand."""
    marks = np.zeros(len(policy), np.int64)
    hands, standing = np.empty(len(policy), np.int64), np.empty(len(policy), np.int64)
    marks[first], count, stands = _REACHED, 0, 0
    for hand in range(first, len(policy)):
        if not marks[hand]:
            continue
        hands[count], standing[stands] = hand, hand
        count += 1
        stands += policy[hand] == STAND or marks[hand] == _DOUBLED_TO
        for card in range(10 * (policy[hand] != STAND)):
            longer = after[hand, card]
            if longer == BUST:
                break
            if shoe[card] > held[hand, card]:
                marks[longer] |= _DOUBLED_TO if policy[hand] == DOUBLE else _REACHED
    return hands[:count], standing[:stands]


@kernel
def _spread(shoe: Floats, reach: Floats, draws: Flags, held: Floats, after: Ints) -> Floats:
    for hand in range(len(reach)):
        if reach[hand] == 0 or not draws[hand]:
            continue
        size = 0.0
        for card in range(10):
            size += shoe[card] - held[hand, card]
        each = reach[hand] / max(size, 1)
        for card in range(10):
            if after[hand, card] == BUST:
                break
            reach[after[hand, card]] += each * (shoe[card] - held[hand, card])
    return reach


@borrowing_kernel
def _back_up(
    found: Floats,
    shoes: Floats,
    hands: Ints,
    stand: Floats,
    policy: Ints,
    peeked: int,
    held: Floats,
    after: Ints,
) -> None:
    """Fills `found[0, hand, shoe]` with the policy's value. Two more planes, if there are any, get
    the values of hitting and doubling."""
    prices_all = len(found) > 1
    for position in range(len(hands) - 1, -1, -1):
        hand = hands[position]
        play = policy[hand]
        for shoe in range(len(shoes)):
            if play == STAND and not prices_all:
                found[0, hand, shoe] = stand[hand, shoe]
                continue
            size, drawn, doubled, busting, busting_peeked = 0.0, 0.0, 0.0, 0.0, 0.0
            for card in range(10):
                left, longer = shoes[shoe, card] - held[hand, card], after[hand, card]
                size += left
                if longer == BUST:
                    busting += left
                    busting_peeked += left * (card == peeked)
                elif left > 0:
                    drawn += left * found[0, longer, shoe]
                    doubled += left * stand[longer, shoe]
            if peeked != _NO_CARD:
                # A bust counts only in the deals where the hole card makes no blackjack.
                blackjacks = shoes[shoe, peeked] - held[hand, peeked]
                busting -= (busting * blackjacks - busting_peeked) / max(size - 1, 1)
            hit, double = (drawn - busting) / max(size, 1), 2 * (doubled - busting) / max(size, 1)
            if prices_all:
                found[1, hand, shoe], found[2, hand, shoe] = hit, double
            if play == HIT_OR_STAND:
                found[0, hand, shoe] = max(stand[hand, shoe], hit)
            elif play == DOUBLE:
                found[0, hand, shoe] = double
            else:
                found[0, hand, shoe] = hit if play == HIT else stand[hand, shoe]
