"""The postflop solver on thirteen spots that postflop-solver (9d1509f) has solved.

The peer's figures are its value's bounds, its time to 0.5% of the pot on one AMD EPYC core, and
its memory. Our time covers everything from the spot on, compiling apart.
"""

import json
import time
import tracemalloc
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import Any

from trainer.benchmark.figures import Measurement, median_seconds, seconds
from trainer.core.disk.bundled import bundled_text
from trainer.poker.game.hand_record import Street
from trainer.poker.solver.files.spot_json import spot_from_json
from trainer.poker.solver.game import core_count
from trainer.poker.solver.solve import Solve, warm_up
from trainer.poker.solver.spot import Side, SolverSpot

_ACCURACY = 0.5
_TIMES_THE_PEER = 1.5
_RIVER_MILLISECONDS = 50
_TWO_CORES = 1.8
_MOST_MEGABYTES = 400
_WORTH_REPEATING = 10


def measure() -> Iterator[Measurement]:
    warm_up()
    for entry in json.loads(bundled_text("solver_benchmark.json")):
        yield from _measure_spot(entry)


def _measure_spot(entry: dict[str, Any]) -> Iterator[Measurement]:
    spot, name = spot_from_json(entry["spot"]), "Solver: " + entry["name"].replace("_", " ")
    peak = _peak_megabytes(spot)
    solve, moments = _watched_solve(spot, threads=1)
    took = moments[-1] - moments[0]
    is_quick = took < _WORTH_REPEATING
    if is_quick:
        took = median_seconds(partial(_watched_solve, spot, threads=1), 3)

    if spot.street is Street.RIVER:
        yield Measurement(f"{name}, time", 1000 * took, "ms", _RIVER_MILLISECONDS)
    else:
        yield Measurement(f"{name}, time", took, "s", _TIMES_THE_PEER * entry["peer_cpu_seconds"])
    most = min(_TIMES_THE_PEER * entry["peer_megabytes"], _MOST_MEGABYTES)
    yield Measurement(f"{name}, memory", peak, "MB", most)

    (low, high), ev = entry["ev_oop_bounds"], solve.ev(Side.OOP)
    outside = 100 * max(low - ev, ev - high, 0) / spot.pot
    yield Measurement(
        f"{name}, error in value", outside, "% of pot", 2 * (solve.exploitability or 0)
    )

    if spot.street is Street.FLOP:
        del solve
        wait = max(later - earlier for earlier, later in pairwise(moments))
        yield Measurement(f"{name}, longest wait to stop", 1000 * wait, "ms", 500)
        if core_count() > 1:
            on_two = partial(_watched_solve, spot, threads=2)
            gain = took / (median_seconds(on_two, 3) if is_quick else seconds(on_two))
            yield Measurement(
                f"{name}, two cores", gain, "× as fast", _TWO_CORES, higher_is_better=True
            )


def _watched_solve(spot: SolverSpot, threads: int) -> tuple[Solve, list[float]]:
    """With the times of its start, each chance to stop it, and its end."""
    moments = [time.perf_counter()]
    solve = Solve(spot)
    solve.run(_ACCURACY, threads=threads, progress=lambda _: moments.append(time.perf_counter()))
    return solve, [*moments, time.perf_counter()]


def _peak_megabytes(spot: SolverSpot) -> float:
    """All that is allocated for a solve, an iteration and a best response."""
    tracemalloc.start()
    try:
        Solve(spot).run(max_iterations=1, threads=1)
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()
