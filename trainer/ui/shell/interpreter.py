"""Keeps Python itself from holding up the window, or holding on to memory."""

import ctypes
import gc
import sys
import threading
import time

_SWITCH_SECONDS = 0.0003
_SLOW_COLLECTION_SECONDS = 0.012
_OLDEST = 2
_TRIM_SECONDS = 10


def keep_pauses_short() -> None:
    # The default lets a busy background thread hold up the window 5 ms at every turn.
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.callbacks.append(_Freezer())


def keep_returning_memory() -> None:
    """glibc keeps what each thread has freed, which over an hour comes to hundreds of megabytes."""
    trim = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None

    def repeat() -> None:
        while trim:
            time.sleep(_TRIM_SECONDS)
            trim(0)

    threading.Thread(target=repeat, name="memory", daemon=True).start()


class _Freezer:
    """A full collection stops every thread, and with numba and Qt loaded it takes 100 ms.

    Nearly all that it walks is those libraries, which stay. So whatever survives a slow one is
    left out of the later ones. The cost is that a cycle among the survivors is never freed.
    """

    _began = 0.0

    def __call__(self, phase: str, details: dict[str, int]) -> None:
        if details["generation"] != _OLDEST:
            return
        if phase == "start":
            self._began = time.thread_time()
        elif time.thread_time() - self._began > _SLOW_COLLECTION_SECONDS:
            gc.freeze()
