"""The user's misses, grouped by habit and costed at the stakes that were played for."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from trainer.analysis.histories.counting import decisions_text
from trainer.analysis.histories.grades.book import GradeBook
from trainer.analysis.histories.seat_index import Numbers, SeatIndex
from trainer.core.formatting import money, percent
from trainer.core.words import _
from trainer.learning.decision import Lesson
from trainer.poker.game.recorded_turns import Unpriced
from trainer.questions.kinds import lesson_title
from trainer.questions.poker.play_lessons import leak_title
from trainer.store.database import Database
from trainer.store.hands import findings
from trainer.store.hands.findings import EarlierMiss
from trainer.store.hands.grade_rows import DECISION, GRADES, PlayKind
from trainer.store.hands.seat_rows import Rows, taken

_EARLIER_PLAYS = {"fold": PlayKind.FOLD, "call": PlayKind.CALL, "limp": PlayKind.CALL}


@dataclass(frozen=True, eq=False)
class HandLeak:
    """The misses of one habit in one currency. Chips are not money, so they are kept apart."""

    key: str
    misses: Rows  # the costliest first
    blinds: float
    money: float
    currency: str  # empty for chips
    hands: int  # that have been graded, in that currency
    in_review: bool = False
    earlier_kind: str = ""  # of question, if the first grader found it. The key is then a lesson's.

    @property
    def title(self) -> str:
        if self.earlier_kind:
            return lesson_title(self.earlier_kind, Lesson(self.key, 0))
        return leak_title(self.key)

    def is_like(self, other: "HandLeak") -> bool:
        return (self.key, self.currency) == (other.key, other.currency)

    @property
    def money_text(self) -> str:
        return (
            money(self.money, cents=True, currency=self.currency)
            if self.currency
            else _("In chips")
        )


@dataclass(frozen=True)
class LeakReport:
    leaks: list[HandLeak]  # the costliest first
    earlier: list[HandLeak]  # as the first grader found them
    hands: int  # the user's
    waiting: tuple[int, int]  # hands, to be graded before the flop and after it
    priced: int  # decisions
    unpriced: dict[Unpriced, int]

    @property
    def headline(self) -> str:
        if not self.leaks:
            return _("No leak so far") if any(self.waiting) else _("No leak was found")
        return _("Costliest: {leak}").format(leak=self.leaks[0].title)

    @property
    def next_step(self) -> str:
        if not self.hands:
            return _(
                "None of these hands is yours. Import some that you played, or widen the filters."
            )
        if any(self.waiting):
            return _("Your leaks appear here as the coach grades your hands.")
        if self.priced:
            return _("The coach found no miss. Import more hands, or widen the filters.")
        return _("None of these hands can be graded. Import no-limit hands, or widen the filters.")

    @property
    def coverage(self) -> str:
        seen = self.priced + sum(self.unpriced.values())
        if not seen:
            return ""
        share = percent(np.floor(1000 * self.priced / seen) / 1000, 1)
        priced = decisions_text(self.priced)
        return _("The coach has priced {priced}: {share} of those it has seen.").format(
            priced=priced, share=share
        )

    @property
    def reasons(self) -> str:
        """Why the rest have no price, a line for each reason."""
        ranked = sorted(self.unpriced.items(), key=lambda pair: -pair[1])
        return "\n".join(
            _("{decisions}: {reason}").format(decisions=decisions_text(count), reason=why.words)
            for why, count in ranked
        )


def leak_report(
    database: Database, seat_index: SeatIndex, own: Rows, book: GradeBook
) -> LeakReport:
    reasons = book.reasons_in(own)
    before, after = (int(book.waiting(own, after_flop=each).sum()) for each in (False, True))
    return LeakReport(
        find_leaks(database, seat_index, own, book),
        _earlier_leaks(database, seat_index, own, book),
        len(own),
        (before, after),
        reasons[0],
        {Unpriced(why): count for why, count in enumerate(reasons) if why and count},
    )


def find_leaks(
    database: Database, seat_index: SeatIndex, own: Rows, book: GradeBook
) -> list[HandLeak]:
    """Those in the currency that is played for most come first, and then by their cost."""
    misses, reviewed = book.misses_in(own), findings.reviewed_lessons(database)
    keys = sorted({each.key for each in book.leaks.values()})
    places = {key: place for place, key in enumerate(keys)}
    habit_of = np.zeros(max(book.leaks, default=0) + 1, np.int64)
    habit_of[list(book.leaks)] = [places[each.key] for each in book.leaks.values()]
    sent = {each.key for each in book.leaks.values() if each.lesson in reviewed}
    games = own["game"][~book.waiting(own, after_flop=False)]
    played = np.bincount(games, minlength=len(seat_index.blinds))
    hands: defaultdict[str, int] = defaultdict(int)
    for game_id, game in seat_index.games.items():
        hands[game.money] += int(played[game_id])
    leaks = [
        HandLeak(keys[habit], rows, *cost, currency, hands[currency], keys[habit] in sent)
        for habit, rows, cost, currency in _grouped(seat_index, misses, habit_of[misses["leak"]])
    ]
    return sorted(leaks, key=lambda leak: (-leak.hands, leak.currency, -leak.money, -leak.blinds))


def _grouped(
    seat_index: SeatIndex, misses: Rows, habits: Numbers
) -> Iterator[tuple[int, Rows, tuple[float, float], str]]:
    """Each habit in each currency: its misses, and their cost in big blinds and in money."""
    if not len(misses):
        return
    games, currencies = seat_index.games_of(misses["hand"]), seat_index.currencies
    groups = habits * len(currencies) + seat_index.currency_numbers.take(games)
    blinds = misses["cost"].astype(float)
    amounts = blinds * seat_index.blinds.take(games)
    order = np.where(amounts > 0, -amounts, -blinds).argsort(kind="stable")
    order = order[groups[order].astype(np.min_scalar_type(groups.max())).argsort(kind="stable")]
    for rows in np.split(order, np.flatnonzero(np.diff(groups[order])) + 1):
        habit, currency = divmod(int(groups[rows[0]]), len(currencies))
        cost = float(blinds[rows].sum()), float(amounts[rows].sum())
        yield habit, taken(misses, rows), cost, currencies[currency]


def _earlier_leaks(
    database: Database, seat_index: SeatIndex, own: Rows, book: GradeBook
) -> list[HandLeak]:
    if not (found := findings.earlier_misses(database)):
        return []
    is_shown = book.among(own)
    found = [miss for miss in found if is_shown[miss.hand]]
    lessons = sorted({(miss.lesson, miss.kind) for miss in found})
    places = {lesson: place for place, lesson in enumerate(lessons)}
    habits = np.array([places[miss.lesson, miss.kind] for miss in found], np.int64)
    reviewed = findings.reviewed_lessons(database)
    leaks = [
        HandLeak(lesson, rows, *cost, currency, 0, lesson in reviewed, kind)
        for habit, rows, cost, currency in _grouped(seat_index, _as_rows(found), habits)
        for lesson, kind in [lessons[habit]]
    ]
    return sorted(leaks, key=lambda leak: -leak.blinds)


def _as_rows(misses: list[EarlierMiss]) -> Rows:
    rows = np.zeros(len(misses), DECISION)
    for name in ("hand", "step", "cost"):
        rows[name] = [getattr(miss, name) for miss in misses]
    rows["grade"] = [GRADES.index(miss.grade) for miss in misses]
    rows["played"] = [_EARLIER_PLAYS.get(miss.choice, PlayKind.RAISE) for miss in misses]
    return rows
