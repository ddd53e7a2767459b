"""Starts and ends the application."""

import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication

from trainer.store.maintenance import back_up_on_leaving
from trainer.store.profile import Profile
from trainer.ui.shell.banner import Note
from trainer.ui.shell.failures import Failures
from trainer.ui.window import Window

_CARD_PICTURES_KB = 30_000
_QUIT_SECONDS, _REOPEN_SECONDS = 0.3, 10


class Program(QObject):
    """The window on one data folder. When the data is replaced, a new window takes over."""

    def __init__(self, folder: Path, seed: int | None) -> None:
        super().__init__()
        self._folder, self._seed = folder, seed
        self._failures = Failures()
        self.window = self._open()

    def report(self, error: BaseException) -> None:
        self._failures.report(error, self.window, self.window.context.profile)

    def stop(self, seconds: float = _QUIT_SECONDS) -> bool:
        """Returns whether all background work ended in time."""
        context = self.window.context
        stopped = context.runner.close(seconds)
        back_up_on_leaving(context.profile)
        context.profile.database.close()
        return stopped

    def _open(self, *, known_damaged: bool = False) -> Window:
        window = Window(Profile.open(self._folder, self._seed, known_damaged=known_damaged))
        window.data.replaced.connect(self._reopen, Qt.ConnectionType.QueuedConnection)
        window.data.given_up.connect(self._set_aside, Qt.ConnectionType.QueuedConnection)
        window.show()
        return window

    def _set_aside(self) -> None:
        self._reopen("", known_damaged=True)

    def _reopen(self, news: str, *, known_damaged: bool = False) -> None:
        old = self.window
        old.context.runner.close(_REOPEN_SECONDS)
        old.context.profile.database.close()
        self.window = self._open(known_damaged=known_damaged)
        self.window.restoreGeometry(old.saveGeometry())
        if news:
            self.window.banner.add(Note(news, "good"))
        old.hide()  # closing it would write its settings into the new data
        old.deleteLater()


def start(folder: Path, seed: int | None) -> tuple[QApplication, Program]:
    application = QApplication(["card-trainer"])
    QPixmapCache.setCacheLimit(_CARD_PICTURES_KB)
    return application, Program(folder, seed)


def run(folder: Path, seed: int | None) -> int:
    application, program = start(folder, seed)
    sys.excepthook = lambda kind, error, trace: program.report(error)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would otherwise ignore Ctrl+C
    return finish(program, application.exec())


def finish(program: Program, status: int) -> int:
    if not program.stop():
        # A thread is inside the compiler. All is saved, so leave without waiting for it.
        sys.stdout.flush()
        os._exit(status)
    return status
