"""The user's winnings: in all, with and without a showdown, and without the luck of all-ins."""

from dataclasses import dataclass, replace
from math import sqrt
from typing import NamedTuple

import numpy as np

from trainer.analysis.histories.counting import hands_text
from trainer.analysis.histories.grades.book import GradeBook
from trainer.analysis.histories.sample import Sample
from trainer.analysis.histories.seat_index import Mask
from trainer.analysis.study.sheet import Figure, ev_tone
from trainer.core.errors import ImpossibleInputError
from trainer.core.formatting import money, number
from trainer.core.glossary import define, term_name
from trainer.core.tasks import Progress
from trainer.core.words import _
from trainer.poker.game.hand_record import HandRecord
from trainer.poker.hands.evaluator import Floats
from trainer.poker.opponents.statistics import all_in_adjusted
from trainer.store.database import Database
from trainer.store.hands import findings, records
from trainer.store.hands.seat_rows import Rows, chosen, marked

_POINTS, _BATCH, _WITH_CENTS = 600, 25, 10_000
_FEWEST_FOR_INTERVAL = 100  # results have long tails, so a small sample's spread misleads


@dataclass(frozen=True)
class Line:
    hands: Floats
    total: Floats  # in big blinds, after that many hands
    money: Floats
    per_100: float
    margin: float | None  # of the 95% interval

    def less(self, part: "Line") -> "Line":
        total, cash = self.total - part.total, self.money - part.money
        return Line(self.hands, total, cash, self.per_100 - part.per_100, None)

    def figure(self, term: str) -> Figure:
        note, tone = _("too few hands"), ""
        if self.margin is not None:
            low, high = (
                number(self.per_100 + way * self.margin, 0, signed=True) for way in (-1, 1)
            )
            note = _("likely {low} to {high}").format(low=low, high=high)
            tone = ev_tone(self.per_100) if abs(self.per_100) > self.margin else ""
        text = f"{number(self.per_100, 1, signed=True)} bb/100"
        return Figure(term_name(term), text, note, define(term), tone)


def line_of(nets: Floats, blinds: Floats) -> Line:
    """`blinds` is the big blind of each hand, in money."""
    count = len(nets)
    steps = np.unique(np.linspace(0, count, _POINTS).round().astype(int))
    total, cash = (
        np.concatenate([[0], np.add.reduceat(each, steps[:-1]).cumsum()])
        for each in (nets, nets * blinds)
    )
    mean, margin = float(total[-1]) / count, None
    if count >= _FEWEST_FOR_INTERVAL:
        margin = 196 * sqrt(max(_dot(nets, nets) / count - mean**2, 0) / (count - 1))
    return Line(steps.astype(float), total, cash, 100 * mean, margin)


def _dot(first: Floats, second: Floats) -> float:
    """With no array in between, and none of the threads that `@` would start."""
    return float(np.einsum("i,i", first, second))


class Expense(NamedTuple):
    blinds: float
    money: float


def _expense(blinds: Floats, big_blinds: Floats) -> Expense:
    return Expense(float(blinds.sum()), _dot(blinds, big_blinds))


