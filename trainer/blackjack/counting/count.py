"""The way that a player counts, and what it reads for a shoe."""

import math
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, Self

from trainer.blackjack.counting.systems import DECK_SIZE, CountSystem, count_text, systems
from trainer.blackjack.game.composition import Composition
from trainer.core.errors import MalformedInputError, quoted
from trainer.core.formatting import number

ALL_INDICES = 1000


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

    @property
    def decks(self) -> float:
        return self.cards / DECK_SIZE

    @property
    def value(self) -> int:
        """What plays and bets go by. It is rounded down, so −0.3 is −1."""
        if self.system.is_balanced:
            return math.floor(self.running * DECK_SIZE / self.cards)
        return math.floor(self.running)

    def __str__(self) -> str:
        shown = self.value if self.system.is_balanced else self.running
        return f"{self.system.count_name} {count_text(shown)}"


@dataclass(frozen=True)
class Method:
    system: CountSystem = field(default_factory=lambda: systems()["Hi-Lo"])
    rounding: Rounding = Rounding.HALF
    indices: int = 22
    """How many of the index plays are used, the most valuable first."""

    def count(self, unseen: Composition) -> Count:
        return self.reading(self.system.running_count(unseen), sum(unseen))

    def reading(self, running: float, cards_unseen: int) -> Count:
        return Count(self.system, running, self.rounding.estimate(cards_unseen))

    def __str__(self) -> str:
        """The tags are written out, so that stored text never depends on a name."""
        return f"{self.system}/{self.rounding}/{self.indices}"

    @classmethod
    def parse(cls, text: str) -> Self:
        try:
            tags, rounding, indices = text.split("/")
            return cls(CountSystem.parse(tags), Rounding(rounding), max(int(indices), 0))
        except ValueError:
            raise MalformedInputError(f"{quoted(text)} is not a way of counting.") from None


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
        f"round down: the true count is {count_text(later.value)}."
    )
