"""How soon the window and its pages open, and the memory that it takes."""

import statistics
from collections.abc import Iterator

from trainer.benchmark.driver.probes import Probes
from trainer.benchmark.figures import Measurement
from trainer.benchmark.history import write_long_history

_LAUNCHES = 5
_DECISIONS = 1_000_000


def measure() -> Iterator[Measurement]:
    with Probes(cold=True) as probes:
        first = probes.run("start")
        later = _medians([probes.run("start") for _ in range(_LAUNCHES)])
        yield Measurement("First paint", later["paint"], "s", 1)
        yield Measurement("Hints ready, very first launch", first["hints"], "s", 15)
        yield Measurement("Hints ready, later launches", later["hints"], "s", 2)
        if peak := probes.run("play", data="played").get("megabytes"):
            yield Measurement("Peak memory, every tab and 500 rounds", peak, "MB", 350)

        write_long_history(probes.folder / "long", _DECISIONS)
        long = _medians([probes.run("pages", "review", "progress", data="long") for _ in range(3)])
        yield Measurement("First paint, 1,000,000 decisions", long["paint"], "s", 1)
        for page in ("review", "progress"):
            title = f"{page.capitalize()} opens, 1,000,000 decisions"
            yield Measurement(title, long[page] * 1000, "ms", 300)


def _medians(runs: list[dict[str, float]]) -> dict[str, float]:
    return {name: statistics.median(run[name] for run in runs) for name in runs[0]}
