"""The rules and the strategy as look-up tables, so that the simulator's loop hardly branches.

A hand is a row, and one more card leads to another row. A row, the circumstances and the up card
make a cell, which holds the one action to take. Most hands need no more than the chart, and those
go from state to state with one look-up for each card.
"""

from itertools import product
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from trainer.blackjack.counting.indices import QUESTIONS, IndexedChart
from trainer.blackjack.counting.tactics import MAX_COUNT
from trainer.blackjack.game.hand import ACE, TEN, VALUES, Total, is_two_card_21, total_of
from trainer.blackjack.game.rules import Rules, Surrender
from trainer.blackjack.game.situation import Action
from trainer.blackjack.simulation.game import Slips
from trainer.blackjack.strategy.chart import Matrix, Place

Bytes: TypeAlias = NDArray[np.uint8]

REACH = MAX_COUNT
COUNTS = 2 * REACH + 1
BUST, SOFT, PAIR, INSURANCE, NATURAL, ROWS = 0, 22, 44, 55, 56, 64
"""A hard total is its own row. Soft totals and pairs count on from `SOFT` and `PAIR`."""
WIDTH = 16
"""Of a row: room for each card value."""
LONGER, FIRST, BEFORE_PEEK, AFTER_SPLIT, LAST_SPLIT, SPLIT_ACE, LAST_SPLIT_ACE = range(7)
"""The circumstances. After the last split allowed, a pair cannot be split again."""
HIT, SURRENDER, SPLIT, DOUBLE, STAND, INSURE = 0, 1, 2, 4, 8, 16
VARIES = 32
"""Added to a cell's action where the count or a slip can change it."""
BLACKJACK_POINTS, GAVE_UP = 22, -1
_DOUBLING = 2 * (TEN + 1) * ROWS
ENDED, DOUBLED, UNSURE = _DOUBLING + ROWS, 32, _DOUBLING + 2 * ROWS
"""The states of a hand that plays itself. Those under `ENDED` take a card: a hit, by whose hand it
is, the up card and the row; or a double, by the row. From `ENDED` they hold the total plus one,
with `DOUBLED` added. `UNSURE` is a split, or a play that the count or a slip can change."""

_BITS = dict(
    zip((*QUESTIONS, Action.INSURE), (SURRENDER, SPLIT, DOUBLE, STAND, INSURE), strict=True)
)
_FIRST_ROWS = {Matrix.HARD: 0, Matrix.SOFT: SOFT, Matrix.PAIR: PAIR}
_HANDS = {
    **{points: (points,) for points in range(4, 22)},
    **{SOFT + points: (ACE, points - 11) for points in range(12, 22)},
    **{PAIR + value: (value, value) for value in VALUES},
}
"""Values that add up as each row's hands do."""


class Tables(NamedTuple):
    """All but `by_count` are flat, with `WIDTH` places for each row."""

    opening: Bytes
    """By the first two cards: their row."""
    after: Bytes
    dealer_after: Bytes
    """By the row and the next two cards: four times the row reached, plus the cards taken."""
    dealer_draws: Bytes
    points: Bytes
    by_chart: Bytes
    by_count: Bytes
    """[cell, count]"""
    slip_chances: NDArray[np.float64]
    slip_plays: Bytes
    first_state: NDArray[np.uint16]
    """By whose hand it is, the up card and the two cards. States are stored times `WIDTH`."""
    next_state: NDArray[np.uint16]


def make_tables(strategy: IndexedChart, slips: Slips) -> Tables:
    rules = strategy.chart.rules
    opening, after = np.zeros((WIDTH, WIDTH), np.uint8), np.zeros((ROWS, WIDTH), np.uint8)
    draws, points = np.zeros(ROWS, np.uint8), np.zeros(ROWS, np.uint8)
    for two in product(VALUES, repeat=2):
        paired = PAIR + two[0] if two[0] == two[1] else _row(total_of(two))
        opening[two] = NATURAL if is_two_card_21(two) else paired
    for row, values in _HANDS.items():
        points[row], draws[row] = total_of(values).points, rules.dealer_draws(total_of(values))
        after[row, VALUES] = [_row(total_of((*values, value))) for value in VALUES]
    points[NATURAL] = BLACKJACK_POINTS
    one_card = np.where(draws[:, None], after, np.arange(ROWS, dtype=np.uint8)[:, None])
    taken = draws[:, None] + draws[one_card]

    answers, chances = _answers(strategy), np.zeros((ROWS, WIDTH))
    wrong = np.zeros((ROWS, WIDTH, 1), np.uint8)
    for place, (chance, action) in slips.cells.items():
        # Where the wrong play is not allowed, the hand stands or hits as it should.
        fallback = 0 if action is Action.HIT else answers[_cell(place)][COUNTS] & STAND
        chances[_cell(place)], wrong[_cell(place)] = chance, _BITS.get(action, HIT) | fallback
    plays, slip_plays = _actions(answers, rules), _actions(wrong, rules).ravel()
    by_chart, slip_chances = plays[:, COUNTS], np.tile(chances.ravel(), LAST_SPLIT_ACE + 1)
    varies = (plays != by_chart[:, None]).any(axis=1) | (slip_chances > 0)
    by_chart = (by_chart + VARIES * varies).astype(np.uint8)
    return Tables(
        opening.ravel(),
        after.ravel(),
        (4 * one_card[one_card] + taken[:, :, None]).ravel(),
        draws,
        points,
        by_chart,
        plays,
        slip_chances,
        slip_plays,
        *_states(by_chart.reshape(-1, ROWS, WIDTH), opening, after, points),
    )


