"""Thousands of random actions in the real window: any fault, and whether memory stays flat."""

from collections.abc import Iterator

from trainer.benchmark.figures import Figure
from trainer.benchmark.probes import Probes

ACTIONS = 20_000


def measure() -> Iterator[Figure]:
    with Probes() as probes:
        found = probes.run("soak", str(ACTIONS))
    yield Figure(f"Exceptions and Qt warnings, {ACTIONS:,} random actions", found["faults"], "", 0)
    if "megabytes" in found:
        yield Figure("Memory in the last tenth of them", found["megabytes"], "MB")
        yield Figure("Its growth over the second half", found["growth"], "%", 5)
