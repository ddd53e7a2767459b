"""Whether the window stays alive during each long job, and how soon it quits in the middle."""

from collections.abc import Iterator

from trainer.benchmark.driver.probes import Probes
from trainer.benchmark.driver.window_jobs import JOBS
from trainer.benchmark.figures import Measurement
from trainer.benchmark.history import write_long_history

_DECISIONS = 300_000


def measure() -> Iterator[Measurement]:
    quits = []
    with Probes(cold=True) as probes:
        write_long_history(probes.folder / "backup", _DECISIONS)
        for job in JOBS:
            # Quitting comes first, since a finished job may leave its result in the cache.
            data = job if job == "backup" else f"{job}, quit"
            quits.append(probes.run("interrupt", job, data=data)["quit"])
            held = probes.run("watch", job, data=job)["held"]
            yield Measurement(f"Longest hold-up of the window: {job}", held * 1000, "ms", 50)
    yield Measurement("Slowest quit in the middle of one of those", max(quits), "s", 1)
