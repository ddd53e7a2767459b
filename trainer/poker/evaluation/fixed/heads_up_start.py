"""A table for a spot that is given by its board and its money, with no earlier betting."""

from collections.abc import Sequence
from dataclasses import replace

from trainer.core.cards import Card
from trainer.poker.game.table_state import TableState

BIG_BLIND = 100


def heads_up_start(board: Sequence[Card], pot: float, stack: float) -> TableState:
    """The amounts are in big blinds. Player 1 acts last after the flop."""
    state = TableState.before_posting([round(stack * BIG_BLIND)] * 2, BIG_BLIND)
    while len(state.board) < len(board):
        state = state.on_next_street(board)
    return replace(state, dead=round(pot * BIG_BLIND))
