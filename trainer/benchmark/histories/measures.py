"""The figures, from made-up hands in the sites' own text."""

import json
import statistics
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, cycle
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from trainer.benchmark.driver.probes import Probes
from trainer.benchmark.figures import Measurement
from trainer.benchmark.histories.made_up import made_up_hands
from trainer.benchmark.histories.site_text import WRITERS
from trainer.core.errors import TrainerError
from trainer.poker.histories.reader import Found, read_histories

HANDS = 100_000
_A_FILE, _ROUNDS = 1000, 5


def measure() -> Iterator[Measurement]:
    firsts = count(0, _A_FILE)
    with TemporaryDirectory() as name:
        # The sites take turns, so that a busy moment does not fall on one of them alone.
        rounds = [
            [_reading_rate(_write(Path(name), site, next(firsts))) for site in WRITERS]
            for _ in range(_ROUNDS)
        ]
    for site, *rates in zip(WRITERS, *rounds, strict=True):
        yield Measurement(f"Reading {site}", statistics.median(rates), "hands/s", 15_000, True)
    yield from measure_import(HANDS)


def measure_import(hands: int) -> Iterator[Measurement]:
    """The targets for time grow with the hands. The one for memory does not."""
    times, title = hands / HANDS, f"{hands:,} hands"
    with Probes() as probes:
        files = probes.folder / "files"
        files.mkdir()
        for first, site in zip(range(0, hands, _A_FILE), cycle(WRITERS)):
            _write(files, site, first)
        seconds, megabytes = _import(files, probes.folder / "data", hands)
        yield Measurement(f"Importing {title}", seconds, "s", 15 * times)
        yield Measurement(f"Peak memory, importing {title}", megabytes, "MB", 300)
        opens = statistics.median(probes.run("players")["opens"] for _ in range(_ROUNDS))
        yield Measurement(f"Players opens, {title}", opens * 1000, "ms", 300)
        if hands == HANDS:
            held = probes.run("imported hands", str(_write(probes.folder, "Winamax", hands, 5)))
            for job in ("import", "grading", "browsing during grading"):
                yield Measurement(f"Window held up at most: {job}", held[job] * 1000, "ms", 50)


def _write(folder: Path, site: str, first: int, files: int = 1) -> Path:
    path = folder / f"{first}.txt"
    path.write_text(WRITERS[site](made_up_hands(_A_FILE * files, first=first)), encoding="utf-8")
    return path


def _reading_rate(path: Path) -> float:
    """From bytes to checked records, on one core, with none of the file's hands seen before."""
    began = time.process_time()
    found = sum(isinstance(item, Found) for item in read_histories([path]))
    return found / (time.process_time() - began)


def _import(files: Path, data: Path, hands: int) -> tuple[float, float]:
    """The command in a process of its own: its seconds, and its peak megabytes with its workers."""
    command = [sys.executable, "-m", "trainer", "poker", "import", str(files), "--json"]
    began, peak, report = time.perf_counter(), 0.0, data.with_suffix(".json")
    with (
        report.open("w") as output,
        psutil.Popen([*command, "--data-dir", str(data)], stdout=output) as process,
    ):
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(each.memory_info().rss for each in family) / 1e6)
            time.sleep(0.1)
    seconds = time.perf_counter() - began
    if process.returncode or json.loads(report.read_text())["imported"] != hands:
        raise TrainerError("The benchmark's hands were not all imported.")
    return seconds, peak
