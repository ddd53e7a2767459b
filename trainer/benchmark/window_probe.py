"""Starts the window as `trainer` does, uses it, and prints what it measured as JSON."""

import json
import sys
import time
from pathlib import Path

import trainer.__main__  # noqa: F401  (its imports are part of the start)
from trainer.ui.requirements import require_window_support

_ROUNDS = 500


def main(folder: str, script: str, spawned_at: str) -> int:
    require_window_support()

    from trainer.benchmark.driving import run_until, settle
    from trainer.ui.app import finish, start
    from trainer.ui.blackjack.table_page import TablePage
    from trainer.ui.tabs import TABS
    from trainer.ui.theme import ANIMATE

    application, program = start(Path(folder), seed=1)
    window = program.window
    figures: dict[str, float] = {}

    def mark(name: str) -> None:
        figures[name] = time.time() - float(spawned_at)

    window.painted.connect(lambda: mark("paint"))
    (table,) = (page.model for page in window.findChildren(TablePage))
    run_until(lambda: table.coach.chart)
    mark("hints")
    settle(window)
    if script == "pages":
        for page in ("review", "progress"):
            began = time.perf_counter()
            window.go(page)
            application.processEvents()
            figures[page] = time.perf_counter() - began
            settle(window)
    elif script == "play":
        window.context.settings[ANIMATE] = False
        for tab in (*TABS, "blackjack"):
            window.go(tab)
            settle(window)
        for _ in range(_ROUNDS):
            if table.table.can_rebuy:
                table.rebuy()
            table.deal()
            settle(window)
            while hint := table.coach.hint:
                table.act(hint.right_answer)
                settle(window)
        figures |= _peak_memory()
    print(json.dumps(figures))
    return finish(program, 0)


def _peak_memory() -> dict[str, float]:
    """Linux only. `getrusage` would count the benchmark's own process, from before the exec."""
    status = Path("/proc/self/status")
    lines = status.read_text().splitlines() if status.exists() else []
    peaks = [int(line.split()[1]) for line in lines if line.startswith("VmHWM")]
    return {"megabytes": peaks[0] * 1024 / 1e6} if peaks else {}


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
