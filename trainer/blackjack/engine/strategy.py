"""The whole game: the strategy chart and the EV before the deal."""

from collections.abc import Iterator
from functools import lru_cache
from threading import Lock

from trainer.blackjack.engine.column import Column
from trainer.blackjack.engine.player import Deal
from trainer.blackjack.game.composition import Composition, can_finish, fresh_shoe, without
from trainer.blackjack.game.hand import VALUES
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.strategy.chart import Chart, ChartCell, Place
from trainer.core.errors import ImpossibleInputError
from trainer.core.words import _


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
    for column in _columns(shoe, rules):
        column_cells, column_basic = column.basic_strategy()
        cells |= column_cells
        optimal += column.chance * column.optimal_ev()
        basic += column.chance * column_basic
    return Chart(rules, cells, optimal, basic)


def optimal_ev(shoe: Composition, rules: Rules) -> float:
    """The EV before the deal with exact play, without the work of a chart."""
    return sum(column.chance * column.optimal_ev() for column in _columns(shoe, rules))


def _columns(shoe: Composition, rules: Rules) -> Iterator[Column]:
    most_hands = max(min(rules.hand_limit(value), shoe[value - 1]) for value in VALUES)
    if not can_finish(shoe, max(most_hands, 1)):
        raise ImpossibleInputError(
            _("The shoe is too small: it could run out before a round ends.")
        )
    for up in VALUES:
        if shoe[up - 1]:
            yield Column(Deal(without(shoe, [up]), up, rules), shoe[up - 1] / sum(shoe))
