"""Backs up, exports, restores and resets the player's data, and says when it is in trouble."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from trainer.core.errors import TrainerError
from trainer.core.tasks import Progress
from trainer.store import maintenance
from trainer.ui.context import Context
from trainer.ui.shell.banner import Banner, Note
from trainer.ui.shell.job_dialog import LANE, JobDialog
from trainer.ui.shell.restore_dialog import DATA_FILES, RestoreDialog
from trainer.ui.widgets.dialog import confirm, file_to_save

_RESET = (
    "This clears all your decisions, reviews, imported hands, notes and settings. They are backed "
    "up first, so Restore my data in the File menu can bring them back."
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
        self._profile.on_problem = self._show_problem
        for problem in self._profile.problems:
            self._show_problem(problem)

    def check_and_back_up(self) -> None:
        work = partial(maintenance.check_and_back_up, self._profile)
        self._runner.submit(LANE, work, lambda _: None, failed=self._profile.report, replace=False)

    def export(self) -> None:
        name = f"card-trainer-{self._profile.clock.now():%Y-%m-%d}.sqlite3"
        if target := file_to_save(self._window, "Export my data", name, DATA_FILES):
            work = partial(maintenance.export, self._profile, target)
            saved = partial(self._banner.add, Note(f"Your data is exported to {target}", "good"))
            self._run("Exporting", work, saved, alone=False)

    def choose_backup(self) -> None:
        RestoreDialog(self._window, maintenance.backups(self._profile), self.restore).open()

    def restore(self, source: Path) -> None:
        work = partial(maintenance.restore, self._profile, source)
        self._run("Restoring", work, lambda: self.replaced.emit("Your data is restored."))

    def reset(self) -> None:
        work = partial(maintenance.reset, self._profile)
        cleared = partial(self.replaced.emit, "Your data is reset.")
        start = partial(self._run, "Resetting", work, cleared)
        confirm(self._window, "Reset my data?", _RESET, "Reset everything", start)

    def _run(
        self,
        title: str,
        work: Callable[[Progress], None],
        done: Callable[[], None],
        *,
        alone: bool = True,
    ) -> None:
        def ended(error: TrainerError | None) -> None:
            if error:
                self._profile.report(error)
            else:
                done()

        self._profile.save()
        JobDialog(self._window, self._runner, title, work, ended, alone=alone).open()

    def _show_problem(self, problem: str) -> None:
        profile = self._profile
        if profile.is_damaged:
            words = "Your data is damaged. Set it aside, and you can restore the last backup."
            self._banner.add(Note(words, "bad", "Set it aside", self.given_up.emit))
        elif (offer := profile.offered_backup) and problem == profile.problems[0]:
            remedy = f"Restore the backup of {offer.when}"
            self._banner.add(Note(problem, "warn", remedy, lambda: self.restore(offer.path)))
        else:
            self._banner.add(Note(problem))
