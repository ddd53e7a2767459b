"""Three ways to count every deal and board, and a choice of the quickest.

The costs are rough seconds on one modest core. They are constants, not timings, so the same
question gets the same method on every machine.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import comb, factorial, prod

import numpy as np

from trainer.core.cards import Card
from trainer.poker.equity.showdown import tally_hands, tally_showdowns
from trainer.poker.hands.evaluator import Floats, strength_table
from trainer.poker.hands.runouts import distinct_boards, runouts
from trainer.poker.hands.table_cards import unseen_cards
from trainer.poker.ranges.deals import (
    Deals,
    alike_suits,
    cannot_be_dealt,
    list_deals,
    merge_alike,
    weight_of_all_deals,
)
from trainer.poker.ranges.hand_range import COMBO_KEYS, COMBO_MASKS, COMBOS, Range

Progress = Callable[[float], None]

_SWEEP_COST = 18e-9  # a hand on a board
_SHOWDOWN_COST = 4e-9  # a player in a deal on a board
_MATCH_UP_COST = 2.2e-3  # a player in a deal before the flop
_LISTING_COST = 0.2  # all five-card boards
_NOT_WORTH_COMPILING = 0.02
_BOARDS_AT_A_TIME = 1_000
_SHOWDOWNS_AT_A_TIME = 60_000


@dataclass(frozen=True)
class EquityTable:
    ranges: Sequence[Range]  # already without blocked hands
    board: Sequence[Card]
    dead: Sequence[Card]

    @property
    def deck(self) -> tuple[Card, ...]:
        return unseen_cards(self.board, self.dead, *(hands.known_hand for hands in self.ranges))


def exact_method(table: EquityTable, seconds: float) -> Callable[[Progress], Floats] | None:
    """What computes the tally soonest, or None when nothing would within `seconds`."""
    players, boards = len(table.ranges), comb(len(table.deck), 5 - len(table.board))
    suits = [] if table.board else alike_suits(table.ranges, table.dead)
    symmetry = prod(factorial(len(group)) for group in suits)
    deal_cost = players * (boards * _SHOWDOWN_COST if table.board else _MATCH_UP_COST)

    if players == 2:
        first, second = (hands.combos for hands in table.ranges)
        sweep_cost = boards / symmetry * len(np.union1d(first, second)) * _SWEEP_COST
        sweep_cost += 0 if table.board else _LISTING_COST
        by_deals_cost = len(first) * len(second) / symmetry * deal_cost
        if sweep_cost <= seconds and by_deals_cost > min(
            seconds, max(sweep_cost, _NOT_WORTH_COMPILING)
        ):
            return partial(by_sweep, table)

    deals = list_deals(table.ranges)
    if deals and not table.board and len(deals.weights) * deal_cost <= seconds * factorial(4):
        deals = merge_alike(deals, table.dead)
    if deals is None or len(deals.weights) * deal_cost > seconds:
        return None
    return partial(by_showdowns if table.board else by_match_ups, table, deals)


def by_sweep(table: EquityTable, progress: Progress) -> Floats:
    """Two ranges, board by board."""
    from trainer.poker.ranges.sweep_kernel import Sweep

    first, second = table.ranges
    boards_a_deal = comb(48 - len(table.board) - len(table.dead), 5 - len(table.board))
    dealt = float(weight_of_all_deals(first, second) * boards_a_deal)
    if not dealt:
        raise cannot_be_dealt()
    if table.board:
        batches = iter([(runouts(table.board, table.deck), 1.0)])
    else:
        batches = distinct_boards(table.deck, alike_suits(table.ranges, table.dead))
    combos = np.union1d(first.combos, second.combos)
    sweep, totals, before = Sweep(combos, second), np.zeros((2, len(combos))), 0.0
    for boards, done in batches:
        for start in range(0, len(boards.keys), _BOARDS_AT_A_TIME):
            progress(before + (done - before) * start / len(boards.keys))
            totals += sweep.over(boards.part(start, _BOARDS_AT_A_TIME))
        before = done
    won, not_lost = totals @ first.steps[combos]
    wins, ties = np.array([won, dealt - not_lost]), np.full(2, not_lost - won)
    return np.array([wins + ties / 2, wins, ties])


def by_showdowns(table: EquityTable, deals: Deals, progress: Progress) -> Floats:
    """After the flop: rank each hand on each board once, then compare rows for each deal."""
    boards = runouts(table.board, table.deck)
    combos = np.unique(np.concatenate([hands.combos for hands in table.ranges]))
    strengths = strength_table(COMBO_KEYS[combos], COMBO_MASKS[combos], boards.keys, boards.masks)
    players, step = len(table.ranges), _SHOWDOWNS_AT_A_TIME // len(boards.keys)
    tally = np.zeros((3, players))
    for start in range(0, len(deals.weights), step):
        progress(start / len(deals.weights))
        rows = combos.searchsorted(deals.combos[:, start : start + step])
        weights = deals.weights[start : start + step].repeat(len(boards.keys))
        tally += tally_showdowns(strengths[rows].reshape(players, -1), weights)
    return tally


def by_match_ups(table: EquityTable, deals: Deals, progress: Progress) -> Floats:
    """Before the flop: each deal as known hands."""
    tally = np.zeros((3, len(table.ranges)))
    for done, (combos, weight) in enumerate(zip(deals.combos.T, deals.weights, strict=True)):
        progress(done / len(deals.weights))
        tally += weight * tally_hands([COMBOS[combo] for combo in combos], (), table.dead)
    return tally
