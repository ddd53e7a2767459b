"""Reads one hand's decision out of a solve."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

import numpy as np

from trainer.analysis.solver.options import IN_THE_MIX, MOSTLY, RARE, steps_to
from trainer.analysis.solver.range_at import RangeAt
from trainer.analysis.solver.scenario import SolverScenario
from trainer.core.cards import Card, cards_text
from trainer.poker.evaluation.fixed.heads_up_start import BIG_BLIND, heads_up_start
from trainer.poker.evaluation.fixed.stored_prices import PricedHand
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.evaluation.result import Basis
from trainer.poker.game.betting import turn_at
from trainer.poker.game.hand_record import Action, Move
from trainer.poker.game.table_state import TableState
from trainer.poker.game.turn import Play, Turn
from trainer.poker.hands.evaluator import Floats
from trainer.poker.ranges.hand_groups import group_of, groups_on
from trainer.poker.ranges.hand_range import COMBO_MASKS, COMBOS, cell_of
from trainer.poker.solver.tree import ActionKind, TreeAction
from trainer.questions.poker.solved_play import KIND, SolvedDecision

if TYPE_CHECKING:
    from trainer.poker.solver.node import Node

_VARIATIONS = 5
_HEADS_UP_STREETS = 0.05  # a rough, model-labelled share of hands, for each street and role
_SLACK, _SLACK_OFF_THE_PATH = 0.01, 0.06  # of the pot


def price(case: SolverScenario, node: "Node", combo: int, rng: Random) -> SolvedDecision:
    """A line that the solution hardly plays has had little training, so it is an estimate."""
    assert node.player is not None
    turn = turn_at(state_at(case, node), int(node.player), COMBOS[combo])
    plays = [_play(case, turn, action) for action in node.actions]
    hands, group = RangeAt(case, node, node.player), group_of(COMBOS[combo], node.board)
    replies = [_reply(node, action) for action in node.actions]
    opposing = node.reach(node.player.other)

    def priced(combo: int) -> PricedHand:
        met = opposing * (COMBO_MASKS & COMBO_MASKS[combo] == 0)
        met = met / (met.sum() or 1)
        return PricedHand(
            cards_text(COMBOS[combo]),
            tuple(hands.strategy[:, combo].round(3).tolist()),
            tuple((hands.action_evs[:, combo] / case.big_blind).round(4).tolist()),
            round(float(hands.equities[combo]), 3),
            tuple(round(float(met @ folds), 3) for folds, _, _ in replies),
            tuple(round(float(met @ raises), 3) for _, raises, _ in replies),
            tuple(None if each is None else round(float(each[combo]), 3) for *_, each in replies),
        )

    held, members = priced(combo), groups_on(node.board)[group]
    plan = _plan(plays, held)
    alike = {
        cell_of(COMBOS[other]): hand
        for other in hands.held(members)
        if _plan(plays, hand := priced(other)) == plan
    }
    alike.pop(cell_of(COMBOS[combo]), None)
    is_on_path, role = node.likelihood >= RARE, "facing" if node.to_call else "free"
    return SolvedDecision(
        point=DecisionPoint(turn).text,
        plays=plays,
        range_shares=node.frequencies.round(3).tolist(),
        hands=[held, *rng.sample(list(alike.values()), min(len(alike), _VARIATIONS))],
        slack=_SLACK if is_on_path else _SLACK_OFF_THE_PATH,
        basis=Basis.EQUILIBRIUM if is_on_path else Basis.MODEL,
        lesson=f"{KIND}/{node.street.name.lower()}/{role}/{group.key}/{plan}",
        frequency=_HEADS_UP_STREETS * max(round(hands.share(members), 4), 0.01),
        seat=case.names[node.player],
        rival=case.names[node.player.other],
        introduction=case.before,
    )


def state_at(case: SolverScenario, node: "Node") -> TableState:
    """The table at that node, in big blinds whatever the spot's own unit."""
    spot = case.spot
    state = heads_up_start(spot.board, spot.pot / case.big_blind, spot.stack / case.big_blind)
    for before, step in steps_to(node):
        if isinstance(step, Card):
            state = state.on_next_street([*state.board, step])
        else:
            assert before.player is not None
            turn = turn_at(state, int(before.player))
            play = _play(case, turn, step)
            state = state.after(Action(state.street, turn.player, play.move, turn.price_of(play)))
    return state


def _play(case: SolverScenario, turn: Turn, action: TreeAction) -> Play:
    if not action.is_aggressive:
        return Play(Move.FOLD if action.kind is ActionKind.FOLD else turn.passive)
    to = round(action.amount / case.big_blind * BIG_BLIND)
    return Play(turn.aggressive, turn.most_raise if action.kind is ActionKind.ALL_IN else to)


def _plan(plays: Sequence[Play], hand: PricedHand) -> str:
    """What the hand mostly does, whatever the size, or else `mix`."""
    move = plays[int(np.argmax(hand.mix))].move
    share = sum(part for part, play in zip(hand.mix, plays, strict=True) if play.move is move)
    return move if share >= MOSTLY else "mix"


def _reply(node: "Node", action: TreeAction) -> tuple[Floats, Floats, Floats | None]:
    """How often each of their hands folds to a bet and raises it, and our equities when called."""
    if not action.is_aggressive or node.player is None:
        return np.zeros(len(COMBOS)), np.zeros(len(COMBOS)), None
    facing = node.after(action)
    called, is_called = (
        facing.after(TreeAction(ActionKind.CALL)),
        facing.frequencies[1] >= IN_THE_MIX,
    )
    raises = facing.strategy[2:].sum(axis=0)
    return facing.strategy[0], raises, called.equities(node.player) if is_called else None
