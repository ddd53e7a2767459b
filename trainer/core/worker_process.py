"""Runs long work in another process, at low priority, so that it slows neither window nor play."""

import multiprocessing
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import TypeVar, cast

from trainer.core.errors import TrainerError
from trainer.core.parallel import follow_the_parent
from trainer.core.words import _

T = TypeVar("T")

_POLL_SECONDS, _NICENESS = 0.05, 10
_LOST = _("The background process stopped, perhaps for lack of memory.")


class WorkerProcess:
    """It starts with its first piece of work, and again with the next one if it has died."""

    def __init__(self, while_waiting: Callable[[], None]) -> None:
        """`while_waiting` may raise, to give up."""
        self._while_waiting = while_waiting
        self._process: BaseProcess | None = None

    def run(self, work: Callable[[], T]) -> T:
        """The work and its result are pickled. What it raises is raised here."""
        self._while_waiting()  # after giving up, the pipe may still owe an earlier result
        try:
            self._pipe.send(work)
            while not self._pipe.poll(_POLL_SECONDS):
                self._while_waiting()
            result, error = self._pipe.recv()
        except (EOFError, OSError) as lost:
            self.close()
            raise TrainerError(_LOST) from lost
        if error:
            raise error
        return cast(T, result)

    def close(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            process.join()
            self._pipe.close()
            del self._pipe

    @cached_property
    def _pipe(self) -> Connection:
        context = multiprocessing.get_context("spawn")  # a fork would copy Qt's and numba's threads
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=[theirs], daemon=True)
        process.start()
        theirs.close()
        self._process = process
        return ours


def _serve(pipe: Connection) -> None:
    follow_the_parent()
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    with suppress(EOFError, OSError):  # the parent has gone
        while work := pipe.recv():
            try:
                outcome: tuple[object, Exception | None] = work(), None
            except Exception as error:
                outcome = None, error
            pipe.send(outcome)
