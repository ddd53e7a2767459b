"""How the table meets each bet or raise, for the reason behind its price."""

from collections.abc import Iterator

import numpy as np

from trainer.poker.evaluation.kinds import Opposition
from trainer.poker.evaluation.model.expectimax import Expectimax
from trainer.poker.evaluation.model.outlook import pooled
from trainer.poker.evaluation.model.round_tree import RoundTree
from trainer.poker.evaluation.result import Response
from trainer.poker.game.hand_record import Move
from trainer.poker.game.turn import Turn
from trainer.poker.hands.evaluator import Floats


def response(search: Expectimax, turn: Turn, bet: int) -> Response:
    """`bet` is the node that the play leads to."""
    tree, folds, calls, equity = search.tree, 0.0, 0.0, 0.0
    for leaf in _unraised_ends(tree, bet):
        chance = float(search.likelihood[leaf])
        if tree.live[leaf] == 1 << turn.player:
            folds += chance
        else:
            calls, equity = calls + chance, equity + chance * search.equity(leaf)
    raises, equity_called = max(1 - folds - calls, 0.0), equity / calls if calls > 1e-6 else None
    if not turn.state.board:
        return Response(folds, raises, equity_called)
    pool = pooled(search.ranges)
    folding = _folding(search, bet) / pool.clip(1e-300)
    nothing = np.zeros_like(pool)
    kinds = Opposition(turn.cards, turn.state.board, pool).response(folding, nothing, nothing)
    return Response(folds, raises, equity_called, kinds.worse_calls, kinds.better_folds)


def _unraised_ends(tree: RoundTree, node: int) -> Iterator[int]:
    if not (children := tree.children(node)):
        yield node
    for child in children:
        if not tree.plays[child].to:
            yield from _unraised_ends(tree, child)


def _folding(search: Expectimax, node: int) -> Floats:
    """The pooled hands that fold, each player's as they would if those before them had."""
    tree, folding = search.tree, np.zeros_like(search.chances(node))
    while (children := tree.children(node)) and tree.plays[children[0]].move is Move.FOLD:
        weights = search.ranges[int(tree.shape[node, 0])]
        node = children[0]
        folding += weights / weights.sum() * search.chances(node)
    return folding
