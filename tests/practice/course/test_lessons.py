import re
from random import Random

import pytest

from trainer.blackjack.counting.library import chart_for
from trainer.blackjack.game.rules import Rules, Surrender
from trainer.blackjack.strategy.chart_rules import chart_rules
from trainer.poker.opponents.opponent_types import default_thresholds
from trainer.practice.course.outline import (
    goal_named,
    goals,
    lesson_for,
    lesson_named,
    measured_by,
)
from trainer.practice.course.questions import LessonQuestions
from trainer.practice.course.sheet import lesson_sheet
from trainer.practice.drills.catalogue import DRILLS
from trainer.practice.drills.drill import Setup
from trainer.questions.blackjack.basics import BlackjackBasicQuestion
from trainer.questions.kinds import question_for
from trainer.questions.poker.basics import HoldemBasicQuestion

SETUP = Setup(Rules(surrender=Surrender.LATE), 10, default_thresholds(6))
LESSONS = [lesson for goal in goals() for lesson in goal.lessons]
# These are everyday words too, or the name of the game.
PLAIN_WORDS = {"hand", "turn", "call", "open", "out", "check", "bet", "split", "edge", "gap"}


def marked(lesson):
    is_slow = ":" in "".join(lesson.deals) or lesson.id == "the-ramp"
    return pytest.param(lesson, id=lesson.id, marks=[pytest.mark.slow] * is_slow)


@pytest.mark.parametrize("lesson", [*map(marked, LESSONS)])
def test_a_lesson_has_its_figures_and_asks_only_what_it_teaches(lesson):
    sheet = lesson_sheet(lesson, SETUP)
    words = [*sheet.paragraphs, *sheet.points, *sheet.reminders, *(s.caption for s in sheet.slides)]
    assert sheet.slides and sheet.points and not re.search("[{}]", "".join(words))
    questions = LessonQuestions(SETUP, {}, Random(1))
    for _ in range(0 if lesson.is_exam else 6):
        question = questions.ask(lesson)
        assert not question.judge(question.right_answer).grade.is_miss
        taught_by = measured_by(question.lesson.key)
        assert taught_by is lesson or (not lesson.covers and taught_by.goal == lesson.goal)
        assert question_for(question.ref, question.stake).right_answer == question.right_answer


@pytest.mark.parametrize("name", ["counting", "small-stakes"])
def test_no_term_is_used_before_the_lesson_that_explains_it(name):
    path, read, early = [*goal_named(name).groundwork, *goal_named(name).lessons], "", []
    known = set(PLAIN_WORDS)
    for lesson in path:
        terms = {term.lower() for term in re.findall(r"\*(.+?)\*", " ".join(lesson.text))}
        early += [
            (t, lesson.id) for t in terms - known if re.search(rf"\b{re.escape(t)}s?\b", read)
        ]
        known |= terms
        captions = [slide["caption"] for slide in lesson.slides]
        read += " ".join(["", lesson.title, *lesson.text, lesson.point, *captions]).lower()
    assert early == []


def test_the_chart_is_taught_whole_and_its_most_valuable_rules_first():
    worths = {rule.id: rule.worth for rule in chart_rules(chart_for(SETUP.rules))}
    lessons = [lesson for lesson in goal_named("basic-strategy").lessons if lesson.rules]
    assert sorted(rule for lesson in lessons for rule in lesson.rules) == sorted(worths)
    after_the_easy_ones = [sum(worths[rule] for rule in lesson.rules) for lesson in lessons[1:]]
    assert after_the_easy_ones == sorted(after_the_easy_ones, reverse=True)


def test_each_drill_is_under_one_goal():
    listed = [key for goal in goals() for level in goal.drills for key in level]
    assert sorted(listed) == sorted(DRILLS)


@pytest.mark.parametrize(
    "key", ["everything", "dealer-check", "outs-and-odds", "equity", "push-fold"]
)
def test_a_miss_in_a_drill_has_a_lesson_to_lead_to(key):
    assert all(map(lesson_for, DRILLS[key].syllabus(SETUP).weights))


@pytest.mark.parametrize(
    ("key", "name"),
    [
        ("hard-16-v-10:hit", "stiff-hands"),
        ("hard-16-v-10:surrender", "surrender"),
        ("index:hard-16-v-10:stand", "standing-indices"),
        ("holdem-play/preflop/open/BB:BTN/call", "big-blind"),
        ("holdem-play/preflop/open/BTN:CO/fold", "facing-a-raise"),
    ],
)
def test_the_most_exact_lesson_explains_a_miss(key, name):
    assert lesson_for(key) is lesson_named(name)


@pytest.mark.parametrize(
    ("kind", "topic", "dealt", "right"),
    [
        (BlackjackBasicQuestion, "total", "Kh7c4d", "21"),
        (BlackjackBasicQuestion, "soft", "AhAc9d", "soft"),
        (BlackjackBasicQuestion, "soft", "Ah6c9d", "hard"),
        (BlackjackBasicQuestion, "winner", "Kh5c9d Qs6h", "dealer"),
        (BlackjackBasicQuestion, "winner", "Kh3c Qs6h8d", "you"),
        (BlackjackBasicQuestion, "winner", "Kh8c As7h", "push"),
        (HoldemBasicQuestion, "big-hands", "Ah5c4d3s2h", "4"),
        (HoldemBasicQuestion, "ranking", "AhJh8h6h2h 4s4d4cKcKd", "b"),
        (HoldemBasicQuestion, "order", "preflop BB CO SB", "CO"),
        (HoldemBasicQuestion, "order", "flop BB UTG SB", "UTG"),
        (HoldemBasicQuestion, "statistics", "vpip 200 20 30", "25"),
        (HoldemBasicQuestion, "combos", "QQ AKs AKo", "22"),
        (HoldemBasicQuestion, "bluff", "12 12", "50.0"),
        (HoldemBasicQuestion, "bluffer", "12 12 25", "fold"),
        (HoldemBasicQuestion, "rake", "200", "3"),
    ],
)
def test_the_beginners_questions_have_the_answers_worked_out_by_hand(kind, topic, dealt, right):
    assert kind(topic, dealt).right_answer == right


@pytest.mark.parametrize(("hits", "right"), [(True, "draw"), (False, "stop")])
def test_the_dealers_soft_17_follows_the_table(hits, right):
    rules = Rules(hit_soft_17=hits).strategy_key
    assert BlackjackBasicQuestion("dealer", "Ah2c4d", rules).right_answer == right
