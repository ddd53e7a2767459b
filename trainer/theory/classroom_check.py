"""Checks the classroom tables by playing the game.

Method: all the games of a cell are dealt side by side. One random number stands for the next four
cards, and a table says where a hand gets to with as many of them as it takes. The only thing that
comes from the theory is when to hit.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from trainer.theory.classroom import BUST, CARDS, DEALER_STANDS, TOTALS, should_hit, win_chance

GAMES = 100_000

_CARDS_AT_ONCE = 4
_DEALER_DRAWS = frozenset(range(DEALER_STANDS))


@dataclass(frozen=True)
class Verification:
    games: int
    wins: Mapping[tuple[int, int], int]
    """For each total and up card."""

    def error(self, total: int, up: int) -> float:
        return self.wins[total, up] / self.games - win_chance(total, up)

    @property
    def mean_error(self) -> float:
        return float(self._sizes.mean())

    @property
    def error_deviation(self) -> float:
        return float(self._sizes.std())

    @property
    def largest_error(self) -> float:
        return float(self._sizes.max())

    @property
    def expected_error(self) -> float:
        """The mean that luck alone gives: √(2/π) standard errors, averaged over the cells."""
        chances = np.array([win_chance(*cell) for cell in self.wins])
        return float(np.sqrt(2 / np.pi * chances * (1 - chances) / self.games).mean())

    @property
    def _sizes(self) -> NDArray[np.float64]:
        return np.abs([self.error(*cell) for cell in self.wins])


def verify(
    seed: int, games: int = GAMES, progress: Callable[[float], None] = lambda share: None
) -> Verification:
    rng, cells = np.random.default_rng(seed), list(product(TOTALS, CARDS))
    wins: dict[tuple[int, int], int] = {}
    for total, up in cells:
        progress(len(wins) / len(cells))
        wins[total, up] = count_wins(total, up, games, rng)
    return Verification(games, wins)


def count_wins(total: int, up: int, games: int, rng: np.random.Generator) -> int:
    player = _play_out(total, frozenset(n for n in TOTALS if should_hit(n, up)), games, rng)
    dealer = _play_out(up, _DEALER_DRAWS, games, rng)
    return int(np.count_nonzero((player != BUST) & ((dealer == BUST) | (dealer < player))))


def _play_out(
    start: int, draws_on: frozenset[int], games: int, rng: np.random.Generator
) -> NDArray[np.uint8]:
    if start not in draws_on:
        return np.full(games, start, np.uint8)
    reached, draws = _drawing_tables(draws_on)
    cards = rng.integers(reached.shape[1], size=games)
    totals: NDArray[np.uint8] = reached[start].take(cards)
    drawing = np.flatnonzero(totals <= max(draws_on))
    while len(drawing := drawing[draws[totals[drawing]]]):
        cards = rng.integers(reached.shape[1], size=len(drawing))
        totals[drawing] = reached[totals[drawing], cards]
    return totals


@cache
def _drawing_tables(draws_on: frozenset[int]) -> tuple[NDArray[np.uint8], NDArray[np.bool_]]:
    """[total, next cards]: the total reached. And [total]: whether it takes another card."""
    totals, values = np.arange(BUST + 1), np.minimum(np.arange(1, 14), 10)
    draws = np.isin(totals, list(draws_on))
    one_card = np.minimum(totals[:, None] + np.outer(draws, values), BUST).astype(np.uint8)
    reached = one_card
    for _ in range(_CARDS_AT_ONCE - 1):
        reached = one_card[reached].reshape(len(totals), -1)
    return reached, draws
