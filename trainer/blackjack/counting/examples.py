"""Hands and shoes close to an index, for drills and review."""

from dataclasses import replace
from random import Random

from trainer.blackjack.counting.count import Method
from trainer.blackjack.counting.indices import Index, IndexedChart
from trainer.blackjack.game.composition import Composition, composition_of, fresh_shoe, without
from trainer.blackjack.game.hand import ACE, VALUES
from trainer.blackjack.game.situation import Action, Situation, Stage, opening_stage
from trainer.blackjack.strategy.examples import (
    as_cards,
    dealing_order,
    hands_in_row,
    typical_weight,
)

_HANDS_TRIED, _SWAPS_TRIED = 200, 400


def shoe_at_count(count: int, left: Composition, method: Method, rng: Random) -> Composition | None:
    """About half of `left`, with cards swapped in until it reads as this count."""
    values = [value for value in VALUES for _ in range(left[value - 1])]
    rng.shuffle(values)
    size, tags = round(len(values) * rng.uniform(0.45, 0.65)), (0.0, *method.system.tags)
    running = method.system.running_count(composition_of(values[:size]))
    for _ in range(_SWAPS_TRIED):
        short = count - method.reading(running, size).value
        if short == 0:
            return composition_of(values[:size])
        unseen, seen = rng.randrange(size), rng.randrange(size, len(values))
        change = tags[values[unseen]] - tags[values[seen]]
        if change * short > 0:
            values[unseen], values[seen], running = values[seen], values[unseen], running + change
    return None


def near_index(
    index: Index, strategy: IndexedChart, method: Method, rng: Random
) -> Situation | None:
    """A decision that turns on this index, as likely to be on one side of it as the other."""
    rules, place = strategy.chart.rules, index.place
    for _ in range(_HANDS_TRIED):
        hands = hands_in_row(place.matrix, place.row) if place else _ANY_TWO
        up = place.up if place else ACE
        hands = tuple(hand for hand in hands if hand.count(up) < 4)
        if not hands:
            return None
        (values,) = rng.choices(hands, list(map(typical_weight, hands)))
        *cards, up_card = as_cards((*dealing_order(values, rng), up), rng)
        stage = Stage.PLAY if place else Stage.INSURANCE
        if index.action is Action.SURRENDER:
            stage = opening_stage(tuple(cards), up_card, rules)
        hand, count = Situation(tuple(cards), up_card, stage), index.threshold + rng.randint(-2, 1)
        if strategy.rule(hand, count).index == index:
            left = without(fresh_shoe(rules.decks), (*values, up))
            if unseen := shoe_at_count(count, left, method, rng):
                return replace(hand, unseen=unseen)
    return None


_ANY_TWO = tuple((first, second) for first in VALUES[1:] for second in VALUES)
