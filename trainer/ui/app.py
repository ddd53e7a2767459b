"""Starts and ends the application."""

import os
import signal
import sys
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication

from trainer.practice.profile import Profile
from trainer.ui.window import Window

_CARD_PICTURES_KB = 30_000


def open_window(folder: Path, seed: int | None) -> tuple[QApplication, Window]:
    # Python's default lets a background import hold up the window 5 ms at every turn.
    sys.setswitchinterval(0.001)
    application = QApplication(["card-trainer"])
    QPixmapCache.setCacheLimit(_CARD_PICTURES_KB)
    window = Window(Profile.open(folder, seed))
    window.show()
    return application, window


def run(folder: Path, seed: int | None) -> int:
    application, window = open_window(folder, seed)

    def report(kind: type[BaseException], error: BaseException, _: TracebackType | None) -> None:
        traceback.print_exception(error)
        window.show_problem(
            "Something went wrong, and that step was not finished. Your data is safe."
        )

    sys.excepthook = report
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would otherwise ignore Ctrl+C
    return finish(window, application.exec())


def finish(window: Window, status: int) -> int:
    stopped = window.context.runner.close()
    window.context.profile.database.close()
    if not stopped:
        # A thread is inside the compiler. All is saved, so leave without waiting for it.
        sys.stdout.flush()
        os._exit(status)
    return status
