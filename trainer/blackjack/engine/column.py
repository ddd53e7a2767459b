"""One up card's column of the strategy chart, and its share of the EV before the deal.

Method: a cell takes the action with the best EV over all the hands with its total, each weighted
by its chance of being reached, unsplit, under the chart. The chart changes those EVs and chances,
so this starts from exact play and repeats until nothing moves.
"""

import numpy as np

from trainer.blackjack.engine.hands import (
    EMPTY,
    HAND_COUNT,
    POINTS,
    SIZE,
    SOFT,
    TWO_CARDS,
    Flags,
    Floats,
    Ints,
    hand_number,
)
from trainer.blackjack.engine.player import DOUBLE, HIT, STAND, Deal, Values
from trainer.blackjack.engine.splits import best_policy, may_double, split_value
from trainer.blackjack.game.hand import ACE, TEN, VALUES
from trainer.blackjack.game.rules import Surrender
from trainer.blackjack.game.situation import Action
from trainer.blackjack.strategy.chart import CellPrices, ChartCell, Matrix, Place

SURRENDER, SPLIT = 3, 4
"""With STAND, HIT and DOUBLE, these index the rows of an array of action values."""
_ACTIONS = (Action.STAND, Action.HIT, Action.DOUBLE, Action.SURRENDER, Action.SPLIT)

_ROWS = 44
_ROW: Ints = POINTS + 22 * SOFT
_KIND: Ints = 2 * _ROW + TWO_CARDS
_NATURAL = hand_number([ACE, TEN])
_PAIR_HANDS = {value: hand_number([value, value]) for value in VALUES}
_IS_PAIR: Flags = np.isin(np.arange(HAND_COUNT), list(_PAIR_HANDS.values()))
_MAX_PASSES = 30
# A hand that the chart never reaches gets this little say, so that its cell still has an answer.
_FAINT = 1e-9


