"""Starts the window as `trainer` does, runs one script in it, and prints its figures as JSON."""

import json
import sys
import time
from importlib import import_module
from pathlib import Path

import trainer.__main__  # noqa: F401  (its imports are part of the start)
from trainer.benchmark.driver.full_disk import limit_files
from trainer.core.languages.choice import chosen_language, speak
from trainer.core.words import ENGLISH
from trainer.ui.requirements import require_window_support

_SCRIPTS = {
    "pages": "window_scripts:open_pages",
    "tour": "tour_script:tour",
    "play": "window_scripts:play",
    "holdem": "holdem_script:call_down",
    "watch": "window_scripts:watch",
    "interrupt": "window_scripts:interrupt",
    "soak": "soak_script:soak",
    "play on day": "recovery_scripts:play_on_day",
    "full disk": "recovery_scripts:fill_the_disk",
    "full disk from the start": "recovery_scripts:play_on_a_full_disk",
    "take the remedy": "recovery_scripts:take_the_remedy",
    "second copy": "recovery_scripts:start_a_second_copy",
    "players": "players_scripts:open_players",
    "imported hands": "players_scripts:use_players",
    "tracker": "players_scripts:use_tracker",
}
"""Only the one asked for is imported, so that the others do not change its figures."""


def main(folder: str, spawned_at: str, script: str, *arguments: str) -> int:
    speak(chosen_language(Path(folder)) or ENGLISH)
    require_window_support()

    from PySide6.QtWidgets import QApplication

    from trainer.benchmark.driver.driving import deal_to_a_hint, open_table, run_until, settle
    from trainer.ui.app import finish, start

    if script == "full disk from the start":
        limit_files(is_full=True)
    program = start(Path(folder), seed=1)[1]
    program.window.show_at_usual_size()
    figures: dict[str, float] = {}

    def mark(name: str) -> None:
        figures[name] = time.time() - float(spawned_at)

    program.window.painted.connect(lambda: mark("paint"))
    run_until(lambda: figures)
    run_until(program.window.pages.count)
    QApplication.processEvents()
    mark("page")
    if script == "start":
        deal_to_a_hint(program.window)
        mark("hints")
        program.window.close()  # so that the next launch resumes at the table
    elif script == "engines":
        settle(program.window)
        mark("engines")
    else:
        if "warm-up" not in arguments:
            open_table(program.window)
        module, _, function = _SCRIPTS[script].partition(":")
        figures |= getattr(import_module(f"{__package__}.{module}"), function)(program, *arguments)
    print(json.dumps({"quitting at": time.time()} | figures))
    return finish(program, 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
