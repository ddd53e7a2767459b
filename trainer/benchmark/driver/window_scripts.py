"""What a probe does in the window. Each script returns its figures by name."""

import time

from PySide6.QtWidgets import QApplication

from trainer.benchmark.driver.driving import (
    hold_up_until_shown,
    pause,
    run_until,
    settle,
)
from trainer.benchmark.driver.window_jobs import JOBS, Job
from trainer.benchmark.figures import own_megabytes
from trainer.ui.app import Program
from trainer.ui.blackjack.table_page import TablePage
from trainer.ui.routes import Route
from trainer.ui.tabs import TABS
from trainer.ui.theme import ANIMATE
from trainer.ui.window import Window

Figures = dict[str, float]

_ROUNDS = 500
_UNDER_WAY_MS = 200


def open_pages(program: Program, *pages: str) -> Figures:
    figures = {}
    for page in pages:
        settle(program.window)
        began = time.perf_counter()
        program.window.go(Route.parse(page))
        QApplication.processEvents()
        figures[page] = time.perf_counter() - began
    return figures


def play(program: Program) -> Figures:
    window = program.window
    for tab in (*TABS, "blackjack"):
        window.go(Route.to(tab))
        settle(window)
    play_rounds(window, _ROUNDS)
    return {"megabytes": peak} if (peak := own_megabytes("VmHWM")) else {}


def play_rounds(window: Window, rounds: int) -> int:
    """At the blackjack table, by the hints. Returns how many decisions that took."""
    (table,) = (page.model for page in window.findChildren(TablePage))
    window.context.settings[ANIMATE], made = False, 0
    for _ in range(rounds):
        if table.table.can_rebuy:
            table.rebuy()
        table.deal()
        settle(window)
        while hint := table.coach.hint:
            table.act(hint.right_answer)
            settle(window)
            made += 1
    return made


def _prepare(program: Program, name: str) -> Job:
    job = JOBS[name]
    if job.route:
        settle(program.window)
        program.window.go(job.route)
        settle(program.window)
        pause(_UNDER_WAY_MS)
    else:
        run_until(program.window.context.runner.is_busy)
    return job


def watch(program: Program, name: str) -> Figures:
    _prepare(program, name).begin(program.window)
    pause(0)
    return {"held": hold_up_until_shown(program.window)}


def interrupt(program: Program, name: str) -> Figures:
    _prepare(program, name).begin(program.window)
    pause(_UNDER_WAY_MS)
    figures = {"busy": program.window.context.runner.is_busy(), "quitting at": time.time()}
    program.window.close()
    return figures
