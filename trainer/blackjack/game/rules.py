"""The house rules, their text form, and the named presets."""

from dataclasses import dataclass, fields, replace
from enum import StrEnum
from fractions import Fraction
from functools import cache
from typing import Any, Self

from trainer.blackjack.game.hand import ACE, TEN, Total
from trainer.core.disk.bundled import bundled_toml
from trainer.core.errors import ImpossibleInputError, MalformedInputError, quoted
from trainer.core.formatting import counted

MAX_DECKS = 8
MAX_HANDS = 4
MIN_PENETRATION, MAX_PENETRATION = 0.25, 0.95


class Doubling(StrEnum):
    ANY = "any"
    NINE_TO_ELEVEN = "9-11"
    TEN_OR_ELEVEN = "10-11"

    def allows(self, total: Total) -> bool:
        """A restricted double is for hard totals: A,8 is 19, not 9."""
        lowest = 9 if self is Doubling.NINE_TO_ELEVEN else 10
        return self is Doubling.ANY or lowest <= total.points <= 11


class Surrender(StrEnum):
    NONE = "none"
    LATE = "late"
    EARLY = "early"
    EARLY_TEN = "early-ten"

    def is_early_against(self, up: int) -> bool:
        """Whether giving up also escapes a dealer blackjack."""
        if up == TEN:
            return self in (Surrender.EARLY, Surrender.EARLY_TEN)
        return up == ACE and self is Surrender.EARLY

    @property
    def label(self) -> str:
        return {
            Surrender.NONE: "no surrender",
            Surrender.LATE: "late surrender",
            Surrender.EARLY: "early surrender",
            Surrender.EARLY_TEN: "surrender, early against a ten",
        }[self]


class Payout(StrEnum):
    THREE_TO_TWO = "3:2"
    SIX_TO_FIVE = "6:5"
    EVEN = "1:1"

    @property
    def ratio(self) -> Fraction:
        return Fraction(self.replace(":", "/"))


@dataclass(frozen=True)
class Rules:
    decks: int = 6
    hit_soft_17: bool = False
    double: Doubling = Doubling.ANY
    double_after_split: bool = True
    max_hands: int = MAX_HANDS
    resplit_aces: bool = False
    hit_split_aces: bool = False
    surrender: Surrender = Surrender.NONE
    peek: bool = True
    payout: Payout = Payout.THREE_TO_TWO
    penetration: float = 0.75

    def __post_init__(self) -> None:
        if not 1 <= self.decks <= MAX_DECKS:
            raise ImpossibleInputError(f"A shoe holds 1 to {MAX_DECKS} decks, not {self.decks}.")
        if not 1 <= self.max_hands <= MAX_HANDS:
            raise ImpossibleInputError(
                f"The limit on split hands is 1 (no splitting) to {MAX_HANDS}, "
                f"not {self.max_hands}."
            )
        if not MIN_PENETRATION <= self.penetration <= MAX_PENETRATION:
            raise ImpossibleInputError(
                f"The cut card goes {MIN_PENETRATION:.0%} to {MAX_PENETRATION:.0%} "
                "of the way into the shoe."
            )

    def hand_limit(self, pair: int) -> int:
        """How many hands a pair of this value may be split into."""
        return self.max_hands if pair != ACE or self.resplit_aces else min(self.max_hands, 2)

    def dealer_draws(self, total: Total) -> bool:
        return total.points < 17 or (total.points == 17 and total.soft and self.hit_soft_17)

    def asks_surrender_before_peek(self, up: int) -> bool:
        return self.peek and self.surrender.is_early_against(up)

    def phrases(self) -> list[str]:
        """The rules that shape the strategy, in plain words. The usual ones go unsaid."""
        unusual = {
            f"double on {self.double.replace('-', '–')} only": self.double is not Doubling.ANY,
            "no splitting": self.max_hands == 1,
            f"split to {self.max_hands} hands": 1 < self.max_hands < MAX_HANDS,
            "resplit aces": self.resplit_aces,
            "hit split aces": self.hit_split_aces,
            "no hole card": not self.peek,
        }
        return [
            counted(self.decks, "deck"),
            f"dealer {'hits' if self.hit_soft_17 else 'stands on'} soft 17",
            ("" if self.double_after_split else "no ") + "double after split",
            self.surrender.label,
            *(phrase for phrase, applies in unusual.items() if applies),
            f"blackjack pays {self.payout}",
        ]

    @property
    def key(self) -> str:
        """Names these rules in the log. It parses back, and a new field does not change it.

        It has the decks and each rule that is not at its default, so a default never changes.
        """
        usual = {field.name: field.default for field in fields(self) if field.name != "decks"}
        unusual = {name: value for name, value in vars(self).items() if value != usual.get(name)}
        return _text(dict(sorted(unusual.items())))

    @property
    def strategy_key(self) -> str:
        """Penetration changes no decision, so it must not part one mistake into two items."""
        return replace(self, penetration=Rules.penetration).key

    def __str__(self) -> str:
        return _text(vars(self))

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read `decks=2 hit_soft_17=true`. A rule left out takes its default."""
        kinds = {field.name: type(field.default) for field in fields(cls)}
        chosen: dict[str, Any] = {}
        for word in text.split():
            name, _, value = word.partition("=")
            try:
                kind: Any = kinds[name]
                chosen[name] = _TRUTH[value] if kind is bool else kind(value)
            except (KeyError, ValueError):
                raise MalformedInputError(f"{quoted(word)} is not a blackjack rule.") from None
        return cls(**chosen)


_TRUTH = {"true": True, "false": False}


def _text(rules: dict[str, object]) -> str:
    return " ".join(f"{name}={str(value).lower()}" for name, value in rules.items())


@cache
def presets() -> dict[str, Rules]:
    return {name: Rules.parse(text) for name, text in bundled_toml("rule_presets.toml").items()}
