"""The share of live decisions that get a price for every play, and a reason."""

from collections.abc import Iterator
from math import isfinite
from statistics import fmean

from trainer.benchmark.coach.scripted.players import LOOSE, play_at_random, scripted_hands
from trainer.benchmark.figures import Measurement
from trainer.core.errors import TrainerError
from trainer.poker.bots.styles import table_types
from trainer.poker.evaluation.evaluate import evaluate
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.game.positions import TABLE_SIZES
from trainer.poker.game.turn import Play
from trainer.questions.poker.reasons import explain

_EFFORT = 0.05
"""The trees and the lines through them are the usual ones. Only the prices are rough."""


def measure(hands: int = 1000) -> Iterator[Measurement]:
    for seats in TABLE_SIZES:
        priced = [is_priced(*decision) for decision in decisions(seats, hands)]
        name = f"Decisions priced, {seats} seats, of {len(priced):,}"
        yield Measurement(name, 100 * fmean(priced), "%", 100, higher_is_better=True)


def decisions(seats: int, hands: int) -> Iterator[tuple[DecisionPoint, Play]]:
    """Of a player at random, for half of the hands among every type and half among loose ones."""
    for pool in (table_types()[1:] + table_types(), LOOSE * 3):
        for hand in scripted_hands(play_at_random, pool[: seats - 1], hands // 2, 1 + seats):
            yield from hand.decisions


def is_priced(point: DecisionPoint, play: Play) -> bool:
    try:
        evaluation = evaluate(point, play, prices_only=True, effort=_EFFORT)
    except TrainerError:
        return False
    figures = [evaluation.cost(play), *(each.ev for each in evaluation.options)]
    return all(map(isfinite, figures)) and bool(explain(point, evaluation, play))
