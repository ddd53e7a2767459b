"""The simulator's loop. Importing this imports numba.

Method: whole shoes are dealt by the rules of `blackjack.round`, which is its slow twin in the
tests. Each round is played for one bet and tallied under the count before its deal, in whole tenths
of a bet, so any ramp can be applied afterwards and sums do not depend on their order.

Only the cards likely to be dealt are shuffled, and the running count after each is noted then. A
round that reads past them is played again once more are ready: first the rest of the shoe, then the
reshuffled discards. It is one function because calls that pass arrays cost more than a hand does.
"""

from typing import NamedTuple

import numpy as np

from trainer.blackjack.engine.hands import Floats, Ints
from trainer.blackjack.simulation.play_tables import (
    AFTER_SPLIT,
    BEFORE_PEEK,
    BLACKJACK_POINTS,
    COUNTS,
    DOUBLE,
    FIRST,
    HIT,
    INSURANCE,
    INSURE,
    LONGER,
    NATURAL,
    REACH,
    ROWS,
    SOFT,
    SPLIT,
    SPLIT_ACE,
    SURRENDER,
    VARIES,
    WIDTH,
    Bytes,
    Tables,
)
from trainer.core.jit import kernel

ROUNDS, NET, SQUARES, WINS, PUSHES, TALLIES = range(6)
PADDING = 800
"""Room after two shoes' worth of cards, for the longest round."""
_GAVE_UP = -1
_STEP, _MIX = np.uint64(0x9E3779B97F4A7C15), np.uint64(0xD6E8FEB86659FD93)
_HALF = np.uint64(32)
_u = np.uintp  # an unsigned index is not checked for being negative


class House(NamedTuple):
    size: int
    cut: int
    seats: int
    seat: int
    peek: bool
    max_hands: int
    max_aces: int
    hit_split_aces: bool
    early_ups: int
    """A bit for each up card against which surrender is early."""
    blackjack_tenths: int
    initial_count: float
    slips: bool
    forgets: float
    """The chance of playing by the chart where an index applies."""


@kernel
def _random(state: np.uint64) -> int:
    """32 bits, from a counter that the caller moves on by `_STEP`."""
    mixed = (state ^ (state >> _HALF)) * _MIX
    mixed = (mixed ^ (mixed >> _HALF)) * _MIX
    return np.int64(mixed >> _HALF)  # type: ignore[return-value]


