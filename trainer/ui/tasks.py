"""The one runner of background work. It is the window's `practice.tasks.Runner`."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, Signal

from trainer.core.errors import TrainerError
from trainer.core.tasks import Progress

T = TypeVar("T")

_PROGRESS_SECONDS = 0.05


class _CancelledError(BaseException):
    """Not an `Exception`, so that no handler inside the work swallows it."""


@dataclass(eq=False)
class _Task:
    lane: str
    work: Callable[[Progress], Any]
    done: Callable[[Any], None]
    failed: Callable[[TrainerError], None] | None
    progress: Progress | None
    lasting: bool
    cancelled: bool = False
    reported_at: float = 0.0


class TaskRunner(QObject):
    """Each lane has a thread. They are daemons, since a compile cannot be interrupted."""

    _arrived = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._queues: dict[str, SimpleQueue[_Task | None]] = {}
        self._threads: list[threading.Thread] = []
        self._open: list[_Task] = []
        self._closed = False
        self._arrived.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def submit(
        self,
        lane: str,
        work: Callable[[Progress], T],
        done: Callable[[T], None],
        *,
        failed: Callable[[TrainerError], None] | None = None,
        progress: Progress | None = None,
        replace: bool = True,
        lasting: bool = False,
    ) -> None:
        """`lasting` work can go on for hours, so nothing waits for it to finish."""
        if self._closed:
            return
        if replace:
            self.cancel(lane)
        if lane not in self._queues:
            queue = self._queues[lane] = SimpleQueue()
            thread = threading.Thread(target=self._serve, args=[queue], name=lane, daemon=True)
            self._threads.append(thread)
            thread.start()
        task = _Task(lane, work, done, failed, progress, lasting)
        self._open.append(task)
        self._queues[lane].put(task)

    def cancel(self, lane: str) -> None:
        for task in self._open:
            task.cancelled |= task.lane == lane

    def is_busy(self, lane: str | None = None) -> bool:
        tasks = (task for task in self._open if not task.cancelled)
        return any(task.lane == lane if lane else not task.lasting for task in tasks)

    def stop_lasting(self) -> bool:
        """Cancels the lasting work. Returns whether any has yet to stop."""
        lasting = [task for task in self._open if task.lasting]
        for task in lasting:
            task.cancelled = True
        return bool(lasting)

    def wait_until(self, finished: Callable[[], bool], seconds: float) -> None:
        """Deliver results, and nothing else, until the condition holds or the time is up."""
        deadline = time.monotonic() + seconds
        while not finished() and time.monotonic() < deadline:
            QCoreApplication.sendPostedEvents(self, QEvent.Type.MetaCall)
            time.sleep(0.001)

    def close(self, seconds: float = 0.3) -> bool:
        """Cancel everything. Returns whether every thread stopped in time."""
        self._closed, deadline = True, time.monotonic() + seconds
        for lane, queue in self._queues.items():
            self.cancel(lane)
            queue.put(None)
        for thread in self._threads:
            thread.join(max(deadline - time.monotonic(), 0))
        return not any(thread.is_alive() for thread in self._threads)

    def _serve(self, queue: "SimpleQueue[_Task | None]") -> None:
        while task := queue.get():
            self._arrived.emit(partial(self._finish, task, self._run(task)))

    def _run(self, task: _Task) -> Callable[[], None]:
        try:
            if task.cancelled:
                raise _CancelledError
            return partial(task.done, task.work(partial(self._report, task)))
        except _CancelledError:
            return lambda: None
        except Exception as error:
            if task.failed and isinstance(error, TrainerError):
                return partial(task.failed, error)
            return partial(_raise, error)

    def _report(self, task: _Task, share: float) -> None:
        if task.cancelled:
            raise _CancelledError
        progress, now = task.progress, time.monotonic()
        if progress and now - task.reported_at >= _PROGRESS_SECONDS:
            task.reported_at = now
            self._arrived.emit(lambda: None if task.cancelled else progress(share))

    def _finish(self, task: _Task, conclude: Callable[[], None]) -> None:
        self._open.remove(task)
        if not task.cancelled:
            conclude()

    def _deliver(self, call: Callable[[], None]) -> None:
        call()


def _raise(error: Exception) -> None:
    """On the window's thread, where the application's handler sees it."""
    raise error
