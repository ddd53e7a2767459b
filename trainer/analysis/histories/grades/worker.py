"""Has hands graded in other processes, and gets past a hand that crashes one."""

import logging
from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from queue import SimpleQueue
from typing import Protocol, TypeVar

from trainer.analysis.histories.grades.decisions import GradedPlay, HandToGrade, grade_hands
from trainer.poker.game.recorded_turns import Unpriced

T = TypeVar("T")

_TRIES = 2  # a process can also die of something else, such as a lack of memory


class Worker(Protocol):
    def run(self, work: Callable[[], T]) -> T: ...

    def close(self) -> None: ...


def attempted(worker: Worker, work: Callable[[], T], tries: int = _TRIES) -> T | None:
    """None if this work fails each time. Raises if the worker can do no work at all."""
    for _ in range(tries):
        try:
            return worker.run(work)
        except Exception:
            logging.exception("The grader failed.")
            worker.run(partial(grade_hands, [], after_flop=False))
    return None


def graded_by(
    worker: Worker, hands: Sequence[HandToGrade], *, after_flop: bool
) -> list[GradedPlay]:
    """A batch that fails is halved until the hand at fault is found. That one has no price."""
    work = partial(grade_hands, hands, after_flop=after_flop)
    if (graded := attempted(worker, work, 1 if len(hands) > 1 else _TRIES)) is not None:
        return graded
    if len(hands) < 2:
        return [GradedPlay(hand.id, street=after_flop, unpriced=Unpriced.FAILED) for hand in hands]
    halves = hands[: len(hands) // 2], hands[len(hands) // 2 :]
    return [row for half in halves for row in graded_by(worker, half, after_flop=after_flop)]


def graded_side_by_side(
    workers: Sequence[Worker], batches: Iterable[list[HandToGrade]]
) -> Generator[tuple[list[GradedPlay], list[HandToGrade]], None, None]:
    """Each batch's grades before the flop, in order. Only a few batches are ever waiting."""
    free = SimpleQueue[Worker]()
    for worker in workers:
        free.put(worker)

    def grade(hands: list[HandToGrade]) -> tuple[list[GradedPlay], list[HandToGrade]]:
        worker = free.get()
        try:
            return graded_by(worker, hands, after_flop=False), hands
        finally:
            free.put(worker)

    pool = ThreadPoolExecutor(len(workers), "grader")
    waiting = deque[Future[tuple[list[GradedPlay], list[HandToGrade]]]]()
    try:
        for hands in batches:
            waiting.append(pool.submit(grade, hands))
            if len(waiting) > 2 * (len(workers) - 1):
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
