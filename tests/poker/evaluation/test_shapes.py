from dataclasses import replace

import pytest

from trainer.core.cards import parse_cards
from trainer.core.errors import MalformedInputError
from trainer.core.grades import Grade
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.evaluation.result import Basis, Evaluation, Facts, PricedPlay
from trainer.poker.game.action_text import parse_turn
from trainer.poker.game.betting import turn_at
from trainer.poker.game.hand_record import Action, Move, Street
from trainer.poker.game.rake import ONLINE_RAKE
from trainer.poker.game.table_state import TableState
from trainer.poker.game.turn import Play
from trainer.poker.opponents.statistics import Counts

HAND = parse_cards("AhKh")


def test_the_stored_text_keeps_its_meaning():
    text = "1 AhKh 1 100 2000*2 0 1p50,0p100,1r150,0c100/Ks7h2d,0x 0.05,3 c"
    text += " 0:12,11,10,9,8,7,6,5,4,3,2,1"
    counts = Counts(
        hands=12, opportunities=11, played=10, raised=9, three_bet_chances=8, three_bets=7,
        flops=6, showdowns=5, bets=4, calls=3, checks=2, folds=1,
    )  # fmt: skip
    turn = parse_turn("r2 c / Ks7h2d x", HAND, [20, 20])
    point = DecisionPoint(turn, ONLINE_RAKE, counts=(counts, Counts(hands=5)))
    assert (point.text, DecisionPoint.parse(text)) == (text, point)


def test_antes_straddles_and_dead_money_parse_back():
    state = replace(TableState.before_posting(range(400, 410), 10), dead=7)
    posts = [(p, Move.ANTE, 1) for p in range(10)] + [(9, Move.DEAD, 5)]
    for post in [*posts, (0, Move.BLIND, 5), (1, Move.BLIND, 10), (2, Move.BLIND, 20)]:
        state = state.after(Action(Street.PREFLOP, *post))
    point = DecisionPoint(turn_at(state, 3, HAND), is_tournament=True)
    assert DecisionPoint.parse(point.text) == point
    assert (point.turn.to_call, point.turn.least_raise) == (20, 40)


@pytest.mark.parametrize(
    "text", ["", "2 AhKh 1 100 2000*2 0 1p50 0,0 c", "1 AhKh 5 9 9*2 0 1q 0,0 c"]
)
def test_other_text_is_refused(text):
    with pytest.raises(MalformedInputError):
        DecisionPoint.parse(text)


@pytest.mark.parametrize(
    ("ev", "frequency", "cost", "grade"),
    [
        (9.6, 0, 0, Grade.RIGHT),
        (9.0, 0.3, 0, Grade.RIGHT),
        (9.0, 0, 1, Grade.INACCURACY),
        (8.0, 0, 2, Grade.MISTAKE),
        (6.0, 0, 4, Grade.BLUNDER),
    ],
)
def test_a_play_is_graded_by_its_share_of_the_pot(ev, frequency, cost, grade):
    call, shove = Play(Move.CALL), Play(Move.RAISE, 5000)
    options = PricedPlay(call, "c", 10, 1 - frequency), PricedPlay(shove, "a", ev, frequency)
    evaluation = Evaluation(options, 0.5, Basis.EQUILIBRIUM, Facts(pot=15, to_call=5))
    assert (evaluation.best.id, evaluation.cost(shove), evaluation.grade("a")) == ("c", cost, grade)