@kernel
def play_rounds(
    rounds: int,
    state: np.uint64,
    house: House,
    tables: Tables,
    cards: Bytes,
    tags: Floats,
    scales: Floats,
) -> Ints:
    """[count, tally]. `cards` is left in the order of the last shoe, whose first card is burned.

    `scales[unseen]` turns a running count into the count.
    """
    size, seats, peek = house.size, house.seats, house.peek
    opening, after, dealer_after, draws, points, by_chart, by_count, slip_chances, slips = tables
    tallies = np.zeros((COUNTS, TALLIES), np.int64)
    running, unseen = np.zeros(len(cards) + 1), np.zeros(len(cards) + 1, np.uint16)
    for at in range(size + 1):
        unseen[at] = size - at + 1
    totals, stakes = np.zeros(4, np.int64), np.zeros(4, np.int64)

    def count_at(at: int, hole: int) -> np.uintp:
        count = (running[_u(at)] - tags[_u(hole)]) * scales[unseen[_u(at)] + _u(hole > 0)]
        return _u(min(max(int(count + (REACH + 1e-9)), 0), COUNTS - 1))

    def decide(
        when: int, row: int, up: int, mine: bool, at: int, hole: int, luck: np.uint64
    ) -> int:
        cell = _u((when * ROWS + row) * WIDTH + up)
        action = int(by_chart[cell]) & (VARIES - 1)
        if mine & (by_chart[cell] >= VARIES):
            usual, action = action, int(by_count[cell, count_at(at, hole)])
            if house.slips:
                dice = luck + np.uint64((at * 8 + when) * ROWS + row + 1) * _MIX
                if _random(dice + _STEP) < house.forgets * 2.0**32:
                    action = usual
                if _random(dice) < slip_chances[cell] * 2.0**32:
                    action = int(slips[cell])
        return action

    start, ready, wanted, counted = size, 0, 0, 0.0
    while rounds > 0:
        if start > house.cut and wanted <= ready:
            state += _STEP
            burned = (_random(state) * size) >> 32
            cards[0], cards[burned] = cards[burned], cards[0]
            running[1] = counted = house.initial_count
            start, ready, wanted = 1, 1, min(house.cut + 4 * seats + 8, size)
        if wanted > ready:
            end = size
            if ready == size:
                end, counted = size + start, house.initial_count
                for at in range(start):
                    cards[size + at] = cards[at]
                for at in range(start, size):
                    counted += tags[cards[at]]
                for at in range(size + 1, end + 1):
                    unseen[at] = end - at
            for at in range(ready, wanted):
                state += _STEP
                other = _u(at + ((_random(state) * (end - at)) >> 32))
                card = cards[other]
                cards[other], cards[_u(at)] = cards[_u(at)], card
                counted += tags[card]
                running[_u(at + 1)] = counted
            ready = wanted

        up, at = int(cards[_u(start + seats)]), start + 2 * seats + 1 + peek
        hole = int(cards[_u(at - 1)]) * peek
        early = house.early_ups >> up & 1
        ended = opening[_u(up * WIDTH + hole)] == NATURAL
        net, held, live, gave_up = 0, 0, False, 0
        if up == 1:
            net = 5 * (decide(BEFORE_PEEK, INSURANCE, up, True, at, hole, state) == INSURE)
        if early & peek:
            for seat in range(seats):
                row = int(opening[cards[start + seat] * WIDTH + cards[start + seats + 1 + seat]])
                action = decide(BEFORE_PEEK, row, up, seat == house.seat, at, hole, state)
                gave_up |= (action == SURRENDER) << seat
        for seat in range(seats):
            mine, first = seat == house.seat, int(cards[_u(start + seat)])
            row = int(opening[_u(first * WIDTH + cards[_u(start + seats + 1 + seat)])])
            if ended | (gave_up >> seat & 1):
                if mine:
                    held, stakes[0] = 1, 10
                    totals[0] = _GAVE_UP if gave_up >> seat & 1 else points[row]
                continue
            hands, finished, when = 1, 0, FIRST
            while True:
                action = decide(when, row, up, mine, at, hole, state)
                if action == HIT:
                    row, at, when = int(after[_u(row * WIDTH + cards[_u(at)])]), at + 1, LONGER
                    continue
                if action == SPLIT:
                    hands += 1
                else:
                    doubled = action == DOUBLE
                    drawn = int(after[_u(row * WIDTH + cards[_u(at)])])
                    total = int(points[_u(drawn if doubled else row)])
                    total, at = _GAVE_UP if action == SURRENDER else total, at + doubled
                    live |= (total > 0) & (total < BLACKJACK_POINTS)
                    if mine:
                        totals[_u(finished)], stakes[_u(finished)] = total, 10 + 10 * doubled
                        held = finished + 1
                    finished += 1
                    if finished == hands:
                        break
                row, at = int(opening[first * WIDTH + cards[at]]), at + 1
                row = SOFT + 21 if row == NATURAL else row
                when = SPLIT_ACE if first == 1 and not house.hit_split_aces else AFTER_SPLIT
                when += hands == (house.max_aces if first == 1 else house.max_hands)

        if not peek:
            hole, at = int(cards[_u(at)]), at + 1
        row, taken = int(opening[_u(up * WIDTH + hole)]), 0
        blackjack, more = row == NATURAL, live
        while more:
            for step in range(3):  # a fixed number of steps is cheaper than guessing when to stop
                taken, card = taken + draws[_u(row)], cards[_u(at + step)]
                row = int(dealer_after[_u(row * WIDTH + card)])
            at, taken, more = at + taken, 0, draws[_u(row)] > 0
        if at > ready and ready <= size:
            wanted = size if ready < size else size + start
            continue

        net *= 2 if blackjack else -1
        dealer = max(int(points[_u(row)]), 1)  # a bust dealer still beats a bust hand
        for hand in range(held):
            total = totals[hand]
            stake = house.blackjack_tenths if total == BLACKJACK_POINTS else stakes[hand]
            stake = 5 if (total == _GAVE_UP) & ((early > 0) | (not blackjack)) else stake
            net += stake * (int(total > dealer) - int(total < dealer))
        count = count_at(start, 0)
        tallies[count, ROUNDS] += 1
        tallies[count, NET] += net
        tallies[count, SQUARES] += net * net
        tallies[count, WINS] += net > 0
        tallies[count, PUSHES] += net == 0
        start, rounds = at, rounds - 1
    return tallies
