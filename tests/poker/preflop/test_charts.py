import json
from dataclasses import replace

import numpy as np
import pytest

from trainer.poker.game.action_text import parse_turn
from trainer.poker.preflop.charts import DEPTHS, FEES, REPORT_NAME
from trainer.poker.preflop.flop_values import bundled_folder
from trainer.poker.preflop.pricing import price_preflop


def test_the_shipped_charts_are_small_and_solved_closely():
    gains = json.loads((bundled_folder() / REPORT_NAME).read_text())["best_response_gain"]
    assert len(gains) == len(DEPTHS) * len(FEES)
    assert max(max(by_seats.values()) for by_seats in gains.values()) <= 0.01
    assert sum(path.stat().st_size for path in bundled_folder().iterdir()) < 20e6


@pytest.mark.parametrize("fees", FEES.values())
@pytest.mark.parametrize("depth", DEPTHS)
def test_every_chart_opens_more_hands_from_a_later_seat(depth, fees):
    widths = []
    for seats, folds in [(9, 0), (6, 1), (6, 2), (6, 3), (2, 0)]:
        turn = parse_turn("f " * folds, stacks=[depth] * seats)
        state = replace(turn.state, dead=round(100 * fees.antes))
        prices = price_preflop(state, turn.player, fees.rake)
        assert prices.is_exact and prices.options[0].frequencies[0] == 0
        widths.append(1 - prices.range_share(prices.options[0]))
    assert widths[0] > 0.08 and (np.diff(widths) > 0).all()
