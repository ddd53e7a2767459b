"""The imported hands as a list to choose a replay from."""

from dataclasses import dataclass
from enum import Enum

import numpy as np

from trainer.analysis.histories.sample import Sample
from trainer.poker.game.hand_record import HandRecord, Move
from trainer.poker.opponents.places import PLACES
from trainer.store.database import Database
from trainer.store.hands import findings, records
from trainer.store.hands.findings import HandMiss
from trainer.store.hands.seat_rows import Rows, chosen, marked, taken

MINE, EVERYONE = -1, 0
"""In place of a player's id."""


class HandFilter(Enum):
    ANY = "Every hand"
    PLAYED = "Played by choice"
    FLOP = "Saw the flop"
    SHOWDOWN = "Went to showdown"
    ALL_IN = "All-in before the river"
    MISSED = "With a miss of yours"


class HandOrder(Enum):
    LATEST = "Latest first"
    OLDEST = "Oldest first"
    LOSSES = "Biggest losses first"
    WINS = "Biggest wins first"


_COLUMNS = {
    HandFilter.PLAYED: "played",
    HandFilter.FLOP: "flops",
    HandFilter.SHOWDOWN: "showdowns",
    HandFilter.ALL_IN: "all_in",
}


@dataclass(frozen=True)
class HandRow:
    """A hand from one player's seat."""

    id: int
    record: HandRecord
    player: int
    place: str
    miss: HandMiss | None = None  # the user's costliest

    @property
    def net(self) -> float:
        return self.record.net(self.player) / self.record.stakes.big_blind

    @property
    def pot(self) -> float:
        actions = self.record.actions
        paid = sum(-each.amount if each.move is Move.RETURN else each.amount for each in actions)
        return (paid + self.record.added) / self.record.stakes.big_blind


class HandList:
    def __init__(
        self, database: Database, sample: Sample, whose: int, kind: HandFilter, order: HandOrder
    ) -> None:
        self._seat_index = sample.seat_index
        self._misses = {miss.hand: miss for miss in reversed(findings.misses(database))}
        seats = _seats_of(sample, whose)
        if kind is HandFilter.MISSED:
            seats = chosen(seats, np.isin(seats["hand"], list(self._misses)))
        elif kind is not HandFilter.ANY:
            seats = chosen(
                seats,
                seats["all_in"] > 0 if kind is HandFilter.ALL_IN else marked(seats, _COLUMNS[kind]),
            )
        by_time = order in (HandOrder.LATEST, HandOrder.OLDEST)
        rows = seats["time" if by_time else "net"].argsort(kind="stable")
        is_falling = order in (HandOrder.LATEST, HandOrder.WINS)
        self._seats = taken(seats, rows[::-1] if is_falling else rows)

    def __len__(self) -> int:
        return len(self._seats)

    def rows(self, database: Database, start: int, count: int) -> list[HandRow]:
        seats = self._seats[start : start + count]
        stored, rows = records.records(database, seats["hand"].tolist()), []
        for hand, at, place in seats[["hand", "at", "place"]].tolist():
            rows.append(HandRow(hand, stored[hand], at, PLACES[place], self._misses.get(hand)))
        return rows


def miss_rows(database: Database, sample: Sample, misses: list[HandMiss]) -> list[HandRow]:
    stored, rows = records.records(database, [miss.hand for miss in misses]), []
    for miss in misses:
        hero = stored[miss.hand].hero or 0
        place = PLACES[sample.seat_index.seats_in(miss.hand)["place"][hero]]
        rows.append(HandRow(miss.hand, stored[miss.hand], hero, place, miss))
    return rows


def _seats_of(sample: Sample, whose: int) -> Rows:
    if whose in (MINE, EVERYONE):
        return sample.own if whose == MINE else sample.hands
    seats = sample.seats_of(whose)
    return chosen(seats, np.diff(seats["hand"], prepend=0) > 0)
