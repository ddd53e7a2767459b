"""A page whose figures come from background work on the player's settings."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar

from trainer.core.errors import TrainerError
from trainer.core.tasks import Progress
from trainer.core.words import _
from trainer.store.settings import Setting
from trainer.ui.context import Context
from trainer.ui.routes import Route
from trainer.ui.widgets.basics import label, say
from trainer.ui.widgets.pages import Page

T = TypeVar("T")
SIDE_WIDTH = 330
_STEPS = 1000


class WorkPage(Page):
    """It works only while it is on show, and once for several changes made together."""

    def __init__(self, context: Context, lane: str, *watched: Setting[Any]) -> None:
        super().__init__(context)
        self._lane, self._is_stale = lane, True
        self.error, self.bar = label("", "error", wrap=True), QProgressBar()
        self.bar.setAccessibleName(_("Progress"))
        self.bar.setRange(0, _STEPS)
        policy = self.bar.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.bar.setSizePolicy(policy)
        self.error.hide()
        context.settings.watch(self.go_stale, *watched)

    def open(self, route: Route) -> None:
        super().open(route)
        self._catch_up()

    def compute(self) -> None:
        raise NotImplementedError

    def set_busy(self, busy: bool) -> None:
        self.bar.setValue(0)
        self.bar.setVisible(busy)

    def start(self, work: Callable[[Progress], T], show: Callable[[T], None]) -> None:
        def done(result: T) -> None:
            self.set_busy(False)
            show(result)

        self.error.hide()
        self.set_busy(True)
        self.context.runner.submit(
            self._lane,
            work,
            done,
            failed=self.fail,
            progress=lambda share: self.bar.setValue(round(share * _STEPS)),
        )

    def cancel(self) -> None:
        self.context.runner.cancel(self._lane)
        self.set_busy(False)

    def fail(self, error: TrainerError) -> None:
        self.set_busy(False)
        say(self.error, str(error))

    def attempt(self, change: Callable[[], object]) -> bool:
        try:
            change()
        except TrainerError as error:
            say(self.error, str(error))
            return False
        self.error.hide()
        return True

    def go_stale(self) -> None:
        self._is_stale = True
        if self.isVisible():
            QTimer.singleShot(0, self, self._catch_up)

    def _catch_up(self) -> None:
        if self._is_stale:
            self._is_stale = False
            self.compute()
