"""The speed of the counting engines, and the simulator against figures known from elsewhere."""

import os
import tracemalloc
from collections.abc import Iterator
from dataclasses import replace

from trainer.benchmark.figures import Measurement, median_seconds, seconds
from trainer.blackjack.counting.count import Method
from trainer.blackjack.counting.generate import generate_indices
from trainer.blackjack.engine.strategy import basic_chart, optimal_ev
from trainer.blackjack.game.rules import Rules, Surrender
from trainer.blackjack.simulation.game import SimulatedGame
from trainer.blackjack.simulation.outlook import Outlook, by_ramp, outlook
from trainer.blackjack.simulation.ramp import Ramp
from trainer.blackjack.simulation.simulator import Simulator

_TIMED_ROUNDS, _CHECKED_ROUNDS = 10_000_000, 60_000_000
_LIVE_SHOE = (13, 10, 11, 9, 12, 10, 12, 13, 12, 54)
_PUBLISHED = {
    "S17, surrender, resplit aces": (
        Rules(surrender=Surrender.LATE, resplit_aces=True),
        -0.00281,
        1.303,
    ),
    "S17, no DAS": (Rules(double_after_split=False), -0.00573, 1.295),
    "H17": (Rules(hit_soft_17=True), -0.00639, 1.346),
}
"""EV and variance for six decks with a cut card: the Wizard of Odds, and Bill Zender's H17 EV."""


def measure() -> Iterator[Measurement]:
    yield from _speeds()
    yield from _agreement()


def _speeds() -> Iterator[Measurement]:
    rules, method = Rules(), Method()
    took = median_seconds(lambda: optimal_ev(_LIVE_SHOE, rules))
    yield Measurement("Counting: exact edge of a live shoe", took, "s", 0.3)

    chart = basic_chart(rules)
    took = seconds(lambda: generate_indices(chart, method.system))
    yield Measurement("Counting: a full set of indices", took, "s", 30)

    simulator, unit = Simulator(SimulatedGame(rules, method)), "million rounds/s"
    took = median_seconds(lambda: simulator.run(_TIMED_ROUNDS, 0, threads=1), 3)
    yield Measurement("Simulator: one core", _TIMED_ROUNDS / took / 1e6, unit, 10, True)
    took = median_seconds(lambda: simulator.run(_TIMED_ROUNDS, 0), 3)
    name = f"Simulator: all {os.cpu_count()} cores"
    yield Measurement(name, _TIMED_ROUNDS / took / 1e6, unit, higher_is_better=True)

    tracemalloc.start()
    simulator.run(3 * _TIMED_ROUNDS, 0)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    yield Measurement("Simulator: peak memory of a run", peak / 1e6, "MB")


def _agreement() -> Iterator[Measurement]:
    for name, (rules, ev, variance) in _PUBLISHED.items():
        result = _flat(SimulatedGame(rules))
        yield Measurement(
            f"Simulator: EV off published, {name}", 100 * abs(result.ev - ev), "%", 0.05
        )
        off = abs(result.sd**2 - variance)
        yield Measurement(f"Simulator: variance off published, {name}", off, "bets²", 0.02)
    result = _flat(replace(SimulatedGame(Rules()), reshuffles=True))
    off = abs(result.ev - basic_chart(Rules()).basic_ev) / result.standard_error
    yield Measurement("Simulator: fresh shoes, off the exact EV", off, "standard errors", 3)


def _flat(game: SimulatedGame) -> Outlook:
    return outlook(Simulator(game).run(_CHECKED_ROUNDS, 0), by_ramp(Ramp(0, (1,))))
