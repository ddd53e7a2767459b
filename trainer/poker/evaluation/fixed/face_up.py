"""A call or a fold against an all-in, with the opponent's hand known, so that the EV is exact."""

from typing import NamedTuple

from trainer.core.cards import Card
from trainer.poker.audit.spot import Spot
from trainer.poker.equity.showdown import hand_equity
from trainer.poker.evaluation.fixed.heads_up_start import BIG_BLIND, heads_up_start
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.evaluation.result import Basis, Evaluation, Facts, PricedPlay
from trainer.poker.game.betting import turn_at
from trainer.poker.game.hand_record import Action, Move
from trainer.poker.game.turn import Play, Turn

_TOLERANCE = 0.01  # of the pot


class FaceUp(NamedTuple):
    against: tuple[Card, ...]

    def price(self, turn: Turn) -> Evaluation:
        state = turn.state
        pot, call = (chips / state.big_blind for chips in (state.pot, turn.to_call))
        equity = hand_equity([turn.cards, self.against], state.board).shares[0]
        ev = equity * (pot + call) - call
        options = (
            PricedPlay(Play(Move.FOLD), "f", 0.0, float(ev <= 0)),
            PricedPlay(Play(Move.CALL), "c", ev, float(ev > 0)),
        )
        return Evaluation(options, _TOLERANCE * pot, Basis.EQUILIBRIUM, Facts(pot, call, equity))


def face_up_point(spot: Spot) -> DecisionPoint:
    assert spot.against is not None
    state = heads_up_start(spot.board, spot.pot - spot.call, spot.call)
    state = state.after(Action(state.street, 0, Move.BET, round(spot.call * BIG_BLIND)))
    return DecisionPoint(turn_at(state, 1, spot.hand), source=FaceUp(spot.against))
