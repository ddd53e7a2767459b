"""Starts and ends the application."""

import os
import signal
import sys
from contextlib import ExitStack
from pathlib import Path

from PySide6.QtCore import QObject, QProcess, Qt
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication

from trainer.core.compiler import compiler
from trainer.core.errors import DataInUseError
from trainer.core.words import _
from trainer.store import locks
from trainer.store.maintenance import back_up_on_leaving
from trainer.store.profile import Profile
from trainer.ui.language import adopt_language
from trainer.ui.shell.banner import Note
from trainer.ui.shell.failures import Failures
from trainer.ui.theme import style_application
from trainer.ui.widgets.basics import label
from trainer.ui.widgets.dialog import Dialog
from trainer.ui.window import Window

_CARD_PICTURES_KB = 30_000
_QUIT_SECONDS, _REOPEN_SECONDS = 0.3, 10


class Program(QObject):
    """The window on one data folder. When the data is replaced, a new window takes over."""

    def __init__(self, folder: Path, seed: int | None) -> None:
        super().__init__()
        self.folder, self._seed = folder, seed
        self._failures, self._lock = Failures(), ExitStack()
        self._lock.enter_context(locks.owning(folder))
        self.window = self._open()

    def report(self, error: BaseException) -> None:
        self._failures.report(error, self.window, self.window.context.profile)

    def stop(self, seconds: float = _QUIT_SECONDS) -> bool:
        """Returns whether all background work ended in time."""
        context = self.window.context
        stopped = context.runner.close(seconds)
        back_up_on_leaving(context.profile)
        context.profile.database.close()
        self._lock.close()
        return stopped

    def _open(self, *, known_damaged: bool = False) -> Window:
        window = Window(Profile.open(self.folder, self._seed, known_damaged=known_damaged))
        window.data.replaced.connect(self._reopen, Qt.ConnectionType.QueuedConnection)
        window.data.given_up.connect(self._set_aside, Qt.ConnectionType.QueuedConnection)
        window.show()
        return window

    def _set_aside(self) -> None:
        saver = self.window.context.profile.saver
        self._reopen("", known_damaged=True)
        saver.pass_rows_to(self.window.context.profile.saver)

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
    application.setDesktopFileName("card-trainer")
    adopt_language(application)
    QPixmapCache.setCacheLimit(_CARD_PICTURES_KB)
    compiler.is_wanted = True
    while True:
        try:
            return application, Program(folder, seed)
        except DataInUseError as error:
            if not _wants_to_try_again(error):
                raise


def _wants_to_try_again(error: DataInUseError) -> bool:
    """Asked in a dialog, since a program started from its icon has no terminal."""
    if QApplication.platformName() == "offscreen":  # nobody is there to answer
        return False
    style_application()
    advice = _(
        "Two copies would undo each other's changes. Use the other window, or close it first."
    )
    lines = label(str(error), wrap=True), label(advice, "muted", wrap=True)
    dialog = Dialog(None, _("Already open"), *lines)
    dialog.add_button(_("Try again"), dialog.accept)
    dialog.add_button(_("Quit"), dialog.reject, default=True)
    return bool(dialog.exec())


def run(folder: Path, seed: int | None) -> int:
    application, program = start(folder, seed)
    sys.excepthook = lambda kind, error, trace: program.report(error)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would otherwise ignore Ctrl+C
    return finish(program, application.exec())


def finish(program: Program, status: int) -> int:
    has_stopped = program.stop()
    if language := program.window.leaving.next_language:
        QProcess.startDetached(sys.executable, [*sys.orig_argv[1:], "--language", language])
    if not has_stopped:
        # A thread is waiting for the compiler. All is saved, so leave without waiting for it.
        if sys.stdout:  # there is none without a console
            sys.stdout.flush()
        os._exit(status)
    return status
