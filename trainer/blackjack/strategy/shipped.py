"""The engine's figures for the preset games, shipped so that the first hint need not wait for it.

Each game has its chart, and the prices of every opening hand on a fresh shoe.
`trainer.blackjack.evaluation.ship_prices` writes the file.
"""

import json
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from trainer.blackjack.game.rules import Rules
from trainer.blackjack.game.situation import Action, Situation
from trainer.blackjack.strategy.chart import CellPrices, Chart, ChartCell, Place
from trainer.blackjack.strategy.odds import DealerOdds, HandOdds

FILE_NAME = "blackjack_prices.zip"


@lru_cache(maxsize=16)
def shipped_chart(rules: Rules) -> Chart | None:
    if not (stored := _member(chart_name(rules))):
        return None
    cells = {Place.from_key(key): _read_cell(*cell) for key, cell in stored["cells"].items()}
    return Chart(rules, cells, stored["optimal_ev"], stored["basic_ev"])


def shipped_odds(situation: Situation, rules: Rules) -> HandOdds | None:
    is_opening = len(situation.cards) == 2 and situation.hands == 1 and situation.can_pay
    if not is_opening or situation.unseen is not None:
        return None
    if not (stored := _member(hands_name(rules, situation.up)).get(hand_key(situation))):
        return None
    evs, totals, blackjack, bust, next_card, unseen_count = stored
    dealer = DealerOdds(tuple(totals), blackjack, bust)
    return HandOdds(situation, _read_evs(evs), dealer, tuple(next_card), unseen_count)


def chart_name(rules: Rules) -> str:
    return f"{rules.strategy_key}/chart.json"


def hands_name(rules: Rules, up: int) -> str:
    return f"{rules.strategy_key}/against-{up}.json"


def hand_key(situation: Situation) -> str:
    return f"{min(situation.values)} {max(situation.values)} {situation.stage}"


def chart_data(chart: Chart) -> dict[str, object]:
    cells = {
        place.key: [cell.action, cell.fallback, cell.two_cards, cell.longer]
        for place, cell in chart.cells.items()
    }
    return {"cells": cells, "optimal_ev": chart.optimal_ev, "basic_ev": chart.basic_ev}


def odds_data(odds: HandOdds) -> list[object]:
    ends = odds.dealer
    return [odds.evs, ends.totals, ends.blackjack, ends.bust, odds.next_card, odds.unseen_count]


@cache
def _archive() -> ZipFile:
    return ZipFile(BytesIO(files("trainer.resources").joinpath(FILE_NAME).read_bytes()))


@lru_cache(maxsize=32)
def _member(name: str) -> dict[str, Any]:
    """Empty for a game that is not shipped."""
    return json.loads(_archive().read(name)) if name in _archive().namelist() else {}


def _read_cell(action: str, fallback: str | None, *hands: list[Any]) -> ChartCell:
    two_cards, longer = (CellPrices(_read_evs(evs), chance) for evs, chance in hands)
    return ChartCell(Action(action), Action(fallback) if fallback else None, two_cards, longer)


def _read_evs(stored: dict[str, float]) -> dict[Action, float]:
    return {Action(action): ev for action, ev in stored.items()}
