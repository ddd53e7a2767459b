"""Blackjack from an endless deck, with each casino rule a switch, played for the best EV.

Method: a way to play a hand is an array [dealer's final total, amount won]. With an endless deck,
split hands are independent once the dealer's total is given, so their arrays convolve. That makes
the win, push and lose shares of a whole round exact, as well as its EV.
"""

from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from trainer.blackjack.game.hand import ACE, TEN
from trainer.blackjack.game.rules import MAX_HANDS
from trainer.theory.classroom import BUST, CARDS, DEALER_STANDS, FINALS, card_chance

Results: TypeAlias = NDArray[np.float64]

_MOST = 2 * MAX_HANDS
_AMOUNTS = np.arange(-_MOST, _MOST + 1)


@dataclass(frozen=True)
class EndlessRules:
    soft_aces: bool = False
    bonus: float | None = None
    """What a blackjack pays. With it the dealer peeks; without it, 21 is just 21."""
    doubling: bool = False
    splitting: bool = False
    """To four hands, with doubling after it. Aces split once and take one card."""
    surrender: bool = False
    hit_soft_17: bool = False


class Outcome(NamedTuple):
    win: float
    push: float
    lose: float
    ev: float


class _EndlessHand(NamedTuple):
    points: int = 0
    """With every ace as 1."""
    soft: bool = False
    """Whether it holds an ace that the rules let count 11."""

    @property
    def total(self) -> int:
        return self.points + 10 if self.soft and self.points <= 11 else min(self.points, BUST)


_SURRENDER = Outcome(0, 0, 1, -0.5)
_LOSS, _PUSH = Outcome(0, 0, 1, -1), Outcome(0, 1, 0, 0)


@cache
def round_outcome(rules: EndlessRules) -> Outcome:
    """Before the deal. A round is won when its hands together end ahead."""
    parts = []
    for up in CARDS:
        column = _Column(rules, up)
        for first, second in combinations_with_replacement(CARDS, 2):
            orders = 1 if first == second else 2
            chance = orders * card_chance(up) * card_chance(first) * card_chance(second)
            if rules.bonus is not None and {first, second} == {ACE, TEN}:
                peeked, played = _PUSH, Outcome(1, 0, 0, rules.bonus)
            else:
                peeked, played = _LOSS, column.opening(first, second)
            parts.append(chance * column.blackjack * np.array(peeked))
            parts.append(chance * (1 - column.blackjack) * np.array(played))
    return Outcome(*np.sum(parts, axis=0).tolist())


def stand_or_hit(rules: EndlessRules, up: int, totals: range) -> list[tuple[Outcome, Outcome]]:
    """For each hard total, after any peek: standing, and hitting then playing on for EV."""
    column = _Column(rules, up)
    hands = [_EndlessHand(total) for total in totals]
    return [(column.outcome(_settled(h.total)), column.outcome(column.hit(h))) for h in hands]


@cache
def _settled(total: int, bets: int = 1) -> Results:
    results = np.zeros((len(FINALS), len(_AMOUNTS)))
    for place, final in enumerate(FINALS):
        sign = -1 if total == BUST else 1 if final == BUST else int(np.sign(total - final))
        results[place, _MOST + sign * bets] = 1
    return results


def _both(one: Results, other: Results) -> Results:
    return np.array([np.convolve(a, b, "same") for a, b in zip(one, other, strict=True)])


def _over_cards(results: list[Results], cards: list[int] | range = CARDS) -> Results:
    """The sum of each card's array times its chance."""
    weights = np.array([card_chance(card) for card in cards])
    total: Results = np.einsum("c,c...->...", weights, np.array(results))
    return total


class _Column:
    """Play against one up card, given that the dealer has no blackjack."""

    def __init__(self, rules: EndlessRules, up: int) -> None:
        self._rules = rules
        # Cached for each instance, so that the arrays go when it does.
        self._dealer, self._played = cache(self._dealer_from), cache(self._best_play)
        self._two_cards = cache(self._best_two_card_play)
        holes = [card for card in CARDS if rules.bonus is None or {up, card} != {ACE, TEN}]
        self.blackjack = sum(card_chance(card) for card in CARDS if card not in holes)
        finals = _over_cards([self._dealer(self._hand(up, card)) for card in holes], holes)
        self._finals = finals / (1 - self.blackjack)

    def opening(self, first: int, second: int) -> Outcome:
        options = [self.outcome(self._two_cards(self._hand(first, second)))]
        if self._rules.splitting and first == second:
            options.append(self.outcome(self._split(first)))
        if self._rules.surrender:
            options.append(_SURRENDER)
        return max(options, key=lambda option: option.ev)

    def outcome(self, results: Results) -> Outcome:
        chances = self._finals @ results
        win, push, lose = chances[_MOST + 1 :].sum(), chances[_MOST], chances[:_MOST].sum()
        return Outcome(float(win), float(push), float(lose), self._ev(results))

    def hit(self, hand: _EndlessHand) -> Results:
        return _over_cards([self._played(self._plus(hand, card)) for card in CARDS])

    def _ev(self, results: Results) -> float:
        return float(self._finals @ results @ _AMOUNTS)

    def _hand(self, first: int, second: int) -> _EndlessHand:
        return self._plus(self._plus(_EndlessHand(), first), second)

    def _plus(self, hand: _EndlessHand, card: int) -> _EndlessHand:
        points = min(hand.points + card, BUST)
        has_ace = hand.soft or (card == ACE and self._rules.soft_aces)
        return _EndlessHand(points, has_ace and points <= 11)

    def _dealer_from(self, hand: _EndlessHand) -> Results:
        hits_17 = hand.total == DEALER_STANDS and hand.soft and self._rules.hit_soft_17
        if hand.total < DEALER_STANDS or hits_17:
            return _over_cards([self._dealer(self._plus(hand, card)) for card in CARDS])
        return np.array([float(final == hand.total) for final in FINALS])

    def _best_play(self, hand: _EndlessHand) -> Results:
        if hand.total >= 21:
            return _settled(hand.total)
        return max(_settled(hand.total), self.hit(hand), key=self._ev)

    def _best_two_card_play(self, hand: _EndlessHand) -> Results:
        if not self._rules.doubling:
            return self._played(hand)
        double = _over_cards([_settled(self._plus(hand, card).total, 2) for card in CARDS])
        return max(self._played(hand), double, key=self._ev)

    def _split(self, pair: int) -> Results:
        """With an endless deck, a pair worth splitting is always worth splitting again."""

        def with_second(card: int) -> Results:
            hand = self._hand(pair, card)
            return _settled(hand.total) if pair == ACE else self._two_cards(hand)

        others = [card for card in CARDS if card != pair]
        unpaired = _over_cards([with_second(card) for card in others], others)
        any_second = unpaired + card_chance(pair) * with_second(pair)

        @cache
        def finish(waiting: int, hands: int) -> Results:
            if waiting == 0:
                return _settled(21, bets=0)
            if hands == (2 if pair == ACE else MAX_HANDS):
                return _both(any_second, finish(waiting - 1, hands))
            again = card_chance(pair) * finish(waiting + 1, hands + 1)
            return _both(unpaired, finish(waiting - 1, hands)) + again

        return finish(2, 2)
