"""Reads one hand's prices, and the facts behind them, from the solve of its street."""

import numpy as np

from trainer.poker.evaluation.heads_up.line import Place
from trainer.poker.evaluation.heads_up.street import FOLD, PASSIVE, Choice, Work
from trainer.poker.evaluation.kinds import Opposition
from trainer.poker.evaluation.plays import offered_plays, tolerance
from trainer.poker.evaluation.result import (
    Basis,
    Evaluation,
    Facts,
    OpponentRange,
    PricedPlay,
    Response,
)
from trainer.poker.game.action_text import play_text
from trainer.poker.game.hand_record import Move, Street
from trainer.poker.game.turn import Play, Turn
from trainer.poker.ranges.hand_range import Range, combo_index
from trainer.poker.solver.spot import Side

TOLERANCES = {Street.FLOP: 0.06, Street.TURN: 0.05, Street.RIVER: 0.04}
"""Shares of the pot after a call."""


class HandPricing:
    def __init__(self, turn: Turn, place: Place, work: Work) -> None:
        self._turn, self._place, self._work = turn, place, work
        self._cards, self._side = cards, side = place.street.cards, place.choice.side
        self._hand = int(np.searchsorted(cards.combos[side], combo_index(turn.cards)))
        self._opposing = cards.by_combo(side.other, place.choice.ranges[side.other])
        self._opposition = Opposition(turn.cards, turn.state.board, self._opposing)
        self._equities = cards.by_combo(side.other, (1 + cards.edge_of(side)[self._hand]) / 2)

    def evaluation(self, played: Play | None) -> Evaluation:
        turn = self._turn
        (rival,) = turn.state.rivals(turn.player)
        steps, held = tuple(self._place.steps[self._side.other]), self._opposing
        return Evaluation(
            tuple(self._priced(play) for play in offered_plays(turn, played)),
            tolerance(turn, TOLERANCES[turn.state.street]),
            Basis.EQUILIBRIUM,
            self._facts(),
            (OpponentRange(rival, Range(held / held.max()), steps),),
        )

    def _priced(self, play: Play) -> PricedPlay:
        turn, (street, choice, _) = self._turn, self._place
        name, values = play_text(turn, play), choice.values[:, self._hand]
        key = FOLD if play.move is Move.FOLD else min(play.to, street.chips.stack)
        if key in choice.plays:
            index, reply = choice.plays.index(key), choice.replies.get(key)
            value, frequency = values[index], choice.strategy[index, self._hand]
            share = choice.frequency(key)
        else:
            # At an equilibrium, no play is worth more than the best of those that it makes.
            branch = street.branch(choice, key, self._work)
            value, reply = min(branch.values[self._hand], values.max()), branch.reply
            frequency = share = 0
        if key == street.chips.stack and play != turn.all_in:
            frequency = share = 0  # it is the same as all-in, which has them
        ev = 0.0 if key == FOLD else (value + choice.bets[self._side]) / turn.state.big_blind
        response = self._response(reply) if reply and key > PASSIVE else None
        return PricedPlay(play, name, float(ev), float(frequency), response, float(share))

    def _response(self, reply: Choice) -> Response:
        folds, raises = reply.strategy[0], reply.strategy[2:].sum(axis=0)
        spread = (self._cards.by_combo(reply.side, chances) for chances in (folds, raises))
        return self._opposition.response(next(spread), next(spread), self._equities)

    def _facts(self) -> Facts:
        turn, side, ranges = self._turn, self._side, self._place.choice.ranges
        equities = self._cards.equities(side, ranges[side.other])
        return Facts(
            pot=turn.state.pot_for(turn.player) / turn.state.big_blind,
            to_call=turn.to_call / turn.state.big_blind,
            equity=float(self._opposition.shares @ self._equities),
            ahead=self._opposition.ahead,
            standing=float(np.average(equities < equities[self._hand], weights=ranges[side])),
            in_position=side is Side.IP,
            opposing_kinds=self._opposition.kinds(),
        )
