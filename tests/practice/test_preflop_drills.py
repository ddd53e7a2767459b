from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from trainer.core.errors import MalformedInputError
from trainer.learning.decision import QuestionRef
from trainer.learning.grades import Game
from trainer.poker.game.situations import situation_of
from trainer.practice.drills.catalogue import DRILLS
from trainer.practice.drills.preflop import drill_of
from trainer.questions.kinds import lesson_title, question_for

STORED = QuestionRef(Game.POKER, "open", "AsKd CO", "seats=6", "baseline-chart")


@pytest.mark.parametrize("key", ["open", "limpers", "facing-an-open", "re-raises"])
def test_each_lesson_deals_its_own_line_and_a_hand_that_can_be_got_wrong(key):
    rng, syllabus, right = Random(1), DRILLS[key].syllabus(None), Counter()
    for lesson, weight in syllabus.weights.items():
        question = syllabus.ask(lesson, rng)
        assert question.lesson.key == lesson and drill_of(situation_of(question.turn)) == key
        answers = [choice.answer for choice in question.form.choices]
        missed = {answer for answer in answers if question.judge(answer).grade.is_miss}
        assert missed and question.right_answer not in missed
        right.update({answer[0]: weight for answer in answers if answer not in missed})
    assert right["f"] < 0.6 * sum(syllabus.weights.values())


def test_a_stored_open_is_priced_and_keeps_its_ids():
    question = question_for(STORED, 1.5)
    assert (question.ref, question.lesson.key) == (STORED, "open/6/CO/open")
    assert lesson_title("open", question.lesson) == "Hands to open in the cutoff, 6 seats"
    assert question.judge("open").cost == 0 and question.judge("fold").cost > 0.5
    varied = question.variation(Random(1))
    assert varied.ref != STORED and varied.lesson == question.lesson


@pytest.mark.parametrize("text", ["", "AsKd BB", "AsKd"])
def test_a_damaged_position_is_refused_in_words(text):
    with pytest.raises(MalformedInputError):
        question_for(replace(STORED, situation=text), 1)
