from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tests.practice.doubles import InstantRunner
from trainer.analysis.solver.ready_spots import ready_case
from trainer.core.cards import parse_cards
from trainer.core.errors import MalformedInputError
from trainer.core.grades import Grade
from trainer.learning.decision import QuestionRef
from trainer.learning.grades import Game
from trainer.poker.ranges.hand_range import COMBOS, combo_index
from trainer.poker.solver.spot import Side
from trainer.practice.activities import DrillMistake
from trainer.practice.progress import progress_report
from trainer.practice.review.queue import Mistakes
from trainer.practice.solver.dealing import deal, played_on, shown
from trainer.practice.solver.pricing import price
from trainer.practice.solver.training import SolverTraining
from trainer.questions.kinds import question_for
from trainer.questions.poker.solved_play import SolvedQuestion
from trainer.store.review_items import Selection


def ask(controller, cards):
    combo = combo_index(parse_cards(cards))
    return SolvedQuestion(price(controller.case, controller.node, combo, Random(1)))


def test_a_play_outside_the_mix_costs_its_ev_and_any_inside_is_right(bluffing):
    missed = ask(bluffing, "AsAh").judge("x")
    assert (missed.grade, missed.best) == (Grade.BLUNDER, "a")
    assert missed.cost == pytest.approx(10, abs=0.05)
    for answer in ("x", "a"):
        verdict = ask(bluffing, "QsQh").judge(answer)
        assert (verdict.grade, verdict.cost) == (Grade.RIGHT, 0)


def test_the_error_of_an_unsettled_solve_is_not_charged_to_the_player(bluffing):
    solved = ask(bluffing, "AsAh").solved
    unsettled = solved._replace(hands=[solved.hands[0]._replace(mix=(0.09, 0.91))])
    settled, rough = (SolvedQuestion(each).evaluation for each in (solved, unsettled))
    assert rough.tolerance - settled.tolerance == pytest.approx(0.09 * 10, abs=0.02)


def test_damaged_text_is_refused(bluffing):
    solved = ask(bluffing, "AsAh").solved
    for damaged in (solved.text[:90], "[]", solved._replace(plays=solved.plays[:1]).text):
        with pytest.raises(MalformedInputError):
            question_for(QuestionRef(Game.POKER, "solver", damaged), 20)


def test_hands_are_dealt_as_often_as_the_solution_brings_them(bluffing):
    rng = Random(2)
    hands = [deal(bluffing.solve.root, Side.IP, rng) for _ in range(400)]
    bettors = Counter(COMBOS[hand.combos[Side.OOP]][0].rank for hand in hands)
    assert bettors[12] / 400 == pytest.approx(1 / 3, abs=0.07)


def test_every_question_reads_back_varies_within_its_lesson_and_hides_their_cards(turn):
    rng, asked = Random(3), 0
    for number in range(16):
        hand = deal(turn.solve.root, Side(number % 2), rng)
        while question := (hand := shown(turn.case, hand, rng)).question:
            again, asked = question_for(question.ref, question.stake), asked + 1
            assert again.evaluation == question.evaluation and hand.scene.opponent == ()
            assert not again.judge(question.right_answer).grade.is_miss
            varied = again.variation(rng)
            assert varied.lesson == question.lesson
            assert len({*varied.scene.hand, *varied.scene.board}) == 2 + len(hand.node.board)
            hand = played_on(
                replace(hand, node=hand.node.after(rng.choice(hand.node.actions))), rng
            )
        assert len({*hand.scene.hand, *hand.scene.opponent} - {*hand.scene.board}) == 4
    assert asked > 16


def test_a_miss_goes_to_review_and_its_leak_is_drilled_in_variations(bluffing, profile):
    training = SolverTraining(bluffing, profile)
    training.seat = Side.OOP
    training.follow_controller()
    while len(training.session.misses) < 3:
        training.answer("x")
        training.answer("a")  # a second answer is not heard
        assert training.feedback.played_label == "Check"
        training.advance()
        assert training.hand.scene.facts[0][1] == "20 bb"
        training.advance()
    (item,) = Mistakes(profile).items(Selection())
    assert Mistakes(profile).explain(item)().verdict.cost == pytest.approx(10, abs=0.05)
    assert progress_report(profile).leaks[0].activity == DrillMistake(item.lesson.key)
    quiz = Mistakes(profile).drill(InstantRunner(), item.lesson.key)
    quiz.start()
    while quiz.question:
        quiz.answer("a")
        quiz.advance()
    assert (quiz.session.score.right, Mistakes(profile).items(Selection())) == (6, [item])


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
