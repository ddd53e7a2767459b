"""How often each kind of poker hand comes, counted by the evaluator over the whole deck."""

from dataclasses import dataclass
from functools import cache
from math import comb
from typing import NamedTuple

from trainer.core.cards import Card, parse_cards
from trainer.core.words import _


class Formula(NamedTuple):
    """A textbook's count of five-card hands."""

    text: str
    hands: int
    also_counts: str = ""
    """The better hands that slip into it."""


_KINDS = (
    (_("Royal flush"), "As Ks Qs Js Ts", Formula("4 × 1", 4)),
    (_("Other straight flush"), "9h 8h 7h 6h 5h", Formula("10 × 4", 10 * 4, _("royal flushes"))),
    (_("Four of a kind"), "Qs Qh Qd Qc 4s", Formula("13 × 48", 13 * 48)),
    (
        _("Full house"),
        "8s 8h 8d Kc Kh",
        Formula("13 × C(4,3) × 12 × C(4,2)", 13 * comb(4, 3) * 12 * comb(4, 2)),
    ),
    (_("Flush"), "Ad Jd 8d 6d 2d", Formula("4 × C(13,5)", 4 * comb(13, 5), _("straight flushes"))),
    (_("Straight"), "Tc 9d 8s 7h 6c", Formula("10 × 4⁵", 10 * 4**5, _("straight flushes"))),
    (
        _("Three of a kind"),
        "7s 7h 7c Kd 3s",
        Formula("13 × C(4,3) × C(12,2) × 4²", 13 * comb(4, 3) * comb(12, 2) * 4**2),
    ),
    (
        _("Two pair"),
        "Js Jd 4c 4h As",
        Formula("C(13,2) × C(4,2)² × 44", comb(13, 2) * comb(4, 2) ** 2 * 44),
    ),
    (
        _("Pair"),
        "Th Ts Kc 6d 3h",
        Formula("13 × C(4,2) × C(12,3) × 4³", 13 * comb(4, 2) * comb(12, 3) * 4**3),
    ),
    (
        _("High card"),
        "Ac Qd 9s 5h 3c",
        Formula("C(13,5) × 4⁵", comb(13, 5) * 4**5, _("straights and flushes")),
    ),
)
"""The best first, each with its name and an example."""


@dataclass(frozen=True)
class HandChance:
    name: str
    example: tuple[Card, ...]
    formula: Formula
    count: int
    count_or_better: int
    hands: int
    """All the hands of this size."""

    @property
    def chance(self) -> float:
        return self.count / self.hands

    @property
    def chance_or_better(self) -> float:
        return self.count_or_better / self.hands

    @property
    def one_in(self) -> float:
        return self.hands / self.count


@cache
def hand_odds(size: int) -> list[HandChance]:
    """Best first, for five to seven cards. Runs a kernel, so keep it off the window's thread."""
    from trainer.poker.hands.evaluator_kernel import count_hands
    from trainer.poker.hands.hand_classes import HAND_CLASSES, Category

    *by_strength, royal = count_hands(size).tolist()
    by_category = dict.fromkeys(reversed(Category), 0)
    for hand, count in zip(HAND_CLASSES[:-1], by_strength, strict=True):
        by_category[hand.category] += count
    counts = [royal, *by_category.values()]
    return [
        HandChance(
            name,
            parse_cards(example),
            formula,
            counts[place],
            sum(counts[: place + 1]),
            sum(counts),
        )
        for place, (name, example, formula) in enumerate(_KINDS)
    ]
