"""Classroom blackjack: an endless deck, aces that count 1, and only hit or stand.

The player plays for the highest chance of winning, and a push is not a win. Each function is one
table of the lesson, defined by its recursion.
"""

from collections.abc import Callable
from functools import cache
from typing import TypeAlias

from trainer.core.kelly import kelly_fraction

CARDS = range(1, 11)
DEALT = range(2, 21)
"""The totals of two cards."""
TOTALS = range(2, 22)
DEALER_STANDS = 17
BUST = 22
"""Stands for every total over 21."""
FINALS = range(DEALER_STANDS, BUST + 1)

Table: TypeAlias = Callable[[int, int], float]
"""A chance for each player's total and up card."""


def card_chance(card: int) -> float:
    """Q(c). It is 0 for a value that no card has."""
    return (4 if card == 10 else card in CARDS) / 13


@cache
def two_card_chance(total: int) -> float:
    """R(n)."""
    return sum(card_chance(first) * card_chance(total - first) for first in CARDS)


def after(total: int, card: int) -> int:
    return min(total + card, BUST)


def step_chance(start: int, end: int) -> float:
    """That one card takes a total from `start` to `end`."""
    return sum(card_chance(card) for card in CARDS if after(start, card) == end)


@cache
def dealer_chance(final: int, start: int) -> float:
    """P(m, n): that the dealer ends on `final` from `start`."""
    if start >= DEALER_STANDS:
        return float(start == final)
    return sum(card_chance(card) * dealer_chance(final, after(start, card)) for card in CARDS)


def dealer_by_first_card(final: int) -> float:
    """P(m, 0), by total probability over the up card."""
    return sum(card_chance(up) * dealer_chance(final, up) for up in CARDS)


def dealer_by_two_cards(final: int) -> float:
    """P(m, 0), by total probability over the first two cards."""
    return sum(two_card_chance(total) * dealer_chance(final, total) for total in DEALT)


def beaten_finals(total: int) -> list[int]:
    return [final for final in FINALS if final < total or final == BUST]


@cache
def stand_chance(total: int, up: int) -> float:
    """S(n, d)."""
    return sum(dealer_chance(final, up) for final in beaten_finals(total))


@cache
def hit_chance(total: int, up: int) -> float:
    """H(n, d)."""
    return sum(card_chance(card) * win_chance(after(total, card), up) for card in CARDS)


def win_chance(total: int, up: int) -> float:
    """W(n, d)."""
    return 0.0 if total == BUST else max(stand_chance(total, up), hit_chance(total, up))


def should_hit(total: int, up: int) -> bool:
    return hit_chance(total, up) > stand_chance(total, up)


@cache
def lose_chance(total: int, up: int) -> float:
    """When the hand is played by `should_hit`."""
    if total == BUST:
        return 1.0
    if should_hit(total, up):
        return sum(card_chance(card) * lose_chance(after(total, card), up) for card in CARDS)
    return sum(dealer_chance(final, up) for final in FINALS if total < final < BUST)


def kelly_stake(total: int, up: int) -> float:
    return kelly_fraction(win_chance(total, up), lose_chance(total, up))


def against(table: Table, up: int) -> float:
    """The table's average over the player's first two cards."""
    return sum(two_card_chance(total) * table(total, up) for total in DEALT)


def overall(table: Table) -> float:
    """The table's average over every deal."""
    return sum(card_chance(up) * against(table, up) for up in CARDS)
