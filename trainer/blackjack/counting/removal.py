"""What each card is worth to the player, and how well a system's tags follow that."""

import math
from functools import lru_cache

from trainer.blackjack.counting.systems import DECK_SIZE, CountSystem
from trainer.blackjack.game.composition import fresh_shoe, without
from trainer.blackjack.game.hand import VALUES
from trainer.blackjack.game.rules import Rules


@lru_cache(maxsize=8)
def effects_of_removal(rules: Rules) -> tuple[float, ...]:
    """The change in EV when one card of each value leaves a fresh shoe. Runs the engine."""
    from trainer.blackjack.engine.strategy import optimal_ev

    shoe = fresh_shoe(rules.decks)
    whole = optimal_ev(shoe, rules)
    return tuple(optimal_ev(without(shoe, [value]), rules) - whole for value in VALUES)


def betting_correlation(system: CountSystem, effects: tuple[float, ...]) -> float:
    """Pearson's correlation of tag and effect, over the cards of a deck."""
    deck = fresh_shoe(1)

    def centred(values: tuple[float, ...]) -> list[float]:
        mean = sum(n * value for n, value in zip(deck, values, strict=True)) / DECK_SIZE
        return [value - mean for value in values]

    def product(first: list[float], second: list[float]) -> float:
        return sum(n * a * b for n, a, b in zip(deck, first, second, strict=True))

    tags, worth = centred(system.tags), centred(effects)
    return product(tags, worth) / math.sqrt(product(tags, tags) * product(worth, worth))
