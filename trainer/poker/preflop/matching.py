"""Finds the charted turn that is like a real one, or rounds the real one for solving."""

from collections.abc import Sequence
from functools import lru_cache
from math import log
from typing import NamedTuple

from trainer.poker.game.rake import NO_RAKE, ONLINE_RAKE, Rake
from trainer.poker.preflop.betting import SMALL_BLIND, Betting, PreflopMove
from trainer.poker.preflop.charts import (
    DEPTHS,
    FEES,
    HEADS_UP,
    MOST_PLAYERS,
    ChartGame,
    Fees,
    chart_point,
)
from trainer.poker.preflop.replay import PreflopStep
from trainer.poker.preflop.solved_turn import SolvedTurn

_NEAR_OPEN, _NEAR_RAISE, _NEAR_STACK = 1.7, 1.45, 1.3
"""A real amount is like a charted one within these ratios. A re-raise goes by its multiple."""
_NEAR_ANTES = 0.4  # the share by which they may differ
_DEEP = 40
_SAME = 1.03
_SIZE_STEP, _STACK_STEP = 1.18, 1.35


class ChartMatch(NamedTuple):
    turn: SolvedTurn
    is_exact: bool


def match_chart(steps: Sequence[PreflopStep], now: Betting, rake: Rake) -> ChartMatch | None:
    start = steps[0].before if steps else now
    skipped = next((i for i, s in enumerate(steps) if s.choice is not PreflopMove.FOLD), len(steps))
    count, fees, stack = len(start.bets), _charted_fees(rake, start.dead), _even_stack(now)
    players = HEADS_UP if count == 2 else count - skipped
    if fees is None or not stack or players > MOST_PLAYERS or not _has_usual_blinds(start):
        return None
    game = ChartGame(_nearest_depth(stack), fees, players)
    is_very_deep = stack > DEPTHS[-1] and now.raises < 3
    if _ratio(stack, game.depth) > _NEAR_STACK and not is_very_deep:
        return None
    if not (found := _follow(game, steps[skipped:], now)):
        return None
    turn, furthest = found
    if turn.betting.player != now.player - (0 if now.player < 2 else skipped):
        return None
    # Larger bets into the same stacks play like the usual bets into shorter ones.
    scaled = stack * turn.betting.level / now.level
    if _ratio(scaled, game.depth) > _NEAR_STACK:
        if min(stack, scaled) < _DEEP and turn.betting.level < game.depth:
            return None
        like = _follow(game._replace(depth=_nearest_depth(scaled)), steps[skipped:], now)
        turn = like[0] if like else turn
    is_usual = fees == (rake, start.dead) and SMALL_BLIND in start.bets
    return ChartMatch(turn, is_usual and max(furthest, _ratio(stack, game.depth)) < _SAME)


def _follow(
    game: ChartGame, steps: Sequence[PreflopStep], now: Betting
) -> tuple[SolvedTurn, float] | None:
    """The turn that these steps reach, and the ratio of the size that is least like its own."""
    line: tuple[PreflopMove, ...] = ()
    point, furthest, scale = chart_point(game, line), 1.0, 1.0
    for before, choice, to in steps:
        if choice is PreflopMove.RAISE and to >= min(before.effective_stack, now.effective_stack):
            choice = PreflopMove.ALL_IN
        line += (choice,)
        if not (point := chart_point(game, line)):
            return None
        if choice in (PreflopMove.RAISE, PreflopMove.ALL_IN):
            earlier, scale = scale, to / point.betting.level
            is_re_raise = before.raises and choice is PreflopMove.RAISE
            furthest = max(furthest, _ratio(scale, 1))
            if furthest > _NEAR_OPEN or (is_re_raise and _ratio(scale, earlier) > _NEAR_RAISE):
                return None
            if choice is PreflopMove.ALL_IN and _ratio(scale, 1) > _NEAR_STACK:
                return None
    if not point or not point.turn or bool(now.to_call) != bool(point.betting.to_call):
        return None
    return point.turn, furthest


@lru_cache(maxsize=1024)
def _nearest_depth(stack: float) -> int:
    return min(DEPTHS, key=lambda depth: _ratio(depth, stack))


def _ratio(one: float, other: float) -> float:
    return max(one / other, other / one)


def _has_usual_blinds(start: Betting) -> bool:
    count = len(start.bets)
    small, big = start.bets[::-1] if count == 2 else start.bets[:2]
    is_plain = not any(start.bets[2:]) and len(start.waiting) == count
    return is_plain and big == 1 and 0.3 <= small <= 0.6 and start.player == min(2, count - 1)


@lru_cache(maxsize=256)
def _charted_fees(rake: Rake, antes: float) -> Fees | None:
    """A rake goes by what it takes from an ordinary pot and from a large one."""
    weight = (rake.of(8) + rake.of(40) / 5) / (ONLINE_RAKE.of(8) + ONLINE_RAKE.of(40) / 5)
    like = NO_RAKE if weight < 0.4 else ONLINE_RAKE if weight < 1.5 else None
    near = (fees for fees in FEES.values() if abs(fees.antes - antes) <= _NEAR_ANTES * fees.antes)
    return next((fees for fees in near if fees.rake == like), None)


def _even_stack(now: Betting) -> float | None:
    """One stack that can stand for everyone's, if there is one."""
    player, stacks = now.player, now.stacks
    own, rivals = stacks[player], [p for p in now.players if p != player]
    entered = [min(stacks[p], own) for p in rivals if now.entered >> p & 1]
    behind = [min(stacks[p], own) for p in rivals if not now.entered >> p & 1]
    if not entered:
        return max(behind)
    if now.raises and stacks[now.raiser] > 2 * own and own < 30:
        return None  # the raiser's range is that of a deep stack
    shortest, longest = min(entered), max(entered + behind)
    is_deep = shortest >= 30 and now.level <= 0.25 * shortest
    return max(entered) if is_deep or longest <= _NEAR_STACK * shortest else None


def rounded_size(amount: float) -> float:
    if amount <= 2:
        return round(amount, 1)
    return round(2.5 * _SIZE_STEP ** round(log(amount / 2.5, _SIZE_STEP)), 1)


def rounded(now: Betting) -> Betting:
    """Without those who have folded, and with round amounts, so that like turns share a solve."""
    players, level = now.players, rounded_size(now.level)
    most = max(min(now.effective_stack, max(DEPTHS[-1], 10 * now.level)), now.level)
    waiting = [now.stacks[p] for p in now.waiting if not now.entered >> p & 1 and p != now.player]

    def stack_of(player: int) -> float:
        stack = now.stacks[player]
        if stack <= now.level:
            return max(rounded_size(stack), 0.1)
        if player != now.player and player in now.waiting and not now.entered >> player & 1:
            stack = max(waiting)
        is_deep = stack > 6 * now.level
        stack = most if stack > (0.6 if is_deep else 1) * most else stack
        if is_deep:
            return float(round(100 * _STACK_STEP ** round(log(stack / 100, _STACK_STEP))))
        return max(rounded_size(stack), level)

    def mask(among: int) -> int:
        return sum((among >> player & 1) << place for place, player in enumerate(players))

    dead = now.pot - sum(now.bets[player] for player in players)
    return Betting(
        tuple(map(stack_of, players)),
        tuple(rounded_size(now.bets[player]) for player in players),
        round(4 * dead) / 4 if dead < 2.5 else rounded_size(dead),
        tuple(players.index(player) for player in now.waiting),
        mask(now.live),
        level,
        mask(now.entered),
        mask(now.aggressors),
        now.raises,
        players.index(now.raiser) if now.raiser in players else -1,
        now.callers,
    )
