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
        yield from _launches(probes)
        if peak := probes.run("play", data="played").get("megabytes"):
            yield Measurement("Peak memory, every tab and 500 rounds", peak, "MB", 350)

        write_long_history(probes.folder / "long", _DECISIONS)
        long = _medians([probes.run("pages", "review", "progress", data="long") for _ in range(3)])
        yield Measurement("First paint, 1,000,000 decisions", long["paint"], "s", 1)
        for page in ("review", "progress"):
            title = f"{page.capitalize()} opens, 1,000,000 decisions"
            yield Measurement(title, long[page] * 1000, "ms", 150)


def _launches(probes: Probes) -> Iterator[Measurement]:
    """A bare window opens before each, since the machine's speed drifts."""
    runs = [{"bare": probes.bare_paint()} | probes.run("start") for _ in range(1 + _LAUNCHES)]
    first, later = runs[0], _medians(runs[1:])
    yield Measurement("First paint of a bare Qt window", later["bare"], "s")
    for name, seconds, target, most_times in (
        ("First paint", later["paint"], 1, 2),
        ("Hints ready, very first launch", first["hints"], 15, 3),
        ("Hints ready, later launches", later["hints"], 2, 3),
    ):
        yield Measurement(name, seconds, "s", target)
        yield Measurement(f"{name}, over a bare window", seconds / later["bare"], "×", most_times)
    yield Measurement("Every engine ready, very first launch", first["engines"], "s")
    yield Measurement("Every engine ready, later launches", later["engines"], "s")


def _medians(runs: list[dict[str, float]]) -> dict[str, float]:
    return {name: statistics.median(run[name] for run in runs) for name in runs[0]}
