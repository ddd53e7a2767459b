"""Every stored grade, in memory, to be summed over any hands."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from trainer.analysis.histories.grades.spots import SpotIndex
from trainer.analysis.histories.seat_index import Mask, Numbers, SeatIndex
from trainer.poker.evaluation.result import GRADER_VERSION
from trainer.poker.hands.evaluator import Floats
from trainer.store.database import Database
from trainer.store.hands import grade_rows
from trainer.store.hands.grade_rows import LeakKey, PlayKind
from trainer.store.hands.seat_rows import TALLIES, Rows, chosen, marked


@dataclass(eq=False)
class GradeBook:
    """It never changes, so any thread may read it."""

    stamp: int
    rows: Rows
    leaks: dict[int, LeakKey]
    seat_index: SeatIndex

    @classmethod
    def load(cls, database: Database, seat_index: SeatIndex) -> Self:
        stamp = grade_rows.stamp(database)
        rows = grade_rows.load_decisions(database, GRADER_VERSION)
        rows = chosen(rows, rows["hand"] < seat_index.size)
        return cls(stamp, rows, grade_rows.leak_keys(database), seat_index)

    @property
    def size(self) -> int:
        return self.seat_index.size

    def prepare(self) -> None:
        """Works out now what any view would otherwise wait for."""
        _unused = self.spots, self.costs, self.worst_misses, self.priced_hands, self.seen

    @cached_property
    def spots(self) -> SpotIndex:
        hands, places = self.seat_index.hands, np.zeros(self.size, np.uint8)
        places[hands["hand"]] = hands["place"]
        return SpotIndex(self.rows, places)

    @cached_property
    def misses(self) -> Rows:
        return chosen(self.rows, self.rows["cost"] > 0)

    @cached_property
    def costs(self) -> Floats:
        """By hand id, in big blinds."""
        costs: Floats = np.bincount(self.misses["hand"], self.misses["cost"], self.size).astype(
            float
        )
        return costs

    @cached_property
    def worst_misses(self) -> Numbers:
        """By hand id, the place in `misses` of its costliest."""
        worst, by_cost = np.zeros(self.size, np.int64), self.misses["cost"].argsort()
        worst[self.misses["hand"][by_cost]] = by_cost
        return worst

    @cached_property
    def priced_hands(self) -> Mask:
        """By hand id, whether it has a decision with a price."""
        priced = np.zeros(self.size, bool)
        priced[self.rows["hand"][self.rows["grade"] > 0]] = True
        return priced

    def among(self, hands: Rows) -> Mask:
        """By hand id."""
        mask = np.zeros(self.size, bool)
        mask[hands["hand"]] = True
        return mask

    def reasons_in(self, hands: Rows) -> list[int]:
        """How many decisions have a price, and then how many have each `Unpriced` reason."""
        rows = self.rows
        is_decision = (rows["played"] != PlayKind.NONE) | (rows["unpriced"] > 0)
        wanted = self.among(hands).take(rows["hand"]) & is_decision
        return list(np.bincount(rows["unpriced"][wanted], minlength=1).tolist())

    def misses_in(self, hands: Rows) -> Rows:
        return chosen(self.misses, self.among(hands).take(self.misses["hand"]))

    def waiting(self, own: Rows, *, after_flop: bool) -> Mask:
        """Which of the user's hands have decisions in that pass that the coach has yet to see."""
        has_any = marked(own, "opportunities")
        if after_flop:
            has_any = np.logical_or.reduce([own[name] > 0 for name in TALLIES])
        seen: Mask = self.seen[int(after_flop)].take(own["hand"])
        return has_any & ~seen

    @cached_property
    def seen(self) -> Mask:
        """By pass and hand id."""
        seen = np.zeros((2, self.size), bool)
        seen[np.minimum(self.rows["street"], 1), self.rows["hand"]] = True
        return seen
