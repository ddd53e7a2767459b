"""The solved turn for a real one: from a chart, or else solved now and remembered.

numba is imported only when a turn is in no chart.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from trainer.poker.game.rake import Rake
from trainer.poker.hands.evaluator import Floats
from trainer.poker.preflop.betting import Betting, PreflopMove
from trainer.poker.preflop.cells import EVERY_HAND, HANDS
from trainer.poker.preflop.matching import match_chart, rounded, rounded_size
from trainer.poker.preflop.plausible import is_limp, limping_range, range_after, with_all_in_called
from trainer.poker.preflop.raise_sizes import committing_raise
from trainer.poker.preflop.replay import PreflopStep
from trainer.poker.preflop.solved_turn import SolvedTurn


class FoundTurn(NamedTuple):
    turn: SolvedTurn
    is_charted: bool
    is_exact: bool


def find_turn(steps: Sequence[PreflopStep], now: Betting, rake: Rake) -> FoundTurn:
    if match := match_chart(steps, now, rake):
        return FoundTurn(_with_all_in_called(match.turn), True, match.is_exact)
    solved = _solve(now, ranges_through(steps, len(now.bets), rake), rake, False)
    return FoundTurn(_with_all_in_called(solved), False, False)


def ranges_through(
    steps: Sequence[PreflopStep], players: int, rake: Rake, *, at_real_prices: bool = False
) -> list[Floats]:
    """By player. One who has folded keeps the range that they had before."""
    ranges = [EVERY_HAND] * players
    for index, (before, choice, to) in enumerate(steps):
        if choice is PreflopMove.FOLD:
            continue
        if choice is PreflopMove.CALL and is_limp(before):
            ranges[before.player] = limping_range()
            continue
        match = match_chart(steps[:index], before, rake)
        turn = match.turn if match else _solve(before, ranges, rake, True)
        if choice is PreflopMove.CALL:
            priced = at_price(turn, before) if at_real_prices else turn
            ranges[before.player] = _range_after(priced, choice, 0.0)
        else:
            ranges[before.player] = _range_after(turn, *_like_raise(turn, before, to))
    return ranges


def _like_raise(turn: SolvedTurn, real: Betting, to: float) -> tuple[PreflopMove, float]:
    """The raise that is to the solved turn what a raise to this amount is to the real one."""
    like = rounded_size(to / real.level * turn.betting.level)
    if to >= committing_raise(real) or like >= turn.betting.effective_stack:
        return PreflopMove.ALL_IN, 0.0
    return PreflopMove.RAISE, max(like, 1.1 * turn.betting.level)


def at_price(
    turn: SolvedTurn, real: Betting, legal: tuple[PreflopMove, ...] = tuple(PreflopMove)
) -> SolvedTurn:
    behind = real.effective_stack - real.level
    behind = round(behind, 1 if behind < 20 else 0)
    return _at_price(
        turn, round(real.pot_after_call, 3), round(real.to_call, 3), max(behind, 0), legal
    )


_at_price = lru_cache(maxsize=2048)(SolvedTurn.at_price)
_with_all_in_called = lru_cache(maxsize=2048)(with_all_in_called)
_range_after = lru_cache(maxsize=4096)(range_after)


def _solve(now: Betting, ranges: Sequence[Floats], rake: Rake, rough: bool) -> SolvedTurn:
    live = np.array([ranges[player] for player in now.players], np.float32)
    return _solved(rounded(now), live.tobytes(), rake, rough)


@lru_cache(maxsize=2048)
def _solved(betting: Betting, ranges: bytes, rake: Rake, rough: bool) -> SolvedTurn:
    from trainer.poker.preflop.solving.turns import solve_turn

    weights = np.frombuffer(ranges, np.float32).reshape(-1, HANDS).astype(np.float64)
    return solve_turn(betting, list(weights), rake, rough=rough)
