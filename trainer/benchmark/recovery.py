"""Plays in the real window through each kind of trouble, and counts the decisions that are lost."""

import sys
from collections.abc import Callable, Iterator
from contextlib import closing

from trainer.benchmark.driver.probes import Probes
from trainer.benchmark.figures import Measurement
from trainer.store.database import FILE_NAME, Database

_TEN_YEARS = "3650"


def measure() -> Iterator[Measurement]:
    runs = {
        "a wrong clock": wrong_clock,
        "two copies": two_copies,
        "damaged caches": damaged_caches,
    }
    if sys.platform != "win32":  # which cannot limit the size of a process's files
        runs = {"a full disk": full_disk} | runs
    with Probes(cold=True) as probes:
        for trouble, run in runs.items():
            yield Measurement(f"Decisions lost to {trouble}", lost(probes, run), "", 0)


def lost(probes: Probes, run: Callable[[Probes, str], float]) -> float:
    """A run returns how many decisions it made. One that is stored twice counts as lost too."""
    made = run(probes, run.__name__)
    with closing(Database(probes.folder / run.__name__ / FILE_NAME)) as database:
        database.check()
        return abs(made - int(database.rows("SELECT count(*) FROM decisions")[0][0]))


def full_disk(probes: Probes, data: str) -> float:
    """The disk fills during play, and is still full at the next start."""
    filling = probes.run("full disk", data=data)["made"]
    return filling + probes.run("full disk from the start", data=data)["made"]


def wrong_clock(probes: Probes, data: str) -> float:
    """A day of play ten years ahead, then two true ones. The file is then lost, and restored."""
    made = sum(probes.run("play on day", day, data=data)["made"] for day in (_TEN_YEARS, "-1", "0"))
    (probes.folder / data / FILE_NAME).write_bytes(b"damaged" * 1000)
    probes.run("take the remedy", data=data)
    return made


def two_copies(probes: Probes, data: str) -> float:
    return probes.run("second copy", data=data)["made"]


def damaged_caches(probes: Probes, data: str) -> float:
    """Every file of the cache is cut short or has bytes zeroed, in turn."""
    made = probes.run("play on day", "0", data=data)["made"]
    files = sorted(path for path in (probes.folder / "cache").rglob("*") if path.is_file())
    for number, path in enumerate(files):
        content = path.read_bytes()
        half = len(content) // 2
        path.write_bytes(content[:half] + (bytes(64) + content[half + 64 :]) * (number % 2))
    return made + probes.run("play on day", "0", data=data)["made"]
