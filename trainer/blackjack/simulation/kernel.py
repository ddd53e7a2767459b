"""The simulator's loop. Importing this imports numba.

Method: whole shoes are dealt by the rules of `game.dealer`, which is its slow twin in the tests.
Each round is played for one bet a hand, and tallied under the number of hands and the count before
its deal. Tallies are in whole tenths of a bet, so any ramp can be applied afterwards and sums do
not depend on their order.

Only the cards likely to be dealt are shuffled, and the running count after each is noted then. A
round that reads past them is played again once more are ready: first the rest of the shoe, then the
reshuffled discards. A wrongly guessed branch costs more than a card does, so a hand first takes a
fixed number of steps through a table of states, and is played out decision by decision only if
that does not finish it. A lone player by the chart has a loop of their own, which shuffles a few
cards ahead while it waits on its look-ups. It is all one function, because a call that passes
arrays costs more than a hand does.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from trainer.blackjack.engine.hands import Floats, Ints
from trainer.blackjack.simulation.play_tables import (
    AFTER_SPLIT,
    BEFORE_PEEK,
    BLACKJACK_POINTS,
    BUST,
    COUNTS,
    DOUBLE,
    DOUBLED,
    ENDED,
    FIRST,
    GAVE_UP,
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
    UNSURE,
    VARIES,
    WIDTH,
    Bytes,
    Tables,
)
from trainer.core.jit import kernel

ROUNDS, NET, SQUARES, WINS, PUSHES, TALLIES = range(6)
PADDING = 800
"""Room after two shoes' worth of cards, for the longest round."""
LEAVE = 3
_HEAD_START, _SWAPS_A_ROUND, _ENDINGS_KEPT = 20, 6, 2000
_STEP, _MIX = np.uint64(0x9E3779B97F4A7C15), np.uint64(0xD6E8FEB86659FD93)
_HALF = np.uint64(32)
_u = np.uintp  # an unsigned index is not checked for being negative


