"""The user's winnings in big blinds, as they fell and with the luck of all-ins taken out."""

from dataclasses import dataclass
from math import sqrt

import numpy as np

from trainer.analysis.study.sheet import Figure, ev_tone
from trainer.core.errors import ImpossibleInputError
from trainer.core.formatting import number
from trainer.core.glossary import define
from trainer.core.tasks import Progress
from trainer.poker.game.hand_record import HandRecord
from trainer.poker.hands.evaluator import Floats
from trainer.poker.opponents.statistics import all_in_adjusted
from trainer.store.database import Database
from trainer.store.hands import findings, records
from trainer.store.hands.seat_rows import Rows

_POINTS, _BATCH = 600, 25
_FEWEST_FOR_INTERVAL = 100  # results have long tails, so a small sample's spread misleads


@dataclass(frozen=True)
class Line:
    hands: Floats
    total: Floats  # after that many hands
    per_100: float
    margin: float | None  # of the 95% interval

    def figure(self, caption: str, term: str) -> Figure:
        note, tone = "too few hands to say much", ""
        if self.margin is not None:
            low, high = (
                number(self.per_100 + way * self.margin, 1, signed=True) for way in (-1, 1)
            )
            note = f"likely {low} to {high}"
            tone = ev_tone(self.per_100) if abs(self.per_100) > self.margin else ""
        text = f"{number(self.per_100, 1, signed=True)} bb/100"
        return Figure(caption, text, note, define(term), tone)


def line_of(nets: Floats) -> Line:
    count = len(nets)
    steps = np.unique(np.linspace(0, count, _POINTS).round().astype(int))
    totals = np.concatenate([[0], nets.cumsum(dtype=float)])
    margin = None
    if count >= _FEWEST_FOR_INTERVAL:
        margin = 196 * float(nets.std(ddof=1, dtype=float)) / sqrt(count)
    return Line(steps.astype(float), totals[steps], 100 * float(totals[-1]) / count, margin)


def actual_line(seats: Rows) -> Line:
    return line_of(seats["net"].astype(float))


def adjusted_line(database: Database, seats: Rows, progress: Progress) -> Line:
    """Each all-in is worked out once, and kept."""
    rows = np.flatnonzero(seats["all_in"])
    all_ins, values = seats["hand"][rows].tolist(), findings.all_in_values(database)
    new = [hand for hand in all_ins if hand not in values]
    for start in range(0, len(new), _BATCH):
        worked = {}
        for hand, record in records.records(database, new[start : start + _BATCH]).items():
            progress(start / len(new))
            worked[hand] = _adjusted(record)
        findings.add_all_in_values(database, worked)
        values |= worked
    nets = seats["net"].astype(float)
    nets[rows] = [values[hand] for hand in all_ins]
    return line_of(nets)


def _adjusted(record: HandRecord) -> float:
    assert record.hero is not None
    try:
        return all_in_adjusted(record, record.hero)
    except ImpossibleInputError:  # more hands at the showdown than equity can be found for
        return record.net(record.hero) / record.stakes.big_blind
