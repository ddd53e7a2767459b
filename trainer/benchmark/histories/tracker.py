"""Grading imported hands, and the Players page on a million of them."""

import statistics
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from datetime import datetime

from trainer.analysis.histories.filters import Filters
from trainer.analysis.histories.grades.passes import Grading
from trainer.analysis.histories.grades.state import GradingState
from trainer.analysis.histories.results import results, with_adjusted
from trainer.analysis.histories.sample import HandCache
from trainer.benchmark.driver.probes import Probes
from trainer.benchmark.figures import Measurement
from trainer.benchmark.histories.made_up import made_up_hands
from trainer.benchmark.histories.multiplied import multiply
from trainer.core.worker_process import WorkerProcess
from trainer.poker.evaluation.evaluate import warm_up
from trainer.store.database import FILE_NAME, Database
from trainer.store.hands.records import HandWriter, prepare

PLAYED, HANDS = 10_000, 1_000_000
_FLOPS, _ROUNDS = 20, 3


class _EnoughError(Exception):
    """Ends the grading."""


def measure() -> Iterator[Measurement]:
    with Probes() as probes:
        with closing(Database(probes.folder / "data" / FILE_NAME)) as database:
            yield from measure_grading(database, PLAYED)
            multiply(database, HANDS // PLAYED)
        yield from measure_page(probes, f"{HANDS:,} hands")


def measure_grading(database: Database, count: int) -> Iterator[Measurement]:
    """Of hands that bots have played, no two alike, with nothing solved beforehand."""
    hands = (replace(each, site="PokerStars") for each in made_up_hands(count, originals=count))
    HandWriter(database).add([prepare(hand) for hand in hands])
    state, cache, marks = GradingState(), HandCache(), list[tuple[float, int]]()

    def step() -> None:
        if not marks or not state.before_flop:
            marks.append((time.perf_counter(), state.after_flop))
        if marks[0][1] - state.after_flop == _FLOPS:
            raise _EnoughError

    worker, helper = (WorkerProcess(lambda: None) for _ in range(2))
    with closing(worker), closing(helper), suppress(_EnoughError):
        for process in (worker, helper):
            process.run(warm_up)
        Grading(database, worker, datetime.now, state, cache, helper).run(step)
    rate = count / (marks[1][0] - marks[0][0])
    yield Measurement("Grading imported hands before the flop", rate, "hands/s", 2000, True)
    # The first after the flop also waits for Review to be filled.
    each = (marks[-1][0] - marks[2][0]) / (marks[2][1] - marks[-1][1])
    yield Measurement("Grading one of the biggest pots after the flop", each, "s")
    if found := results(*cache.sample(database, Filters(), {}, lambda share: None)):
        with_adjusted(database, found, lambda share: None)


def measure_page(probes: Probes, title: str) -> Iterator[Measurement]:
    runs = [probes.run("tracker") for _ in range(_ROUNDS)]
    for name in runs[0]:
        value = statistics.median(run[name] for run in runs)
        if name.startswith("Players"):
            yield Measurement(f"{name}, {title}", value * 1000, "ms", 300)
        elif name == "held up":
            yield Measurement(f"Window held up at most in Players, {title}", value * 1000, "ms", 50)
        elif name == "megabytes":
            yield Measurement(f"Peak memory in Players, {title}", value, "MB")
