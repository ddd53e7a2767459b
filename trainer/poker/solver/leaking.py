"""Writes an opponent type into a strategy.

Method: from the root down, at each of the opponent's decisions, line up the hands that take one
action by their strength, and move a share of them from one end to another action. Each counts by
its reach under the play already changed. Level hands move together.
"""

from collections.abc import Callable

import numpy as np

from trainer.poker.evaluator import Floats
from trainer.poker.solver.boards import Board
from trainer.poker.solver.game import Game
from trainer.poker.solver.hands import board_strengths
from trainer.poker.solver.leaks import Leak
from trainer.poker.solver.shapes import FOLLOW, Singles, Table, chances, zeros
from trainer.poker.solver.spot import Player
from trainer.poker.solver.tree import Kind, Point
from trainer.poker.solver.walker import Start, Walk

_GIVEN_UP = {
    Leak.CALLS_TOO_MUCH: Kind.FOLD,
    Leak.FOLDS_TOO_MUCH: Kind.CALL,
    Leak.BLUFFS_TOO_MUCH: Kind.CHECK,
}
_STRAY = 1e-12
"""Added to a hand's reach, so that the habit holds where the range has run out too."""


def apply_leak(
    game: Game,
    weights: Singles,
    player: Player,
    leak: Leak,
    share: float,
    check: Callable[[], None],
) -> None:
    direction = -1 if leak is Leak.CALLS_TOO_MUCH else 1
    queues = [_Queue(direction * _strengths(game, player, boards)) for boards in game.boards]
    unblocked = [np.array([game.unblocked(player, b) for b in boards]) for boards in game.boards]

    waiting: list[tuple[Point, int, Floats]] = [(game.tree.root, 0, game.weights[player][None])]
    while waiting:
        point, street, reach = waiting.pop()
        if point.is_deal:
            dealt = reach.repeat([len(board.children) for board in game.boards[street]], axis=0)
            waiting.append((point.children[0], street + 1, dealt * unblocked[street + 1]))
        elif point.player is not player:
            waiting += [(child, street, reach) for child in point.children]
        else:
            check()
            strategy = chances(game.read(weights, point))
            kinds = [action.kind for action in point.actions]
            if _GIVEN_UP[leak] in kinds and len(kinds) > 1:
                source = kinds.index(_GIVEN_UP[leak])
                held = (reach + _STRAY) * unblocked[street] * strategy[:, source]
                moved = strategy[:, source] * queues[street].front(held, share)
                if leak is Leak.BLUFFS_TOO_MUCH:
                    strategy[:, 1:] += moved[:, None] * _bet_mix(strategy, reach)[..., None]
                else:
                    strategy[:, 1 - source] += moved  # fold is first, and call second
                strategy[:, source] -= moved
                game.write(weights, point, strategy)
            waiting += [
                (child, street, reach * strategy[:, index])
                for index, child in enumerate(point.children)
                if child.children
            ]


def _bet_mix(strategy: Table, reach: Floats) -> Floats:
    """By board: how the range divides its bets. One that hardly bets takes the smallest size."""
    used = np.einsum("bah,bh->ba", strategy[:, 1:], reach)
    used[:, 0] += 1e-3 * reach.sum(axis=1) + _STRAY
    mix: Floats = used / used.sum(axis=1, keepdims=True)
    return mix


class _Queue:
    """On each board, the hands in order of a key."""

    def __init__(self, keys: Floats) -> None:
        boards, hands = keys.shape
        order = np.argsort(keys, axis=1)
        rises = np.diff(np.take_along_axis(keys, order, axis=1), axis=1, prepend=-np.inf) > 0
        self._levels = np.empty_like(order)
        np.put_along_axis(self._levels, order, rises.cumsum(axis=1) - 1, axis=1)
        self._levels += hands * np.arange(boards)[:, None]

    def front(self, amounts: Floats, share: float) -> Floats:
        """How much of each hand lies within the first `share` of these amounts."""
        levels = np.bincount(self._levels.ravel(), amounts.ravel(), amounts.size)
        levels = levels.reshape(amounts.shape)
        through = levels.cumsum(axis=1)
        room = share * through[:, -1:] - (through - levels)
        within: Floats = (room / np.maximum(levels, 1e-200)).clip(0, 1).take(self._levels)
        return within


def _strengths(game: Game, player: Player, boards: list[Board]) -> Floats:
    """By board and hand. Before the river it is equity against the other's starting range."""
    if not boards[0].children:
        return board_strengths(game.combos[player], boards).astype(np.float64)
    quiet, street = game.check_down, game.street_of(boards[0])
    (opening,), weights = quiet.tree.streets()[street], zeros(quiet.size)
    strengths = np.zeros((len(boards), len(game.combos[player])))
    for board in boards:
        opposing = game.weights[player.other] * game.unblocked(player.other, board)
        if opposing.any():
            walk = Walk(quiet, player, FOLLOW, weights, start=Start(opening, board, opposing))
            won = walk.finish().values() / np.maximum(game.met(player, opposing), _STRAY)
            strengths[board.place] = won.round(5)[game.orbits(player, board)]
    return strengths
