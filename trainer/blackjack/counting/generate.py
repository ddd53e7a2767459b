"""Finds the index plays with the exact engine. Importing this imports numba.

Method: each question's gain (its action's EV less the best of the later ones) is averaged over the
cell's hands of two and three cards, on typical shoes at a few counts. The index is where that gain
crosses zero. Its worth is what leaving the chart gains, over the counts that a shoe goes through.
An unbalanced count means something else at each depth, so its index is the one that is worth most.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product

import numpy as np

from trainer.blackjack.counting.indices import QUESTIONS, Index, chart_takes, place_asked
from trainer.blackjack.counting.systems import DECK_SIZE, CountSystem
from trainer.blackjack.counting.typical import count_at, on_typical_shoe
from trainer.blackjack.engine.decision import analyse_hand
from trainer.blackjack.engine.hands import Floats
from trainer.blackjack.game.composition import fresh_shoe
from trainer.blackjack.game.hand import ACE, TEN, VALUES, total_of
from trainer.blackjack.game.situation import Action, Situation, Stage, opening_stage
from trainer.blackjack.strategy.chart import Chart, Matrix, Place
from trainer.blackjack.strategy.examples import plain_situation

_KNOTS = np.array([-10.0, -5.0, 0.0, 5.0, 10.0])
_FINE = np.linspace(-10, 10, 401)
"""True counts, on Hi-Lo's scale."""
_BETS = np.clip(2 * (_FINE - 1), 1, 8)
_DEPTHS = np.linspace(0.025, 0.725, 15)
_NEAR = 0.02  # a gain this close to zero at either end may cross it for the cell's other hands
_FAINT = 1e-6  # the say of a hand that the chart has already dealt with by an earlier question
_ORDER = (*QUESTIONS, Action.HIT)


def generate_indices(
    chart: Chart, system: CountSystem, progress: Callable[[float], None] = lambda share: None
) -> tuple[Index, ...]:
    """The most valuable first."""
    finder, cells = _Finder(chart, system), _hands_by_cell(chart)
    found = [finder.insurance()]
    for done, (place, hands) in enumerate(cells.items()):
        progress(done / len(cells))
        found += finder.in_cell(place, hands)
    return tuple(
        sorted((each for each in found if each and each.worth > 0), key=lambda i: -i.worth)
    )


def _hands_by_cell(chart: Chart) -> dict[Place, dict[Situation, float]]:
    """Hands of two cards, and those of three that the chart draws to, each with its chance."""
    shoe = fresh_shoe(chart.rules.decks)
    cells: dict[Place, dict[Situation, float]] = defaultdict(lambda: defaultdict(float))

    def add(values: tuple[int, ...], up: int) -> Situation | None:
        dealt = (up, *values)
        chance = math.prod(
            (shoe[value - 1] - dealt[:n].count(value)) / (sum(shoe) - n)
            for n, value in enumerate(dealt)
        )
        if total_of(values).points >= 21:
            return None
        hand = plain_situation(tuple(sorted(values)), up)
        place = chart.place(hand)
        assert place is not None
        for asked in {place, place_asked(chart, place, Action.STAND)}:
            cells[asked][hand] += chance
        return hand

    for up, first, second in product(VALUES, repeat=3):
        hand = add((first, second), up)
        if hand and chart.action(hand) is Action.HIT:
            for third in VALUES:
                add((first, second, third), up)
    return cells


