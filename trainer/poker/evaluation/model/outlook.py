"""Where each hand finishes among the hands in play, on each way that the board can end."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from trainer.core.cards import Card
from trainer.core.jit import kernel
from trainer.poker.hands.evaluator import (
    BLOCKED,
    CARD_KEYS,
    CARD_MASKS,
    Floats,
    pack,
    strength_table,
)
from trainer.poker.hands.table_cards import unseen_cards
from trainer.poker.ranges.hand_range import COMBO_KEYS, COMBO_MASKS

Shorts = NDArray[np.int16]

BAND_STARTS = (0.48, 0.77, 0.92)
"""A finished hand is weak, fair, good or strong, by the share of the hands in play it beats."""
BANDS = len(BAND_STARTS) + 1

_FLOP_PARTNERS, _PREFLOP_SHUFFLES = 6, 150
_TIE_SHARES = (1 + np.array([-0.794654, -0.187592, 0.187592, 0.794654])) / 2
"""Chebyshev's nodes: the mean of their nth powers is 1 / (n + 1), a fair split with n others."""


class ShowdownOutlook(NamedTuple):
    """Arrays go by run-out and combination."""

    strengths: Shorts
    order: Shorts  # the combinations, weakest first
    bands: Shorts
    ties: Floats  # by run-out: the part of a tie that counts as a win
    places: NDArray[np.float32]  # the share of the hands in play that it beats, a tie as half


def pooled(ranges: Mapping[int, Floats]) -> Floats:
    """The hands in play, with every player counting the same."""
    pool: Floats = np.sum([weights / weights.sum() for weights in ranges.values()], axis=0)
    return pool


def outlook(board: tuple[Card, ...], pool: Floats) -> ShowdownOutlook:
    strengths, order = _ranked(board)
    places = _places(strengths, order, pool)
    if len(board) < 5:
        bands = np.zeros_like(strengths)
        for start in BAND_STARTS:
            bands += places >= start
        return ShowdownOutlook(strengths, order, bands, np.full(len(strengths), 0.5), places)
    # Nothing is bet after the river, so its bands are free to stand for the luck of a tie-break.
    bands = np.arange(BANDS, dtype=np.int16).repeat(len(pool)).reshape(BANDS, -1)
    copies = np.zeros(BANDS, np.int64)
    return ShowdownOutlook(strengths[copies], order[copies], bands, _TIE_SHARES, places[copies])


def prospects(view: ShowdownOutlook) -> Floats:
    """By combination: the mean of its place, and of two powers that tell strong hands apart."""
    fourth = np.square(np.square(view.places))
    powers = (view.places, fourth, np.square(np.square(fourth + np.float32(1e-6))))
    return np.column_stack([_mean(view, power) for power in powers])


def _mean(view: ShowdownOutlook, values: NDArray[np.float32]) -> Floats:
    means: Floats = values.sum(axis=0) / (view.strengths != BLOCKED).sum(axis=0).clip(1)
    return means


@lru_cache(maxsize=6)
def _ranked(board: tuple[Card, ...]) -> tuple[Shorts, Shorts]:
    key, mask = pack(board)
    to_come = _cards_to_come(board)
    keys, masks = key + CARD_KEYS[to_come].sum(axis=1), mask + CARD_MASKS[to_come].sum(axis=1)
    strengths = np.ascontiguousarray(strength_table(COMBO_KEYS, COMBO_MASKS, keys, masks).T)
    return strengths, strengths.argsort(axis=1, kind="stable").astype(np.int16)


def _cards_to_come(board: tuple[Card, ...]) -> NDArray[np.int64]:
    """Every river, or a sample in which each card comes equally often. The seed is fixed because
    the same decision must get the same price."""
    deck = np.array([card.index for card in unseen_cards(board)])
    if len(board) >= 4:
        return deck[:, None] if len(board) == 4 else np.zeros((1, 0), np.int64)
    shuffles = np.random.RandomState(0).random_sample((_PREFLOP_SHUFFLES, len(deck)))
    if not board:
        return deck[shuffles.argsort(axis=1)[:, :50]].reshape(-1, 5)
    ring = deck[shuffles[0].argsort()]
    steps = range(1, _FLOP_PARTNERS + 1)
    return np.concatenate([np.stack([ring, np.roll(ring, step)], axis=1) for step in steps])


@kernel
def _places(strengths: Shorts, order: Shorts, pool: Floats) -> NDArray[np.float32]:
    """Method: walk up each run-out's hands with a running weight. A blocked hand's place is 0."""
    count, places = len(pool), np.zeros(strengths.shape, np.float32)
    for runout in range(len(strengths)):
        total = below = 0.0
        for hand in range(count):
            total += pool[hand] * (strengths[runout, hand] != BLOCKED)
        start = 0
        while start < count:
            level, end, tied = strengths[runout, order[runout, start]], start, 0.0
            while end < count and strengths[runout, order[runout, end]] == level:
                tied += pool[order[runout, end]] * (level != BLOCKED)
                end += 1
            for at in range(start, end):
                places[runout, order[runout, at]] = (below + tied / 2) / total
            start, below = end, below + tied
    return places
