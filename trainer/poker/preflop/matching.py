"""Finds the charted turn that is like a real one, or rounds the real one for solving."""

from collections.abc import Sequence
from math import log
from typing import NamedTuple

from trainer.poker.game.rake import NO_RAKE, ONLINE_RAKE, Rake
from trainer.poker.preflop.betting import SMALL_BLIND, Betting, Choice
from trainer.poker.preflop.charts import DEPTHS, HEADS_UP, MOST_PLAYERS, ChartGame, chart_point
from trainer.poker.preflop.replay import PreflopStep
from trainer.poker.preflop.solved_turn import SolvedTurn

_NEAR_OPEN, _NEAR_RAISE, _NEAR_STACK = 1.42, 1.33, 1.3
"""A real amount is like a charted one within these ratios."""
_SAME = 1.03
_SIZE_STEP, _STACK_STEP = 1.18, 1.35


class ChartMatch(NamedTuple):
    turn: SolvedTurn
    is_exact: bool


def match_chart(steps: Sequence[PreflopStep], now: Betting, rake: Rake) -> ChartMatch | None:
    start = steps[0].before if steps else now
    skipped = next((i for i, s in enumerate(steps) if s.choice is not Choice.FOLD), len(steps))
    count, charted_rake, stack = len(start.bets), _charted_rake(rake), _even_stack(now)
    players = HEADS_UP if count == 2 else count - skipped
    if charted_rake is None or not stack or players > MOST_PLAYERS or not _has_usual_blinds(start):
        return None
    game = ChartGame(min(DEPTHS, key=lambda depth: abs(log(depth / stack))), charted_rake, players)
    is_very_deep = stack > DEPTHS[-1] and now.raises < 3
    if _ratio(stack, game.depth) > _NEAR_STACK and not is_very_deep:
        return None
    line: tuple[Choice, ...] = ()
    point, furthest = chart_point(game, line), _ratio(stack, game.depth)
    for before, choice, to in steps[skipped:]:
        if choice is Choice.RAISE and to >= min(before.effective_stack, now.effective_stack):
            choice = Choice.ALL_IN
        line += (choice,)
        if not (point := chart_point(game, line)):
            return None
        if choice in (Choice.RAISE, Choice.ALL_IN):
            furthest = max(furthest, off := _ratio(to, point.betting.level))
            if off > (_NEAR_RAISE if before.raises else _NEAR_OPEN):
                return None
    if not point or not point.turn:
        return None
    moved = 0 if now.player < 2 else skipped
    if point.betting.player != now.player - moved or bool(now.to_call) != bool(
        point.betting.to_call
    ):
        return None
    is_usual = rake == charted_rake and SMALL_BLIND in start.bets
    return ChartMatch(point.turn, is_usual and furthest < _SAME)


def _ratio(one: float, other: float) -> float:
    return max(one / other, other / one)


def _has_usual_blinds(start: Betting) -> bool:
    count = len(start.bets)
    small, big = start.bets[::-1] if count == 2 else start.bets[:2]
    is_plain = not start.dead and not any(start.bets[2:]) and len(start.waiting) == count
    return is_plain and big == 1 and 0.3 <= small <= 0.6 and start.player == min(2, count - 1)


def _charted_rake(rake: Rake) -> Rake | None:
    """By what it takes from an ordinary pot and from a large one."""
    weight = (rake.of(8) + rake.of(40) / 5) / (ONLINE_RAKE.of(8) + ONLINE_RAKE.of(40) / 5)
    return NO_RAKE if weight < 0.4 else ONLINE_RAKE if weight < 1.5 else None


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
    is_deep = shortest >= 30 and now.level <= 0.15 * shortest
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
