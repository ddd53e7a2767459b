"""What the drills ask, and how they judge."""

from collections import Counter
from random import Random

import pytest

from tests.blackjack.helpers import random_rules
from trainer.blackjack.game.rules import Rules, Surrender
from trainer.blackjack.strategy.chart import Matrix
from trainer.core.errors import TrainerError
from trainer.core.grades import Grade
from trainer.learning.decision import Lesson
from trainer.learning.grades import Game
from trainer.learning.mastery import Mastery
from trainer.poker.audit.spot import parse_spot
from trainer.poker.opponents.opponent_types import default_thresholds
from trainer.practice.drills import blackjack, poker
from trainer.practice.drills.drill import Drill, Setup
from trainer.practice.drills.supply import DrillSupply
from trainer.questions.kinds import question_for
from trainer.questions.poker.call_or_fold import CallQuestion
from trainer.questions.poker.estimates import EquityQuestion, PotOddsQuestion, RuleQuestion
from trainer.questions.poker.outs import OutsQuestion
from trainer.questions.poker.showdown import ShowdownQuestion
from trainer.questions.question import ChooseOne


def drills_in(module):
    return {name: each for name, each in vars(module).items() if isinstance(each, Drill)}


DRILLS = drills_in(blackjack) | drills_in(poker)


def setup_for(rules=None):
    return Setup(rules or Rules(surrender=Surrender.LATE), 10, default_thresholds(6))


def questions(drill, count, rules=None):
    supply = DrillSupply(drill, setup_for(rules), {}, Random(1))
    return [supply.order()() for _ in range(count)]


@pytest.mark.parametrize("name", DRILLS)
def test_a_question_is_judged_the_same_when_read_back_and_varies_within_its_lesson(name):
    for question in questions(DRILLS[name], 8):
        again = question_for(question.ref, question.stake)
        verdict = question.judge(question.right_answer)
        assert (verdict.grade, verdict.cost) == (Grade.RIGHT, 0)
        assert (again.lesson, again.judge(question.right_answer)) == (question.lesson, verdict)
        assert again.variation(Random(2)).lesson.key == question.lesson.key


@pytest.mark.parametrize("name", DRILLS)
def test_no_one_answer_scores_well(name):
    syllabus, shares = DRILLS[name].syllabus(setup_for()), Counter()
    if DRILLS[name].game is Game.BLACKJACK and name not in ("BLANK_CHART", "DEALER_CHECK"):
        for lesson, weight in syllabus.weights.items():
            shares[lesson.rpartition(":")[2]] += weight
    else:
        asked = questions(DRILLS[name], 60 if name in ("CALL_OR_FOLD", "OPEN", "SHOWDOWN") else 30)
        shares.update(str(question.right_answer) for question in asked)
    assert max(shares.values()) / shares.total() < 0.66


@pytest.mark.parametrize("seed", range(6))
def test_blackjack_drills_ask_the_lesson_they_chose_under_any_rules(seed):
    rng = Random(seed)
    setup = setup_for(random_rules(rng))
    for drill in drills_in(blackjack).values():
        if drill.refusal(setup.rules) or drill is blackjack.DEALER_CHECK:
            continue
        supply = DrillSupply(drill, setup, {}, rng)
        syllabus = drill.syllabus(setup)
        for _ in range(12):
            lesson = supply.next_lesson()
            question = syllabus.ask(lesson, rng)
            assert question.lesson.key == lesson
            assert question.advice.rules == setup.rules
            assert isinstance(question.form, ChooseOne)


def test_each_blackjack_drill_keeps_to_its_subject():
    assert {q.advice.place.matrix for q in questions(blackjack.SOFT, 20)} == {Matrix.SOFT}
    assert all(q.advice.situation.is_pair for q in questions(blackjack.PAIRS, 20))
    assert all(len(q.advice.situation.cards) > 2 for q in questions(blackjack.LONG_HANDS, 20))
    for question in questions(blackjack.CLOSE_CALLS, 20):
        best, second = sorted(question.advice.odds.evs.values(), reverse=True)[:2]
        assert best - second < 0.06
    row = [question.scene.place for question in questions(blackjack.BLANK_CHART, 10)]
    assert [place.column for place in row] == list(range(10))
    assert len({place[:2] for place in row}) == 1


def test_the_choice_leans_toward_misses_and_slow_answers_and_still_covers_everything():
    lessons = list(blackjack.PAIRS.syllabus(setup_for()).weights)
    missed, slow, easy = "pair-8-v-2:split", "pair-9-v-2:split", "pair-9-v-3:split"

    def known(key):
        misses, seconds = 4 * (key == missed), 12 if key == slow else 2
        return Mastery(Game.BLACKJACK, "", Lesson(key, 0), 9, misses, 4, misses, 0, 4 * seconds)

    supply = DrillSupply(blackjack.PAIRS, setup_for(), {k: known(k) for k in lessons}, Random(1))
    asked = Counter(supply.next_lesson() for _ in range(8000))
    assert asked[missed] > asked[slow] > 3 * asked[easy]
    assert set(asked) == set(lessons)


def test_outs_must_be_exactly_those_that_take_the_lead():
    question = OutsQuestion(parse_spot("9s8d on 7c6h2h vs AhKh pot 15 call 5"))
    outs = "5c 5d 5s 8c 8s 9c 9d Tc Td Ts"  # from the reference outs
    assert question.judge(outs).grade is Grade.RIGHT
    verdict = question.judge(outs.replace("5s", "5h"))
    assert verdict.grade.is_miss
    assert "You missed 5♠. You are still behind after 5♥." in verdict.explanation


@pytest.mark.parametrize(("ending", "right", "wrong"), [("", "18", "36"), (" all-in", "36", "18")])
def test_times_four_holds_only_all_in(ending, right, wrong):
    question = RuleQuestion(parse_spot("5h4h on KhTh9c pot 15 call 5" + ending))
    assert question.judge(right).grade is Grade.RIGHT
    assert "does not hold here" in question.judge(wrong).explanation
    assert question.judge(wrong).grade.is_miss


@pytest.mark.parametrize("answer", ["25", "25%", "25,5", "26.9 %", "3:1", "3 to 1", "2,9:1"])
def test_a_chance_is_read_in_every_usual_form(answer):
    assert PotOddsQuestion(parse_spot("5h4h on KhTh9c pot 15 call 5")).judge(answer).cost == 0


@pytest.mark.parametrize("answer", ["", "a quarter", "0.25", "125", "-25", "3:", "0:0", "1:2:3"])
def test_any_other_answer_is_refused(answer):
    with pytest.raises(TrainerError):
        PotOddsQuestion(parse_spot("5h4h on KhTh9c pot 15 call 5")).judge(answer)


def test_equity_and_a_call_are_priced_exactly():
    spot = parse_spot("7s7d on 7h2h9c4h vs AhKh pot 15 call 5 all-in")  # 10 outs of 44
    assert EquityQuestion(spot).right_answer == "22.7%"
    verdict = CallQuestion(spot).judge("c")
    assert verdict.cost == pytest.approx(5 * 34 / 44 - 15 * 10 / 44)
    assert (verdict.best, verdict.grade) == ("f", Grade.INACCURACY)


def test_a_counterfeited_pair_loses_the_showdown():
    verdict = ShowdownQuestion(parse_spot("4s4d on AsAdKhKc3d vs 5h2c pot 10 call 0")).judge(
        "ahead"
    )
    assert (verdict.best, len(verdict.cards)) == ("behind", 5)
