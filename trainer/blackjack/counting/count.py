"""The way that a player counts, and what it reads for a shoe."""

import math
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, Self, TypeAlias

from trainer.blackjack.counting.indices import Index
from trainer.blackjack.counting.systems import DECK_SIZE, CountSystem, count_text, systems
from trainer.blackjack.game.composition import Composition
from trainer.blackjack.game.hand import ACE, TEN
from trainer.core.errors import MalformedInputError, quoted
from trainer.core.formatting import number, sentences, series
from trainer.core.words import _

ALL_INDICES = 1000
CARDS_TO_AN_ACE = 13
EPSILON = 1e-9
"""Keeps a quotient that is exactly whole from landing a hair under it."""
_COUNTS_ACES = "aces"


class PublishedIndices(StrEnum):
    ILLUSTRIOUS_18 = "illustrious-18"


IndexChoice: TypeAlias = int | PublishedIndices | tuple[Index, ...]
"""So many of the computed indices, the most valuable first; a published set; or your own."""


class Division(StrEnum):
    """How the true count is made a whole number."""

    FLOOR = "floor"
    TRUNCATE = "truncate"
    ROUND = "round"

    @property
    def label(self) -> str:
        return {
            Division.FLOOR: _("Floor: −1.4 is −2"),
            Division.TRUNCATE: _("Truncate: −1.6 is −1"),
            Division.ROUND: _("Round: +1.5 is +2"),
        }[self]

    @property
    def rule(self) -> str:
        return {
            Division.FLOOR: _("Round down, so that −0.3 is −1."),
            Division.TRUNCATE: _("Drop the fraction, so that −1.6 is −1."),
            Division.ROUND: _("Round to the nearest, and a half goes up."),
        }[self]

    def nudge(self, exact: float) -> float:
        """What to add before rounding down."""
        if self is Division.TRUNCATE and exact < 0:
            return 1 - EPSILON
        return EPSILON + 0.5 * (self is Division.ROUND)

    def whole(self, exact: float) -> int:
        return math.floor(exact + self.nudge(exact))

    def edge(self, count: int) -> float:
        """The exact true count from which it reads as this or more."""
        return count - round(self.nudge(count - 0.5), 1)


class Rounding(StrEnum):
    """How finely the decks left are estimated."""

    WHOLE = "whole"
    HALF = "half"
    QUARTER = "quarter"
    EXACT = "exact"

    @property
    def label(self) -> str:
        return {
            Rounding.WHOLE: _("To the nearest whole deck"),
            Rounding.HALF: _("To the nearest half deck"),
            Rounding.QUARTER: _("To the nearest quarter deck"),
            Rounding.EXACT: _("To the exact card"),
        }[self]

    @property
    def step(self) -> int:
        return {"whole": 52, "half": 26, "quarter": 13, "exact": 1}[self]

    def estimate(self, cards: int) -> int:
        """In cards. Never none, so that it can always be divided by."""
        return max((cards + self.step // 2) // self.step, 1) * self.step


class Count(NamedTuple):
    system: CountSystem
    running: float
    cards: int
    """The estimate of how many are unseen."""
    division: Division = Division.FLOOR

    @property
    def decks(self) -> float:
        return self.cards / DECK_SIZE

    @property
    def value(self) -> int:
        """What plays and bets go by."""
        if self.system.is_balanced:
            return self.division.whole(self.running * DECK_SIZE / self.cards)
        return math.floor(self.running)

    @property
    def label(self) -> str:
        if self.system.is_balanced:
            return _("true count {count}").format(count=count_text(self.value))
        return _("running count {count}").format(count=count_text(self.running))


@dataclass(frozen=True)
class Method:
    system: CountSystem = field(default_factory=lambda: systems()["Hi-Lo"])
    rounding: Rounding = Rounding.HALF
    indices: IndexChoice = 22
    division: Division = Division.FLOOR
    counts_aces: bool = False

    @property
    def ace_weight(self) -> float:
        """What each spare ace adds to the count for a bet, to make it count as a ten does."""
        tags, applies = self.system.tags, self.counts_aces and self.system.is_balanced
        return max(tags[ACE - 1] - tags[TEN - 1], 0) if applies else 0.0

    @property
    def ace_rule(self) -> str:
        if self.counts_aces and not self.ace_weight:
            return _("With these tags, the side count of aces does not change your bets.")
        return self.counts_aces * _(
            "For a bet, first add {weight:g} to the running count for each ace left "
            "beyond four a deck, or take as much off for each one short."
        ).format(weight=self.ace_weight)

    def count(self, unseen: Composition) -> Count:
        return self.reading(self.system.running_count(unseen), sum(unseen))

    def betting_count(self, unseen: Composition) -> Count:
        count = self.count(unseen)
        spare_aces = unseen[ACE - 1] - count.cards / CARDS_TO_AN_ACE
        return count._replace(running=count.running + self.ace_weight * spare_aces)

    def reading(self, running: float, cards_unseen: int) -> Count:
        return Count(self.system, running, self.rounding.estimate(cards_unseen), self.division)

    def __str__(self) -> str:
        """The tags and your own indices are written out, so that it never depends on a name."""
        indices = self.indices
        parts = [
            str(self.system),
            self.rounding,
            ";".join(map(str, indices)) if isinstance(indices, tuple) else str(indices),
        ]
        parts += [self.division] * (self.division is not Division.FLOOR)
        return "/".join(parts + [_COUNTS_ACES] * self.counts_aces)

    @classmethod
    def parse(cls, text: str) -> Self:
        try:
            tags, rounding, indices, *rest = text.removesuffix(f"/{_COUNTS_ACES}").split("/")
            return cls(
                CountSystem.parse(tags),
                Rounding(rounding),
                _parse_indices(indices),
                Division("/".join(rest) or Division.FLOOR),
                text.endswith(f"/{_COUNTS_ACES}"),
            )
        except ValueError:
            raise MalformedInputError(
                _("{text} is not a way of counting.").format(text=quoted(text))
            ) from None


def _parse_indices(text: str) -> IndexChoice:
    if text.isdecimal():
        return int(text)
    if text in tuple(PublishedIndices):
        return PublishedIndices(text)
    return tuple(Index.parse(each) for each in text.split(";") if each)


def decks_text(decks: float) -> str:
    return number(decks, next(n for n in range(3) if round(decks, n) == round(decks, 2)))


def worked_example(method: Method, decks: int) -> str:
    system, seen = method.system, (5, 10, 3, 6, 8)
    start, tags = system.initial_count(decks), [system.tags[value - 1] for value in seen]
    words = _(
        "For example: from {start}, you see 5, K, 3, 6 and 8. Their tags are {tags}, so the "
        "running count is {running}."
    ).format(
        start=count_text(start),
        tags=series(map(count_text, tags)),
        running=count_text(start + sum(tags)),
    )
    if not system.is_balanced:
        return sentences(
            words, _("This system is unbalanced: you play and bet by that, with no division.")
        )
    later = method.reading(7, decks * DECK_SIZE // 2)
    division = _(
        "Later it is +7. Divide by the decks left, say {decks}, and the true count is {count}."
    ).format(decks=decks_text(later.decks), count=count_text(later.value))
    return sentences(words, division, method.division.rule, method.ace_rule)
