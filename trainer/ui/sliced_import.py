"""Imports a library of Qt classes a little at a time, between the window's events.

A plain background import can crash: under Python 3.11 the event loop reads PySide's table of
classes without the GIL, while the import adds to it. So the import has its own thread only to
keep its place, and runs only while the window's thread waits for it.
"""

import math
import sys
import threading
import time
from contextlib import suppress
from importlib import import_module
from types import FrameType, ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from _typeshed import TraceFunction


class SlicedImport:
    """Get the library from `load`: an import statement would wait for ever on a paused slice."""

    def __init__(self, package: str) -> None:
        self._package = package
        self._thread = threading.Thread(target=self._import, name=package, daemon=True)
        self._resumed, self._paused = threading.Semaphore(0), threading.Semaphore(0)
        self._deadline = 0.0
        self._done = False

    def advance(self, seconds: float) -> bool:
        """Returns whether the import has ended."""
        if not self._done:
            self._deadline = time.perf_counter() + seconds
            if self._thread.is_alive():
                self._resumed.release()
            else:
                self._thread.start()
            self._paused.acquire()
        return self._done

    def load(self) -> ModuleType:
        self.advance(math.inf)
        return import_module(self._package)

    def _import(self) -> None:
        sys.settrace(self._pause_when_due)
        with suppress(Exception):  # `load` raises it again, where it can be shown
            import_module(self._package)
        self._done = True
        self._paused.release()

    def _pause_when_due(self, frame: FrameType, event: str, _: object) -> "TraceFunction | None":
        """Only in the library's own lines, so that no other module or class is left half made."""
        if frame.f_globals.get("__name__", "").partition(".")[0] != self._package:
            return None
        if event == "line" and time.perf_counter() > self._deadline:
            self._paused.release()
            self._resumed.acquire()
        return self._pause_when_due


PLOTTING = SlicedImport("pyqtgraph")
