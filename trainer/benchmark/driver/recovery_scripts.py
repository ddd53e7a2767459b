"""What a probe does when things go wrong. Each script says how many decisions it made."""

import os
import subprocess
import sys
from datetime import datetime, timedelta

from PySide6.QtWidgets import QApplication, QPushButton

from trainer.benchmark.driver.driving import pause, run_until, settle
from trainer.benchmark.driver.faults import Faults
from trainer.benchmark.driver.full_disk import limit_files
from trainer.benchmark.driver.window_scripts import Figures, play_rounds
from trainer.core.errors import TrainerError
from trainer.store.profile import Clock
from trainer.ui.app import Program

_ROUNDS = 12


class _ShiftedClock(Clock):
    def __init__(self, days: int) -> None:
        self._shift = timedelta(days=days)

    def now(self) -> datetime:
        return super().now() + self._shift


def _require(condition: object, otherwise: str) -> None:
    if not condition:
        raise TrainerError(otherwise)


def _play(program: Program) -> int:
    faults = Faults(program)
    made = play_rounds(program.window, _ROUNDS)
    _require(made and not faults.count, "Play did not go on as usual.")
    return made


def play_on_day(program: Program, days_ahead: str) -> Figures:
    program.window.context.profile.clock = _ShiftedClock(int(days_ahead))
    return {"made": _play(program)}


def fill_the_disk(program: Program) -> Figures:
    before = _play(program)
    limit_files(is_full=True)
    return {"made": before + play_on_a_full_disk(program)["made"]}


def play_on_a_full_disk(program: Program) -> Figures:
    """Quitting must ask. The user makes room, and tries again."""
    made = _play(program)
    _require(not program.window.close(), "The window closed with decisions unsaved.")
    limit_files(is_full=False)
    dialog = QApplication.activeModalWidget()
    assert dialog is not None
    dialog.findChildren(QPushButton)[0].click()
    _require(not program.window.isVisible(), "The retry did not save the decisions.")
    return {"made": made}


def take_the_remedy(program: Program) -> Figures:
    """Presses the button of the note across the top, and waits for the new window."""
    old = program.window
    _require(old.context.profile.loss, "The loss of the data went unnoticed.")
    old.banner.remedy.click()
    run_until(lambda: not QApplication.activeModalWidget())
    pause(0)
    _require(program.window is not old, "The backup was not restored.")
    settle(program.window)
    return {}


def start_a_second_copy(program: Program) -> Figures:
    """It must be turned away, while the first plays on and a command that only reads works."""
    command = [sys.executable, "-m", "trainer", "--data-dir", str(program.folder)]
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    made = _play(program)
    second = subprocess.run(command, env=environment, capture_output=True, timeout=60, check=False)
    _require(second.returncode == 2, "The second copy was not turned away.")
    subprocess.run([*command, "blackjack", "chart"], stdout=subprocess.DEVNULL, check=True)
    return {"made": made + _play(program)}
