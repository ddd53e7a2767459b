"""Works through the hands that have no grade yet, and tells Review and Progress what it finds.

Each batch is saved as it ends, so it can stop at any time and go on later.
"""

import os
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from datetime import datetime
from functools import partial

import numpy as np

from trainer.analysis.histories.grades.book import GradeBook
from trainer.analysis.histories.grades.decisions import (
    GradedPlay,
    HandToGrade,
    decision_at,
)
from trainer.analysis.histories.grades.leaks import HandLeak, find_leaks
from trainer.analysis.histories.grades.state import GradingState
from trainer.analysis.histories.grades.worker import (
    Worker,
    attempted,
    graded_by,
    graded_side_by_side,
)
from trainer.analysis.histories.sample import HandCache
from trainer.analysis.histories.seat_index import SeatIndex
from trainer.core.errors import TrainerError
from trainer.core.words import _
from trainer.learning.mastery import LEAKS_SHOWN
from trainer.poker.evaluation.result import GRADER_VERSION
from trainer.store.database import Database
from trainer.store.hands import findings, grade_rows, records
from trainer.store.hands.findings import RealLeak
from trainer.store.hands.seat_rows import Role, chosen, time_number

MOST_WAITING = 10
"""Items from imported hands that may wait in Review, unanswered, at one time."""
_BATCH = 200  # hands before the flop
_SHARED_FROM = 1000  # hands. Fewer would not repay the start of a second process.
_FLOPS_A_REPORT = 25


class _OvertakenError(TrainerError):
    def __init__(self) -> None:
        super().__init__(
            _("Another copy of Card Trainer is grading these hands, so this one waits.")
        )


def hands_to_grade(
    database: Database, seat_index: SeatIndex, ids: Sequence[int], *, with_counts: bool
) -> list[HandToGrade]:
    """What is known of the opponents changes a price only on a flop of three or more."""
    is_multiway = seat_index.hand_rows(np.array(ids, int))["flop_players"] > 2
    known = {hand for hand, many in zip(ids, is_multiway, strict=True) if many and with_counts}
    return [
        HandToGrade(hand, text, seat_index.known_before(hand) if hand in known else ())
        for hand, text in records.record_texts(database, ids).items()
    ]


