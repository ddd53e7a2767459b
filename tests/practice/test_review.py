import csv
from datetime import timedelta, timezone
from random import Random

import pytest

from tests.practice.doubles import play_hand
from trainer.blackjack.game.rules import Rules
from trainer.learning.decision import Timing
from trainer.practice.blackjack.settings import RULES
from trainer.practice.review.export import export_csv
from trainer.practice.review.queue import Mistakes, due_text
from trainer.questions.kinds import lesson_title
from trainer.questions.question import judged
from trainer.store.profile import USUAL_BET
from trainer.store.review_items import Order, Selection


@pytest.fixture
def mistakes(profile):
    return Mistakes(profile)


def review_first(profile, mistakes, answer=None):
    item = mistakes.items(Selection(due_only=True))[0]
    question = mistakes.question_maker(item, Random(1))()
    profile.record(
        judged(
            question, answer or question.right_answer, "review", Timing(profile.clock.now(), 2)
        ).decision
    )
    return question


def test_repeats_of_one_mistake_are_one_item(profile, mistakes):
    play_hand(profile, "10 6", "7", "stand")
    play_hand(profile, "9 7", "7", "stand", Rules(penetration=0.5))
    play_hand(profile, "10 6", "8", "hit")
    (item,) = mistakes.items(Selection())
    assert (lesson_title(item.ref.kind, item.lesson), item.misses, item.is_due) == (
        "Hard 16 against a 7",
        2,
        True,
    )


def test_the_queue_is_ordered_by_cost_times_frequency_and_not_by_cost(profile, mistakes):
    play_hand(profile, "A A", "6", "hit")  # dear, and rare
    play_hand(profile, "10 3", "10", "stand")  # cheaper, and common
    assert [item.lesson.key for item in mistakes.items(Selection())] == [
        "hard-13-v-10:hit",
        "pair-A-v-6:split",
    ]
    dearest = mistakes.items(Selection(order=Order.COST))[0]
    assert dearest.lesson.key == "pair-A-v-6:split"
    profile.settings[USUAL_BET] = 100
    assert mistakes.items(Selection(least_money=20))[0].money == pytest.approx(10 * dearest.money)


def test_a_mistake_returns_as_it_was_and_then_as_a_variation_ever_less_often(profile, mistakes):
    missed = play_hand(profile, "10 6", "7", "stand")
    assert review_first(profile, mistakes).ref == missed.ref
    gaps = []
    for _ in range(4):
        assert mistakes.due_count() == 0
        gaps.append(mistakes.items(Selection())[0].due - mistakes.now)
        profile.clock.wait(seconds=gaps[-1] + 1)
        varied = review_first(profile, mistakes)
        assert varied.lesson == missed.lesson
        assert sorted(varied.advice.situation.values) != [6, 10]
    assert gaps == sorted(set(gaps))
    assert gaps[-1] > timedelta(days=3).total_seconds()


def test_a_miss_in_review_comes_back_soon_as_that_very_hand(profile, mistakes):
    play_hand(profile, "10 6", "7", "stand")
    review_first(profile, mistakes)
    profile.clock.wait(days=1)
    varied = review_first(profile, mistakes, "stand")
    assert due_text(mistakes.items(Selection())[0], mistakes.now) == "In 1 min"
    profile.clock.wait(minutes=2)
    assert review_first(profile, mistakes).ref == varied.ref


def test_it_is_judged_under_the_rules_in_force_when_it_was_made(profile, mistakes):
    play_hand(profile, "6 5", "A", "hit", Rules(hit_soft_17=True))
    profile.settings[RULES] = Rules()
    assert review_first(profile, mistakes).right_answer == "double"


def test_a_suspended_item_is_never_due(profile, mistakes):
    play_hand(profile, "10 6", "7", "stand")
    mistakes.set_suspended(mistakes.items(Selection())[0], True)
    play_hand(profile, "10 6", "7", "stand")
    assert mistakes.due_count() == 0


def test_a_change_of_clock_or_zone_does_not_break_the_schedule(profile, mistakes):
    clock = profile.clock
    clock.wait(days=3650)
    play_hand(profile, "10 6", "7", "stand")
    review_first(profile, mistakes)
    clock.moment = clock.moment.astimezone(timezone(timedelta(hours=13)))
    assert mistakes.due_count() == 0
    clock.wait(days=-3650)
    assert mistakes.due_count() == 1
    review_first(profile, mistakes)
    assert 0 < mistakes.items(Selection())[0].due - mistakes.now < timedelta(days=9).total_seconds()


@pytest.mark.parametrize(
    ("note", "cell"),
    [
        ("=SUM(A1:A9)", "'=SUM(A1:A9)"),
        ("\t@cmd", "'\t@cmd"),
        ("3-1", "'3-1"),
        ('Hit, "always"\n♥; DROP TABLE', 'Hit, "always"\n♥; DROP TABLE'),
    ],
)
def test_a_note_stays_text_in_the_export(profile, mistakes, tmp_path, note, cell):
    play_hand(profile, "10 6", "7", "stand")
    mistakes.set_note(mistakes.items(Selection())[0], note)
    export_csv(mistakes, Selection(), tmp_path / "out.csv")
    with (tmp_path / "out.csv").open(newline="", encoding="utf-8-sig") as file:
        (row,) = csv.DictReader(file)
    assert (row["Note"], row["You"], row["Best"]) == (cell, "stand", "hit")
    assert float(row["Cost at usual stake"]) == pytest.approx(0.6785, abs=1e-3)


def test_a_play_missed_under_other_rules_says_so_and_can_be_filtered_out(profile, mistakes):
    play_hand(profile, "6 5", "A", "hit", Rules(hit_soft_17=True))
    play_hand(profile, "10 6", "7", "stand", Rules(penetration=0.5))
    warnings = {
        item.lesson.key: mistakes.question_maker(item, Random(1))().warning
        for item in mistakes.due(Selection())
    }
    assert warnings["hard-11-v-A:double"].endswith("not today's: dealer hits soft 17.")
    assert warnings["hard-16-v-7:hit"] == ""
    (kept,) = mistakes.due(Selection(rules=mistakes.todays_rules))
    assert kept.lesson.key == "hard-16-v-7:hit"
