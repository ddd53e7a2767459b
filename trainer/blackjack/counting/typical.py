"""The typical shoe at a count, on which index plays are found and priced.

Method: about half of the shoe is unseen. Each value has its fair share of that, without the cards
in the hand, moved in proportion to its tag until the count is right. That is the least-squares
estimate of the shoe from the count. It holds fractions of cards, which the engine accepts.
"""

from dataclasses import replace
from typing import cast

from trainer.blackjack.counting.count import Count
from trainer.blackjack.counting.systems import DECK_SIZE, CountSystem
from trainer.blackjack.game.composition import Composition, fresh_shoe
from trainer.blackjack.game.hand import VALUES
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.game.situation import Situation

_FEWEST_CARDS = 35
_SCARCEST = 0.05  # of a value's fair share, where an extreme count would leave less than none


def typical_size(rules: Rules) -> int:
    return max(rules.decks * DECK_SIZE // 2, _FEWEST_CARDS)


def richness_at(count: Count) -> float:
    """The exact true count that a whole count stands for, with any imbalance taken out."""
    system, value = count.system, count.value
    if system.is_balanced:
        return (count.division.edge(value) + count.division.edge(value + 1)) / 2
    return (value - system.imbalance) * DECK_SIZE / count.cards + system.imbalance


def count_at(richness: float, system: CountSystem, rules: Rules) -> float:
    """The exact count that has this richness in the middle of the shoe."""
    if system.is_balanced:
        return richness
    return (richness - system.imbalance) * typical_size(rules) / DECK_SIZE + system.imbalance


def on_typical_shoe(
    situation: Situation, richness: float, system: CountSystem, rules: Rules
) -> Situation:
    size, dealt = typical_size(rules), (*situation.values, situation.up)
    left = [
        max(n - dealt.count(v), 0) for v, n in zip(VALUES, fresh_shoe(rules.decks), strict=True)
    ]
    fair = [size * n / sum(left) for n in left]
    mean = system.sum_over(fair) / size
    spread = sum(n * (tag - mean) ** 2 for n, tag in zip(fair, system.tags, strict=True))
    wanted = (system.imbalance - richness) * size / DECK_SIZE
    tilt = (wanted - mean * size) / spread
    shoe = [
        n * max(1 + tilt * (tag - mean), _SCARCEST)
        for n, tag in zip(fair, system.tags, strict=True)
    ]
    return replace(situation, unseen=cast(Composition, tuple(n * size / sum(shoe) for n in shoe)))
