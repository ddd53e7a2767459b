"""The index plays for a game, generated once."""

from collections.abc import Callable
from dataclasses import astuple, replace
from typing import Any

from trainer.blackjack.counting.cache import RowCache
from trainer.blackjack.counting.count import Method
from trainer.blackjack.counting.indices import Index, IndexedChart
from trainer.blackjack.counting.systems import CountSystem
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.game.situation import Action
from trainer.blackjack.strategy.chart import Matrix, Place


def _read_index(row: list[Any]) -> Index:
    at, action, otherwise, *rest = row
    return Index(at and Place(Matrix(at[0]), *at[1:]), Action(action), Action(otherwise), *rest)


_CACHE = RowCache[Index]("indices", astuple, _read_index)


def all_indices(
    rules: Rules, system: CountSystem, progress: Callable[[float], None] = lambda share: None
) -> tuple[Index, ...]:
    """The most valuable first. The first call for a game runs the engine for some seconds."""
    rules = replace(rules, penetration=Rules().penetration)

    def generate() -> tuple[Index, ...]:
        from trainer.blackjack.counting.generate import generate_indices
        from trainer.blackjack.engine.strategy import basic_chart

        return generate_indices(basic_chart(rules), system, progress)

    return _CACHE.get(f"{rules} {system}", generate)


def indexed_chart(
    rules: Rules, method: Method, progress: Callable[[float], None] = lambda share: None
) -> IndexedChart:
    """Runs the engine, so keep it off the window's thread."""
    from trainer.blackjack.engine.strategy import basic_chart

    indices = all_indices(rules, method.system, progress) if method.indices else ()
    return IndexedChart(basic_chart(rules), indices[: method.indices])
