"""Holds the window while a job works on the whole of the data."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from trainer.core.errors import TrainerError
from trainer.core.tasks import Progress
from trainer.core.words import _
from trainer.ui.tasks import TaskRunner
from trainer.ui.widgets.basics import label
from trainer.ui.widgets.dialog import Dialog

LANE = "data"
_POLL_MS = 50


class JobDialog(Dialog):
    """The outcome is always heard: a cancel that comes too late must not hide a change."""

    def __init__(
        self,
        parent: QWidget,
        runner: TaskRunner,
        title: str,
        work: Callable[[Progress], None],
        ended: Callable[[TrainerError | None], None],
        *,
        alone: bool = False,
    ) -> None:
        """With `alone` it first waits for other work, which might write to the old data."""
        state, bar = label(_("Waiting for other work to finish…"), "muted"), QProgressBar()
        bar.setAccessibleName(_("Progress"))
        super().__init__(parent, title, state, bar)
        self._state, self._bar, self._runner = state, bar, runner
        self._work, self._ended, self._alone = work, ended, alone
        self._is_cancelled = False
        self.add_button(_("Cancel"), self.reject)
        self._waiting = QTimer(self, interval=_POLL_MS)
        self._waiting.timeout.connect(self._start_if_free)
        self._waiting.start()
        self._start_if_free()

    def reject(self) -> None:
        self._is_cancelled = True
        if self._waiting.isActive():
            self._waiting.stop()
            super().reject()

    def _start_if_free(self) -> None:
        if self._alone and (self._runner.stop_lasting() or self._runner.is_busy()):
            return
        self._waiting.stop()
        self._state.setText(_("Copying and checking…"))
        self._runner.submit(
            LANE,
            self._run,
            self._end,
            progress=lambda share: self._bar.setValue(round(share * 100)),
            replace=False,
        )

    def _run(self, progress: Progress) -> Exception | None:
        def step(share: float) -> None:
            if self._is_cancelled:
                raise TrainerError(_("Cancelled. Nothing was changed."))
            progress(share)

        try:
            self._work(step)
        except Exception as error:  # even after a bug, the dialog has to close
            return error
        return None

    def _end(self, error: Exception | None) -> None:
        self.accept()
        if error is not None and not isinstance(error, TrainerError):
            raise error
        self._ended(error)
