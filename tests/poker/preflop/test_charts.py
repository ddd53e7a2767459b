import json

import numpy as np
import pytest

from trainer.poker.game.action_text import parse_turn
from trainer.poker.preflop.charts import DEPTHS, RAKES, REPORT_NAME
from trainer.poker.preflop.flop_values import bundled_folder
from trainer.poker.preflop.pricing import price_preflop


def test_the_shipped_charts_are_small_and_solved_closely():
    gains = json.loads((bundled_folder() / REPORT_NAME).read_text())["best_response_gain"]
    assert len(gains) == len(DEPTHS) * len(RAKES)
    assert max(max(by_seats.values()) for by_seats in gains.values()) <= 0.01
    assert sum(path.stat().st_size for path in bundled_folder().iterdir()) < 20e6


@pytest.mark.parametrize("rake", RAKES.values())
@pytest.mark.parametrize("depth", DEPTHS)
def test_every_chart_opens_more_hands_from_a_later_seat(depth, rake):
    widths = []
    for seats, folds in [(9, 0), (6, 1), (6, 2), (6, 3), (2, 0)]:
        turn = parse_turn("f " * folds, stacks=[depth] * seats)
        prices = price_preflop(turn.state, turn.player, rake)
        assert prices.is_exact and prices.options[0].frequencies[0] == 0
        widths.append(1 - prices.range_share(prices.options[0]))
    assert widths[0] > 0.08 and (np.diff(widths) > 0).all()
