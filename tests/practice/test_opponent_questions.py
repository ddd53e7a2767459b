from random import Random

import pytest

from trainer.learning.decision import QuestionRef
from trainer.learning.grades import Game
from trainer.poker.opponents.opponent_types import default_thresholds
from trainer.questions.poker.opponents import HudLine, TypeQuestion

SIX = default_thresholds(6)


def test_a_question_stored_with_eight_thresholds_keeps_its_answer_and_its_text():
    ref = QuestionRef(Game.POKER, "opponent", "24/14/900", "18.0,27.0,6.0,8.0,30.0,50.0,40.0,30.0")
    question = TypeQuestion.from_ref(ref, 1.0)
    assert (question.ref, question.right_answer) == (ref, "tight-passive")
    assert "and a gap above 6." in question.judge("nit").explanation


def test_a_new_question_explains_the_type_by_the_share_raised():
    question = TypeQuestion(HudLine(24, 17, 900), SIX)
    explanation = question.judge("nit").explanation
    assert "71% of the hands they play" in explanation and "at least 55%" in explanation
    assert TypeQuestion.from_ref(question.ref, 1.0).right_answer == "tight-aggressive"


@pytest.mark.parametrize("lesson", TypeQuestion.lesson_keys(SIX))
def test_every_type_is_dealt_and_defined(lesson):
    question = TypeQuestion.deal(Random(1), lesson, SIX)
    assert question.lesson.key == lesson
    assert question.right_answer.label.lower() in question.judge("nit").explanation
