"""Shows a table's frames one after another, at the pace of a real deal."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QTimer

from trainer.store.settings import Settings
from trainer.ui.theme import ANIMATE

F = TypeVar("F")


class FramePacer(Generic[F]):
    def __init__(
        self,
        parent: QObject,
        settings: Settings,
        show: Callable[[F], None],
        pause: Callable[[F, F], int],
    ) -> None:
        """`pause` gives the milliseconds between the frame on show and the one to come."""
        self._settings, self._show, self._pause = settings, show, pause
        self._queued: deque[F] = deque()
        self._timer = QTimer(parent, singleShot=True)
        self._timer.timeout.connect(self._show_next)

    @property
    def is_playing(self) -> bool:
        """It is already false while the last frame is being shown."""
        return bool(self._queued)

    def play(self, frames: Sequence[F]) -> None:
        """With the animation turned off, only the last is shown."""
        self._queued.extend(frames if self._settings[ANIMATE] else frames[-1:])
        self._show_next()

    def skip(self) -> None:
        while len(self._queued) > 1:
            self._queued.popleft()
        self._show_next()

    def clear(self) -> None:
        self._queued.clear()

    def hold(self) -> None:
        self._timer.stop()

    def resume(self) -> None:
        if self._queued:
            self._timer.start()

    def _show_next(self) -> None:
        self._timer.stop()
        if not self._queued:
            return
        frame = self._queued.popleft()
        if self._queued:
            self._timer.start(self._pause(frame, self._queued[0]))
        self._show(frame)
