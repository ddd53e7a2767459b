"""The blackjack engine."""

import statistics
from collections.abc import Iterator
from functools import partial
from random import Random

from trainer.benchmark.figures import Measurement, median_seconds, seconds
from trainer.blackjack.counting.library import chart_for
from trainer.blackjack.engine.strategy import analyse_shoe
from trainer.blackjack.evaluation.evaluate import DecisionPoint, evaluate
from trainer.blackjack.game.composition import fresh_shoe, without
from trainer.blackjack.game.dealer import BlackjackDealer
from trainer.blackjack.game.hand import VALUES
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.game.seating import Seating
from trainer.blackjack.game.situation import Situation
from trainer.blackjack.strategy.examples import as_cards

_ROUNDS = 1500


def measure() -> Iterator[Measurement]:
    """A hint is all that the panel shows: the live shoe, the fresh shoe and the words."""
    rules = Rules()
    hints = [
        seconds(partial(evaluate, DecisionPoint(situation, rules))) for situation in _dealt(rules)
    ]
    yield Measurement("Blackjack hint, median", statistics.median(hints) * 1000, "ms", 2)
    freest = Rules(decks=8, hit_soft_17=True, resplit_aces=True, hit_split_aces=True)
    splits = [
        median_seconds(partial(evaluate, DecisionPoint(pair, freest)), 3) for pair in _pairs(freest)
    ]
    yield Measurement("Blackjack hint, worst split", max(splits) * 1000, "ms", 100)
    whole = median_seconds(partial(analyse_shoe, fresh_shoe(6), rules), 9)
    yield Measurement("Whole 6-deck analysis, with the chart", whole, "s", 0.075)


def _dealt(rules: Rules) -> list[Situation]:
    chart, situations = chart_for(rules), []
    dealer = BlackjackDealer(rules, Seating(), chart.action, Random(1))
    for _ in range(_ROUNDS):
        played = dealer.deal([100], 10_000)
        while played.situation:
            situations.append(played.situation)
            played.act(chart.action(played.situation))
    return situations


def _pairs(rules: Rules) -> Iterator[Situation]:
    for pair in VALUES:
        for up in VALUES:
            *cards, up_card = as_cards((pair, pair, up), Random(1))
            unseen = without(fresh_shoe(rules.decks), (pair, pair, up))
            yield Situation(tuple(cards), up_card, unseen=unseen)
