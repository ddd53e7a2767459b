"""Finds the misses in the user's own hands, ranks them, and sends the costliest to Review."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cache, partial

import numpy as np

from trainer.analysis.histories.grading import Missed, misses_in
from trainer.analysis.histories.sample import Sample
from trainer.analysis.histories.seat_index import SeatIndex
from trainer.core.formatting import counted
from trainer.core.tasks import Progress
from trainer.learning.decision import IMPORT, Lesson, Timing
from trainer.questions.kinds import lesson_title
from trainer.questions.question import judged
from trainer.store.database import Database
from trainer.store.hands import findings, records
from trainer.store.hands.findings import HandMiss
from trainer.store.hands.seat_rows import Rows, chosen, time_number

HANDS_A_SEARCH = 5000
MOST_WAITING = 10
"""Items from imported hands that may wait in Review, unanswered, at one time."""
_BATCH = 20
GRADER_VERSION = 1


@dataclass(frozen=True)
class HandLeak:
    """The misses of one lesson. Tournament chips are not money, so they are kept apart."""

    misses: list[HandMiss]  # the costliest first
    in_chips: bool
    in_review: bool

    @property
    def title(self) -> str:
        return lesson_title(self.misses[0].kind, Lesson(self.misses[0].lesson, 0))

    @property
    def cost(self) -> float:
        return sum(miss.cost for miss in self.misses)

    @property
    def basis(self) -> str:
        words = ["in chips"] * self.in_chips + ["nominal"] * self.misses[0].nominal
        return ", ".join(words).capitalize() or "EV"


@dataclass(frozen=True)
class LeakReport:
    checked: int  # hands
    unchecked: int
    leaks: list[HandLeak]  # the costliest first

    @property
    def headline(self) -> str:
        if not self.checked:
            return f"{counted(self.unchecked, 'hand')} of yours to check"
        found = f"{counted(len(self.leaks), 'leak')} in {counted(self.checked, 'hand')}"
        return found + f", with {self.unchecked:,} still to check" * bool(self.unchecked)

    @property
    def next_step(self) -> str:
        if self.unchecked:
            hands = counted(min(self.unchecked, HANDS_A_SEARCH), "hand")
            return (
                f"Press Find my leaks. It grades your latest {hands} not yet checked, ranks the "
                f"misses, and adds up to {MOST_WAITING} to Review."
            )
        if self.checked:
            return "No miss was found. Import more hands, or widen the filters."
        return "None of these is a no-limit hand of yours. Import some, or widen the filters."


def leak_report(database: Database, sample: Sample) -> LeakReport:
    own = _gradable(sample)
    checked = int(np.isin(own["hand"], findings.checked_hands(database)).sum())
    misses, reviewed = findings.misses(database), findings.reviewed_lessons(database)
    missed = chosen(own, np.isin(own["hand"], [miss.hand for miss in misses]))
    kinds = (
        missed["hand"].tolist(),
        sample.seat_index.in_games(missed, lambda game: game.tournament).tolist(),
    )
    in_chips = dict(zip(*kinds, strict=True))
    groups: defaultdict[tuple[str, bool], list[HandMiss]] = defaultdict(list)
    for miss in misses:
        if miss.hand in in_chips:
            groups[miss.lesson, in_chips[miss.hand]].append(miss)
    leaks = [
        HandLeak(group, chips, lesson in reviewed) for (lesson, chips), group in groups.items()
    ]
    return LeakReport(checked, len(own) - checked, sorted(leaks, key=lambda leak: -leak.cost))


def find_leaks(
    database: Database,
    sample: Sample,
    now: datetime,
    progress: Progress,
    should_stop: Callable[[], bool] = lambda: False,
) -> int:
    """Checks the latest hands not yet checked. Returns how many lessons went to Review."""
    own = _gradable(sample)["hand"][::-1]
    new = own[~np.isin(own, findings.checked_hands(database))][:HANDS_A_SEARCH].tolist()
    for start in range(0, len(new), _BATCH):
        batch, found = new[start : start + _BATCH], list[HandMiss]()
        for hand in batch:
            progress(start / len(new))
            found += (_miss(hand, each) for each in _misses(database, sample.seat_index, hand))
        findings.add_checked(database, batch, found, GRADER_VERSION)
        if should_stop():
            break
    return _fill_review(database, sample, now)


def _gradable(sample: Sample) -> Rows:
    return chosen(sample.own, sample.seat_index.in_games(sample.own, lambda game: game.is_no_limit))


def _misses(database: Database, seat_index: SeatIndex, hand: int) -> Iterator[Missed]:
    record = records.records(database, [hand])[hand]
    return misses_in(record, cache(partial(seat_index.known_before, hand)))


def _miss(hand: int, missed: Missed) -> HandMiss:
    lesson, verdict = missed.question.lesson, missed.question.judge(missed.answer)
    priced = missed.answer, verdict.grade, verdict.cost, not verdict.evs
    return HandMiss(hand, missed.step, lesson.key, missed.question.ref.kind, *priced)


def _fill_review(database: Database, sample: Sample, now: datetime) -> int:
    """One miss for each leak. A lesson that is there already goes again only after a relapse."""
    reviewed, seat_index = findings.reviewed_lessons(database), sample.seat_index
    room = MOST_WAITING - sum(each.is_waiting and each.is_imported for each in reviewed.values())
    sent: set[str] = set()
    for leak in leak_report(database, sample).leaks:
        lesson = leak.misses[0].lesson
        item = reviewed.get(lesson)
        if len(sent) >= room or lesson in sent or (item and item.is_waiting):
            continue
        since = time_number(datetime.fromtimestamp(item.missed_at)) if item else -1
        for miss in leak.misses:
            is_new = not miss.in_review and int(seat_index.seats_in(miss.hand)["time"][0]) > since
            if is_new and _send(database, seat_index, miss, now):
                sent.add(lesson)
                break
    return len(sent)


def _send(database: Database, seat_index: SeatIndex, miss: HandMiss, now: datetime) -> bool:
    """Not if earlier hands, imported since, have changed the verdict."""
    for step, question, answer in _misses(database, seat_index, miss.hand):
        if (step, question.lesson.key) == (miss.step, miss.lesson):
            decision = judged(question, answer, IMPORT, Timing(now)).decision
            findings.send_to_review(database, miss, decision)
            return True
    return False
