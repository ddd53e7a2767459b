"""Starts the window as `trainer` does, runs one script in it, and prints its figures as JSON."""

import json
import sys
import time
from pathlib import Path

import trainer.__main__  # noqa: F401  (its imports are part of the start)
from trainer.ui.requirements import require_window_support


def main(folder: str, spawned_at: str, script: str, *arguments: str) -> int:
    require_window_support()

    from trainer.benchmark.driving import run_until
    from trainer.ui.app import finish, start
    from trainer.ui.blackjack.table_page import TablePage

    _, program = start(Path(folder), seed=1)
    figures: dict[str, float] = {}

    def mark(name: str) -> None:
        figures[name] = time.time() - float(spawned_at)

    program.window.painted.connect(lambda: mark("paint"))
    (table,) = program.window.findChildren(TablePage)
    if "warm-up" not in arguments:
        run_until(lambda: table.model.coach.chart)
        mark("hints")

    from trainer.benchmark.window_scripts import SCRIPTS

    figures |= SCRIPTS[script](program, *arguments)
    print(json.dumps({"quitting at": time.time()} | figures))
    return finish(program, 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