def _states(
    by_chart: Bytes, opening: Bytes, after: Bytes, points: Bytes
) -> tuple[NDArray[np.uint16], NDArray[np.uint16]]:
    rows, ended = np.arange(ROWS), ENDED + 1 + points.astype(int)

    def states(when: int) -> NDArray[np.int64]:
        """[whose hand, up card, row]"""
        own = by_chart[when, :, : TEN + 1].T
        plays = np.stack([own % VARIES, own])
        hitting = np.arange(_DOUBLING).reshape(plays.shape)
        return np.select(
            [plays == play for play in (HIT, DOUBLE, STAND, SURRENDER)],
            [hitting, _DOUBLING + rows, ended, ENDED + 1 + GAVE_UP],
            UNSURE,
        )

    following = np.repeat(np.arange(UNSURE + 1)[:, None], WIDTH, axis=1)
    following[:_DOUBLING] = states(LONGER)[:, :, after].reshape(-1, WIDTH)
    following[_DOUBLING:ENDED] = ended[after] + DOUBLED
    first, following = states(FIRST)[:, :, opening].ravel() * WIDTH, following.ravel() * WIDTH
    return first.astype(np.uint16), following.astype(np.uint16)


def _row(total: Total) -> int:
    return BUST if total.points > 21 else total.points + SOFT * total.soft


def _cell(place: Place | None) -> tuple[int, int]:
    return (_FIRST_ROWS[place.matrix] + place.row, place.up) if place else (INSURANCE, ACE)


def _answers(strategy: IndexedChart) -> Bytes:
    """[row, up card, count]: the sum of the questions answered yes. The last count is the chart."""
    answers, chart = np.zeros((ROWS, WIDTH, COUNTS + 1), np.uint8), IndexedChart(strategy.chart)
    for place in (None, *strategy.chart.cells):
        for action in QUESTIONS if place else (Action.INSURE,):
            takes = np.full(COUNTS + 1, chart.takes(place, action, 0))
            if index := strategy.index(place, action):
                takes[:COUNTS] = [index.takes(count) for count in range(-REACH, REACH + 1)]
            answers[_cell(place)][takes] |= _BITS[action]
    return answers


def _actions(answers: Bytes, rules: Rules) -> Bytes:
    """[cell, count]: the first yes that the rules allow."""
    allowed = np.full((LAST_SPLIT_ACE + 1, ROWS, WIDTH, 1), STAND, np.uint8)
    forced = np.full_like(allowed, STAND)
    for row, values in _HANDS.items():
        total = total_of(values)
        if total.points < 21:
            double = DOUBLE * rules.double.allows(total)
            split = SPLIT * (row > PAIR and rules.max_hands > 1)
            forced[:SPLIT_ACE, row] = 0
            allowed[FIRST, row] |= double | split
            allowed[[AFTER_SPLIT, LAST_SPLIT], row] |= double * rules.double_after_split
            allowed[AFTER_SPLIT, row] |= split
            for up in range(ACE, TEN + 1) if rules.surrender is not Surrender.NONE else ():
                early = rules.asks_surrender_before_peek(up)
                allowed[BEFORE_PEEK if early else FIRST, row, up] |= SURRENDER
    allowed[BEFORE_PEEK, INSURANCE], forced[BEFORE_PEEK, INSURANCE] = INSURE, 0
    forced[SPLIT_ACE, PAIR + ACE] = SPLIT
    yes: Bytes = answers & allowed | forced
    return (yes & -yes).reshape(-1, answers.shape[-1])
