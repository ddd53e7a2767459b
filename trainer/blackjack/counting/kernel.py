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
from numpy.typing import NDArray

from trainer.blackjack.engine.hands import Floats, Ints
from trainer.core.jit import kernel

REACH = 64
"""Counts beyond this, either way, are taken as this."""
CHART = 2 * REACH + 1
"""After a layer of plays for each count comes one for the chart alone."""
SOFT_ROW, PAIR_ROW, INSURANCE_ROW, ROWS = 22, 44, 55, 56
SURRENDER, SPLIT, DOUBLE, STAND, INSURE = 1, 2, 4, 8, 16
"""A play is the sum of the questions that it answers with yes."""
ROUNDS, NET, SQUARES, WINS, PUSHES, TALLIES = range(6)
PADDING = 800
"""Room after two shoes' worth of cards, for the longest round."""
_BUST, _GAVE_UP, _NATURAL = 0, -1, 22
_STEP, _MIX = np.uint64(0x9E3779B97F4A7C15), np.uint64(0xD6E8FEB86659FD93)
_HALF = np.uint64(32)


class House(NamedTuple):
    size: int
    cut: int
    seats: int
    seat: int
    hit_soft_17: bool
    peek: bool
    least_double: int
    most_double: int
    double_after_split: bool
    max_hands: int
    max_aces: int
    hit_split_aces: bool
    surrender: bool
    early_ten: bool
    early_ace: bool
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
    cards: Ints,
    tags: Floats,
    scales: Floats,
    plays: NDArray[np.uint8],
    slip_chances: Floats,
    slip_plays: NDArray[np.uint8],
) -> Ints:
    """[count, tally]. `cards` is left in the order of the last shoe, whose first card is burned.

    `scales[unseen]` turns a running count into the count. `plays` is [layer, row, up card].
    """
    size, seats, peek = house.size, house.seats, house.peek
    tallies = np.zeros((CHART, TALLIES), np.int64)
    running, unseen = np.zeros(len(cards) + 1), np.zeros(len(cards) + 1, np.int64)
    for at in range(size + 1):
        unseen[at] = size - at + 1
    totals, stakes = np.zeros(4, np.int64), np.zeros(4, np.int64)
    start, ready, wanted, counted = size, 0, 0, 0.0
    while rounds > 0:
        if start > house.cut and wanted <= ready:
            start, ready, wanted = 1, 0, min(house.cut + 4 * seats + 8, size)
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
            for at in range(ready, min(wanted, end)):
                state += _STEP
                other = at + ((_random(state) * (end - at)) >> 32)
                card = cards[other]
                cards[other], cards[at] = cards[at], card
                counted = counted + tags[card] if at else house.initial_count
                running[at + 1] = counted
            ready = wanted

        up, at = cards[start + seats], start + 2 * seats + 1 + peek
        hole = cards[at - 1] if peek else 0
        hidden = tags[hole]
        early = (up == 10 and house.early_ten) or (up == 1 and house.early_ace)
        ended = up + hole == 11 and up * hole == 10
        net, held, live, gave_up = 0, 0, False, 0
        # Before the hands are played come two turns: insurance, then surrender before the peek.
        for turn in range(-2 if up == 1 else -1 if early and peek else 0, 1):
            if turn == -1 and not (early and peek):
                continue
            for seat in range(seats):
                mine = seat == house.seat
                first, second = cards[start + seat], cards[start + seats + 1 + seat]
                hard, ace = first + second, (first == 1) | (second == 1)
                if turn == -2:
                    if not mine:
                        continue
                elif (ace & (hard == 11)) or gave_up >> seat & 1 or (ended and turn == 0):
                    if mine:
                        natural = ace & (hard == 11)
                        held, stakes[0] = 1, 10
                        totals[0] = _NATURAL if natural else -(gave_up >> seat & 1)
                    continue
                hands, finished, two_cards = 1, 0, True
                while True:
                    soft = ace & (hard <= 11)
                    points, stake, action = hard + 10 * soft, 10, STAND
                    if points < 21 or turn < 0:
                        pair = two_cards & (first == second)
                        row = PAIR_ROW + first if pair else points + SOFT_ROW * soft
                        row, layer = INSURANCE_ROW if turn == -2 else row, CHART
                        if mine:
                            count = (running[at] - hidden) * scales[unseen[at] + peek]
                            layer = min(max(int(count + (REACH + 1e-9)), 0), CHART - 1)
                        action = int(plays[layer, row, up])
                        if house.slips and mine:
                            state += _STEP + _STEP
                            if _random(state - _STEP) < house.forgets * 2.0**32:
                                action = int(plays[CHART, row, up])
                            if _random(state) < slip_chances[row, up] * 2.0**32:
                                action = int(slip_plays[row, up])
                        if turn < 0:
                            net += 5 * (turn == -2 and action & INSURE > 0)
                            gave_up |= (turn == -1 and action & SURRENDER > 0) << seat
                            break
                        may_split = pair & (
                            hands < (house.max_aces if first == 1 else house.max_hands)
                        )
                        if hands > 1 and first == 1 and not house.hit_split_aces:
                            action = SPLIT if may_split else STAND
                        may_give_up = two_cards & (hands == 1) & house.surrender & ~(early & peek)
                        may_double = (
                            two_cards
                            & ((hands == 1) | house.double_after_split)
                            & (house.least_double <= points)
                            & (points <= house.most_double)
                        )
                        action &= STAND + may_give_up + SPLIT * may_split + DOUBLE * may_double
                        action &= -action  # the first yes
                    if action == 0 or action == DOUBLE:
                        hard, ace, two_cards = hard + cards[at], ace | (cards[at] == 1), False
                        at += 1
                        if action == 0:
                            continue
                        points, stake = hard + 10 * (ace & (hard <= 11)), 20
                    if action == SPLIT:
                        hands += 1
                    else:
                        total = _GAVE_UP if action == SURRENDER else points * (points <= 21)
                        live |= total > 0
                        finished += 1
                        if mine:
                            totals[finished - 1], stakes[finished - 1] = total, stake
                            held = finished
                        if finished == hands:
                            break
                    second, two_cards = cards[at], True
                    hard, ace, at = first + second, (first == 1) | (second == 1), at + 1

        if not peek:
            hole, at = cards[at], at + 1
        hard, ace = up + hole, (up == 1) | (hole == 1)
        blackjack = ace & (hard == 11)
        dealer = hard + 10 * (ace & (hard <= 11))
        while live & ((dealer < 17) | (house.hit_soft_17 & (dealer == 17) & (hard == 7))):
            hard, ace, at = hard + cards[at], ace | (cards[at] == 1), at + 1
            dealer = hard + 10 * (ace & (hard <= 11))
        if at > ready and ready <= size:
            wanted = size if ready < size else size + start
            continue

        net *= 2 if blackjack else -1
        dealer = _NATURAL if blackjack else 1 if dealer > 21 else dealer
        for hand in range(held):
            total = totals[hand]
            if total == _GAVE_UP:
                net -= 10 if blackjack and not early else 5
            elif total == _NATURAL:
                net += house.blackjack_tenths * (not blackjack)
            else:
                net += stakes[hand] * (int(total > dealer) - int(total < dealer))
        count = running[start] * scales[unseen[start]]
        layer = min(max(int(count + (REACH + 1e-9)), 0), CHART - 1)
        tallies[layer, ROUNDS] += 1
        tallies[layer, NET] += net
        tallies[layer, SQUARES] += net * net
        tallies[layer, WINS] += net > 0
        tallies[layer, PUSHES] += net == 0
        start, rounds = at, rounds - 1
    return tallies
