"""Play before the flop: how fast it is priced, and how closely the charts are solved."""

import json
from collections.abc import Iterator
from functools import partial
from random import Random

import numpy as np

from trainer.benchmark.figures import Measurement, seconds
from trainer.poker.bots.ring import Ring, seat_opponents
from trainer.poker.bots.simulation import play_hands
from trainer.poker.game.action_text import parse_turn
from trainer.poker.game.rake import NO_RAKE, ONLINE_RAKE
from trainer.poker.game.table_state import TableState, first_state, states_before
from trainer.poker.preflop.charts import REPORT_NAME
from trainer.poker.preflop.flop_values import bundled_folder
from trainer.poker.preflop.pricing import price_preflop
from trainer.poker.preflop.solving.turns import warm_up

_HANDS, _HANDS_A_TABLE = 5000, 100


def measure() -> Iterator[Measurement]:
    turn = parse_turn("f f f f f f r2.5 f", stacks=[200] * 9)
    first = seconds(partial(price_preflop, turn.state, turn.player, NO_RAKE))
    yield Measurement("Preflop: an answer that loads its chart", 1000 * first, "ms", 50)
    warm_up()
    turns = list(_turns(_HANDS))
    times = np.array([seconds(partial(price_preflop, *each, ONLINE_RAKE)) for each in turns])
    yield Measurement("Preflop: median answer at live tables", 1000 * np.median(times), "ms", 50)
    slow = 1000 * float(np.percentile(times, 99))
    yield Measurement("Preflop: 99th percentile at live tables", slow, "ms", 50)
    rate = _HANDS / times.sum()
    yield Measurement(f"Preflop: one seat's first {_HANDS:,} hands, on one core", rate, "/s")
    gains = json.loads((bundled_folder() / REPORT_NAME).read_text())["best_response_gain"]
    most = max(max(by_seats.values()) for by_seats in gains.values())
    yield Measurement("Preflop: the most that a best response gains", most, "bb", 0.01)
    size = sum(path.stat().st_size for path in bundled_folder().iterdir()) / 1e6
    yield Measurement("Preflop: shipped data", size, "MB", 20)


def _turns(hands: int) -> Iterator[tuple[TableState, int]]:
    """One seat's, among bots that limp, call cold, vary their sizes and have uneven stacks."""
    rng = Random(1)
    for _ in range(hands // _HANDS_A_TABLE):
        for record in play_hands(Ring(seat_opponents(9, rng)[:6], rng), _HANDS_A_TABLE, rng):
            for state, action in states_before(first_state(record), record.actions, record.board):
                is_own = record.players[action.player].seat == 0
                if is_own and action.move.is_decision and not state.board:
                    yield state, action.player
