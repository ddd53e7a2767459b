"""Fits what each hand realises of its equity to the flop solves.

Method: weighted least squares over every hand of every solve. The equity of a hand on its sampled
boards has a known mean, so it serves as a control variate. Hands share their traits' terms, and
each has a small term of its own, which a ridge holds near 0. Terms are piecewise linear in
log(1 + depth), and vanish at depth 0, where a hand collects exactly its equity.
"""

from typing import NamedTuple

import numpy as np

from trainer.core.cards import ACE
from trainer.poker.hands.evaluator import Floats
from trainer.poker.preflop.cells import CELL_SIZES, HANDS
from trainer.poker.preflop.flop_values import MOST_ADVANTAGE, STEP_DEPTHS
from trainer.poker.preflop.generator.leaves import LEAST_HELD
from trainer.poker.ranges.hand_range import CELLS, Cell

_KNOTS = np.log1p([0, 1.5, 5, 15, 60])
_USUALLY_HELD = 0.8
"""A hand that a range lacks gains by surprise, which it would lose once it was played. That gain
is fitted too, and hands are valued as if the range held this much of them."""
_OUTSIDE_RANGE = 0.15
"""The weight of a hand that the range does not hold, which must still be priced."""


class FlopSamples(NamedTuple):
    """By solve, then by position."""

    ranges: Floats
    depths: Floats
    deals: Floats  # by hand: how often it meets the other range on this flop
    equities: Floats  # by hand, on the sampled boards
    shares: Floats  # by hand: its EV over the pot
    pots: Floats  # by cap and hand: the capped final pots that it wins


def _traits(cell: Cell) -> list[float]:
    pair, gap = cell.high == cell.low, cell.high - cell.low
    high, low = (cell.high - 9) / 5, (cell.low - 7) / 5
    ranks = {cell.high, cell.low, *([1] if cell.high == ACE else [])}
    straights = sum(len(ranks & set(range(top - 4, top + 1))) == 2 for top in range(5, ACE + 1))
    unpaired = [
        cell.suited,
        high,
        low,
        straights / 4,
        cell.high == ACE,
        cell.low >= 10,
        cell.suited * high,
        cell.suited * low,
        high * low,
        low * low,
        high * high,
        cell.suited * straights / 4,
        gap == 1,
        cell.high == ACE and cell.suited,
    ]
    paired = [1, high, high * high, cell.high == ACE]
    return [1.0, *(pair * t for t in paired), *((not pair) * t for t in unpaired)]


_TRAITS = np.array([_traits(cell) for cell in CELLS], np.float64)
_MAIN = _TRAITS[:, [0, 1, 5, 6, 7, 8]]
_BY_TERM = (_TRAITS, _MAIN, _TRAITS[:, :2], _MAIN, _TRAITS[:, :1])


def _hats(depths: Floats) -> Floats:
    """By depth and knot, without the first knot."""
    unit = np.eye(len(_KNOTS))[1:]
    return np.array([np.interp(np.log1p(depths), _KNOTS, row) for row in unit]).T


class RealisationFit:
    def __init__(self, samples: FlopSamples, deals: Floats, wins: Floats) -> None:
        self._samples, self._hats = samples, _hats(samples.depths)
        opposing = np.maximum(samples.ranges[:, ::-1], LEAST_HELD)
        met = opposing @ deals.T
        self._equity = opposing @ wins.T / met
        held = samples.ranges * CELL_SIZES * met
        lead = (held * self._equity).sum(axis=2) / held.sum(axis=2) - 0.5
        self._advantage = lead.clip(-MOST_ADVANTAGE, MOST_ADVANTAGE)
        self._weights = samples.deals * (samples.ranges + _OUTSIDE_RANGE) * np.sqrt(CELL_SIZES / 6)
        self._weights /= 1 + np.log1p(samples.depths)[:, None, None]  # deep solves are noisier

    def realisation(self) -> Floats:
        """In the shape of `FlopValues.realisation`."""
        sizes = np.cumsum([traits.shape[1] for traits in _BY_TERM])
        steps = _hats(STEP_DEPTHS)
        tables, leftovers = [], []
        for position in (0, 1):
            found, leftover = self._solve(position)
            parts = np.split(steps @ found, sizes[:-1], axis=1)
            tables.append([part @ traits.T for part, traits in zip(parts, _BY_TERM, strict=True)])
            leftovers.append(leftover)
        terms = np.array(tables).transpose(0, 2, 1, 3)
        terms[:, :, 0] += 1 + _ramp(STEP_DEPTHS)[:, None] * self._own_terms(np.array(leftovers))
        return terms

    def growth(self) -> Floats:
        """In the shape of `FlopValues.growth`."""
        samples = self._samples
        held = samples.ranges * CELL_SIZES * samples.deals
        pots = np.einsum("sph,spch->sc", held / held.sum(axis=2, keepdims=True), samples.pots)
        growth: Floats = 1 + _hats(STEP_DEPTHS) @ np.linalg.lstsq(self._hats, pots - 1)[0]
        return growth

    def _columns(self, solve: int, position: int) -> Floats:
        equity, advantage = self._equity[solve, position], self._advantage[solve, position]
        factors = (equity, equity**2, equity**3, advantage * equity, advantage * equity**2)
        luck = self._samples.equities[solve, position] - equity
        columns = [f[:, None] * traits for f, traits in zip(factors, _BY_TERM, strict=True)]
        surprise = (_USUALLY_HELD - self._samples.ranges[solve, position]) * equity
        return np.hstack([*columns, luck[:, None] * _MAIN, surprise[:, None] * _MAIN])

    def _solve(self, position: int) -> tuple[Floats, Floats]:
        """The coefficients by knot, and what they leave unexplained by solve and hand."""
        samples, hats = self._samples, self._hats
        knots, width = hats.shape[1], self._columns(0, 0).shape[1]
        targets = samples.shares[:, position] - samples.equities[:, position]
        square, product = np.zeros((knots * width,) * 2), np.zeros(knots * width)
        for solve, hat in enumerate(hats):
            columns = self._columns(solve, position)
            weighted = columns.T * self._weights[solve, position]
            square += np.kron(np.outer(hat, hat), weighted @ columns)
            product += np.kron(hat, weighted @ targets[solve])
        steps = np.diff(np.eye(knots), axis=0)
        smooth = np.kron(0.5 * steps.T @ steps + 0.02 * np.eye(knots), np.eye(width))
        found = np.linalg.solve(square + smooth, product).reshape(knots, width)
        fitted = [self._columns(s, position) @ (hat @ found) for s, hat in enumerate(hats)]
        return found[:, : -2 * _MAIN.shape[1]], targets - fitted

    def _own_terms(self, leftovers: Floats) -> Floats:
        column = self._equity * _ramp(self._samples.depths)[:, None, None]
        weighted = self._weights * column
        explained = np.einsum("sph,psh->h", weighted, leftovers)
        terms: Floats = explained / ((weighted * column).sum(axis=(0, 1)) + 30)
        return terms.reshape(HANDS)


def _ramp(depths: Floats) -> Floats:
    ramp: Floats = depths / (depths + 4)
    return ramp
