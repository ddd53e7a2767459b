"""Prices every decision of one player in some hand histories, without storing anything."""

import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from trainer.core.errors import ImpossibleInputError, quoted
from trainer.core.tasks import Progress
from trainer.core.words import _
from trainer.poker.evaluation.evaluate import evaluate
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.evaluation.result import Evaluation
from trainer.poker.game.hand_record import HandRecord
from trainer.poker.game.rake import Rake
from trainer.poker.game.recorded_turns import rake_of, recorded_turns, why_ungraded, why_unsound
from trainer.poker.game.turn import Play, Turn
from trainer.poker.histories.reader import read_histories
from trainer.poker.histories.skips import Skip
from trainer.poker.solver.game import core_count

_MOST_THREADS = 4
"""More hands at once would push each other's solves out of memory."""


@dataclass(frozen=True)
class ReviewedDecision:
    hand_id: str
    turn: Turn
    play: Play
    evaluation: Evaluation | None
    reason: str = ""  # why there is no evaluation


@dataclass
class HandReview:
    hands: int = 0
    decisions: list[ReviewedDecision] = field(default_factory=list)
    skipped: list[Skip] = field(default_factory=list)


def review_hands(
    paths: Iterable[Path],
    name: str | None = None,
    *,
    rake: Rake | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> HandReview:
    """By default the player is each file's own, and the rake is judged from each hand."""
    review, stop = HandReview(), threading.Event()
    seats = list(_seats(paths, name, review))
    if name is not None and review.hands and not seats:
        raise ImpossibleInputError(
            _("No player in these hands is called {name}.").format(name=quoted(name))
        )

    def check(share: float) -> None:
        if stop.is_set():
            raise CancelledError  # the review was interrupted, so the other threads' solves end

    def work(seat: tuple[HandRecord, int]) -> list[ReviewedDecision]:
        return list(_decisions(*seat, rake, check))

    pool = ThreadPoolExecutor(min(threads or core_count(), _MOST_THREADS), "review")
    try:
        for done, decisions in enumerate(pool.map(work, seats), 1):
            review.decisions += decisions
            if progress:
                progress(done / len(seats))
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)
    return review


def _seats(
    paths: Iterable[Path], name: str | None, review: HandReview
) -> Iterator[tuple[HandRecord, int]]:
    seen = set()
    for item in read_histories(paths):
        if isinstance(item, Skip):
            review.skipped.append(item)
        elif (key := (item.record.site, item.record.hand_id)) in seen:
            review.skipped.append(item.as_repeat())
        else:
            seen.add(key)
            review.hands += 1
            for place, player in enumerate(item.record.players):
                if player.name == name or (name is None and place == item.record.hero):
                    yield item.record, place


def _decisions(
    record: HandRecord, player: int, rake: Rake | None, progress: Progress
) -> Iterator[ReviewedDecision]:
    for turn, play in recorded_turns(record, player):
        evaluation, reason = None, why_ungraded(record, player) or why_unsound(turn, play)
        if not reason:
            point = DecisionPoint(turn, rake or rake_of(record), bool(record.tournament))
            evaluation = evaluate(point, play, progress, threads=1)
        yield ReviewedDecision(record.hand_id, turn, play, evaluation, reason)
