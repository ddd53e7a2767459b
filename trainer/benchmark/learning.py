"""The drills' speed, and how well the learning loop teaches a simulated learner."""

import statistics
from collections.abc import Iterator
from random import Random

from trainer.benchmark.figures import Measurement, seconds
from trainer.benchmark.learner import Teaching, leaks_found, questions_to_goal
from trainer.blackjack.game.rules import Rules, Surrender
from trainer.poker.opponents.opponent_types import default_thresholds
from trainer.practice.drills.catalogue import DRILLS
from trainer.practice.drills.drill import Setup
from trainer.practice.drills.supply import DrillSupply

_QUESTIONS, _SEEDS, _DIAGNOSIS = 60, range(1, 11), 1500


def measure() -> Iterator[Measurement]:
    setup, slow = Setup(Rules(surrender=Surrender.LATE), 10, default_thresholds(6)), []
    for drill in DRILLS.values():
        supply = DrillSupply(drill, setup, {}, Random(1))
        supply.order()()
        times = [seconds(supply.order()) for _ in range(_QUESTIONS)]
        slow.append(statistics.quantiles(times, n=20)[-1])
    yield Measurement("Next question, slowest drill, 95th percentile", max(slow) * 1000, "ms", 50)

    for teaching in Teaching:
        needed = statistics.median(questions_to_goal(teaching, seed) for seed in _SEEDS)
        yield Measurement(f"Learner's goal, {teaching.value}", needed, "questions")
    planted, costliest = zip(*(leaks_found(seed, _DIAGNOSIS) for seed in _SEEDS), strict=True)
    yield Measurement("Listed leaks that were planted", statistics.mean(planted), "of 5")
    yield Measurement("Listed leaks among the five costliest", statistics.mean(costliest), "of 5")
