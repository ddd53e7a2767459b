"""Prices that were read out of a solve, so that a decision can be asked again without it."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.poker.evaluation.result import Basis, Evaluation, Facts, PricedPlay, Response
from trainer.poker.game.action_text import play_text
from trainer.poker.game.hand_record import Money, Move
from trainer.poker.game.turn import Play, Turn


class PricedHand(NamedTuple):
    """Each sequence has one figure for each play."""

    cards: str
    mix: Sequence[float]
    evs: Sequence[float]  # in big blinds, from here on
    equity: float
    folds: Sequence[float]  # how often they fold to each bet, given these cards
    raises: Sequence[float]
    when_called: Sequence[float | None]  # the equity after each bet that is ever called


class StoredPrices(NamedTuple):
    plays: Sequence[tuple[Move, Money]]
    range_shares: Sequence[float]
    hand: PricedHand
    slack: float  # the tolerance, as a share of the pot
    basis: Basis

    def price(self, turn: Turn) -> Evaluation:
        """What the solve's own mix gives up is added to the tolerance, so it is never charged."""
        hand, big_blind = self.hand, turn.state.big_blind
        responses = map(Response, hand.folds, hand.raises, hand.when_called)
        options = tuple(
            PricedPlay(
                play,
                play_text(turn, play),
                ev,
                mix,
                met if play.move.is_aggressive else None,
                share,
            )
            for play, ev, mix, met, share in zip(
                (Play(Move(move), to) for move, to in self.plays),
                hand.evs,
                hand.mix,
                responses,
                self.range_shares,
                strict=True,
            )
        )
        facts = Facts(turn.state.pot / big_blind, turn.to_call / big_blind, hand.equity)
        mixed = sum(each.frequency * each.ev for each in options) / sum(hand.mix)
        tolerance = self.slack * facts.pot + max(hand.evs) - mixed
        return Evaluation(options, tolerance, self.basis, facts)
