"""The multiway model, checked where a solve can check it: in pots of two players."""

import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from statistics import fmean, quantiles

import numpy as np

from trainer.benchmark.figures import Measurement
from trainer.poker.bots.simulation import play_hands, ring_of
from trainer.poker.bots.styles import table_types
from trainer.poker.evaluation.evaluate import evaluate
from trainer.poker.evaluation.heads_up.line import street_starts
from trainer.poker.evaluation.model.multiway import pots_bet, price_multiway, warm_up
from trainer.poker.evaluation.model.narrowing import ranges_at, street_start
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.evaluation.result import Evaluation
from trainer.poker.game.betting import turn_at
from trainer.poker.game.hand_record import Move
from trainer.poker.game.rake import NO_RAKE
from trainer.poker.game.table_state import history, last_state
from trainer.poker.game.turn import Turn
from trainer.poker.ranges.hand_range import COMBOS

_HANDS_A_TURN = 8
_SIZES = {"up to half the pot": 0.5, "up to twice the pot": 2.0, "a larger all-in": float("inf")}


def measure(turns: int = 60) -> Iterator[Measurement]:
    warm_up()
    yield from _speed(turns)
    yield from agreement(list(both_prices(turns)))


def bot_turns(count: int, *, heads_up: bool) -> Iterator[Turn]:
    """After the flop at a table of every type, each with a hand from its player's range."""
    rng = Random(1)
    ring = ring_of([*table_types(), table_types()[1]], rng)
    while True:
        (record,) = play_hands(ring, 1, rng)
        for state, action in history(last_state(record)):
            is_wanted = heads_up == (len(street_start(state).live) == 2)
            if state.board and action.move.is_decision and is_wanted:
                yield turn_at(state, action.player)
                if not (count := count - 1):
                    return


def both_prices(turns: int) -> Iterator[tuple[Turn, Evaluation, Evaluation]]:
    """The solve's, then the model's."""
    rng = Random(1)
    for turn in bot_turns(turns, heads_up=True):
        first, now = (
            ranges_at(state, NO_RAKE)[turn.player].hands.weights
            for state in (street_starts(turn.state)[0], turn.state)
        )
        # The commoner hands only, as each of the rarest would cost solves of its own.
        is_common = first >= np.quantile(first, 0.1, weights=first, method="inverted_cdf")
        for cards in rng.choices(COMBOS, (now * is_common).tolist(), k=_HANDS_A_TURN):
            point = DecisionPoint(replace(turn, cards=cards))
            yield point.turn, evaluate(point), price_multiway(point, None, lambda _: None)


def agreement(prices: list[tuple[Turn, Evaluation, Evaluation]]) -> Iterator[Measurement]:
    errors, folds = defaultdict(list), defaultdict(list)
    alarms, losses = [], []
    for turn, solved, model in prices:
        pot = solved.facts.pot + solved.facts.to_call
        alarms.append(sum(each.frequency for each in solved.options if model.cost(each.id)))
        losses.append((solved.best.ev - solved.option(model.best.id).ev) / pot)
        for theirs, ours in zip(solved.options, model.options, strict=True):
            if pots_bet(turn, ours.play) <= 2:
                error = (solved.best.ev - theirs.ev) - (model.best.ev - ours.ev)
                errors[turn.state.street].append(abs(error) / pot)
            if ours.play.move is Move.BET and theirs.response and ours.response:
                size = next(
                    name for name, most in _SIZES.items() if pots_bet(turn, ours.play) <= most
                )
                folds[size].append((theirs.response.folds, ours.response.folds))
    for street, found in sorted(errors.items()):
        name = f"Model's error in a cost, {street.name.lower()}"
        yield Measurement(name, 100 * fmean(found), "% of the pot", 7)
    yield Measurement("Loss by the model's best play", 100 * fmean(losses), "% of the pot", 3)
    yield Measurement("Solved plays that the model charges", 100 * fmean(alarms), "%", 10)
    for size in (size for size in _SIZES if size in folds):
        solved_folds, model_folds = (100 * fmean(each) for each in zip(*folds[size], strict=True))
        yield Measurement(f"Folds to {size}, solved", solved_folds, "%")
        yield Measurement(f"Folds to {size}, model", model_folds, "%", solved_folds + 5)


def _speed(turns: int) -> Iterator[Measurement]:
    """In the order of play, so the earlier streets are known as they are at the table."""
    times = []
    for turn in bot_turns(turns, heads_up=False):
        cards = next(hand for hand in COMBOS if not {*hand} & {*turn.state.board})
        start = time.process_time()
        evaluate(DecisionPoint(replace(turn, cards=cards)))
        times.append(time.process_time() - start)
    cuts = quantiles(times, n=100)
    yield Measurement("Multiway answer, median", 1000 * cuts[49], "ms", 300)
    yield Measurement("Multiway answer, 99th percentile", 1000 * cuts[98], "ms", 1000)
