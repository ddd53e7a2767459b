"""Thousands of random actions in the real window: any fault, and whether memory stays flat."""

from collections.abc import Iterator

from trainer.benchmark.driver.probes import Probes
from trainer.benchmark.figures import Measurement

ACTIONS = 20_000


def measure() -> Iterator[Measurement]:
    with Probes() as probes:
        found = probes.run("soak", str(ACTIONS))
    yield Measurement(
        f"Exceptions and Qt warnings, {ACTIONS:,} random actions", found["faults"], "", 0
    )
    if "megabytes" in found:
        yield Measurement("Memory in the last tenth of them", found["megabytes"], "MB")
        yield Measurement("Its growth over the second half", found["growth"], "%", 5)
