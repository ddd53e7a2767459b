"""The hold'em coach: its speed, and its table's memory. The slow parts here check its prices."""

from collections.abc import Iterator

from trainer.benchmark.coach import answer_times
from trainer.benchmark.driver.probes import Probes
from trainer.benchmark.figures import Measurement


def measure() -> Iterator[Measurement]:
    yield from answer_times.measure()
    with Probes() as probes:
        if peak := probes.run("holdem").get("megabytes"):
            yield Measurement("Peak memory, the live table and its coach", peak, "MB", 600)
