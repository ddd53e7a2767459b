"""The window, each time in a new process."""

import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from trainer.benchmark.figures import Figure
from trainer.benchmark.history import write_long_history
from trainer.core.errors import TrainerError

_LAUNCHES = 5
_DECISIONS = 1_000_000


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        first = _probe(folder, "empty", "start")
        later = _medians([_probe(folder, "empty", "start") for _ in range(_LAUNCHES)])
        yield Figure("First paint", later["paint"], "s", 1)
        yield Figure("Hints ready, very first launch", first["hints"], "s", 15)
        yield Figure("Hints ready, later launches", later["hints"], "s", 2)
        if peak := _probe(folder, "played", "play").get("megabytes"):
            yield Figure("Peak memory, every tab and 500 rounds", peak, "MB", 350)

        write_long_history(folder / "long", _DECISIONS)
        long = _medians([_probe(folder, "long", "pages") for _ in range(3)])
        yield Figure("First paint, 1,000,000 decisions", long["paint"], "s", 1)
        for page in ("review", "progress"):
            title = f"{page.capitalize()} opens, 1,000,000 decisions"
            yield Figure(title, long[page] * 1000, "ms", 300)


def _medians(runs: list[dict[str, float]]) -> dict[str, float]:
    return {name: statistics.median(run[name] for run in runs) for name in runs[0]}


def _probe(folder: Path, data: str, script: str) -> dict[str, float]:
    """The kernels' cache is in `folder` too, so that the first probe has to compile."""
    environment = os.environ | {"NUMBA_CACHE_DIR": str(folder / "kernels")}
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & set(environment):
        environment.setdefault("QT_QPA_PLATFORM", "offscreen")
    arguments = [str(folder / data), script, repr(time.time())]
    command = [sys.executable, "-m", f"{__package__}.window_probe", *arguments]
    ran = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    if ran.returncode:
        raise TrainerError(f"The window could not be timed: {ran.stderr.strip()[-300:]}")
    figures: dict[str, float] = json.loads(ran.stdout)
    return figures
