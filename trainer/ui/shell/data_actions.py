"""Backs up, exports, restores and resets the player's data, and says when it is in trouble."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from trainer.core.errors import DamagedDataError, TrainerError
from trainer.core.tasks import Progress
from trainer.core.words import _
from trainer.store import maintenance
from trainer.ui.context import Context
from trainer.ui.shell.banner import Banner, Note
from trainer.ui.shell.data_notes import BACKING_UP, SAVING, damage_note, loss_note, saving_note
from trainer.ui.shell.job_dialog import LANE, JobDialog
from trainer.ui.widgets.dialog import DATA_FILES, confirm, file_to_save

_RETRY_MS, _BACKUP_MS = 5000, 3_600_000
_NOT_YET = _("Your data cannot be replaced while changes are waiting to be saved.")
_RESET = _(
    "This clears all your decisions, reviews, imported hands, notes and settings. "
    "They are backed up first, so Restore my data in the File menu can bring them "
    "back."
)


class DataActions(QObject):
    replaced = Signal(str)
    """The data is no longer what the pages show. It carries the words for the next window."""
    given_up = Signal()
    """The user wants the damaged data set aside."""

    def __init__(self, window: QWidget, context: Context, banner: Banner) -> None:
        super().__init__(window)
        self._window, self._banner = window, banner
        self._profile, self._runner = context.profile, context.runner
        self._unsaved_work, self._is_backup_owed = context.unsaved_work, False
        self._profile.on_problem = self._show_problem
        self._profile.on_saving_changed = self._show_saving
        self.retry_timer = QTimer(self, interval=_RETRY_MS)
        self.retry_timer.timeout.connect(self._profile.saver.save)
        self.retry_timer.start()
        backup = QTimer(self, interval=_BACKUP_MS)  # the window may stay open for days
        backup.timeout.connect(self._back_up_if_due)
        backup.start()
        for problem in self._profile.problems:
            banner.add(Note(problem))
        if loss := self._profile.loss:
            banner.add(loss_note(loss, self.restore))
        self._show_saving()

    def check_and_back_up(self) -> None:
        def ended(error: TrainerError | None) -> None:
            self._is_backup_owed = error is not None
            self._banner.withdraw(BACKING_UP)
            if isinstance(error, DamagedDataError):
                self._profile.report(error)
            elif error:
                note = Note(
                    str(error), "warn", _("Try again"), self.check_and_back_up, topic=BACKING_UP
                )
                self._banner.add(note)

        work = partial(maintenance.check_and_back_up, self._profile)
        self._runner.submit(LANE, work, ended, failed=ended, replace=False)

    def export(self, then: Callable[[], None] = lambda: None) -> None:
        name = f"card-trainer-{self._profile.clock.now():%Y-%m-%d}.sqlite3"
        if target := file_to_save(self._window, _("Export my data"), name, DATA_FILES):
            work = partial(maintenance.export, self._profile, target)

            def saved() -> None:
                self._banner.add(
                    Note(_("Your data is exported to {target}").format(target=target), "good")
                )
                then()

            self._run(_("Exporting"), work, saved, alone=False)

    def choose_backup(self) -> None:
        from trainer.ui.shell.restore_dialog import RestoreDialog  # not needed for first paint

        RestoreDialog(self._window, maintenance.backups(self._profile), self.restore).open()

    def restore(self, source: Path) -> None:
        work = partial(maintenance.restore, self._profile, source)
        self._replace(_("Restoring"), work, _("Your data is restored."))

    def reset(self) -> None:
        work = partial(maintenance.reset, self._profile)
        start = partial(self._replace, _("Resetting"), work, _("Your data is reset."))
        confirm(self._window, _("Reset my data?"), _RESET, _("Reset everything"), start)

    def _replace(self, title: str, work: Callable[[Progress], None], news: str) -> None:
        saver = self._profile.saver
        saver.save()
        if saver.waiting:  # the backup that is made first would lack them
            self._banner.add(Note(_NOT_YET, "warn", _("Try again"), saver.retry, topic=SAVING))
        else:
            done = partial(self.replaced.emit, news)
            self._before_new_window(partial(self._run, title, work, done, alone=True))

    def _set_aside(self) -> None:
        self._before_new_window(self.given_up.emit)

    def _before_new_window(self, go_on: Callable[[], None]) -> None:
        if at_risk := [work.words for work in self._unsaved_work if work.is_at_risk()]:
            confirm(
                self._window, _("Discard unsaved work?"), "\n".join(at_risk), _("Discard it"), go_on
            )
        else:
            go_on()

    def _run(
        self, title: str, work: Callable[[Progress], None], done: Callable[[], None], *, alone: bool
    ) -> None:
        def ended(error: TrainerError | None) -> None:
            if error:
                self._profile.report(error)
            else:
                done()

        JobDialog(self._window, self._runner, title, work, ended, alone=alone).open()

    def _back_up_if_due(self) -> None:
        if maintenance.is_backup_due(self._profile):
            self.check_and_back_up()

    def _show_saving(self) -> None:
        if self._profile.saver.trouble is None:
            self._banner.withdraw(SAVING)
            if self._is_backup_owed:
                self.check_and_back_up()
        elif self._profile.is_damaged:
            self._banner.add(damage_note(self._set_aside))
        else:
            self._banner.add(saving_note(self._profile))

    def _show_problem(self, problem: TrainerError) -> None:
        is_damaged = self._profile.is_damaged
        self._banner.add(damage_note(self._set_aside) if is_damaged else Note(str(problem)))
