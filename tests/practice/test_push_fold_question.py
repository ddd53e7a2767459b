from random import Random

import pytest

from trainer.core.cards import parse_cards
from trainer.core.errors import TrainerError
from trainer.core.grades import Grade
from trainer.learning.decision import QuestionRef
from trainer.learning.grades import Game
from trainer.poker.push_fold.equilibrium import Blind
from trainer.questions.kinds import question_for
from trainer.questions.poker.push_fold import PushFoldQuestion, lesson_keys


def test_folding_aces_to_a_push_costs_their_share_of_the_pot():
    """Aces have about 85% against a wide range: 0.85 × 20 − 9 = 8."""
    verdict = PushFoldQuestion(parse_cards("AsAh"), Blind.BIG, 10).judge("f")
    assert (verdict.grade, verdict.cost) == (Grade.BLUNDER, pytest.approx(8, abs=0.1))
    assert "needs 45.0% equity" in verdict.explanation


def test_a_hand_on_the_edge_may_go_either_way():
    question = PushFoldQuestion(parse_cards("4s3s"), Blind.SMALL, 10)
    assert {question.judge(answer).grade for answer in ("a", "f")} == {Grade.RIGHT}


@pytest.mark.parametrize("lesson", lesson_keys())
def test_the_drill_deals_hands_that_have_one_right_answer(lesson):
    question = PushFoldQuestion.deal(Random(1), lesson)
    misses = [question.judge(choice.answer).grade.is_miss for choice in question.form.choices]
    assert question.lesson.key == lesson and sorted(misses) == [False, True]


@pytest.mark.parametrize("text", ["AsAh SB", "AsAs SB 10", "AsAh CO 10", "AsAh SB 40"])
def test_damaged_text_is_refused(text):
    with pytest.raises(TrainerError):
        question_for(QuestionRef(Game.POKER, "push-fold", text), 1.5)
