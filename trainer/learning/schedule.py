"""When a mistake comes back: the FSRS model of memory, from the `fsrs` library."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import TYPE_CHECKING

from trainer.learning.decision import REVIEW, Decision

if TYPE_CHECKING:
    from fsrs import Scheduler

SLOW_SECONDS = 20.0
"""A right answer that took longer than this counts as hard."""


@dataclass(frozen=True)
class Memory:
    """What FSRS knows of one review item. Times are seconds since the epoch."""

    state: int = 1
    step: int | None = 0
    stability: float | None = None
    difficulty: float | None = None
    due: float = 0.0
    last_review: float | None = None


@cache
def _scheduler() -> "Scheduler":
    from fsrs import Scheduler

    # With no fuzz, the schedule follows from the log alone.
    step = (timedelta(minutes=1), timedelta(minutes=10))
    return Scheduler(learning_steps=step, relearning_steps=step[1:], enable_fuzzing=False)


def remembered(memory: Memory, decision: Decision) -> Memory:
    """The memory after one more answer."""
    from fsrs import Card, Rating, State

    now = decision.made_at.timestamp()
    # A clock that was set back must not put this answer before the last one.
    last = None if memory.last_review is None else min(memory.last_review, now)
    card = Card(
        card_id=0,
        state=State(memory.state),
        step=memory.step,
        stability=memory.stability,
        difficulty=memory.difficulty,
        due=_moment(now),
        last_review=None if last is None else _moment(last),
    )
    if decision.grade.is_miss:
        rating = Rating.Again
    else:
        rating = Rating.Hard if decision.seconds > SLOW_SECONDS else Rating.Good
    card, _ = _scheduler().review_card(card, rating, _moment(now))
    # A mistake made in play can be reviewed at once.
    fresh_miss = decision.grade.is_miss and decision.source != REVIEW
    due = now if fresh_miss else card.due.timestamp()
    return Memory(int(card.state), card.step, card.stability, card.difficulty, due, now)


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
