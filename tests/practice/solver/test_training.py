import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from trainer.analysis.solver.ready_spots import ready_case
from trainer.core.cards import parse_cards
from trainer.core.errors import MalformedInputError, TooNewDataError
from trainer.core.grades import Grade
from trainer.learning.decision import QuestionRef
from trainer.learning.grades import Game
from trainer.poker.ranges.hand_range import COMBOS, combo_index
from trainer.poker.solver.spot import Side
from trainer.practice.activities import TrainWithSolver
from trainer.practice.progress import leak_activity, progress_report
from trainer.practice.review.queue import Mistakes
from trainer.practice.solver.dealing import deal, played_on, shown
from trainer.practice.solver.pricing import price
from trainer.practice.solver.training import SolverTraining
from trainer.questions.kinds import question_for
from trainer.questions.poker.solved_play import SolvedQuestion
from trainer.store.review_items import Selection

# As the first release wrote it. It must be read for ever.
STORED = (
    '{"version":1,"board":"Ts7d4h3c2s","story":"","facts":[["Pot","20 bb"]],"pot":20,"call":0,'
    '"is_last":false,"is_all_in":false,"plays":['
    '{"verb":"check","label":"Check","key":"C","share":0.55},'
    '{"verb":"bet","label":"All-in 20","key":"A","share":0.45}],'
    '"hands":[{"cards":"AsAh","mix":[0,1],"evs":[20,30],"equity":1,"folds":[0,0.5],'
    '"raises":[0,0],"when_called":[null,1]}],"group":["overpair","overpairs"],"group_share":1,'
    '"exploitability":0.02,"is_on_path":true,"remark":""}'
)


def stored(text=STORED):
    return question_for(QuestionRef(Game.POKER, "solver", text), 20)


def ask(controller, cards):
    combo = combo_index(parse_cards(cards))
    return SolvedQuestion(
        price(controller.case, controller.node, combo, controller.exploitability, Random(1))
    )


def test_a_play_outside_the_mix_costs_its_ev_and_any_inside_is_right(bluffing):
    missed = ask(bluffing, "AsAh").judge("Check")
    assert (missed.grade, missed.best) == (Grade.BLUNDER, "All-in 20")
    assert missed.cost == pytest.approx(10, abs=0.05)
    assert "they fold 50%, and you have 100% when called: it is for value" in missed.explanation
    for answer in ("Check", "All-in 20"):
        verdict = ask(bluffing, "QsQh").judge(answer)
        assert (verdict.grade, verdict.cost, verdict.best) == (Grade.RIGHT, 0, answer)
        assert "bluff" in verdict.explanation


def test_what_the_solve_has_not_settled_is_not_graded():
    priced = stored().priced
    unsettled = replace(priced, hands=(replace(priced.hands[0], mix=(0.5, 0.5)),))
    for each in (unsettled, replace(priced, is_on_path=False)):
        verdict = SolvedQuestion(each).judge("Check")
        assert (verdict.grade, verdict.cost) == (Grade.NOT_GRADED, 0)


def test_stored_text_is_read_and_damaged_or_newer_text_is_refused():
    assert stored().judge("Check").cost == 10
    assert stored().lesson.key == "solver/river/free/overpair/bet"
    for damaged in (STORED[:90], "[]", STORED.replace("[20,30]", "[20]")):
        with pytest.raises(MalformedInputError):
            stored(damaged)
    with pytest.raises(TooNewDataError):
        stored(json.dumps({"version": 2}))


def test_hands_are_dealt_as_often_as_the_solution_brings_them(bluffing):
    rng = Random(2)
    hands = [deal(bluffing.solve.root, Side.IP, rng) for _ in range(400)]
    bettors = Counter(COMBOS[hand.combos[Side.OOP]][0].rank for hand in hands)
    assert bettors[12] / 400 == pytest.approx(1 / 3, abs=0.07)


def test_every_question_reads_back_varies_within_its_lesson_and_hides_their_cards(turn):
    rng, asked = Random(3), 0
    for number in range(16):
        hand = deal(turn.solve.root, Side(number % 2), rng)
        while question := (hand := shown(turn.case, hand, 0.2, rng)).question:
            again, asked = question_for(question.ref, question.stake), asked + 1
            assert again.priced == question.priced and hand.scene.opponent == ()
            assert not again.judge(question.right_answer).grade.is_miss
            varied = again.variation(rng)
            assert varied.lesson == question.lesson
            assert len({*varied.scene.hand, *varied.scene.board}) == 2 + len(hand.node.board)
            hand = played_on(
                replace(hand, node=hand.node.after(rng.choice(hand.node.actions))), rng
            )
        assert len({*hand.scene.hand, *hand.scene.opponent} - {*hand.scene.board}) == 4
    assert asked > 16


def test_a_miss_goes_to_review_and_its_leak_leads_back_to_training(bluffing, profile):
    training = SolverTraining(bluffing, profile)
    training.seat = Side.OOP
    training.follow_controller()
    while len(training.session.misses) < 3:
        training.answer("Check")
        training.answer("All-in 20")  # a second answer is not heard
        assert training.feedback.played_label == "Check"
        training.advance()
        assert training.hand.scene.facts[0][1] == "20 bb"
        training.advance()
    (item,) = Mistakes(profile).items(Selection())
    assert Mistakes(profile).explain(item)().verdict.cost == pytest.approx(10, abs=0.05)
    assert leak_activity(progress_report(profile).leaks[0]) == TrainWithSolver()


def test_it_refuses_a_rough_solve_and_a_seat_with_nothing_to_decide(controller, profile):
    training = SolverTraining(controller, profile)
    controller.start(replace(ready_case("button-river"), max_iterations=3))
    training.follow_controller()
    assert training.hand is None and "Continue the solve" in training.refusal
    controller.start(ready_case("bluffing"))
    controller.line, training.from_study, training.seat = (
        (controller.node.actions[1],),
        True,
        Side.OOP,
    )
    training.follow_controller()
    assert training.hand is None and "no decision" in training.problem
    training.seat = None
    training.deal()
    assert training.hand.hero is Side.IP
