"""Fits what each hand realises of its equity to the flop solves.

Method: ridge regression over every hand of every solve, with the luck of its boards as control
variates. Hands share their traits' terms, and each has a small term of its own. Terms are
piecewise linear in log(1 + depth), and vanish at depth 0, where a hand collects exactly its
equity. A prior keeps them alike at neighbouring depths and in the two positions.
"""

from typing import NamedTuple

import numpy as np

from trainer.core.cards import ACE
from trainer.poker.hands.evaluator import Floats
from trainer.poker.preflop.cells import CELL_SIZES, EVERY_HAND, HANDS, range_mean
from trainer.poker.preflop.flop_values import MOST_ADVANTAGE, STEP_DEPTHS
from trainer.poker.preflop.generator.leaves import LEAST_HELD
from trainer.poker.ranges.hand_range import CELLS, Cell

_KNOTS = np.log1p([0, 1.7, 5, 16, 60])
_OUTSIDE_RANGE = 0.3
"""The weight of a hand that the range does not hold, which must still be priced."""
_USUALLY_HELD = 0.6
"""A hand that a range lacks gains by surprise, which it would lose once it was played. That gain
is fitted too, and hands are valued as if the range held this much of them."""
_RAISER = 0.1
"""A raiser's range keeps the best hands, and that is worth more than their equity. The size of
this factor sets how far the prior holds its terms back."""
_USUAL_WIDTH = 0.15
_LIKE_DEPTHS, _LIKE_POSITIONS, _SMALL, _OWN_SMALL = 0.5, 0.5, 0.02, 10.0


class FlopSamples(NamedTuple):
    """By solve, then by position."""

    ranges: Floats
    depths: Floats
    initiatives: Floats
    deals: Floats  # by hand: how often it meets the other range on this flop
    equities: Floats  # by hand, on the sampled boards
    shares: Floats  # by hand: its EV over the pot
    pots: Floats  # by cap and hand: the capped final pots that it wins
    lucks: Floats  # by measure and hand: figures whose mean over all deals is 0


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
        high * straights / 4,
        gap == 1,
        cell.high == ACE and cell.suited,
        (cell.high == ACE) * low,
        cell.high == ACE - 1,
        cell.low == ACE - 1,
    ]
    paired = [1, high, high * high, high**3, cell.high == ACE]
    return [1.0, *(pair * t for t in paired), *((not pair) * t for t in unpaired)]


_TRAITS = np.array([_traits(cell) for cell in CELLS], np.float64)
_MAIN = _TRAITS[:, [0, 1, 2, 6, 7, 8, 9, 10]]
_BY_TERM = (_TRAITS, _TRAITS, _TRAITS[:, :2], _TRAITS, _TRAITS[:, :2], _TRAITS)
_TERM_ENDS = np.cumsum([traits.shape[1] for traits in _BY_TERM])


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
        self._weights = samples.deals * (samples.ranges + _OUTSIDE_RANGE)
        self._weights /= 1 + np.log1p(samples.depths)[:, None, None]  # deep solves are noisier

    def realisation(self) -> Floats:
        """In the shape of `FlopValues.realisation`."""
        found, leftovers = self._solve()
        parts = np.split(_hats(STEP_DEPTHS) @ found, _TERM_ENDS, axis=2)
        plain, slope, *rest = (p @ traits.T for p, traits in zip(parts, _BY_TERM, strict=False))
        own = _ramp(STEP_DEPTHS)[:, None] * self._own_terms(leftovers)
        # The fit's powers are of the equity less a half, and the table's are of the equity.
        curve, edge, edge_slope, raised = rest
        plain = 1 + own + plain - slope / 2 + curve / 4
        rest = [slope - curve, curve, edge - edge_slope / 2, edge_slope]
        by_role = [np.stack([plain + sign * _RAISER * raised, *rest], 2) for sign in (-1, 0, 1)]
        return np.stack(by_role, axis=1)

    def growth(self) -> Floats:
        """In the shape of `FlopValues.growth`."""
        samples = self._samples
        held = samples.ranges * CELL_SIZES * samples.deals
        pots = np.einsum("sph,spch->sc", held / held.sum(axis=2, keepdims=True), samples.pots)
        growth: Floats = 1 + _hats(STEP_DEPTHS) @ np.linalg.lstsq(self._hats, pots - 1)[0]
        return growth

    def _columns(self, solve: int, position: int) -> Floats:
        samples, at = self._samples, (solve, position)
        equity, advantage = self._equity[at], self._advantage[at]
        over = equity - 0.5
        role = _RAISER * samples.initiatives[solve] * (1 if position else -1)
        factors = [1, over, over**2, advantage, advantage * over, role]
        columns = [(equity * f)[:, None] * t for f, t in zip(factors, _BY_TERM, strict=True)]
        luck = samples.equities[at] - equity
        surprise = (_USUALLY_HELD - samples.ranges[at]) * equity
        columns += [luck[:, None] * _MAIN, surprise[:, None] * _MAIN]
        # What a lucky board pays depends on the hand, and on the range that it meets.
        lucks = np.column_stack([*samples.lucks[at], luck])
        width = np.log(range_mean(EVERY_HAND, samples.ranges[solve, 1 - position]) / _USUAL_WIDTH)
        paid = [_TRAITS[:, 1:2], over[:, None], advantage / MOST_ADVANTAGE, role / _RAISER, width]
        return np.hstack([*columns, lucks[:, :-1], *(lucks * factor for factor in paid)])

    def _solve(self) -> tuple[Floats, Floats]:
        """The coefficients by position and knot, and what they leave unexplained of each share."""
        samples, hats = self._samples, self._hats
        knots, width = hats.shape[1], self._columns(0, 0).shape[1]
        targets = samples.shares - samples.equities
        square, product = np.zeros((2, knots, width) * 2), np.zeros((2, knots, width))
        for solve, position in np.ndindex(len(hats), 2):
            columns, hat = self._columns(solve, position), hats[solve]
            weighted = columns.T * self._weights[solve, position]
            block = weighted @ columns
            for first in np.flatnonzero(hat):
                for second in np.flatnonzero(hat):
                    square[position, first, :, position, second] += hat[first] * hat[second] * block
            product[position] += np.outer(hat, weighted @ targets[solve, position])
        steps = np.diff(np.eye(knots), axis=0)
        prior = np.kron(np.eye(2), _LIKE_DEPTHS * steps.T @ steps + _SMALL * np.eye(knots))
        prior += np.kron([[1, -1], [-1, 1]], _LIKE_POSITIONS * np.eye(knots))
        system = square.reshape(product.size, -1) + np.kron(prior, np.eye(width))
        found = np.linalg.solve(system, product.ravel()).astype(np.float64).reshape(product.shape)
        fitted = [self._columns(s, p) @ (hats[s] @ found[p]) for s, p in np.ndindex(len(hats), 2)]
        return found, targets - np.reshape(fitted, targets.shape)

    def _own_terms(self, leftovers: Floats) -> Floats:
        column = self._equity * _ramp(self._samples.depths)[:, None, None]
        weighted = self._weights * column
        explained = (weighted * leftovers).sum(axis=(0, 1))
        terms: Floats = explained / ((weighted * column).sum(axis=(0, 1)) + _OWN_SMALL)
        return terms.reshape(HANDS)


def _ramp(depths: Floats) -> Floats:
    ramp: Floats = depths / (depths + 4)
    return ramp
