"""What a trip to a casino may bring, and the log of real sessions to set against it."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import accumulate
from pathlib import Path
from statistics import NormalDist
from typing import NamedTuple

from trainer.blackjack.counting.systems import parse_signed
from trainer.core.disk.spreadsheets import write_csv
from trainer.core.errors import ImpossibleInputError, MalformedInputError, quoted
from trainer.core.formatting import money, number, percent, sentences
from trainer.core.numbers import parse_amount
from trainer.core.typed import normalised
from trainer.core.words import _, pgettext
from trainer.practice.blackjack.forecast import chance_text
from trainer.practice.blackjack.saved_games import HourlyOutlook, game_title
from trainer.store.casino import CasinoTable, delete_record, records, save_record
from trainer.store.database import Database

MAX_NOTE, MAX_SESSION_HOURS, MAX_HOURS = 500, 1000, 100_000
_TAIL = 0.05
"""The range of results leaves out this share at either end."""
_REACH = NormalDist().inv_cdf(1 - _TAIL)
_STEPS = 60
_HEADINGS = (
    _("Date"),
    pgettext("blackjack", "Game"),
    _("Hours"),
    _("Result"),
    pgettext("column", "Expected"),
    _("Standard deviation"),
    _("Note"),
)


@dataclass(frozen=True)
class Trip:
    hourly: HourlyOutlook
    hours: float
    money: float

    @classmethod
    def typed(cls, hourly: HourlyOutlook, hours: str, brought: str) -> "Trip":
        amount = float(parse_amount(brought, _("The money for the trip")))
        if not amount:
            raise ImpossibleInputError(_("The money for the trip must be more than nothing."))
        return cls(hourly, _hours(hours, MAX_HOURS), amount)

    @property
    def _rounds(self) -> float:
        return self.hours * self.hourly.rounds_an_hour

    @property
    def expected(self) -> float:
        return self.hourly.win * self.hours

    @property
    def sd(self) -> float:
        return self.hourly.sd * math.sqrt(self.hours)

    @property
    def likely_range(self) -> tuple[float, float]:
        """Nine trips in ten end inside it. Nobody loses more than they brought."""
        low, high = (self.hourly.outlook.result_after(self._rounds, s) for s in (_TAIL, 1 - _TAIL))
        return -self.money if self.ruin >= _TAIL else max(low, -self.money), max(high, -self.money)

    @property
    def ruin(self) -> float:
        return self.hourly.outlook.risk_of_ruin(self.money, self._rounds)

    @property
    def money_needed(self) -> float:
        """To run out on only one trip in twenty. Found by bisection."""
        low, high = 0.0, abs(self.expected) + 10 * self.sd
        for _step in range(40):
            middle = (low + high) / 2
            is_short = self.hourly.outlook.risk_of_ruin(middle, self._rounds) > _TAIL
            low, high = (middle, high) if is_short else (low, middle)
        return high

    def figures(self) -> tuple[str, str, str, str]:
        """The expected result, the likely range, the chance of ruin and the money needed."""
        expected, low, high = (
            money(round(x), signed=True) for x in (self.expected, *self.likely_range)
        )
        return (
            expected,
            _("{low} to {high}").format(low=low, high=high),
            chance_text(self.ruin),
            money(math.ceil(self.money_needed)),
        )


@dataclass(frozen=True)
class CasinoVisit:
    """A real session. It keeps the figures of its time, whatever becomes of the saved game."""

    id: int | None
    day: date
    game: str
    hours: float
    result: float
    expected: float
    sd: float
    note: str

    @classmethod
    def typed(
        cls, game: str, hourly: HourlyOutlook, today: date, texts: Sequence[str]
    ) -> "CasinoVisit":
        """`texts` are the date, the hours, the result and the note."""
        when, played, result = (normalised(text).strip() for text in texts[:3])
        note = texts[3].strip()
        try:
            day = date(*map(int, re.split("[-/.年月]", when.removesuffix("日"))))
        except (ValueError, TypeError, OverflowError):
            day = date.min
        if day.year < 1900:
            raise MalformedInputError(
                _("Write the date with its year first, as {today}, not {when}.").format(
                    today=today, when=quoted(when)
                )
            )
        if day > today:
            raise ImpossibleInputError(_("The date {day} is in the future.").format(day=day))
        if len(note) > MAX_NOTE:
            raise ImpossibleInputError(
                _("A note is at most {most} characters.").format(most=MAX_NOTE)
            )
        hours = _hours(played, MAX_SESSION_HOURS)
        won = parse_signed(result.replace("$", ""), _("The result"))
        return cls(
            None, day, game, hours, won, hourly.win * hours, hourly.sd * math.sqrt(hours), note
        )


def _hours(text: str, most: int) -> float:
    hours = float(parse_amount(text, _("The number of hours")))
    if not 0 < hours <= most:
        raise ImpossibleInputError(
            _("The number of hours is above 0 and at most {most:,}.").format(most=most)
        )
    return hours


def visits(database: Database) -> list[CasinoVisit]:
    """The oldest first."""
    rows = records(database, CasinoTable.VISITS)
    logged = (CasinoVisit(number, date.fromisoformat(day), *rest) for number, day, *rest in rows)
    return sorted(logged, key=lambda visit: visit.day)


def save_visit(database: Database, visit: CasinoVisit) -> None:
    save_record(database, CasinoTable.VISITS, vars(visit) | {"day": visit.day.isoformat()})


def delete_visit(database: Database, visit: CasinoVisit) -> None:
    delete_record(database, CasinoTable.VISITS, id=visit.id)


def export_visits(path: Path, logged: Sequence[CasinoVisit]) -> None:
    rows = [
        (v.day, game_title(v.game), v.hours, v.result, round(v.expected, 2), round(v.sd, 2), v.note)
        for v in logged
    ]
    write_csv(path, [_HEADINGS, *rows])


class ResultsRange(NamedTuple):
    """In dollars, after so many hours. Nine results in ten lie between `low` and `high`."""

    hours: list[float]
    expected: list[float]
    low: list[float]
    high: list[float]


def results_range(spells: Sequence[Trip | CasinoVisit]) -> ResultsRange:
    parts = max(_STEPS // len(spells), 1)
    slices = [
        (each.hours / parts, each.expected / parts, each.sd**2 / parts)
        for each in spells
        for _ in range(parts)
    ]
    hours, expected, variance = (
        list(accumulate(each, initial=0.0)) for each in zip(*slices, strict=True)
    )
    low, high = (
        [ev + side * math.sqrt(spread) for ev, spread in zip(expected, variance, strict=True)]
        for side in (-_REACH, _REACH)
    )
    return ResultsRange(hours, expected, low, high)


def results_so_far(logged: Sequence[CasinoVisit]) -> tuple[list[float], list[float]]:
    """The hours played and the money won, from the start and after each session."""
    hours = accumulate((visit.hours for visit in logged), initial=0.0)
    return list(hours), list(accumulate((visit.result for visit in logged), initial=0.0))


def log_verdict(logged: Sequence[CasinoVisit]) -> str:
    result, expected = sum(v.result for v in logged), sum(v.expected for v in logged)
    sd = math.hypot(*(visit.sd for visit in logged))
    worse = NormalDist(expected, sd or 1).cdf(result)
    share = min(worse, 1 - worse)
    if worse < _TAIL:
        luck = _("Luck alone does this badly only {share} of the time, so check your game.").format(
            share=percent(share, 1)
        )
    elif worse > 1 - _TAIL:
        luck = _("Luck alone does this well only {share} of the time.").format(
            share=percent(share, 1)
        )
    else:
        luck = _("That is within the range of ordinary luck.")
    words = _("In {hours} hours your result is {result}, where {expected} was expected.").format(
        hours=number(sum(visit.hours for visit in logged), 1),
        result=money(round(result), signed=True),
        expected=money(round(expected), signed=True),
    )
    return sentences(words, luck)
