"""What an opponent may hold, from their observed figures and each action they have taken."""

from typing import NamedTuple

import numpy as np

from trainer.poker.bots.policy import chances
from trainer.poker.bots.styles import Style
from trainer.poker.game.hand_record import Money, Street
from trainer.poker.game.table_state import TableState, history
from trainer.poker.hands.evaluator import Floats
from trainer.poker.ranges.hand_range import COMBOS

_SURPRISE = 0.04  # how often a player is taken to act with a hand that the model would not


class Narrowing(NamedTuple):
    street: Street
    move: str
    share: float  # of all starting hands, after this action


def estimate_range(state: TableState, player: int, style: Style) -> tuple[Floats, list[Narrowing]]:
    """Method: Bayes' rule. Each action multiplies a hand's weight by its chance of that action."""
    weights, steps = np.ones(len(COMBOS)), []
    for before, action in history(state):
        if action.player != player or not action.move.is_decision:
            continue
        to = before.bets[player] + action.amount
        odds = chances(before, player, style, to if action.move.is_aggressive else _usual(before))
        likelihood = odds.of(action.move, can_raise=_could_raise(before, player))
        usual = float(weights @ likelihood / weights.sum())
        weights = weights * ((1 - _SURPRISE) * likelihood + _SURPRISE * max(usual, 0.001))
        steps.append(Narrowing(action.street, action.move, float(weights.mean())))
    return weights, steps


def _could_raise(state: TableState, player: int) -> bool:
    owed = state.bet_to_match(player)
    return state.stacks[player] > state.to_call(player) and any(
        state.stacks[other] + state.bets[other] > owed for other in state.rivals(player)
    )


def _usual(state: TableState) -> Money:
    return 3 * max(state.bets) or state.pot * 2 // 3