class _Finder:
    def __init__(self, chart: Chart, system: CountSystem) -> None:
        self._chart, self._rules, self._system = chart, chart.rules, system
        self._priced: dict[tuple[Situation, float], dict[Action, float]] = {}
        # At each depth the true count is close to normal, and it widens as the shoe is dealt.
        variances = 40 * _DEPTHS / (1 - _DEPTHS) * DECK_SIZE / (DECK_SIZE * self._rules.decks - 1)
        curves = np.exp(-(_FINE[:, None] ** 2) / (2 * variances)) / np.sqrt(2 * np.pi * variances)
        self._weights = curves / len(_DEPTHS) * (_FINE[1] - _FINE[0]) * _BETS[:, None]
        """[true count, depth]: the share of the money bet."""

    def insurance(self) -> Index | None:
        shoe = fresh_shoe(self._rules.decks)
        hands = {
            replace(plain_situation((a, b), ACE), stage=Stage.INSURANCE): (
                shoe[a - 1] * shoe[b - 1] * shoe[ACE - 1] / sum(shoe) ** 3
            )
            for a, b in product(VALUES, repeat=2)
        }
        return self._index(None, Action.INSURE, hands)

    def in_cell(self, place: Place, hands: dict[Situation, float]) -> Iterator[Index | None]:
        for position, action in enumerate(QUESTIONS):
            if place_asked(self._chart, place, action) != place or _is_absurd(place, action):
                continue
            asked = {}
            for hand, chance in hands.items():
                opening = replace(hand, stage=opening_stage(hand.cards, hand.up_card, self._rules))
                staged = opening if action is Action.SURRENDER else hand
                own = self._chart.place(hand)
                if own and place_asked(self._chart, own, action) == place:
                    gone = {self._chart.action(opening), self._chart.action(hand)}
                    if action in staged.legal_actions(self._rules):
                        asked[staged] = chance * (_FAINT if gone & {*QUESTIONS[:position]} else 1)
            if asked and self._may_cross(max(asked, key=asked.__getitem__), action):
                yield self._index(place, action, asked)

    def _evs(self, hand: Situation, knot: float) -> dict[Action, float]:
        if (hand, knot) not in self._priced:
            typical = on_typical_shoe(hand, knot * self._system.scale, self._system, self._rules)
            self._priced[hand, knot] = dict(analyse_hand(typical, self._rules).evs)
        return self._priced[hand, knot]

    def _rival(self, hand: Situation, action: Action, knot: float) -> Action:
        evs = self._evs(hand, knot)
        earlier = _ORDER[: _ORDER.index(action)] if action in _ORDER else ()
        return max((a for a in evs if a is not action and a not in earlier), key=evs.__getitem__)

    def _gain(self, hand: Situation, action: Action, knot: float) -> float:
        evs = self._evs(hand, knot)
        return evs[action] - evs[self._rival(hand, action, knot)]

    def _may_cross(self, hand: Situation, action: Action) -> bool:
        ends = [self._gain(hand, action, knot) for knot in (_KNOTS[0], _KNOTS[-1])]
        return min(ends) < _NEAR and max(ends) > -_NEAR

    def _index(
        self, place: Place | None, action: Action, hands: dict[Situation, float]
    ) -> Index | None:
        frequency = sum(hands.values())
        hands = {hand: chance for hand, chance in hands.items() if chance > frequency / 500}

        def gain(knot: float) -> float:
            total = sum(chance * self._gain(hand, action, knot) for hand, chance in hands.items())
            return total / sum(hands.values())

        def curve(knots: list[float]) -> Floats:
            return np.interp(_FINE, knots, [gain(knot) for knot in knots])

        def crossing(gains: Floats) -> float | None:
            changes = _FINE[np.flatnonzero(np.diff(gains > 0))] + (_FINE[1] - _FINE[0]) / 2
            return float(min(changes, key=abs)) if len(changes) else None

        rough = crossing(curve(_KNOTS.tolist()))
        if rough is None:
            return None
        # One more shoe, at the first estimate, takes out the error of the straight lines.
        gains = curve(sorted([*_KNOTS.tolist(), rough]))
        zero = crossing(gains) or rough
        rising = bool(np.interp(zero + 0.1, _FINE, gains) > 0)
        by_chart = place is not None and chart_takes(self._chart, place, action)
        leaves_above = rising is not by_chart
        worths = frequency * (-1 if by_chart else 1) * gains[:, None] * self._weights
        count = count_at(zero * self._system.scale, self._system, self._rules)
        if self._system.is_balanced:
            threshold = math.ceil(count)
            worth = float(worths[(zero < _FINE) == leaves_above].sum())
        else:
            worth, threshold = self._best_running_count(worths, leaves_above)
        rival = self._rival(max(hands, key=hands.__getitem__), action, rough)
        break_even = count + 0.5 * self._system.is_balanced
        return Index(
            place, action, rival, threshold, rising, by_chart, break_even, worth, frequency
        )

    def _best_running_count(self, worths: Floats, leaves_above: bool) -> tuple[float, int]:
        """The worth and the threshold. None may leave the chart on the first cards of a shoe."""
        system, decks = self._system, self._rules.decks
        per_deck = _FINE[:, None] * system.scale - system.imbalance
        running = np.round(per_deck * decks * (1 - _DEPTHS) + system.imbalance)
        start, reach = math.floor(system.initial_count(decks)), math.ceil(abs(running).max())
        allowed = range(start + 1, start + 2 * reach) if leaves_above else range(-2 * reach, start)
        return max(
            (float(worths[(running >= threshold) == leaves_above].sum()), threshold)
            for threshold in allowed
        )


def _is_absurd(place: Place, action: Action) -> bool:
    """Standing where no card can hurt. Skipping it saves pricing the many small hands."""
    small = {Matrix.HARD: 11, Matrix.SOFT: 16, Matrix.PAIR: TEN // 2}[place.matrix]
    return action is Action.STAND and place.row <= small
