"""The house rules, their text form, and the named presets."""

from dataclasses import dataclass, fields, replace
from enum import StrEnum
from fractions import Fraction
from functools import cache
from typing import Any, Self

from trainer.blackjack.game.hand import ACE, TEN, Total
from trainer.core.disk.bundled import bundled_toml
from trainer.core.errors import ImpossibleInputError, MalformedInputError, quoted
from trainer.core.formatting import percent
from trainer.core.words import _, ngettext

MAX_DECKS = 8
MAX_HANDS = 4
MIN_PENETRATION, MAX_PENETRATION = 0.25, 0.95


def decks_label(decks: int) -> str:
    return ngettext("{count:,} deck", "{count:,} decks", decks).format(count=decks)


class Doubling(StrEnum):
    ANY = "any"
    NINE_TO_ELEVEN = "9-11"
    TEN_OR_ELEVEN = "10-11"

    @property
    def totals(self) -> str:
        return self.replace("-", "–")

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
            Surrender.NONE: _("no surrender"),
            Surrender.LATE: _("late surrender"),
            Surrender.EARLY: _("early surrender"),
            Surrender.EARLY_TEN: _("surrender, early against a ten"),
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
            raise ImpossibleInputError(
                _("A shoe holds 1 to {most} decks, not {decks}.").format(
                    most=MAX_DECKS, decks=self.decks
                )
            )
        if not 1 <= self.max_hands <= MAX_HANDS:
            raise ImpossibleInputError(
                _(
                    "The limit on split hands is 1 (no splitting) to {most}, not {max_hands}."
                ).format(most=MAX_HANDS, max_hands=self.max_hands)
            )
        if not MIN_PENETRATION <= self.penetration <= MAX_PENETRATION:
            raise ImpossibleInputError(
                _("The cut card goes {least} to {most} of the way into the shoe.").format(
                    least=percent(MIN_PENETRATION), most=percent(MAX_PENETRATION)
                )
            )

    def hand_limit(self, pair: int) -> int:
        """How many hands a pair of this value may be split into."""
        return self.max_hands if pair != ACE or self.resplit_aces else min(self.max_hands, 2)

    def dealer_draws(self, total: Total) -> bool:
        return total.points < 17 or (total.points == 17 and total.soft and self.hit_soft_17)

    def asks_surrender_before_peek(self, up: int) -> bool:
        return self.peek and self.surrender.is_early_against(up)

    def phrases(self, *, brief: bool = False) -> list[str]:
        """The rules that shape the strategy, in plain words. The usual ones go unsaid.

        A brief list starts with a short payout, and leaves out 3:2 and a lack of surrender.
        """
        payout = _("blackjack pays {payout}").format(payout=self.payout)
        doubling = _("double on {totals} only").format(totals=self.double.totals)
        splitting = _("split to {hands} hands").format(hands=self.max_hands)
        unusual = (
            (doubling, self.double is not Doubling.ANY),
            (_("no splitting"), self.max_hands == 1),
            (splitting, 1 < self.max_hands < MAX_HANDS),
            (_("resplit aces"), self.resplit_aces),
            (_("hit split aces"), self.hit_split_aces),
            (_("no hole card"), not self.peek),
        )
        return [
            decks_label(self.decks),
            *[payout] * (brief and self.payout is not Rules.payout),
            _("dealer hits soft 17") if self.hit_soft_17 else _("dealer stands on soft 17"),
            _("double after split") if self.double_after_split else _("no double after split"),
            *[self.surrender.label] * (not brief or self.surrender is not Surrender.NONE),
            *(phrase for phrase, applies in unusual if applies),
            *[payout] * (not brief),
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
            name, _unused, value = word.partition("=")
            try:
                kind: Any = kinds[name]
                chosen[name] = _TRUTH[value] if kind is bool else kind(value)
            except (KeyError, ValueError):
                raise MalformedInputError(
                    _("{text} is not a blackjack rule.").format(text=quoted(word))
                ) from None
        return cls(**chosen)


_TRUTH = {"true": True, "false": False}


def _text(rules: dict[str, object]) -> str:
    return " ".join(f"{name}={str(value).lower()}" for name, value in rules.items())


@cache
def presets() -> dict[str, Rules]:
    """By their titles, which are only for showing."""
    return {
        each["title"]: Rules.parse(each["rules"])
        for each in bundled_toml("rule_presets.toml")["presets"]
    }
