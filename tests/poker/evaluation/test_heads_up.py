import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from trainer.core.cards import parse_cards
from trainer.core.grades import Grade
from trainer.poker.equity.calculator import range_equity
from trainer.poker.evaluation.evaluate import evaluate, street_ranges
from trainer.poker.evaluation.heads_up.line import solved_streets
from trainer.poker.evaluation.heads_up.memory import Once
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.evaluation.result import Basis, HandKind
from trainer.poker.game.action_text import parse_play, parse_turn
from trainer.poker.game.hand_record import Move, Street
from trainer.poker.game.rake import NO_RAKE, ONLINE_RAKE
from trainer.poker.ranges.hand_range import Range

FLOP = "f f f r2.5 f c / Ks7h2d"
RIVER = f"{FLOP} x r1.8 c / 3c x x / 9s"
FOUR_BET = "r2.2 r7.5 f f f f r30 c / Qs7s2s"


def point(hand, actions, rake=NO_RAKE, stacks=(100,) * 6):
    return DecisionPoint(parse_turn(actions, parse_cards(hand), stacks), rake)


def priced(hand, actions, play=None, **table):
    asked = point(hand, actions, **table)
    return evaluate(asked, play and parse_play(asked.turn, play))


@pytest.mark.parametrize(
    ("hand", "actions", "play"),
    [
        ("KhKd", f"{FLOP} x r1.8 a", "f"),
        ("6c5c", f"{FLOP} x r1.8 a", "c"),
        ("QcJc", f"{FLOP} x", "a"),
        ("KhKd", f"{RIVER} r6", "f"),
        ("KhKd", f"{RIVER} x", "x"),
        ("6c5c", f"{RIVER} r6", "c"),
        ("QcQd", f"{RIVER} x", "r60"),
        ("6c5c", f"{RIVER} x", "a"),
    ],
)
def test_a_plain_error_is_a_blunder(hand, actions, play):
    assert priced(hand, actions, play).grade(play) is Grade.BLUNDER


@pytest.mark.parametrize(("rake", "taken"), [(NO_RAKE, 0), (ONLINE_RAKE, 3)])
def test_calling_all_in_is_worth_the_equity_against_the_range_shown(rake, taken):
    asked = point("AsKd", f"{FOUR_BET} a", rake, stacks=(100, 80, 100, 100, 100, 100))
    evaluation = evaluate(asked)
    hands = [Range.of_hand(asked.turn.cards), evaluation.ranges[0].hands]
    equity = range_equity(hands, asked.turn.state.board, rng=np.random.default_rng(0)).shares[0]
    assert [option.id for option in evaluation.options] == ["f", "c"]
    assert evaluation.facts.equity == pytest.approx(equity, abs=1e-3)
    assert evaluation.option("c").ev == pytest.approx(equity * (161.5 - taken) - 50, abs=0.05)


def test_the_size_played_is_one_more_option_and_leaves_the_others_alone():
    offered, played = priced("AhKh", f"{FLOP} x"), priced("AhKh", f"{FLOP} x", "r2.7")
    assert [option.id for option in played.options] == ["x", "r1.8", "r2.7", "r4.1", "a"]
    assert tuple(option for option in played.options if option.id != "r2.7") == offered.options
    assert (played.best, played.grade("r2.7")) == (offered.best, Grade.RIGHT)
    folds = [option.response.folds for option in played.options[1:]]
    assert folds[0] < folds[2] < folds[3]
    assert sum(option.frequency for option in played.options) == pytest.approx(1)


def test_a_hand_that_cannot_be_here_is_priced_by_its_strength():
    evaluation = priced("7c2c", "r2.2 r7.5 f f f f r30 c / 7s7d2s x r15 a")
    assert (evaluation.best.id, evaluation.facts.ahead) == ("c", 0)
    assert evaluation.best.ev > 0.8 * evaluation.facts.pot - 0.2 * evaluation.facts.to_call


def test_the_range_narrows_with_each_action_and_the_facts_fit_the_hand():
    evaluation = priced("AhKh", f"{RIVER} x")
    steps = evaluation.ranges[0].steps
    assert [step.move for step in steps] == [Move.CALL, Move.CHECK, Move.CALL, *[Move.CHECK] * 2]
    assert [step.share for step in steps] == sorted((step.share for step in steps), reverse=True)
    assert steps[-1].street is Street.RIVER
    facts, response = evaluation.facts, evaluation.best.response
    assert (facts.pot, evaluation.basis) == (9.1, Basis.EQUILIBRIUM)
    assert facts.ahead == pytest.approx(1 - facts.equity, abs=0.02)
    assert HandKind.TOP_PAIR in [part.kind for part in response.worse_calls]
    assert set(street_ranges(point("AhKh", f"{RIVER} x"))) == {1, 5}


def test_the_answer_is_the_same_after_a_cancelled_solve_and_on_any_threads():
    asked, calls = point("AsKd", FOUR_BET), []
    alone = evaluate(asked, threads=1)
    solved_streets.clear()

    def cancel(share):
        calls.append(share)
        if len(calls) == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        evaluate(asked, progress=cancel)
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(lambda n: evaluate(asked, threads=n), (2, 3))) == [alone, alone]


def test_a_result_is_made_once_and_only_the_latest_are_kept():
    once, made, waiting = Once(2), [], threading.Event()

    def get(key):
        def make():
            made.append(key)
            assert waiting.wait(10)
            return key

        return once.get(key, make, lambda _: waiting.set())

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(get, "aa")) == ["a", "a"]
    assert [get(key) for key in "bacab"] == list("bacab")
    assert made == list("abcb")
