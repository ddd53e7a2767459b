"""The heads-up game in which the small blind may only go all-in or fold."""

from collections.abc import Sequence

from trainer.core.cards import Card
from trainer.poker.evaluation.fixed.heads_up_start import BIG_BLIND, heads_up_start
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.evaluation.result import Basis, Evaluation, Facts, PricedPlay
from trainer.poker.game.betting import after_play, turn_at, with_blinds
from trainer.poker.game.hand_record import Move
from trainer.poker.game.turn import Play, Turn
from trainer.poker.push_fold.equilibrium import Blind, PushFoldChart, solve_push_fold
from trainer.poker.ranges.hand_range import CELLS, cell_of

_ACCURACY = 1e-5  # quick enough for a question, whose hand is never near the edge
_TOLERANCE = 0.01  # of the pot
_BUTTON = 1


def quick_chart(stack: float, blind: Blind) -> PushFoldChart:
    return solve_push_fold(stack, _ACCURACY).charts[blind]


class PushOrFold:
    def price(self, turn: Turn) -> Evaluation:
        state, pushes = turn.state, turn.player == _BUTTON
        chart = quick_chart(turn.most_raise / BIG_BLIND, Blind.SMALL if pushes else Blind.BIG)
        place = CELLS.index(cell_of(turn.cards))
        plays, gain = float(chart.plays[place]), float(chart.gains[place])
        play, word = (Play(Move.RAISE, turn.most_raise), "a") if pushes else (Play(Move.CALL), "c")
        options = (
            PricedPlay(Play(Move.FOLD), "f", 0.0, 1 - plays, range_share=1 - chart.share),
            PricedPlay(play, word, gain, plays, range_share=chart.share),
        )
        facts = Facts(state.pot / BIG_BLIND, turn.to_call / BIG_BLIND)
        return Evaluation(options, _TOLERANCE * facts.pot, Basis.EQUILIBRIUM, facts)


def push_or_fold_point(hand: Sequence[Card], blind: Blind, stack: float) -> DecisionPoint:
    turn = turn_at(with_blinds(heads_up_start((), 0, stack), BIG_BLIND // 2), _BUTTON, hand)
    if blind is Blind.BIG:
        turn = turn_at(after_play(turn, Play(Move.RAISE, turn.most_raise)), 0, hand)
    return DecisionPoint(turn, source=PushOrFold())
