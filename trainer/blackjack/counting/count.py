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
from trainer.core.formatting import number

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
            Division.FLOOR: "Floor: −1.4 is −2",
            Division.TRUNCATE: "Truncate: −1.6 is −1",
            Division.ROUND: "Round: +1.5 is +2",
        }[self]

    @property
    def rule(self) -> str:
        return {
            Division.FLOOR: "Round down, so that −0.3 is −1.",
            Division.TRUNCATE: "Drop the fraction, so that −1.6 is −1.",
            Division.ROUND: "Round to the nearest, and a half goes up.",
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
        return "To the exact card" if self is Rounding.EXACT else f"To the nearest {self} deck"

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

    def __str__(self) -> str:
        shown = self.value if self.system.is_balanced else self.running
        return f"{self.system.count_name} {count_text(shown)}"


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
            return "With these tags, the side count of aces does not change your bets."
        return self.counts_aces * (
            f"For a bet, first add {self.ace_weight:g} to the running count for each ace left "
            "beyond four a deck, or take as much off for each one short."
        )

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
            raise MalformedInputError(f"{quoted(text)} is not a way of counting.") from None


def _parse_indices(text: str) -> IndexChoice:
    if text.isdecimal():
        return int(text)
    if text in tuple(PublishedIndices):
        return PublishedIndices(text)
    return tuple(Index.parse(each) for each in text.split(";") if each)


def decks_text(decks: float) -> str:
    return number(decks, 2).rstrip("0").removesuffix(".")


def worked_example(method: Method, decks: int) -> str:
    system, seen = method.system, (5, 10, 3, 6, 8)
    start, tags = system.initial_count(decks), [system.tags[value - 1] for value in seen]
    words = (
        f"For example: from {count_text(start)}, you see 5, K, 3, 6 and 8. Their tags are "
        f"{', '.join(map(count_text, tags))}, so the running count is "
        f"{count_text(start + sum(tags))}."
    )
    if not system.is_balanced:
        return f"{words} This system is unbalanced: you play and bet by that, with no division."
    later = method.reading(7, decks * DECK_SIZE // 2)
    return (
        f"{words} Later it is +7. Divide by the decks left, say {decks_text(later.decks)}, and "
        f"the true count is {count_text(later.value)}. {method.division.rule} {method.ace_rule}"
    ).rstrip()
