from dataclasses import replace
from random import Random

import pytest

from trainer.core.cards import parse_cards
from trainer.core.errors import MalformedInputError
from trainer.core.grades import Grade
from trainer.questions.kinds import question_for
from trainer.questions.poker.opening import OpeningQuestion, lesson_keys

RIGHT, MISTAKE = Grade.RIGHT, Grade.MISTAKE


@pytest.mark.parametrize(
    ("hand", "seats", "place", "opening", "folding"),
    [
        ("AsKd", 9, "UTG", RIGHT, MISTAKE),
        ("7s2d", 2, "BTN", MISTAKE, RIGHT),
        ("As7d", 6, "UTG", MISTAKE, RIGHT),
        ("As7d", 6, "BTN", RIGHT, MISTAKE),
        ("AsTd", 6, "UTG", RIGHT, RIGHT),
        ("2s2d", 6, "UTG", RIGHT, RIGHT),
    ],
)
def test_grades_follow_the_chart_and_spare_its_edge(hand, seats, place, opening, folding):
    question = OpeningQuestion(parse_cards(hand), seats, place)
    verdicts = question.judge("open"), question.judge("fold")
    assert [verdict.grade for verdict in verdicts] == [opening, folding]
    assert all((verdict.cost > 0) == verdict.grade.is_miss for verdict in verdicts)
    assert "baseline, not a solution" in verdicts[0].note


def test_a_limp_is_a_miss_except_from_the_small_blind():
    hand = parse_cards("Ks9s")
    assert OpeningQuestion(hand, 6, "CO").judge("limp").grade is Grade.INACCURACY
    assert OpeningQuestion(hand, 6, "SB").judge("limp").grade is Grade.NOT_GRADED


def test_every_lesson_deals_its_own_hands_and_always_folding_scores_half():
    rng, folds_right = Random(1), 0
    for key in lesson_keys():
        question = OpeningQuestion.deal(rng, key)
        varied = question_for(question.ref, question.stake).variation(rng)
        assert question.lesson.key == varied.lesson.key == key
        assert varied.ref != question.ref
        folds_right += question.judge("fold").grade is RIGHT
    assert folds_right == len(lesson_keys()) / 2


@pytest.mark.parametrize("text", ["", "AsKd BB", "AsKd"])
def test_a_damaged_position_is_refused_in_words(text):
    position = OpeningQuestion(parse_cards("AsKd"), 6, "CO").ref
    with pytest.raises(MalformedInputError):
        question_for(replace(position, situation=text), 1)