@dataclass(frozen=True, eq=False)
class Results:
    """Of hands in one currency, or in chips, since those cannot be added together."""

    hands: Rows  # oldest first
    currency: str  # empty for chips
    left_out: int  # the user's other hands
    nets: Floats  # in big blinds, for each hand
    blinds: Floats
    costs: Floats
    waiting: Mask  # whether each has yet to be wholly graded
    total: Line
    showdown: Line
    no_showdown: Line
    lost: Expense  # EV
    rake: Expense
    adjusted: Line | None = None

    def title(self, *, in_money: bool) -> str:
        won = float((self.total.money if in_money else self.total.total)[-1])
        amount = self.amount(abs(won)) if in_money else f"{number(abs(won), 1)} bb"
        hands = hands_text(len(self.hands))
        words = (
            _("You lost {amount} in {hands}").format(amount=amount, hands=hands)
            if won < 0
            else _("You won {amount} in {hands}").format(amount=amount, hands=hands)
        )
        return words if self.currency else _("{result} (chips)").format(result=words)

    @property
    def caveat(self) -> str:
        others = hands_text(self.left_out)
        return (
            _("Left out: {others} in other money or chips.").format(others=others)
            if self.left_out
            else ""
        )

    def amount(self, value: float, *, signed: bool = False) -> str:
        cents = abs(value) < _WITH_CENTS
        return money(
            value if cents else round(value), signed=signed, cents=cents, currency=self.currency
        )

    def figures(self) -> list[Figure]:
        term = "All-in adjusted"
        adjusted = Figure(term_name(term), "…", _("being worked out"))
        if self.adjusted:
            adjusted = self.adjusted.figure(term)
        lost = self._rate("EV lost", self.lost)
        if waiting := int(np.count_nonzero(self.waiting)):
            text = _("{rate} so far").format(rate=lost.text) if self.lost.blinds else "…"
            lost = replace(
                lost, text=text, note=_("{hands} to grade").format(hands=hands_text(waiting))
            )
        return [self.total.figure("Win rate"), adjusted, lost, self._rate("Rake paid", self.rake)]

    def _rate(self, term: str, spent: Expense) -> Figure:
        whole = self.amount(spent.money) if self.currency else f"{number(spent.blinds, 1)} bb"
        rate = f"{number(100 * spent.blinds / len(self.hands), 1)} bb/100"
        return Figure(
            term_name(term), rate, _("{amount} in all").format(amount=whole), define(term)
        )


def results(sample: Sample, book: GradeBook, before: Results | None = None) -> Results | None:
    """In the currency, or the chips, that the user has played most hands for.

    `before` is of the same sample with fewer grades, and its all-in line still holds.
    """
    own, seat_index = sample.own, sample.seat_index
    if not len(own):
        return None
    games, units = own["game"].astype(np.intp), seat_index.currency_numbers
    unit = int(np.bincount(units, np.bincount(games, minlength=len(units))).argmax())
    is_in_unit = (units == unit).take(games)
    hands, blinds = chosen(own, is_in_unit), seat_index.blinds.take(games[is_in_unit])
    nets, costs = hands["net"].astype(float), book.costs.take(hands["hand"])
    total, shown = line_of(nets, blinds), line_of(nets * marked(hands, "showdowns"), blinds)
    waiting = book.waiting(hands, after_flop=False) | book.waiting(hands, after_flop=True)
    return Results(
        hands,
        seat_index.currencies[unit],
        len(own) - len(hands),
        nets,
        blinds,
        costs,
        waiting,
        total,
        shown,
        total.less(shown),
        _expense(costs, blinds),
        _expense(hands["rake"].astype(float), blinds),
        adjusted=before.adjusted if before else None,
    )


def with_adjusted(database: Database, found: Results, progress: Progress) -> Results:
    """Each all-in is worked out once, and kept."""
    rows = np.flatnonzero(found.hands["all_in"])
    all_ins, values = found.hands["hand"][rows].tolist(), findings.all_in_values(database)
    new = [hand for hand in all_ins if hand not in values]
    for start in range(0, len(new), _BATCH):
        worked = {}
        for hand, record in records.records(database, new[start : start + _BATCH]).items():
            progress(start / len(new))
            worked[hand] = _adjusted(record)
        findings.add_all_in_values(database, worked)
        values |= worked
    nets = found.nets.copy()
    nets[rows] = [values.get(hand, net) for hand, net in zip(all_ins, nets[rows], strict=True)]
    return replace(found, adjusted=line_of(nets, found.blinds))


def _adjusted(record: HandRecord) -> float:
    assert record.hero is not None
    try:
        return all_in_adjusted(record, record.hero)
    except ImpossibleInputError:  # more hands at the showdown than equity can be found for
        return record.net(record.hero) / record.stakes.big_blind