class Column:
    def __init__(self, deal: Deal, chance: float) -> None:
        """`chance` is that of the up card."""
        self._deal, self.chance = deal, chance
        self._played = deal.played(np.arange(HAND_COUNT))
        start = np.zeros(HAND_COUNT)
        start[EMPTY] = 1
        self._any_reach = deal.reach(start)
        self._hands = np.flatnonzero(self._any_reach > 0)
        self._dealt = self._any_reach * TWO_CARDS
        self._openings = np.flatnonzero(self._dealt)
        splittable = deal.rules.max_hands > 1
        self._pairs = {v: h for v, h in _PAIR_HANDS.items() if self._dealt[h] and splittable}
        self._surrender = np.full(HAND_COUNT, -np.inf)
        if deal.rules.surrender is not Surrender.NONE:
            self._surrender[self._openings] = deal.surrender(self._openings)
        self._exact = deal.values(self._hands)
        self._exact_splits = self._split_values(best_policy(self._exact, deal))

    def optimal_ev(self) -> float:
        return self._ev(self._options(self._exact, self._exact_splits).max(axis=0))

    def basic_strategy(self) -> tuple[dict[Place, ChartCell], float]:
        """The cells, and the EV of playing by them."""
        options = self._options(self._exact, self._exact_splits)
        play, splits, priced_under = options.argmax(axis=0), self._exact_splits, None
        for _ in range(_MAX_PASSES):
            sums = self._sums(options, self._weights(play))
            first, fallback = _choose(sums)
            by_total = np.where(TWO_CARDS, first[_ROW], fallback[_ROW])
            new_play = by_total.copy()
            new_play[_IS_PAIR] = options[:, _IS_PAIR].argmax(axis=0)
            if np.array_equal(new_play[self._hands], play[self._hands]) or priced_under is None:
                # Splits are the dear part, so they are priced again only once the rest is still.
                doubles = (by_total == DOUBLE) & self._deal.rules.double_after_split
                split_policy = np.where(doubles, DOUBLE, fallback[_ROW])
                if priced_under is not None and np.array_equal(split_policy, priced_under):
                    break
                splits, priced_under = self._split_values(split_policy), split_policy
            play = new_play
            values = self._deal.values(self._hands, fallback[_ROW])
            options = self._options(values, splits)
        cells = self._total_cells(sums, first, fallback) | self._pair_cells(options)
        return cells, self._ev(options[play, np.arange(HAND_COUNT)])

    def _split_values(self, policy: Ints) -> Floats:
        splits = np.full(HAND_COUNT, -np.inf)
        for value, hand in self._pairs.items():
            splits[hand] = split_value(self._deal, value, policy)
        return splits

    def _options(self, values: Values, splits: Floats) -> Floats:
        """[action, hand], with minus infinity where the action is not allowed."""
        double = np.where(may_double(self._deal.rules.double), values.double, -np.inf)
        return np.stack([values.stand, values.hit, double, self._surrender, splits])

    def _weights(self, play: Ints) -> Floats:
        start = self._dealt.copy()
        start[_NATURAL] = 0
        reached = self._deal.reach(start, play == HIT) * ~_IS_PAIR
        weights = reached + _FAINT * self._any_reach * (SIZE >= 2)
        weights[_NATURAL] = 0
        return weights

    def _ev(self, value: Floats) -> float:
        deal, openings = self._deal, self._openings
        natural = float(deal.rules.payout.ratio) * (1 - deal.dealer_blackjack(openings))
        others = value[openings] - (1 - self._played[openings])
        return float(self._dealt[openings] @ np.where(openings == _NATURAL, natural, others))

    def _sums(self, options: Floats, weights: Floats) -> Floats:
        """[figure, row, whether of two cards]: the weighted sums of each action's value short of a
        split, of 1, and of the chance of being played out."""
        hands = np.flatnonzero(weights)
        kinds, weights = _KIND[hands], weights[hands]
        figures = [*(options[:SPLIT, hands] * weights), weights, weights * self._played[hands]]
        sums = np.array([np.bincount(kinds, each, 2 * _ROWS) for each in figures], np.float64)
        return sums.reshape(-1, _ROWS, 2)

    def _prices(
        self, totals: list[float], dealt: float, played: float, *, two_cards: bool
    ) -> CellPrices:
        """Each action's EV over some hands, at the moment when they choose."""
        if two_cards and self._deal.rules.asks_surrender_before_peek(self._deal.up):
            totals, played = [total - (dealt - played) for total in totals], dealt
        if played == 0:
            return CellPrices()
        evs = {
            action: total / played
            for action, total in zip(_ACTIONS, totals, strict=False)
            if total > -np.inf
        }
        return CellPrices(evs, played * self.chance)

    def _total_cells(self, sums: Floats, first: Ints, fallback: Ints) -> dict[Place, ChartCell]:
        cells = {}
        for row, (longer, two) in enumerate(sums.transpose(1, 2, 0).tolist()):
            if longer[-2] or two[-2]:
                place = Place(Matrix.SOFT if row >= 22 else Matrix.HARD, row % 22, self._deal.up)
                cells[place] = _cell(
                    first[row],
                    fallback[row],
                    self._prices(two[:-2], *two[-2:], two_cards=True),
                    self._prices(longer[:-2], *longer[-2:], two_cards=False),
                )
        return cells

    def _pair_cells(self, options: Floats) -> dict[Place, ChartCell]:
        cells = {}
        for value, hand in _PAIR_HANDS.items():
            if dealt := float(self._dealt[hand]):
                totals = (options[:, hand] * dealt).tolist()
                best, *others = sorted(range(len(totals)), key=totals.__getitem__, reverse=True)
                allowed = (STAND, HIT, SPLIT) if best == SURRENDER else (STAND, HIT)
                fallback = next(action for action in others if action in allowed)
                played = dealt * float(self._played[hand])
                prices = self._prices(totals, dealt, played, two_cards=True)
                cells[Place(Matrix.PAIR, value, self._deal.up)] = _cell(
                    best, fallback, prices, CellPrices()
                )
        return cells


def _choose(sums: Floats) -> tuple[Ints, Ints]:
    """For each row of totals: the action of its two-card hands, and that of the others."""
    two, longer = sums[:SPLIT, :, 1], sums[:DOUBLE, :, 0]
    # One action for all of the row's hands, or a double or surrender with the best for the rest.
    first = (two + np.vstack([longer, longer.max(axis=0), longer.max(axis=0)])).argmax(axis=0)
    rest = (longer + _FAINT * two[:DOUBLE]).argmax(axis=0)
    return first, np.where(first <= HIT, first, rest)


def _cell(action: int, fallback: int, two_cards: CellPrices, longer: CellPrices) -> ChartCell:
    needs_fallback = action in (DOUBLE, SURRENDER)
    return ChartCell(
        _ACTIONS[action], _ACTIONS[fallback] if needs_fallback else None, two_cards, longer
    )
