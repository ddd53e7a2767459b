"""Keeps the stored hands up to date, whichever page is open: reads the watched folders, and grades.

The window imports this before its first paint, so all the work is imported in the background.
"""

from contextlib import closing
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from trainer.analysis.histories.grades.state import GradingState
from trainer.core.errors import TrainerError
from trainer.core.tasks import Progress
from trainer.store.profile import MAX_STAKE, USUAL_BIG_BLIND, Profile
from trainer.store.settings import Setting, flag
from trainer.ui.tasks import TaskRunner

if TYPE_CHECKING:
    from trainer.analysis.histories.intake import FolderNews
    from trainer.analysis.histories.sample import HandCache

IS_GRADING = Setting("hands.grading", True, flag)
_TOOK_STAKE = Setting("hands.took-stake", False, flag)

IMPORT_LANE, GRADING_LANE = "import", "grading of hands"
_LOOK_MS = 20_000


class _FolderLook(NamedTuple):
    folders: "dict[str, FolderNews]"
    imports: tuple[float, ...]  # their stamp
    has_hands: bool


class Upkeep(QObject):
    stored = Signal()
    """The stored hands may have changed."""
    looked = Signal()
    advanced = Signal()
    """Grading has started, moved on or stopped."""

    def __init__(self, profile: Profile, runner: TaskRunner, parent: QObject) -> None:
        super().__init__(parent)
        self._profile, self._runner = profile, runner
        self.state, self.problem = GradingState(), ""
        self.look_problem = ""
        self.folders: dict[str, FolderNews] = {}
        """What the last look found in each watched folder."""
        self._imports: tuple[float, ...] = ()
        self._is_unfinished = self._own_table = False
        self._sent = 0
        self._timer = QTimer(self, interval=_LOOK_MS)
        self._timer.timeout.connect(self._look_if_free)

    @cached_property
    def cache(self) -> "HandCache":
        from trainer.analysis.histories.sample import HandCache

        return HandCache()

    @property
    def is_grading(self) -> bool:
        return self._runner.is_busy(GRADING_LANE)

    def start(self) -> None:
        self._timer.start()
        self.look()

    def look(self) -> None:
        """For new hands, from a watched folder or from anywhere else."""
        self._runner.submit(
            IMPORT_LANE, self._look, self._take, failed=self._fail_look, replace=False
        )

    def set_paused(self, paused: bool) -> None:
        self._profile.settings[IS_GRADING] = not paused
        self.grade()

    def show_own_table(self, shown: bool) -> None:
        """Its hands were graded as they were played, so this is done only to look at them."""
        was_shown, self._own_table = self._own_table, shown
        if shown != was_shown:
            self.grade()

    def stop_grading(self) -> None:
        """Until the next look."""
        self._runner.cancel(GRADING_LANE)

    def grade(self) -> None:
        self.stop_grading()
        self.problem, self._is_unfinished = "", self._profile.settings[IS_GRADING]
        if self._is_unfinished:
            state, own_table = GradingState(), self._own_table
            self.state, self._sent = state, 0
            self._runner.submit(
                GRADING_LANE,
                lambda progress: self._grade(state, own_table, progress),
                self._end,
                failed=self._fail_grading,
                progress=self._advance,
                lasting=True,
            )
        self.advanced.emit()

    def _look_if_free(self) -> None:
        # A dialog may be about to replace the data.
        if not (QApplication.activeModalWidget() or self._runner.is_busy(IMPORT_LANE)):
            self.look()

    def _look(self, progress: Progress) -> _FolderLook:
        from trainer.store.hands import imports, watched

        profile, folders = self._profile, {}
        with profile.database.worker() as database:
            if not self._imports and imports.has_old_hands(database):
                from trainer.store.hands.records import recount

                recount(database, progress)
            if watched.folders(database):
                from trainer.analysis.histories.intake import catch_up

                folders = catch_up(database, profile.clock.now(), progress)
            look = _FolderLook(folders, imports.stamp(database), imports.has_hands(database))
            if look.has_hands and look.imports != self._imports:
                self.cache.book(database, progress)  # so that Players opens at once
            return look

    def _take(self, look: _FolderLook) -> None:
        is_new, self._imports, self.folders = (
            look.imports != self._imports,
            look.imports,
            look.folders,
        )
        self.look_problem = ""
        if look.has_hands and (is_new or (self._is_unfinished and not self.is_grading)):
            self.grade()
        if is_new:
            self.stored.emit()
        self.looked.emit()

    def _grade(self, state: GradingState, own_table: bool, progress: Progress) -> None:
        from trainer.analysis.histories.grades.passes import Grading
        from trainer.core.worker_process import WorkerProcess

        profile = self._profile
        with (
            profile.database.worker() as database,
            closing(WorkerProcess(lambda: progress(0))) as worker,
        ):
            helper = WorkerProcess(lambda: progress(0))
            grading = Grading(database, worker, profile.clock.now, state, self.cache, helper)
            grading.run(lambda: progress(0), own_table=own_table)

    def _advance(self, share: float = 0) -> None:
        profile, state = self._profile, self.state
        if state.sent > self._sent and not profile.is_keeping_quiet:
            self._sent = state.sent
            profile.on_recorded()
        if state.usual_blind and not profile.settings[_TOOK_STAKE]:
            profile.settings[_TOOK_STAKE] = True
            if profile.settings[USUAL_BIG_BLIND] == USUAL_BIG_BLIND.default:
                profile.settings[USUAL_BIG_BLIND] = round(100 * min(state.usual_blind, MAX_STAKE))
        self.advanced.emit()

    def _end(self, _: None) -> None:
        self._is_unfinished = False
        self._advance()

    def _fail_grading(self, error: TrainerError) -> None:
        self._is_unfinished = False
        self.problem = str(error)
        self.advanced.emit()

    def _fail_look(self, error: TrainerError) -> None:
        """The next look tries again."""
        self.look_problem = str(error)
        self.looked.emit()
