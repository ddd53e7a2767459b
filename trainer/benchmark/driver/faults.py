"""Counts what should never happen in a probe: an exception, a Qt warning, or use of the network."""

import socket
import sys
import threading
import traceback
from collections import deque

from PySide6.QtCore import qInstallMessageHandler

from trainer.core.errors import TrainerError
from trainer.ui.app import Program

_OFFSCREEN_ONLY = "This plugin does not support"
_NETWORK_EVENTS = ("socket.__new__", "socket.connect", "socket.getaddrinfo", "socket.gethostbyname")


class Faults:
    """Each goes to standard error, after the actions that led to it."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self.count = 0
        self.trail: deque[str] = deque(maxlen=8)
        sys.excepthook = lambda kind, error, trace: self._catch(error)
        threading.excepthook = lambda uncaught: self._note(repr(uncaught.exc_value))
        qInstallMessageHandler(lambda kind, context, message: self._note(message))
        sys.addaudithook(self._audit)

    def _audit(self, event: str, details: tuple[object, ...]) -> None:
        # The pipe to a worker process is a pair of local sockets.
        is_pipe = event == "socket.__new__" and details[1] == getattr(socket, "AF_UNIX", None)
        if event in _NETWORK_EVENTS and not is_pipe:
            self._note(event)

    def _catch(self, error: BaseException) -> None:
        if isinstance(error, TrainerError):
            self._program.report(error)
        else:
            self._note("".join(traceback.format_exception(error)))

    def _note(self, fault: str) -> None:
        if _OFFSCREEN_ONLY not in fault:
            self.count += 1
            print(*self.trail, fault, sep="\n", file=sys.stderr)
