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

from trainer.blackjack.engine import dealer
from trainer.blackjack.engine.hands import (
    AFTER,
    BUST,
    COUNTS,
    HAND_COUNT,
    POINTS,
    Flags,
    Floats,
    Ints,
)
from trainer.blackjack.game.hand import ACE, TEN
from trainer.blackjack.game.rules import Rules
from trainer.core.jit import kernel

STAND, HIT, DOUBLE, HIT_OR_STAND = range(4)
"""A policy gives one of these for each hand. The last takes whichever is worth more."""
BEST_PLAY: Ints = np.full(HAND_COUNT, HIT_OR_STAND, np.int64)
ALWAYS: Flags = np.ones(HAND_COUNT, np.bool_)

_NO_CARD = -1


def _stand_payoffs(blackjack: float) -> Floats:
    payoffs = np.ones((HAND_COUNT, dealer.BUST + 1))
    payoffs[:, : dealer.BLACKJACK] = np.sign(POINTS[:, None] - np.arange(17, 22))
    payoffs[:, dealer.BLACKJACK] = blackjack
    return payoffs


_PAYOFFS_BY_PEEK = {True: _stand_payoffs(0), False: _stand_payoffs(-1)}


class Values(NamedTuple):
    """Arrays over all hands, filled for those that were asked for."""

    stand: Floats
    hit: Floats
    double: Floats
    chosen: Floats


class Deal:
    """An up card, and the shoe without it. The player's hand is still counted in the shoe."""

    def __init__(self, shoe: Ints, up: int, rules: Rules) -> None:
        self.shoe, self.up, self.rules = shoe, up, rules
        self.blackjack_card = {ACE: TEN - 1, TEN: ACE - 1}.get(up, _NO_CARD)
        """The index of the value that would give the dealer blackjack."""
        # Standing is the dear part and needs no policy, so it is priced once for each hand.
        self._stand = np.zeros(HAND_COUNT)
        self._priced = np.zeros(HAND_COUNT, np.bool_)
        self._thinner: dict[int, Deal] = {}

    def without(self, value: int) -> "Deal":
        if value not in self._thinner:
            shoe = self.shoe.copy()
            shoe[value - 1] -= 1
            self._thinner[value] = Deal(shoe, self.up, self.rules)
        return self._thinner[value]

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
        return _spread(self.shoe, start, draws, COUNTS, AFTER)

    def hands_from(self, hand: int, draws: Flags = ALWAYS) -> Ints:
        start = np.zeros(HAND_COUNT)
        start[hand] = 1
        return np.flatnonzero(self.reach(start, draws) > 0)

    def values(self, hands: Ints, policy: Ints = BEST_PLAY) -> Values:
        """`hands` is in rising order, and has every hand that the policy can draw to."""
        new = hands[~self._priced[hands]]
        if len(new):
            outcomes = dealer.dealer_outcomes(self.shoe - COUNTS.take(new, 0), self.up, self.rules)
            payoffs = _PAYOFFS_BY_PEEK[self.rules.peek].take(new, 0)
            self._stand[new], self._priced[new] = np.einsum("ho,ho->h", outcomes, payoffs), True
        peeked = self.blackjack_card if self.rules.peek else _NO_CARD
        drawing = _back_up(self.shoe, hands, self._stand, policy, peeked, COUNTS, AFTER)
        return Values(self._stand, *drawing)


@kernel
def _spread(shoe: Ints, start: Floats, draws: Flags, counts: Ints, after: Ints) -> Floats:
    reach = np.empty(len(start))
    for hand in range(len(start)):
        reach[hand] = start[hand]
    for hand in range(len(reach)):
        if reach[hand] == 0 or not draws[hand]:
            continue
        size = 0
        for card in range(10):
            size += shoe[card] - counts[hand, card]
        each = reach[hand] / max(size, 1)
        for card in range(10):
            if after[hand, card] == BUST:
                break
            reach[after[hand, card]] += each * (shoe[card] - counts[hand, card])
    return reach


@kernel
def _back_up(
    shoe: Ints, hands: Ints, stand: Floats, policy: Ints, peeked: int, counts: Ints, after: Ints
) -> tuple[Floats, Floats, Floats]:
    hit, double, chosen = np.zeros(len(stand)), np.zeros(len(stand)), np.zeros(len(stand))
    for position in range(len(hands) - 1, -1, -1):
        hand = hands[position]
        size, drawn, doubled, busting, busting_peeked = 0, 0.0, 0.0, 0, 0
        for card in range(10):
            left, longer = shoe[card] - counts[hand, card], after[hand, card]
            size += left
            if longer == BUST:
                busting += left
                busting_peeked += left * (card == peeked)
            elif left > 0:
                drawn += left * chosen[longer]
                doubled += left * stand[longer]
        bust = float(busting)
        if peeked != _NO_CARD:
            # A bust counts only in the deals where the hole card makes no blackjack.
            blackjacks = shoe[peeked] - counts[hand, peeked]
            bust -= (busting * blackjacks - busting_peeked) / max(size - 1, 1)
        hit[hand] = (drawn - bust) / max(size, 1)
        double[hand] = 2 * (doubled - bust) / max(size, 1)
        if policy[hand] == HIT_OR_STAND:
            chosen[hand] = max(stand[hand], hit[hand])
        elif policy[hand] == DOUBLE:
            chosen[hand] = double[hand]
        else:
            chosen[hand] = hit[hand] if policy[hand] == HIT else stand[hand]
    return hit, double, chosen
