"""Equity against several ranges, from the equities against each."""

import numpy as np

from trainer.poker.hands.evaluator import (
    BLOCKED,
    CARD_KEYS,
    CARD_MASKS,
    Floats,
    strength_table,
)
from trainer.poker.preflop.cells import CELL_OF_COMBO, HANDS
from trainer.poker.preflop.generator.leaves import made_up_range
from trainer.poker.ranges.hand_range import COMBO_KEYS, COMBO_MASKS

MOST_OPPONENTS = 9
_BOARDS_A_TABLE = 500


def fit_overlap(boards: int, rng: np.random.Generator) -> Floats:
    """Method: on one board the opponents are nearly independent, so a hand beats them all with
    the product of its chances against each. Its mean over boards is fitted by least squares."""
    tables = -(-boards // _BOARDS_A_TABLE)
    products, squares = np.sum([_one_table(_BOARDS_A_TABLE, rng) for _ in range(tables)], axis=0)
    overlap: Floats = products / np.maximum(squares, 1e-12)
    return overlap


def _one_table(boards: int, rng: np.random.Generator) -> Floats:
    cards = rng.random((boards, 52)).argsort(axis=1)[:, :5]
    keys, masks = CARD_KEYS[cards].sum(axis=1), CARD_MASKS[cards].sum(axis=1)
    strengths = strength_table(COMBO_KEYS, COMBO_MASKS, keys, masks).T.astype(np.int64)
    dealt = strengths != BLOCKED
    levels = np.array([np.unique(row, return_inverse=True)[1] for row in strengths])
    count = int(levels.max()) + 1
    places = levels + count * np.arange(boards)[:, None]
    deals = np.bincount(CELL_OF_COMBO, dealt.sum(axis=0))

    def beaten(weights: Floats) -> Floats:
        held = (weights[CELL_OF_COMBO] * dealt).ravel()
        level = np.bincount(places.ravel(), held, count * boards).reshape(boards, count)
        below: Floats = (level.cumsum(axis=1) - level / 2) / level.sum(axis=1, keepdims=True)
        shares: Floats = below.ravel()[places] * dealt
        return shares

    def mean(shares: Floats) -> Floats:
        return np.bincount(CELL_OF_COMBO, shares.sum(axis=0)) / deals

    sums = np.zeros((2, MOST_OPPONENTS + 1, HANDS))
    everyone, each = np.ones(strengths.shape), []
    for opponents in range(1, MOST_OPPONENTS + 1):
        width = float(np.exp(rng.uniform(np.log(0.06), np.log(0.7))))
        shares = beaten(made_up_range(width, rng, capped=opponents > 1))
        everyone *= shares
        each.append(mean(shares))
        apart = np.prod(each, axis=0)
        gap = np.min(each, axis=0) - apart
        sums[:, opponents] = gap * (mean(everyone) - apart), gap**2
    return sums
