"""The import at ten times its usual size, to show that it stays linear."""

from collections.abc import Iterator

from trainer.benchmark.figures import Measurement
from trainer.benchmark.histories.measures import HANDS, measure_import


def measure() -> Iterator[Measurement]:
    return measure_import(10 * HANDS)
