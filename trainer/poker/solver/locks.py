"""A lock fixes a player's strategy at one node."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from trainer.core.errors import IllegalActionError, ImpossibleInputError
from trainer.poker.evaluator import Floats
from trainer.poker.ranges import COMBOS
from trainer.poker.solver.boards import RENAMED_COMBOS
from trainer.poker.solver.node import Node
from trainer.poker.solver.shapes import Singles, chances
from trainer.poker.solver.tree import Step

_SCALINGS = 5000


@dataclass(frozen=True, eq=False)
class Lock:
    line: tuple[Step, ...]
    strategy: Floats
    """By action and combination. A combination with nothing but zeros keeps its mix."""


def lock_frequencies(node: Node, frequencies: Sequence[float]) -> Lock:
    """The range takes each action this often. The hands that lose least by it change first.

    Method: give every action a small chance that shrinks with what it costs the hand, then scale
    actions and hands in turn until both add up (iterative proportional fitting).
    """
    if node.player is None:
        raise IllegalActionError("Nobody acts here, so there is nothing to lock.")
    wanted = np.array(frequencies, np.float64)
    if wanted.shape != (len(node.actions),) or not (wanted >= 0).all() or not wanted.sum() > 0:
        raise ImpossibleInputError("Give each action a share of 0 or more, and not all of them 0.")
    wanted /= wanted.sum()
    live = node.live(node.player)
    if not live.any():
        raise ImpossibleInputError("The two ranges cannot both be dealt on this board.")
    evs, shares = node.action_evs()[:, live], node.shares(node.player)[live]
    cost = (evs.max(axis=0) - evs) / node.pot
    mix = node.strategy[:, live] + 1e-3 / (1 + 50 * cost) ** 4
    for _ in range(_SCALINGS):
        mix /= mix.sum(axis=0)
        played = mix @ shares
        if np.abs(played - wanted).max() < 1e-6 and not played[wanted == 0].any():
            break
        mix *= (wanted / np.maximum(played, 1e-100))[:, None]
    strategy = np.zeros((len(wanted), len(COMBOS)))
    strategy[:, live] = mix / mix.sum(axis=0)
    return Lock(node.line, strategy)


def apply_lock(node: Node, weights: Singles, strategy: Floats) -> None:
    """Hands that the suits make alike must play alike, so they get the mean of those given."""
    assert node.player is not None
    given = np.asarray(strategy, np.float64)
    if given.shape != (len(node.actions), len(COMBOS)):
        raise ImpossibleInputError("A lock needs a chance for each action and each combination.")
    if not (np.isfinite(given) & (given >= 0)).all():
        raise ImpossibleInputError("The chances in a lock must be 0 or more.")
    stored = np.empty_like(given)
    stored[:, RENAMED_COMBOS[node.suits]] = given / np.maximum(given.sum(axis=0), 1e-100)
    game, board = node.game, node.stored_board
    alike = np.sum([stored[:, RENAMED_COMBOS[suits]] for suits in board.symmetries], axis=0)
    locked = alike[:, game.combos[node.player][game.orbits(node.player, board)]]
    here = slice(board.place, board.place + 1)
    mix = np.where(locked.any(axis=0), chances(locked), game.read(weights, node.point, here))
    game.write(weights, node.point, mix, here)