class Grading:
    def __init__(
        self,
        database: Database,
        worker: Worker,
        now: Callable[[], datetime],
        state: GradingState,
        cache: HandCache,
        helper: Worker | None = None,
    ) -> None:
        """The helper shares a long pass before the flop, and is closed after it."""
        self._helper = helper if (os.cpu_count() or 1) > 1 else None
        self._database, self._worker, self._now, self._state = database, worker, now, state
        grade_rows.drop_older(database, GRADER_VERSION)
        self._book = cache.book(database)
        self._index = self._book.seat_index
        self._stamp = self._book.stamp
        self._tried: set[tuple[int, int]] = set()  # misses that were offered to Review
        hands = self._index.hands
        self._own = chosen(hands, hands["role"] == Role.HERO)
        is_imported = self._index.in_games(self._own, lambda game: not game.is_own_table)
        self._imported = chosen(self._own, is_imported)

    def run(self, step: Callable[[], None], *, own_table: bool = False) -> None:
        """Before the flop, the latest hands first. Then after it, the biggest pots first.

        `step` is called after each batch, and may raise to stop.
        """
        own, state = self._own if own_table else self._imported, self._state
        first = chosen(own, self._book.waiting(own, after_flop=False))
        later = chosen(own, self._book.waiting(own, after_flop=True))
        state.before_flop, state.after_flop = len(first), len(later)
        state.usual_blind = self._index.usual_blind(self._imported)
        step()
        self._before_flop(first["hand"][first["time"].argsort(kind="stable")[::-1]].tolist(), step)
        is_solved = self._index.in_games(later, lambda game: game.is_no_limit)
        for batch in _batches(later["hand"][~is_solved].tolist()):
            self._after_flop(batch, with_counts=False)
            state.after_flop -= len(batch)
            step()
        later = chosen(later, is_solved)
        for done, hand in enumerate(later["hand"][(-later["pot"]).argsort(kind="stable")].tolist()):
            if done % _FLOPS_A_REPORT == 0:
                # At first, half of Review's room is kept for the costlier misses to come.
                self._report(MOST_WAITING if done else MOST_WAITING // 2)
            self._after_flop([hand], with_counts=True)
            state.after_flop -= 1
            step()
        self._report(MOST_WAITING)

    def _before_flop(self, ids: list[int], step: Callable[[], None]) -> None:
        read = partial(hands_to_grade, self._database, self._index, with_counts=False)
        with ExitStack() as stack:
            workers = [self._worker]
            if self._helper and len(ids) >= _SHARED_FROM:
                workers.append(stack.enter_context(closing(self._helper)))
            done = graded_side_by_side(workers, map(read, _batches(ids)))
            for graded, hands in stack.enter_context(closing(done)):
                self._save(graded, hands)
                self._state.before_flop = max(self._state.before_flop - _BATCH, 0)
                step()

    def _after_flop(self, ids: list[int], *, with_counts: bool) -> None:
        hands = hands_to_grade(self._database, self._index, ids, with_counts=with_counts)
        self._save(graded_by(self._worker, hands, after_flop=True), hands)

    def _save(self, graded: list[GradedPlay], hands: list[HandToGrade]) -> None:
        database = self._database
        with database.transaction():
            ids = [hand.id for hand in hands]
            is_same = records.record_texts(database, ids) == {each.id: each.text for each in hands}
            if grade_rows.stamp(database) != self._stamp or not is_same:
                raise _OvertakenError
            leaks = grade_rows.leak_ids(database, (row.leak for row in graded if row.leak))
            rows = [(*row[:-1], leaks[row.leak] if row.leak else 0) for row in graded]
            grade_rows.add_decisions(database, np.array(rows, grade_rows.DECISION), GRADER_VERSION)
            self._stamp = grade_rows.stamp(database)

    def _report(self, most_waiting: int) -> None:
        if self._book.stamp != self._stamp:
            self._book = GradeBook.load(self._database, self._index)
        leaks = find_leaks(self._database, self._index, self._imported, self._book)
        costliest = [
            RealLeak(leak.key, len(leak.misses), leak.hands, leak.blinds, leak.money, leak.currency)
            for leak in leaks[:LEAKS_SHOWN]
            if leak.hands
        ]
        findings.set_real_leaks(self._database, costliest)
        self._fill_review(leaks, most_waiting)

    def _fill_review(self, leaks: list[HandLeak], most_waiting: int) -> None:
        """One miss for each leak. A lesson that is there goes again only after a relapse."""
        reviewed = findings.reviewed_lessons(self._database)
        sent = findings.reviewed_misses(self._database) | self._tried
        room = most_waiting - sum(
            each.is_waiting and each.is_imported for each in reviewed.values()
        )
        is_new = np.ones(self._index.size, bool)
        # An upgrade leaves Review as it was: it has had its share of those hands.
        is_new[findings.checked_earlier(self._database)] = False
        for leak in leaks:
            if room <= 0:
                return
            lessons = {self._book.leaks[each].lesson for each in np.unique(leak.misses["leak"])}
            items = [reviewed[lesson] for lesson in lessons if lesson in reviewed]
            if any(item.is_waiting for item in items):
                continue
            times = (time_number(datetime.fromtimestamp(item.missed_at)) for item in items)
            is_later = self._index.hand_rows(leak.misses["hand"])["time"] >= max(times, default=0)
            misses = leak.misses[["hand", "step"]][is_later & is_new[leak.misses["hand"]]].tolist()
            if miss := next((each for each in misses if each not in sent), None):
                self._send(*miss)
                reviewed, room = findings.reviewed_lessons(self._database), room - 1

    def _send(self, hand: int, step: int) -> None:
        for stored in hands_to_grade(self._database, self._index, [hand], with_counts=True):
            decision = attempted(self._worker, partial(decision_at, stored, step, self._now()))
            self._tried.add((hand, step))
            game = int(self._index.games_of(np.array([hand]))[0])
            stake = float(self._index.blinds[game]), self._index.games[game].money
            # Earlier hands, imported since, can change the verdict in a pot of three or more.
            if decision and decision.grade.is_miss:
                findings.send_to_review(self._database, hand, step, decision, *stake)
                self._state.sent += 1


def _batches(ids: list[int]) -> list[list[int]]:
    return [ids[start : start + _BATCH] for start in range(0, len(ids), _BATCH)]
