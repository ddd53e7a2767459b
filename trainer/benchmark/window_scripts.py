"""What a probe does in the window. Each script returns its figures by name."""

import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from trainer.benchmark.driving import pause, routes, run_until, settle
from trainer.benchmark.faults import Faults
from trainer.benchmark.players_scripts import open_players, use_players
from trainer.benchmark.random_user import RandomUser
from trainer.benchmark.window_jobs import JOBS, Job
from trainer.store.log import latest_decisions
from trainer.ui.app import Program
from trainer.ui.blackjack.table_page import TablePage
from trainer.ui.tabs import TABS
from trainer.ui.theme import ANIMATE

Figures = dict[str, float]

_ROUNDS = 500
_UNDER_WAY_MS = 200


def _start(program: Program) -> Figures:
    settle(program.window)
    return {}


def _open_pages(program: Program, *pages: str) -> Figures:
    figures = {}
    for page in pages:
        settle(program.window)
        began = time.perf_counter()
        program.window.go(page)
        QApplication.processEvents()
        figures[page] = time.perf_counter() - began
    return figures


def _tour(program: Program) -> Figures:
    """Every page, and a hand of blackjack: all that an install needs its resources for."""
    window, faults = program.window, Faults(program)
    for route in list(routes(window.pages)):
        window.go(route)
        settle(window)
    _play(program, rounds=3)
    played = latest_decisions(window.context.profile.database, 100)
    return {"faults": faults.count, "decisions": len(played)}


def _play(program: Program, rounds: int = _ROUNDS) -> Figures:
    window = program.window
    (table,) = (page.model for page in window.findChildren(TablePage))
    window.context.settings[ANIMATE] = False
    for tab in (*TABS, "blackjack"):
        window.go(tab)
        settle(window)
    for _ in range(rounds):
        if table.table.can_rebuy:
            table.rebuy()
        table.deal()
        settle(window)
        while hint := table.coach.hint:
            table.act(hint.right_answer)
            settle(window)
    return {"megabytes": peak} if (peak := _megabytes("VmHWM")) else {}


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


def _watch(program: Program, name: str) -> Figures:
    """The longest gap between the ticks of a 1 ms timer, from the job's start to its display."""
    job, ticks = _prepare(program, name), []
    job.begin(program.window)
    pause(0)
    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    settle(program.window)
    pause(_UNDER_WAY_MS)
    return {"held": max(later - earlier for earlier, later in pairwise(ticks))}


def _interrupt(program: Program, name: str) -> Figures:
    _prepare(program, name).begin(program.window)
    pause(_UNDER_WAY_MS)
    figures = {"busy": program.window.context.runner.is_busy(), "quitting at": time.time()}
    program.window.close()
    return figures


def _soak(program: Program, actions: str, seed: str = "1") -> Figures:
    user, faults, memory = RandomUser(program, int(seed)), Faults(program), []
    for _ in range(int(actions)):
        faults.trail.append(user.act())
        pause(0)
        memory.append(_megabytes("VmRSS"))
    # The lowest, since a job or a large solve holds memory for a while.
    tenth = len(memory) // 10
    middle, end = (min(memory[n * tenth : (n + 1) * tenth]) for n in (4, 9))
    growth = {"megabytes": end, "growth": 100 * (end / middle - 1)} if end else {}
    return {"faults": faults.count, **growth}


def _megabytes(field: str) -> float:
    """0 except on Linux. `getrusage` would count the benchmark's own process, before the exec."""
    status = Path("/proc/self/status")
    lines = status.read_text().splitlines() if status.exists() else []
    return sum(int(line.split()[1]) for line in lines if line.startswith(field)) * 1024 / 1e6


SCRIPTS: dict[str, Callable[..., Figures]] = {
    "start": _start,
    "pages": _open_pages,
    "tour": _tour,
    "play": _play,
    "watch": _watch,
    "interrupt": _interrupt,
    "soak": _soak,
    "players": open_players,
    "imported hands": use_players,
}
