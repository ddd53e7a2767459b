"""Spreads work over the machine's cores: Python in processes, and kernels in threads."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from itertools import islice
from typing import TypeVar

from trainer.core.errors import TrainerError
from trainer.core.words import _

T = TypeVar("T")
R = TypeVar("R")

_MOST_WORKERS = 3  # more would only wait for the one process that feeds them
_helpers = ThreadPoolExecutor(os.cpu_count(), "helper")


@contextmanager
def with_helpers(work: Callable[[T], None], items: Iterable[T]) -> Iterator[None]:
    """Offers each item to a spare thread while the block runs, and waits for those that began.

    Every thread may be busy, so the block must be able to do all of the work alone.
    """
    offers = []
    try:
        with suppress(RuntimeError):  # the program is ending
            for item in items:
                offers.append(_helpers.submit(work, item))
        yield
    finally:
        for offer in [offer for offer in offers if not offer.cancel()]:
            offer.result()


def map_on_all_cores(
    work: Callable[[T], R], items: Iterable[T], *, alone: int, batch: int
) -> Generator[R, None, None]:
    """As `map`. The first `alone` items are done here, so that a short job starts no process.

    The rest are pickled, `batch` at a time, and only a few batches are ever waiting.
    """
    rest, workers = iter(items), min(os.cpu_count() or 1, _MOST_WORKERS)
    yield from map(work, islice(rest, alone) if workers > 1 else rest)
    if not (some := list(islice(rest, batch))):
        return
    context = multiprocessing.get_context("spawn")  # a fork would copy Qt's and numba's threads
    pool = ProcessPoolExecutor(workers, context, follow_the_parent)
    waiting = deque[Future[list[R]]]()
    try:
        while some or waiting:
            if some:
                waiting.append(pool.submit(_do_all, work, some))
                some = list(islice(rest, batch))
            if len(waiting) > 3 * workers or not some:
                yield from waiting.popleft().result()
    except BrokenProcessPool as error:
        raise TrainerError(
            _("The background process stopped, perhaps for lack of memory.")
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _do_all(work: Callable[[T], R], items: list[T]) -> list[R]:
    return [work(item) for item in items]


def follow_the_parent() -> None:
    """Ctrl+C is for the parent, and a worker must not outlive one that was killed."""

    def end_with_it() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_it, daemon=True).start()
