"""The speed of the counting engines, and the simulator against figures known from elsewhere."""

import os
import tracemalloc
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from trainer.benchmark.figures import Measurement, median_seconds, seconds
from trainer.blackjack.counting import cache
from trainer.blackjack.counting.count import Method
from trainer.blackjack.counting.generate import GainFinder
from trainer.blackjack.counting.tactics import MAX_COUNT, Tactics
from trainer.blackjack.engine.strategy import basic_chart, optimal_ev
from trainer.blackjack.evaluation.evaluate import DecisionPoint, evaluate
from trainer.blackjack.game.rules import Rules, Surrender
from trainer.blackjack.game.situation import Action, Situation
from trainer.blackjack.simulation.game import SimulatedGame
from trainer.blackjack.simulation.outlook import Outlook, by_ramp, outlook
from trainer.blackjack.simulation.ramp import Ramp
from trainer.blackjack.simulation.simulator import Simulator
from trainer.learning.decision import TABLE, Timing
from trainer.practice.blackjack.betting import BetChoices
from trainer.practice.blackjack.saved_games import SavedGame, rate_games
from trainer.practice.blackjack.settings import Limits
from trainer.questions.blackjack.play import PlayQuestion
from trainer.questions.question import judged

_TIMED_ROUNDS, _CHECKED_ROUNDS = 10_000_000, 60_000_000
_LIVE_SHOE = (13, 10, 11, 9, 12, 10, 12, 13, 12, 54)
_PUBLISHED = {
    "S17, surrender, resplit aces": (
        Rules(surrender=Surrender.LATE, resplit_aces=True),
        (-0.00281, 1.303, 0.479),
    ),
    "S17, no DAS": (Rules(double_after_split=False), (-0.00573, 1.295, 0.478)),
    "H17": (Rules(hit_soft_17=True), (-0.00639, 1.346, 0.499)),
}
"""EV, variance and the covariance of two hands, for six decks with a cut card.

They are the Wizard of Odds' figures, and Bill Zender's H17 EV.
"""
_SAVED_GAMES = (
    Rules(resplit_aces=True),
    Rules(hit_soft_17=True, surrender=Surrender.LATE, resplit_aces=True, penetration=0.85),
    Rules(decks=8, hit_soft_17=True),
    Rules(decks=2, hit_soft_17=True, penetration=0.65),
    Rules(decks=1, hit_soft_17=True, double_after_split=False, penetration=0.6),
)


def measure() -> Iterator[Measurement]:
    yield from _speeds()
    yield _comparison()
    yield from _agreement()


def _speeds() -> Iterator[Measurement]:
    rules, method = Rules(), Method()
    took = median_seconds(lambda: optimal_ev(_LIVE_SHOE, rules))
    yield Measurement("Counting: exact edge of a live shoe", took, "s", 0.3)

    chart = basic_chart(rules)
    took = seconds(lambda: list(GainFinder(chart, method.system).search()))
    yield Measurement("Counting: a full set of indices", took, "s", 30)

    simulator, unit = Simulator(SimulatedGame(rules, method)), "million rounds/s"
    flat = Simulator(SimulatedGame(rules))
    took = median_seconds(lambda: flat.run(_TIMED_ROUNDS, 0, threads=1), 5)
    yield Measurement("Simulator: one core, flat bets", _TIMED_ROUNDS / took / 1e6, unit, 31, True)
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


def _comparison() -> Measurement:
    """With a player's errors, and with no index or survey in the cache."""
    games = [SavedGame(str(n), rules, Limits(), 2, 100) for n, rules in enumerate(_SAVED_GAMES)]
    play = PlayQuestion(evaluate(DecisionPoint(Situation.parse("Th6d v 7c"), Rules())), 10)
    answers = [Action.STAND, *[Action.HIT] * 19]
    made = [judged(play, each, TABLE, Timing(datetime.now(UTC))).decision for each in answers]
    with TemporaryDirectory() as empty, patch.object(cache, "cache_folder", lambda: Path(empty)):
        took = seconds(lambda: rate_games(games, BetChoices(), made, lambda share: None))
    return Measurement("Counting: five saved games compared", took, "s", 20)


def _agreement() -> Iterator[Measurement]:
    for name, (rules, (ev, variance, covariance)) in _PUBLISHED.items():
        result = _flat(SimulatedGame(rules))
        yield Measurement(
            f"Simulator: EV off published, {name}", 100 * abs(result.ev - ev), "%", 0.05
        )
        off = abs(result.sd**2 - variance)
        yield Measurement(f"Simulator: variance off published, {name}", off, "bets²", 0.02)
        both = _flat(SimulatedGame(rules, tactics=Tactics(two_hands_from=-MAX_COUNT)), 10_000_000)
        off = abs(both.sd**2 / 2 - result.sd**2 - covariance)
        yield Measurement(f"Simulator: covariance off published, {name}", off, "bets²", 0.02)
    result = _flat(replace(SimulatedGame(Rules()), reshuffles=True))
    off = abs(result.ev - basic_chart(Rules()).basic_ev) / result.standard_error
    yield Measurement("Simulator: fresh shoes, off the exact EV", off, "standard errors", 3)


def _flat(game: SimulatedGame, rounds: int = _CHECKED_ROUNDS) -> Outlook:
    return outlook(Simulator(game).run(rounds, 0), by_ramp(Ramp(0, (1,))))
