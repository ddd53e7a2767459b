"""How often each kind of poker hand comes, counted by the evaluator over the whole deck."""

from dataclasses import dataclass
from functools import cache
from math import comb
from typing import NamedTuple

from trainer.core.cards import Card, parse_cards

_EXAMPLES = {
    "Royal flush": "As Ks Qs Js Ts",
    "Other straight flush": "9h 8h 7h 6h 5h",
    "Four of a kind": "Qs Qh Qd Qc 4s",
    "Full house": "8s 8h 8d Kc Kh",
    "Flush": "Ad Jd 8d 6d 2d",
    "Straight": "Tc 9d 8s 7h 6c",
    "Three of a kind": "7s 7h 7c Kd 3s",
    "Two pair": "Js Jd 4c 4h As",
    "Pair": "Th Ts Kc 6d 3h",
    "High card": "Ac Qd 9s 5h 3c",
}


class Formula(NamedTuple):
    """A textbook's count of five-card hands."""

    text: str
    hands: int
    also_counts: str = ""
    """The better hands that slip into it."""


_FORMULAS = {
    "Royal flush": Formula("one for each suit", 4),
    "Other straight flush": Formula("10 × 4", 10 * 4, "royal flushes"),
    "Four of a kind": Formula("13 × 48", 13 * 48),
    "Full house": Formula("13 × C(4,3) × 12 × C(4,2)", 13 * comb(4, 3) * 12 * comb(4, 2)),
    "Flush": Formula("4 × C(13,5)", 4 * comb(13, 5), "straight flushes"),
    "Straight": Formula("10 × 4⁵", 10 * 4**5, "straight flushes"),
    "Three of a kind": Formula("13 × C(4,3) × C(12,2) × 4²", 13 * comb(4, 3) * comb(12, 2) * 4**2),
    "Two pair": Formula("C(13,2) × C(4,2)² × 44", comb(13, 2) * comb(4, 2) ** 2 * 44),
    "Pair": Formula("13 × C(4,2) × C(12,3) × 4³", 13 * comb(4, 2) * comb(12, 3) * 4**3),
    "High card": Formula("C(13,5) × 4⁵", comb(13, 5) * 4**5, "straights and flushes"),
}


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
            _FORMULAS[name],
            counts[place],
            sum(counts[: place + 1]),
            sum(counts),
        )
        for place, (name, example) in enumerate(_EXAMPLES.items())
    ]