class House(NamedTuple):
    size: int
    cut: int
    most_seats: int
    others: int
    before: int
    """How many of the others play before the player."""
    face_down: bool
    peek: bool
    max_hands: int
    max_aces: int
    hit_split_aces: bool
    early_ups: int
    """A bit for each up card against which surrender is early."""
    blackjack_tenths: int
    counts: bool
    initial_count: float
    nudge_up: float
    nudge_down: float
    """Added to a count of 0 or more, and to one below it, before it is rounded down."""
    ace_weight: float
    has_tactics: bool
    walk: int
    """The rounds lost by leaving. 0 sits out the rest of the shoe."""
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
    cards: NDArray[np.uint32],
    tags: Floats,
    scales: Floats,
    moves: Bytes,
) -> Ints:
    """[hands, count, tally]. `cards` is left in the order of the last shoe, the burned card first.

    `scales[unseen]` turns a running count into the count. `moves[is playing, count]` is the number
    of hands to play, or `LEAVE`.
    """
    size, peek = house.size, house.peek
    opening, after, dealer_after, draws, points, by_chart, by_count = tables[:7]
    slip_chances, slips, first_state, next_state = tables[7:]
    tallies = np.zeros(3 * COUNTS * TALLIES, np.int64)
    running, unseen = np.zeros(len(cards) + 1), np.zeros(len(cards) + 1, np.uint16)
    for at in range(size + 1):
        unseen[at] = size - at + 1
    totals, stakes = np.zeros(9, np.int64), np.zeros(9, np.int64)
    swaps, endings = np.zeros(len(cards), np.uint32), np.zeros(_ENDINGS_KEPT + size, np.uint16)
    plain_rounds = np.zeros(2 * DOUBLED * ROWS, np.int32)
    counts_insurance = by_chart[(BEFORE_PEEK * ROWS + INSURANCE) * WIDTH + 1] >= VARIES

    def count_at(at: int, less: float, hidden: int) -> np.uintp:
        count = (running[_u(at)] - less) * scales[_u(unseen[_u(at)] + hidden)]
        count += house.nudge_down if count < 0 else house.nudge_up
        return _u(min(max(int(count + REACH), 0), COUNTS - 1))

    def decide(
        when: int, row: int, up: int, mine: bool, at: int, less: float, hidden: int, luck: np.uint64
    ) -> int:
        """`hidden` cards lie face down, and their tags add up to `less`."""
        cell = _u((when * ROWS + row) * WIDTH + up)
        action = int(by_chart[cell]) & (VARIES - 1)
        if mine & (by_chart[cell] >= VARIES):
            usual, action = action, int(by_count[cell, count_at(at, less, hidden)])
            if house.slips:
                dice = luck + np.uint64((at * 8 + when) * ROWS + row + 1) * _MIX
                if _random(dice + _STEP) < house.forgets * 2.0**32:
                    action = usual
                if _random(dice) < slip_chances[cell] * 2.0**32:
                    action = int(slips[cell])
        return action

    def play_by_states(state: np.uintp, at: int) -> tuple[np.uintp, int]:
        """The state after three cards, and how many of them the hand took."""
        taken = 0
        for step in range(3):
            taken += int(state < ENDED * WIDTH)
            state = _u(next_state[state + cards[_u(at + step)]])
        return state // _u(WIDTH), taken

    def draw_for_dealer(row: np.uintp, at: int) -> tuple[np.uintp, int]:
        """The dealer's row after four cards, and how many of them were taken."""
        taken = 0
        for step in range(0, 4, 2):
            two = cards[_u(at + step)] * _u(WIDTH) + cards[_u(at + step + 1)]
            ending = _u(dealer_after[row * _u(WIDTH * WIDTH) + two])
            row, taken = ending // _u(4), taken + int(ending & _u(3))
        return row, taken

    def won(total: int, stake: int, dealer_row: np.uintp, early: int) -> int:
        dealer = max(int(points[dealer_row]), 1)  # a bust dealer still beats a bust hand
        stake = house.blackjack_tenths if total == BLACKJACK_POINTS else stake
        stake = 5 if (total == GAVE_UP) & ((early > 0) | (dealer_row != NATURAL)) else stake
        return stake * (int(total > dealer) - int(total < dealer))

    def tally(hands: int, count: np.uintp, net: int, times: int) -> None:
        cell = (_u(hands * COUNTS) + count) * _u(TALLIES)
        tallies[cell + _u(ROUNDS)] += times
        tallies[cell + _u(NET)] += times * net
        tallies[cell + _u(SQUARES)] += times * net * net
        tallies[cell + _u(WINS)] += times * (net > 0)
        tallies[cell + _u(PUSHES)] += times * (net == 0)

    def sum_endings(played: int) -> None:
        for each in range(played):
            plain_rounds[endings[_u(each)]] += 1

    def swap(at: int) -> None:
        other = swaps[_u(at)]
        cards[other], cards[_u(at)] = cards[_u(at)], cards[other]

    is_plain = (house.most_seats == 1) & peek & (house.early_ups == 0)
    is_plain &= not (house.counts | house.has_tactics | house.slips)
    likely = min(house.cut + 4 * house.most_seats + 8, size)
    # The cards before `drawn` have been given their swap, and those before `ready` have made it.
    start, drawn, ready, wanted, counted = size, 0, 0, 0, 0.0
    noted, aces, is_playing, has_left = 0, 0, False, False
    played = 0
    while rounds > 0:
        if start > house.cut:
            for at in range(ready, drawn):
                swap(at)
            state += _STEP
            burned = (_random(state) * size) >> 32
            cards[0], cards[burned] = cards[burned], cards[0]
            running[1] = counted = house.initial_count
            start, drawn, ready, wanted = 1, 1, 1, min(_HEAD_START, likely) if is_plain else likely
            noted, aces, is_playing, has_left = 1, size // 13, False, False
            for at in range(likely, likely + _SWAPS_A_ROUND):
                swaps[at] = at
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
            for at in range(drawn, max(wanted, likely)):
                state += _STEP
                luck, left = np.uint64(np.uint32(_random(state))), np.uint64(np.uint32(end - at))
                swaps[_u(at)] = _u(at) + (luck * left >> _HALF)
            for at in range(ready, wanted):
                swap(at)
                counted += tags[cards[_u(at)]]
                running[_u(at + 1)] = counted
            drawn, ready = max(wanted, likely), wanted

        if is_plain:
            before, most = played, played + rounds - 1 if drawn == likely else 0
            while played < most and start <= house.cut:
                up = _u(cards[_u(start + 1)])
                dealer = _u(opening[up * _u(WIDTH) + cards[_u(start + 3)]])
                two = cards[_u(start)] * _u(WIDTH) + cards[_u(start + 2)]
                begun = _u(first_state[up * _u(WIDTH * WIDTH) + two])
                stopped = _u((ENDED + 1 + points[opening[two]]) * WIDTH)
                ended = dealer == NATURAL
                hand, taken = play_by_states(stopped if ended else begun, start + 4)
                at, total = start + 4 + taken, (int(hand) & (DOUBLED - 1)) - 1
                live = (total > 0) & (total < BLACKJACK_POINTS)
                dealer, taken = draw_for_dealer(dealer if live | ended else _u(BUST), at)
                at += taken
                if (hand - _u(ENDED) >= _u(UNSURE - ENDED)) | (draws[dealer] > 0) | (at > ready):
                    break
                # A store whose address waits on the look-ups would hold up the next round's loads.
                endings[_u(played)] = (hand - _u(ENDED)) * _u(ROWS) + dealer
                start, played = at, played + 1
                for step in range(_SWAPS_A_ROUND):
                    swap(ready + step)
                ready = min(ready + _SWAPS_A_ROUND, likely)
            rounds -= played - before
            if played > _ENDINGS_KEPT:
                sum_endings(played)
                played = 0
            if start > house.cut:
                continue

        less, spots = 0.0, 1
        if house.ace_weight:
            while noted < start:
                aces, noted = aces - (cards[_u(noted)] == 1), noted + 1
            less = house.ace_weight * (4 / scales[unseen[_u(start)]] - aces)
        count = count_at(start, less, 0)
        if house.has_tactics:
            spots = 0 if has_left else int(moves[int(is_playing), count])
            if spots == LEAVE and house.walk:
                lost = min(house.walk, rounds)
                tallies[count * _u(TALLIES) + _u(ROUNDS)] += lost
                start, rounds = size, rounds - lost
                continue
            if spots == LEAVE:
                spots, has_left = 0, True
        seats = max(house.others + spots, 1)  # somebody plays while the player watches
        own_seats = ((1 << spots) - 1) << house.before

        up_card, at = int(cards[_u(start + seats)]), start + 2 * seats + 1 + peek
        hole = int(cards[_u(at - 1)]) * peek
        less, hidden = tags[_u(hole)], int(peek)
        for seat in range(seats if house.face_down else 0):
            if not own_seats >> seat & 1:
                less += tags[cards[start + seat]] + tags[cards[start + seats + 1 + seat]]
                hidden += 2
        early = house.early_ups >> up_card & 1
        ended = opening[_u(up_card * WIDTH + hole)] == NATURAL
        net, held, live, gave_up = 0, 0, False, 0
        if counts_insurance and up_card == 1:
            insures = decide(BEFORE_PEEK, INSURANCE, 1, True, at, less, hidden, state) == INSURE
            net = 5 * spots * insures
        for seat in range(seats if early & peek else 0):
            row = int(opening[cards[start + seat] * WIDTH + cards[start + seats + 1 + seat]])
            mine = own_seats >> seat & 1 > 0
            action = decide(BEFORE_PEEK, row, up_card, mine, at, less, hidden, state)
            gave_up |= (action == SURRENDER) << seat
        for seat in range(seats):
            mine = own_seats >> seat & 1 > 0
            first, second = int(cards[_u(start + seat)]), int(cards[_u(start + seats + 1 + seat)])
            row = int(opening[_u(first * WIDTH + second)])
            begun = _u(first_state[_u(((mine * 11 + up_card) * WIDTH + first) * WIDTH + second)])
            hand, taken = play_by_states(begun, at)
            if ended | (gave_up >> seat & 1):
                hand, taken = _u(ENDED + 1 + (GAVE_UP if gave_up >> seat & 1 else points[row])), 0
            hands, finished, when = 1, 0, FIRST
            total, doubled = (int(hand) & (DOUBLED - 1)) - 1, int(hand) & DOUBLED > 0
            if (hand >= ENDED) & (hand != UNSURE):
                at, finished = at + taken, 1
                live |= (total > 0) & (total < BLACKJACK_POINTS)
                totals[_u(held)], stakes[_u(held)] = total, 10 + 10 * doubled
                held += mine
            while finished < hands:
                action = decide(when, row, up_card, mine, at, less, hidden, state)
                if action == HIT:
                    row, at, when = int(after[_u(row * WIDTH + cards[_u(at)])]), at + 1, LONGER
                    continue
                if action == SPLIT:
                    hands += 1
                else:
                    doubled = action == DOUBLE
                    last = int(after[_u(row * WIDTH + cards[_u(at)])])
                    total = int(points[_u(last if doubled else row)])
                    total, at = GAVE_UP if action == SURRENDER else total, at + doubled
                    live |= (total > 0) & (total < BLACKJACK_POINTS)
                    totals[_u(held)], stakes[_u(held)] = total, 10 + 10 * doubled
                    held, finished = held + mine, finished + 1
                    if finished == hands:
                        break
                row, at = int(opening[first * WIDTH + cards[at]]), at + 1
                row = SOFT + 21 if row == NATURAL else row
                when = SPLIT_ACE if first == 1 and not house.hit_split_aces else AFTER_SPLIT
                when += hands == (house.max_aces if first == 1 else house.max_hands)
            if house.face_down and not mine:
                is_shown = hands > 1 or doubled or not 0 < total < BLACKJACK_POINTS
                less, hidden = less - is_shown * (tags[first] + tags[second]), hidden - 2 * is_shown

        if not peek:
            hole, at = int(cards[_u(at)]), at + 1
        dealer, more = _u(opening[_u(up_card * WIDTH + hole)]), True
        while more:
            dealer, taken = draw_for_dealer(dealer, at)
            at, more = at + taken * live, live & (draws[dealer] > 0)
        if at > ready and ready <= size:
            wanted = likely if ready < likely else size if ready < size else size + start
            continue

        net *= 2 if dealer == NATURAL else -1
        while held:
            held -= 1
            net += won(totals[_u(held)], stakes[_u(held)], dealer, early)
        tally(spots, count, net, 1)
        start, rounds, is_playing = at, rounds - 1, spots > 0

    for at in range(ready, drawn):
        swap(at)
    sum_endings(played)
    for ending, times in enumerate(plain_rounds):
        total, stake = ending // ROWS % DOUBLED - 1, 10 + 10 * (ending // ROWS // DOUBLED)
        tally(1, _u(REACH), won(total, stake, _u(ending % ROWS), 0), int(times))
    return tallies.reshape(3, COUNTS, TALLIES)
