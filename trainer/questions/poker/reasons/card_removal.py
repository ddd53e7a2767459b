"""What the opposing range holds once the player's own cards are taken out of it."""

import numpy as np

from trainer.core.formatting import percent
from trainer.core.words import _
from trainer.poker.evaluation.kinds import Opposition, lead_over, unblocked
from trainer.poker.game.hand_record import Move
from trainer.poker.ranges.hand_range import CELLS, Cell, cell_of
from trainer.questions.poker.reasons.figures import ReasonFigures, kinds_text

_TELLING = 0.1  # the gap between the shares of strong and weak hands that are blocked
_ENOUGH = 0.15  # of the range, on each side


def beaten_kinds(figures: ReasonFigures) -> str:
    """The commonest kinds of hand that the player is ahead of now."""
    if figures.opposing is None or figures.ahead is None or figures.ahead > 1 - _ENOUGH:
        return ""
    cards, board = figures.turn.cards, figures.state.board
    opposition = Opposition(cards, board, figures.opposing.weights)
    beaten = opposition.kinds(np.where(lead_over(cards, board) > 0, 1.0, 0.0))
    return kinds_text(beaten, figures.own_kind)


def blocker_words(figures: ReasonFigures, move: Move) -> str:
    """On the river, and only where the player's cards clearly speak for that move."""
    if figures.opposing is None or figures.is_multiway or not figures.is_river:
        return ""
    cards, board = figures.turn.cards, figures.state.board
    weights, lead = figures.opposing.weights * unblocked(board), lead_over(cards, board)
    sides = weights * (lead < 0), weights * (lead > 0)
    if min(side.sum() for side in sides) < _ENOUGH * weights.sum():
        return ""
    better, worse = (1 - side @ unblocked(cards) / side.sum() for side in sides)
    if move is Move.FOLD and worse - better >= _TELLING:
        template = _(
            "Your own cards count against you: they rule out {worse} of the hands that you "
            "beat, and {better} of those that beat you."
        )
    elif move is not Move.FOLD and better - worse >= _TELLING:
        template = _(
            "Your own cards help: they rule out {better} of the hands that beat you, and "
            "{worse} of those that you beat (blockers)."
        )
    else:
        return ""
    return template.format(better=percent(better), worse=percent(worse))


def dominated_share(figures: ReasonFigures) -> float:
    """Before the flop: of the opposing range, the higher pairs and the better kickers."""
    if figures.opposing is None:
        return 0.0
    weights, own = figures.opposing.without(figures.turn.cards).weights, cell_of(figures.turn.cards)
    combos = [combo for cell in CELLS if _dominates(cell, own) for combo in cell.combos]
    return float(weights[combos].sum() / weights.sum())


def _dominates(other: Cell, own: Cell) -> bool:
    if other.high == other.low:
        return other.high > own.high or other.high == own.high != own.low
    if own.high == own.low:
        return False
    same_top = other.high == own.high and other.low > own.low
    return same_top or (other.low in (own.high, own.low) and other.high > own.high)
