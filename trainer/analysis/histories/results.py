"""The user's winnings: in all, with and without a showdown, and without the luck of all-ins."""

from dataclasses import dataclass, replace
from math import sqrt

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
    margin = 196 * float(nets.std(ddof=1)) / sqrt(count) if count >= _FEWEST_FOR_INTERVAL else None
    return Line(steps.astype(float), total, cash, 100 * float(total[-1]) / count, margin)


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
        term, rakes = "All-in adjusted", self.hands["rake"].astype(float)
        adjusted = Figure(term_name(term), "…", _("being worked out"))
        if self.adjusted:
            adjusted = self.adjusted.figure(term)
        lost = self._rate("EV lost", self.costs)
        if waiting := int(self.waiting.sum()):
            text = _("{rate} so far").format(rate=lost.text) if self.costs.any() else "…"
            lost = replace(
                lost, text=text, note=_("{hands} to grade").format(hands=hands_text(waiting))
            )
        return [self.total.figure("Win rate"), adjusted, lost, self._rate("Rake paid", rakes)]

    def _rate(self, term: str, values: Floats) -> Figure:
        whole = f"{number(float(values.sum()), 1)} bb"
        if self.currency:
            whole = self.amount(float((values * self.blinds).sum()))
        rate = f"{number(100 * float(values.mean()), 1)} bb/100"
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
    units = seat_index.currency_numbers.take(own["game"])
    unit = int(np.bincount(units).argmax())
    hands = chosen(own, units == unit)
    nets, blinds = hands["net"].astype(float), seat_index.blinds.take(hands["game"])
    shown = nets * marked(hands, "showdowns")
    waiting = book.waiting(hands, after_flop=False) | book.waiting(hands, after_flop=True)
    return Results(
        hands,
        seat_index.currencies[unit],
        len(own) - len(hands),
        nets,
        blinds,
        book.costs.take(hands["hand"]),
        waiting,
        line_of(nets, blinds),
        line_of(shown, blinds),
        line_of(nets - shown, blinds),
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
