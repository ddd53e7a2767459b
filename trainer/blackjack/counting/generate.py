"""Finds what each play gains at each count, with the exact engine. Importing this imports numba.

Method: each question's gain (its action's EV less the best of the later ones) is averaged over the
cell's hands of two and three cards, on typical shoes at a few counts.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product

from trainer.blackjack.counting.indices import QUESTIONS, chart_takes, place_asked
from trainer.blackjack.counting.systems import CountSystem
from trainer.blackjack.counting.typical import on_typical_shoe
from trainer.blackjack.counting.worth import GainCurve
from trainer.blackjack.engine.decision import analyse_hand
from trainer.blackjack.game.composition import fresh_shoe
from trainer.blackjack.game.hand import ACE, TEN, VALUES, total_of
from trainer.blackjack.game.situation import Action, Situation, Stage, opening_stage
from trainer.blackjack.strategy.chart import Chart, Matrix, Place
from trainer.blackjack.strategy.examples import plain_situation

_KNOTS = (-10.0, -5.0, 0.0, 5.0, 10.0)
"""True counts, on Hi-Lo's scale."""
_NEAR = 0.02  # a gain this close to zero at either end may cross it for the cell's other hands
_FAINT = 1e-6  # the say of a hand that the chart has already dealt with by an earlier question
_ORDER = (*QUESTIONS, Action.HIT)


def _hands_by_question(chart: Chart) -> dict[tuple[Place, Action], dict[Situation, float]]:
    """Each hand is at the stage where it is asked, and has its chance."""
    rules, asked = chart.rules, defaultdict[tuple[Place, Action], dict[Situation, float]](dict)
    for hand, chance in _usual_hands(chart).items():
        place, legal = chart.place(hand), hand.legal_actions(rules)
        assert place is not None
        opening = replace(hand, stage=opening_stage(hand.cards, hand.up_card, rules))
        by_chart = {chart.action(each) for each in {hand, opening}}
        for position, action in enumerate(QUESTIONS):
            is_early = action is Action.SURRENDER and opening != hand
            if is_early or action in legal:
                say = chance * (_FAINT if by_chart & {*QUESTIONS[:position]} else 1)
                for cell in dict.fromkeys([place, place_asked(chart, place, action)]):
                    asked[cell, action][opening if is_early else hand] = say
    return dict(asked)


def _usual_hands(chart: Chart) -> dict[Situation, float]:
    """Hands of two cards, and those of three that the chart draws to, each with its chance."""
    shoe, hands = fresh_shoe(chart.rules.decks), defaultdict[Situation, float](float)

    def add(values: tuple[int, ...], up: int) -> Situation | None:
        if total_of(values).points >= 21:
            return None
        dealt, hand, size = (up, *values), plain_situation(tuple(sorted(values)), up), sum(shoe)
        hands[hand] += math.prod(
            (shoe[value - 1] - dealt[:n].count(value)) / (size - n) for n, value in enumerate(dealt)
        )
        return hand

    for up, first, second in product(VALUES, repeat=3):
        hand = add((first, second), up)
        if hand and chart.action(hand) is Action.HIT:
            for third in VALUES:
                add((first, second, third), up)
    return hands


class GainFinder:
    def __init__(self, chart: Chart, system: CountSystem) -> None:
        self._chart, self._rules, self._system = chart, chart.rules, system
        self._asked = _hands_by_question(chart)
        self._priced: dict[tuple[Situation, float], dict[Action, float]] = {}

    def search(self, progress: Callable[[float], None] = lambda share: None) -> Iterator[GainCurve]:
        """Every question whose answer may turn on the count."""
        yield self.curve(None, Action.INSURE)
        for done, ((place, action), hands) in enumerate(self._asked.items()):
            progress(done / len(self._asked))
            is_own = place_asked(self._chart, place, action) == place
            commonest = max(hands, key=hands.__getitem__)
            if is_own and not _is_absurd(place, action) and self._may_cross(commonest, action):
                yield self.curve(place, action)

    def curve(self, place: Place | None, action: Action) -> GainCurve:
        hands = self._asked.get((place, action), {}) if place else self._insured_hands()
        frequency = sum(hands.values())
        hands = {hand: chance for hand, chance in hands.items() if chance > frequency / 500}

        def through(knots: list[float]) -> GainCurve:
            gains = [
                sum(chance * self._gain(hand, action, knot) for hand, chance in hands.items())
                / (sum(hands.values()) or 1)
                for knot in knots
            ]
            by_chart = chart_takes(self._chart, place, action)
            return GainCurve(place, action, by_chart, frequency, knots, gains)

        rough = through(list(_KNOTS))
        # One more shoe, at the first estimate, takes out the error of the straight lines.
        return rough if rough.crossing is None else through(sorted([*_KNOTS, rough.crossing]))

    def _insured_hands(self) -> dict[Situation, float]:
        shoe = fresh_shoe(self._rules.decks)
        return {
            replace(plain_situation((a, b), ACE), stage=Stage.INSURANCE): (
                shoe[a - 1] * shoe[b - 1] * shoe[ACE - 1] / sum(shoe) ** 3
            )
            for a, b in product(VALUES, repeat=2)
        }

    def _evs(self, hand: Situation, knot: float) -> dict[Action, float]:
        if (hand, knot) not in self._priced:
            typical = on_typical_shoe(hand, knot * self._system.scale, self._system, self._rules)
            self._priced[hand, knot] = dict(analyse_hand(typical, self._rules).evs)
        return self._priced[hand, knot]

    def _gain(self, hand: Situation, action: Action, knot: float) -> float:
        evs = self._evs(hand, knot)
        earlier = _ORDER[: _ORDER.index(action)] if action in _ORDER else ()
        return evs[action] - max(ev for a, ev in evs.items() if a not in (action, *earlier))

    def _may_cross(self, hand: Situation, action: Action) -> bool:
        ends = [self._gain(hand, action, knot) for knot in (_KNOTS[0], _KNOTS[-1])]
        return min(ends) < _NEAR and max(ends) > -_NEAR


def _is_absurd(place: Place, action: Action) -> bool:
    """Standing where no card can hurt. Skipping it saves pricing the many small hands."""
    small = {Matrix.HARD: 11, Matrix.SOFT: 16, Matrix.PAIR: TEN // 2}[place.matrix]
    return action is Action.STAND and place.row <= small
