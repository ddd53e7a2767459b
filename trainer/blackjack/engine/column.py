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
            weights = self._weights(play)
            first, fallback = _choose(options, weights)
            by_total = np.where(TWO_CARDS, first[_ROW], fallback[_ROW])
            new_play = np.where(_IS_PAIR, options.argmax(axis=0), by_total)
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
        cells = self._total_cells(options, weights, first, fallback) | self._pair_cells(options)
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

    def _summary(self, options: Floats, weights: Floats, hands: Ints) -> CellPrices:
        """Each action's EV over these hands, at the moment when they choose."""
        if not len(hands):
            return CellPrices()
        deal, weights = self._deal, weights[hands]
        dealt, played = float(weights.sum()), float(weights @ self._played[hands])
        totals = options[:, hands] @ weights
        if deal.rules.asks_surrender_before_peek(deal.up) and TWO_CARDS[hands[0]]:
            totals, played = totals - (dealt - played), dealt
        if played == 0:
            return CellPrices()
        evs = zip(_ACTIONS, (totals / played).tolist(), strict=True)
        return CellPrices({action: ev for action, ev in evs if ev > -np.inf}, played * self.chance)

    def _total_cells(
        self, options: Floats, weights: Floats, first: Ints, fallback: Ints
    ) -> dict[Place, ChartCell]:
        unsplit, cells, reached = options.copy(), {}, np.flatnonzero(weights)
        unsplit[SPLIT] = -np.inf
        for row in np.unique(_ROW[reached]).tolist():
            hands = reached[_ROW[reached] == row]
            place = Place(Matrix.SOFT if row >= 22 else Matrix.HARD, row % 22, self._deal.up)
            cells[place] = _cell(
                first[row],
                fallback[row],
                self._summary(unsplit, weights, hands[TWO_CARDS[hands]]),
                self._summary(unsplit, weights, hands[~TWO_CARDS[hands]]),
            )
        return cells

    def _pair_cells(self, options: Floats) -> dict[Place, ChartCell]:
        cells = {}
        for value, hand in _PAIR_HANDS.items():
            if self._dealt[hand]:
                best, *others = np.argsort(-options[:, hand], kind="stable").tolist()
                allowed = (STAND, HIT, SPLIT) if best == SURRENDER else (STAND, HIT)
                fallback = next(action for action in others if action in allowed)
                dealt = self._summary(options, self._dealt, np.array([hand]))
                cells[Place(Matrix.PAIR, value, self._deal.up)] = _cell(
                    best, fallback, dealt, CellPrices()
                )
        return cells


def _choose(options: Floats, weights: Floats) -> tuple[Ints, Ints]:
    """For each row of totals: the action of its two-card hands, and that of the others."""

    def by_row(action: int, among: Flags) -> Floats:
        hands = np.flatnonzero(among & (weights > 0))
        sums = np.bincount(_ROW[hands], weights[hands] * options[action, hands], _ROWS)
        return sums.astype(np.float64)

    two = np.array([by_row(action, TWO_CARDS) for action in (STAND, HIT, DOUBLE, SURRENDER)])
    longer = np.array([by_row(action, ~TWO_CARDS) for action in (STAND, HIT)])
    # One action for all of the row's hands, or a double or surrender with the best for the rest.
    first = (two + np.vstack([longer, longer.max(axis=0), longer.max(axis=0)])).argmax(axis=0)
    rest = (longer + _FAINT * two[:DOUBLE]).argmax(axis=0)
    return first, np.where(first <= HIT, first, rest)


def _cell(action: int, fallback: int, two_cards: CellPrices, longer: CellPrices) -> ChartCell:
    needs_fallback = action in (DOUBLE, SURRENDER)
    return ChartCell(
        _ACTIONS[action], _ACTIONS[fallback] if needs_fallback else None, two_cards, longer
    )
