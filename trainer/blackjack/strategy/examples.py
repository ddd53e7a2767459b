"""Hands that fall in a given cell of the chart, for drills and review."""

from collections.abc import Iterator
from functools import cache
from random import Random

from trainer.blackjack.game.hand import ACE, TEN, VALUES, Total, is_two_card_21, total_of, value_of
from trainer.blackjack.game.situation import Situation
from trainer.blackjack.strategy.chart import Matrix
from trainer.core.cards import DECK, Card

_MOST_CARDS = 4
_ANY_CARD = {value_of(card): card for card in DECK}


@cache
def hands_in_row(matrix: Matrix, row: int) -> tuple[tuple[int, ...], ...]:
    """The sets of two to four values that the row covers and that have a decision to make."""
    if matrix is Matrix.PAIR:
        return ((row, row),)
    return tuple(
        hand
        for hand in _sorted_hands(())
        if total_of(hand) == Total(row, matrix is Matrix.SOFT)
        and not (len(hand) == 2 and hand[0] == hand[1])
        and not is_two_card_21(hand)
    )


def _sorted_hands(start: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    if len(start) >= 2:
        yield start
    if len(start) < _MOST_CARDS:
        for value in VALUES:
            if value >= max(start, default=ACE) and sum(start) + value <= 21:
                yield from _sorted_hands((*start, value))


def typical_weight(hand: tuple[int, ...]) -> float:
    """Roughly how often the values are dealt: tens are commoner, and long hands rarer."""
    return float(4 ** hand.count(TEN) / 5 ** len(hand))


def as_cards(values: tuple[int, ...], rng: Random) -> tuple[Card, ...]:
    """Cards with these values, all different as far as one deck allows."""
    cards: list[Card] = []
    for value in values:
        fitting = [card for card in DECK if value_of(card) == value]
        cards.append(rng.choice([card for card in fitting if card not in cards] or fitting))
    return tuple(cards)


def dealing_order(hand: tuple[int, ...], rng: Random) -> tuple[int, ...]:
    """A likely order: of a few shuffles, the one that stood lowest before each draw."""
    if len(hand) == 2:
        return tuple(rng.sample(hand, 2))
    orders = [tuple(rng.sample(hand, len(hand))) for _ in range(8)]
    return min(orders, key=lambda o: max(total_of(o[:n]).points for n in range(2, len(o))))


@cache
def plain_situation(values: tuple[int, ...], up: int) -> Situation:
    """A first decision, where suits and court cards do not matter."""
    *cards, up_card = (_ANY_CARD[value] for value in (*values, up))
    return Situation(tuple(cards), up_card)
