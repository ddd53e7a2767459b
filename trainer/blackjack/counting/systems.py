"""Count systems: a tag for each card value."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Self

from trainer.blackjack.game.composition import fresh_shoe
from trainer.core.disk.bundled import bundled_toml
from trainer.core.errors import ImpossibleInputError, MalformedInputError, quoted
from trainer.core.formatting import listed, number
from trainer.core.numbers import parse_amount
from trainer.core.typed import normalised
from trainer.core.words import _

MAX_TAG, MAX_IMBALANCE = 5, 8
DECK_SIZE = 52
OWN_TAGS = _("Your own tags")
_ONE_DECK = fresh_shoe(1)
_HI_LO_VARIANCE = 40 / DECK_SIZE
_MAX_TEXT = 200


@dataclass(frozen=True)
class CountSystem:
    tags: tuple[float, ...]
    """For A, 2, …, 9 and ten."""

    def __post_init__(self) -> None:
        if len(self.tags) != len(_ONE_DECK):
            raise MalformedInputError(
                _("A system is ten tags, for A, 2, …, 9 and ten; this has {count}.").format(
                    count=len(self.tags)
                )
            )
        if any(abs(tag) > MAX_TAG or tag % 0.5 for tag in self.tags):
            raise ImpossibleInputError(
                _("A tag is a whole or half number from −{most} to +{most}.").format(most=MAX_TAG)
            )
        if not any(self.tags):
            raise ImpossibleInputError(_("Every tag is zero, so the count would never move."))
        if abs(self.imbalance) > MAX_IMBALANCE:
            raise ImpossibleInputError(
                _(
                    "These tags add up to {imbalance} over a deck. They must come within {most} of "
                    "zero."
                ).format(imbalance=count_text(self.imbalance), most=MAX_IMBALANCE)
            )

    @property
    def name(self) -> str:
        return next((name for name, each in systems().items() if each == self), OWN_TAGS)

    @property
    def imbalance(self) -> float:
        """What one whole deck adds to the count."""
        return self.sum_over(_ONE_DECK)

    @property
    def is_balanced(self) -> bool:
        return self.imbalance == 0

    @property
    def count_name(self) -> str:
        """The count that plays and bets go by. An unbalanced system needs no division."""
        return _("true count") if self.is_balanced else _("running count")

    @property
    def scale(self) -> float:
        """How widely its true count swings, with Hi-Lo's as 1."""
        mean = self.imbalance / DECK_SIZE
        squares = sum(n * (tag - mean) ** 2 for n, tag in zip(_ONE_DECK, self.tags, strict=True))
        return math.sqrt(squares / DECK_SIZE / _HI_LO_VARIANCE)

    def initial_count(self, decks: int) -> float:
        """Chosen so that a whole shoe ends on one deck's imbalance: 4 − 4 × decks for KO."""
        return self.imbalance * (1 - decks) + 0.0

    def sum_over(self, shoe: Iterable[float]) -> float:
        return sum(tag * count for tag, count in zip(self.tags, shoe, strict=True))

    def running_count(self, unseen: Iterable[float]) -> float:
        """Every card is either seen or unseen, so the unseen ones settle the count."""
        return self.imbalance - self.sum_over(unseen) + 0.0

    def __str__(self) -> str:
        return ",".join(f"{tag:g}" for tag in self.tags)

    @classmethod
    def parse(cls, text: str) -> Self:
        """A name such as `hi-lo`, or ten tags."""
        if len(text) > _MAX_TEXT:
            raise MalformedInputError(
                _("A count system is at most {most} characters.").format(most=_MAX_TEXT)
            )
        text = normalised(text)
        for name, system in systems().items():
            if _bare(text) in (_bare(name), _bare(name).removeprefix("wong")):
                return cls(system.tags)
        if re.search("[a-z]", text.lower()) or not text.strip():
            raise MalformedInputError(
                _("{text} is not a count system: use {names}, or ten tags.").format(
                    text=quoted(text), names=listed(systems(), "or")
                )
            )
        return cls(tuple(parse_signed(word, _("A tag")) for word in re.findall(r"[^\s,;]+", text)))


def _bare(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.lower()).replace("2", "ii").replace("1", "i")


@cache
def systems() -> dict[str, CountSystem]:
    named = bundled_toml("count_systems.toml")
    return {name: CountSystem(tuple(map(float, tags))) for name, tags in named.items()}


def parse_signed(text: str, what: str) -> float:
    """Read `+3`, `-1.5` or `−2`."""
    bare = normalised(text).strip()
    negative = bare.startswith(("-", "−", "–"))
    size = float(parse_amount(bare[negative:], what))
    return -size if negative and size else size


def count_text(count: float) -> str:
    """`+3`, `0`, `−1.5`."""
    return number(count, 1 if count % 1 else 0, signed=True)
