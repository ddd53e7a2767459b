from datetime import date, timedelta, timezone
from random import Random

import pytest

from tests.practice.doubles import play_hand
from trainer.benchmark.learner import Teaching, leaks_found, questions_to_goal
from trainer.learning.decision import RoundOutcome, Timing
from trainer.learning.grades import Game
from trainer.learning.progress import daily_streak
from trainer.practice.activities import TakeDrill
from trainer.practice.progress import progress_report
from trainer.practice.session import Session
from trainer.questions.poker.estimates import PotOddsQuestion


def test_assisted_decisions_keep_the_streak_and_stay_out_of_the_scores(profile):
    play_hand(profile, "10 6", "7", "stand", assisted=True)
    profile.clock.wait(days=1)
    play_hand(profile, "10 6", "7", "stand")
    play_hand(profile, "10 6", "7", "hit")
    report = progress_report(profile)
    (day,) = report.days[Game.BLACKJACK]
    assert (report.streak, day.answered, day.accuracy) == (2, 2, 0.5)
    assert day.cost_per_100 == pytest.approx(100 * 0.06785 / 2, abs=0.01)
    assert list(report.cells) == ["hard-16-v-7"]


def test_luck_is_what_skill_does_not_explain(profile):
    for bet, net, cost in ((10, 1.5, 0.0), (20, -1.0, 0.1)):
        profile.record_round(
            RoundOutcome(profile.clock.now(), Game.BLACKJACK, "", bet, net, -0.004, cost)
        )
    rounds = progress_report(profile).rounds[Game.BLACKJACK]
    assert rounds.luck_money == pytest.approx(-5 - (-0.12 - 2))
    assert (rounds.perfect_house_edge, rounds.own_house_edge) == pytest.approx((0.004, 0.054))


def test_a_leak_is_listed_until_it_is_mended(profile):
    for _ in range(2):
        play_hand(profile, "10 3", "10", "stand")
    (leak,) = progress_report(profile).leaks
    assert leak.activity == TakeDrill("everything", "hard-13-v-10:hit")
    for _ in range(8):
        play_hand(profile, "10 3", "10", "hit")
    assert progress_report(profile).leaks == []


@pytest.mark.parametrize(
    ("days", "streak"),
    [
        ([8, 9, 10], 3),
        ([8, 9], 2),
        ([7, 8], 0),
        ([7, 9, 10], 2),
        ([9, 10, 11], 3),
        ([9, 10, 25], 2),
    ],
)
def test_the_streak_on_the_tenth(days, streak):
    assert daily_streak([date(2030, 3, day) for day in days], date(2030, 3, 10)) == streak


def test_a_day_is_the_local_one_when_the_decision_was_made(profile):
    clock = profile.clock
    for hours in (13, 13, -11):  # two days in the far east, then back across the date line
        clock.wait(days=1)
        clock.moment = clock.moment.astimezone(timezone(timedelta(hours=hours)))
        play_hand(profile, "10 6", "7", "hit")
    assert progress_report(profile).streak == 2


def test_the_loop_teaches_a_simulated_learner_faster_than_random_questions():
    assert questions_to_goal(Teaching.ADAPTIVE, 1) < questions_to_goal(Teaching.UNIFORM, 1)


def test_the_leak_list_finds_planted_weaknesses():
    planted, _ = leaks_found(1, 1000)
    assert planted >= 4


def test_a_poker_players_work_counts(profile):
    question = PotOddsQuestion.deal(Random(1), "pot-odds:small")
    session, timing = Session(profile, "table"), Timing(profile.clock.now())
    session.answer(question, question.right_answer, timing, assisted=True)
    assert progress_report(profile).overall[Game.POKER].made == 1
    session.answer(question, question.right_answer, timing)
    report = progress_report(profile)
    assert report.main_game is Game.POKER
    assert report.poker_topics["pot-odds"].answered == 1


@pytest.mark.parametrize("wrong_by", [-20_000, 30, 20_000])
def test_an_answer_under_a_wrong_clock_counts_but_stays_off_the_charts(profile, wrong_by):
    for days in (wrong_by, -wrong_by):
        profile.clock.wait(days=days)
        play_hand(profile, "10 6", "7", "hit")
    report = progress_report(profile)
    assert [day.day for day in report.days[Game.BLACKJACK]] == [profile.clock.now().date()]
    assert (report.overall[Game.BLACKJACK].answered, report.streak) == (2, 1)
