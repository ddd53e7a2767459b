"""Reads one hand's prices, and the facts behind them, from the solve of its street."""

import numpy as np

from trainer.poker.evaluation.heads_up.line import LinePlace
from trainer.poker.evaluation.heads_up.street import FOLD, PASSIVE, SolvedStreet, StreetChoice, Work
from trainer.poker.evaluation.kinds import Opposition
from trainer.poker.evaluation.plays import offered_plays
from trainer.poker.evaluation.result import (
    Basis,
    Evaluation,
    Facts,
    OpponentRange,
    PricedPlay,
    Response,
)
from trainer.poker.game.action_text import play_text
from trainer.poker.game.hand_record import Money, Move, Street
from trainer.poker.game.turn import Play, Turn
from trainer.poker.hands.evaluator import Floats
from trainer.poker.ranges.hand_range import Range, combo_index

_TOLERANCES = {Street.FLOP: 0.05, Street.TURN: 0.05, Street.RIVER: 0.04}
_STAKES = 1.3, 2.0
"""The least and the most that count as being at stake, in pots after a call."""
_HUGE, _MISJUDGED = 2.5, 0.3
"""A bet of more than that many pots, and the share of its calls that are in doubt."""


def tolerance(street: SolvedStreet, choice: StreetChoice, best: Money) -> float:
    """In chips: a share of the pot that the best play builds. The size played never widens it."""
    chips, faced = street.chips, max(choice.bets)
    least, most = (pots * (chips.pot + 2 * faced) for pots in _STAKES)
    stake = min(max(chips.pot + 2 * best, least), most, chips.pot + 2 * chips.stack)
    return _TOLERANCES[street.cards.spot.street] * stake


class HandPricing:
    def __init__(self, turn: Turn, place: LinePlace, work: Work) -> None:
        self._turn, self._place, self._work = turn, place, work
        self._cards, self._side = cards, side = place.street.cards, place.choice.side
        self._hand = int(np.searchsorted(cards.combos[side], combo_index(turn.cards)))
        self._opposing = cards.by_combo(side.other, place.choice.ranges[side.other])
        self._opposition = Opposition(turn.cards, turn.state.board, self._opposing)
        self._equities = cards.by_combo(side.other, (1 + cards.edge_of(side)[self._hand]) / 2)

    def evaluation(self, played: Play | None) -> Evaluation:
        turn, (street, choice, _) = self._turn, self._place
        best = choice.plays[choice.values[:, self._hand].argmax()]
        (rival,) = turn.state.rivals(turn.player)
        steps, held = tuple(self._place.steps[self._side.other]), self._opposing
        return Evaluation(
            tuple(self._priced(play) for play in offered_plays(turn, played)),
            tolerance(street, choice, best) / turn.state.big_blind,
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
            branch = street.branch(choice, key, self._work)
            reply = branch.reply
            value = branch.values[self._hand] - self._doubt(key, reply)
            value = _bounded(value, key, choice, values)
            frequency = share = 0
        if key == street.chips.stack and play != turn.all_in:
            frequency = share = 0  # it is the same as all-in, which has them
        ev = 0.0 if key == FOLD else (value + choice.bets[self._side]) / turn.state.big_blind
        response = self._response(reply) if reply and key > PASSIVE else None
        return PricedPlay(play, name, float(ev), float(frequency), response, float(share))

    def _doubt(self, size: Money, reply: StreetChoice) -> float:
        """A huge bet breaks even only if they go on with exactly the right few hands. Nobody does,
        so the calls that pay it count for less, and those that beat it count for more."""
        start, bets = self._place.street.chips.pot, self._place.choice.bets
        excess = 1 - _HUGE * (start + 2 * max(bets)) / (size - max(bets))
        going_on = self._cards.by_combo(reply.side, 1 - reply.strategy[0])
        gains = self._equities * (start + 2 * size) - size - (start + max(bets))
        return (
            _MISJUDGED * max(excess, 0) * float(self._opposition.shares @ (going_on * abs(gains)))
        )

    def _response(self, reply: StreetChoice) -> Response:
        folds, raises = reply.strategy[0], reply.strategy[2:].sum(axis=0)
        spread = (self._cards.by_combo(reply.side, chances) for chances in (folds, raises))
        return self._opposition.response(next(spread), next(spread), self._equities)

    def _facts(self) -> Facts:
        turn = self._turn
        return Facts(
            pot=turn.state.pot_for(turn.player) / turn.state.big_blind,
            to_call=turn.to_call / turn.state.big_blind,
            equity=float(self._opposition.shares @ self._equities),
            ahead=self._opposition.ahead,
        )


def _bounded(value: float, size: Money, choice: StreetChoice, values: Floats) -> float:
    """A size that was solved on its own, made to fit those that were solved together.

    At an equilibrium no play beats the best of those that it makes. And a size between two others
    has many sound replies, so it is not charged for meeting one that happens to hurt this hand.
    """
    sizes = np.array(choice.plays)
    is_bet = sizes > PASSIVE
    if is_bet.any():
        value = max(value, np.interp(size, sizes[is_bet], values[is_bet], -np.inf, -np.inf))
    return float(min(value, values.max()))
