"""Compiles the window's kernels in another process.

numba's compiler is mostly Python. On a thread, it would take the interpreter from the window for a
minute. The other process leaves each kernel in the cache, and the window loads it from there.
"""

import threading
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from trainer.core.errors import TrainerError

if TYPE_CHECKING:
    from trainer.core.worker_process import WorkerProcess

_IDLE_SECONDS = 5


class Compiler:
    def __init__(self) -> None:
        self.is_wanted = False
        """Only the window sets it. A command has nothing better to do than compile."""
        self._worker: WorkerProcess | None = None
        self._lock = threading.Lock()
        self._idle: threading.Timer | None = None

    @property
    def is_running(self) -> bool:
        return self._worker is not None

    def compile(self, module: str, name: str, signature: object) -> None:
        """Waits for it. If the process is lost, the caller finds nothing cached, and compiles."""
        from trainer.core.worker_process import WorkerProcess

        with self._lock, suppress(TrainerError):
            if self._idle:
                self._idle.cancel()
            self._worker = self._worker or WorkerProcess(lambda: None)
            try:
                self._worker.run(partial(_compile, module, name, signature))
            finally:
                self._idle = threading.Timer(_IDLE_SECONDS, self.close)
                self._idle.daemon = True
                self._idle.start()

    def close(self) -> None:
        """Gives back the process's memory. The next kernel starts another."""
        with self._lock:
            if self._worker:
                self._worker.close()
            self._worker = None


def _compile(module: str, name: str, signature: object) -> None:
    getattr(import_module(module), name).compile(signature)


compiler = Compiler()
