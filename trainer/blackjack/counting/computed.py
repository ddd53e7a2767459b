"""The computed indices of a game, and the worth of any. The slow part is done once, and cached."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from trainer.blackjack.counting.cache import RowCache
from trainer.blackjack.counting.count import Division, Method
from trainer.blackjack.counting.indices import Index
from trainer.blackjack.counting.systems import CountSystem
from trainer.blackjack.counting.worth import GainCurve, IndexAppraiser, IndexWorth
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.game.situation import Action
from trainer.blackjack.strategy.chart import Matrix, Place
from trainer.core.tasks import Progress

if TYPE_CHECKING:
    from trainer.blackjack.counting.generate import GainFinder


def _read_curve(row: list[Any]) -> GainCurve:
    at, action, *rest = row
    return GainCurve(at and Place(Matrix(at[0]), *at[1:]), Action(action), *rest)


_CACHE = RowCache[GainCurve]("indices", list, _read_curve)


def computed_indices(rules: Rules, method: Method, progress: Progress) -> tuple[Index, ...]:
    """The most valuable first."""
    _curves(_usual_cut(rules), method.system, progress)
    return _ranked(_usual_cut(rules), method.system, method.division)


def appraise(indices: Iterable[Index], rules: Rules, method: Method) -> list[IndexWorth]:
    """The most valuable first."""
    rules, system = _usual_cut(rules), method.system
    curves = {(each.place, each.action): each for each in _curves(rules, system)}
    appraiser = IndexAppraiser(rules, system, method.division)
    worths = []
    for index in indices:
        # The search passes over a question whose answer the count does not change.
        curve = curves.get(index.question) or _finder(rules, system).curve(*index.question)
        worths.append(appraiser.appraise(index, curve))
    return sorted(worths, key=lambda each: -each.worth)


def _usual_cut(rules: Rules) -> Rules:
    return replace(rules, penetration=Rules().penetration)


def _curves(
    rules: Rules, system: CountSystem, progress: Progress = lambda share: None
) -> tuple[GainCurve, ...]:
    return _CACHE.get(f"{rules} {system}", lambda: _finder(rules, system).search(progress))


@lru_cache(maxsize=1)
def _finder(rules: Rules, system: CountSystem) -> "GainFinder":
    from trainer.blackjack.counting.generate import GainFinder
    from trainer.blackjack.engine.strategy import basic_chart

    return GainFinder(basic_chart(rules), system)


@lru_cache(maxsize=16)
def _ranked(rules: Rules, system: CountSystem, division: Division) -> tuple[Index, ...]:
    found = filter(None, map(IndexAppraiser(rules, system, division).best, _curves(rules, system)))
    return tuple(index for _, index in sorted(found, key=lambda each: -each[0]))
