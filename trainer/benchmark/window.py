"""How soon the window and its pages open, and the memory that it takes."""

import statistics
from collections.abc import Iterator

from trainer.benchmark import launch
from trainer.benchmark.driver.probes import Probes
from trainer.benchmark.figures import Measurement
from trainer.benchmark.history import write_long_history

_PAGES = ("review", "progress", "today/home")
_DECISIONS = 1_000_000


def measure() -> Iterator[Measurement]:
    yield from launch.measure()
    with Probes(cold=True) as probes:
        yield from _engines(probes)
        if peak := probes.run("play", data="played").get("megabytes"):
            yield Measurement("Peak memory, every tab and 500 rounds", peak, "MB", 350)

        write_long_history(probes.folder / "long", _DECISIONS)
        long = _medians([probes.run("pages", *_PAGES, data="long") for _ in range(3)])
        yield Measurement("First paint, 1,000,000 decisions", long["paint"], "s", 1)
        for page in _PAGES:
            title = f"{page.partition('/')[0].capitalize()} opens, 1,000,000 decisions"
            yield Measurement(title, long[page] * 1000, "ms", 150)


def _engines(probes: Probes) -> Iterator[Measurement]:
    first, *later = (probes.run("engines") for _ in range(4))
    yield Measurement("Every engine ready, very first launch", first["engines"], "s")
    yield Measurement("Every engine ready, later launches", _medians(later)["engines"], "s")


def _medians(runs: list[dict[str, float]]) -> dict[str, float]:
    return {name: statistics.median(run[name] for run in runs) for name in runs[0]}
