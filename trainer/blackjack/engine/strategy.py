"""The whole game: the strategy chart and the EV before the deal."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from threading import Lock
from typing import TypeVar

import numpy as np

from trainer.blackjack.engine.column import Column
from trainer.blackjack.engine.player import Deal
from trainer.blackjack.game.composition import Composition, can_finish, fresh_shoe, without
from trainer.blackjack.game.hand import VALUES
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.strategy.chart import Chart, ChartCell, Place
from trainer.core.errors import ImpossibleInputError

T = TypeVar("T")


def basic_chart(rules: Rules) -> Chart:
    """Pages ask for the same chart at the same moment, and only one of them should compute it."""
    with _lock_for(rules):
        return _basic_chart(rules)


@lru_cache(maxsize=64)
def _lock_for(rules: Rules) -> Lock:
    return Lock()


@lru_cache(maxsize=16)
def _basic_chart(rules: Rules) -> Chart:
    return analyse_shoe(fresh_shoe(rules.decks), rules)


def analyse_shoe(shoe: Composition, rules: Rules) -> Chart:
    cells: dict[Place, ChartCell] = {}
    optimal = basic = 0.0
    for chance, (column_optimal, (column_cells, column_basic)) in _by_up_card(
        shoe, rules, lambda column: (column.optimal_ev(), column.basic_strategy())
    ):
        cells |= column_cells
        optimal += chance * column_optimal
        basic += chance * column_basic
    return Chart(rules, cells, optimal, basic)


def optimal_ev(shoe: Composition, rules: Rules) -> float:
    """The EV before the deal with exact play, without the work of a chart."""
    return sum(chance * ev for chance, ev in _by_up_card(shoe, rules, Column.optimal_ev))


def _by_up_card(
    shoe: Composition, rules: Rules, measure: Callable[[Column], T]
) -> list[tuple[float, T]]:
    """Each up card's chance, with the measure of its column."""
    most_hands = max(min(rules.hand_limit(value), shoe[value - 1]) for value in VALUES)
    if not can_finish(shoe, max(most_hands, 1)):
        raise ImpossibleInputError("The shoe is too small: it could run out before a round ends.")

    def work(up: int) -> tuple[float, T]:
        column = Column(Deal(np.array(without(shoe, [up])), up, rules), shoe[up - 1] / sum(shoe))
        return column.chance, measure(column)

    # About half of the work holds the GIL, so more threads than two gain nothing.
    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(work, [up for up in VALUES if shoe[up - 1]]))
