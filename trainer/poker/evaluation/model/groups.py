"""Hands with like prospects, gathered into the few groups that the model tells apart."""

import numpy as np

from trainer.poker.hands.evaluator import Floats, Integers

GROUPS = 48
_ROUNDS = 4


def group_hands(traits: Floats, pool: Floats) -> Integers:
    """Method: k-means, started from even steps along the hands in order of strength.

    The steps are half by weight and half by distance, so that rare strong hands keep their own.
    """
    hands = np.flatnonzero(pool)
    hands = hands[traits[hands].sum(axis=1).argsort(kind="stable")]
    points, weights = traits[hands], np.sqrt(pool[hands])
    climbed = points.sum(axis=1) - points[0].sum()
    along = weights.cumsum() / weights.sum() + climbed / max(climbed[-1], 1e-9)
    starts = np.searchsorted(along, (np.arange(GROUPS) + 0.5) * 2 / GROUPS)
    centres = points[starts.clip(max=len(hands) - 1)]
    for _ in range(_ROUNDS):
        nearest = _nearest(points, centres)
        sizes = np.bincount(nearest, weights, GROUPS)
        sums = np.stack([np.bincount(nearest, weights * each, GROUPS) for each in points.T], 1)
        centres[sizes > 0] = sums[sizes > 0] / sizes[sizes > 0, None]
    groups = np.zeros(len(pool), np.int64)
    groups[hands] = _nearest(points, centres)
    return groups


def _nearest(points: Floats, centres: Floats) -> Integers:
    distances = np.zeros((len(points), len(centres)))
    for own, theirs in zip(points.T, centres.T, strict=True):
        distances += (own[:, None] - theirs) ** 2
    nearest: Integers = distances.argmin(axis=1)
    return nearest
