"""Has hands graded in another process, and gets past a hand that crashes it."""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol, TypeVar

from trainer.analysis.histories.grades.decisions import GradedPlay, HandToGrade, grade_hands
from trainer.poker.game.recorded_turns import Unpriced

T = TypeVar("T")

_TRIES = 2  # a process can also die of something else, such as a lack of memory


class Worker(Protocol):
    def run(self, work: Callable[[], T]) -> T: ...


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
