import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from tests.practice.doubles import InstantRunner, play_hand
from trainer.benchmark.course import lucky_share
from trainer.benchmark.student import Student
from trainer.learning.decision import Timing
from trainer.learning.readiness import PastAnswer, recent_form
from trainer.practice.activities import (
    MendLeak,
    PractiseGoal,
    ReviewGoal,
    StudyLesson,
    TakePlacement,
)
from trainer.practice.course.outline import goal_named, goals, lesson_named, measured_by
from trainer.practice.course.questions import LessonQuestions
from trainer.practice.course.record import StudentRecord
from trainer.practice.course.runs import CourseRuns
from trainer.practice.course.settings import enrol, mark_passed
from trainer.practice.course.today import next_step
from trainer.practice.drills.start import setup_of
from trainer.practice.session import Session
from trainer.questions.poker.estimates import PotOddsQuestion
from trainer.store.database import FILE_NAME
from trainer.store.profile import Profile

BASIC = goal_named("basic-strategy")
FORMATS = Path(__file__).parents[2] / "data" / "formats"


def practise(profile, each, source="drill:everything", seconds=2, assisted=False):
    """Answers every lesson of basic strategy rightly, so many times."""
    questions = LessonQuestions(setup_of(profile.settings), {}, Random(1))
    lessons = [each for each in StudentRecord(profile).lessons(BASIC) if each.is_measured]
    for question in [questions.ask(lesson) for lesson in lessons] * each:
        timing = Timing(profile.clock.now(), seconds)
        Session(profile, source).answer(question, question.right_answer, timing, assisted=assisted)


def readiness(profile):
    return StudentRecord(profile).readiness(BASIC)


def activity(profile):
    return next_step(StudentRecord(profile)).activity


def take(run, is_right=lambda question: True):
    run.quiz.start()
    while not run.quiz.is_over:
        question = run.quiz.question
        answer = question.right_answer
        if not is_right(question):
            legal = [each.answer for each in question.form.choices if each.refusal is None]
            answer = max(legal, key=lambda each: question.judge(each).cost)
        run.quiz.answer(answer)
        run.quiz.advance()
    return run.conclude()


def test_ready_takes_a_second_day_and_fades_without_practice(profile):
    practise(profile, 80)
    assert readiness(profile).verdict == "Almost ready"
    profile.clock.wait(days=1)
    practise(profile, 80)  # more than is judged, so the first day has to be looked for
    assert readiness(profile).is_ready
    profile.clock.wait(days=30)
    assert readiness(profile).verdict == "Out of practice"
    for verdict in ("Almost ready", "Ready"):
        practise(profile, 1)
        assert readiness(profile).verdict == verdict
        profile.clock.wait(days=1)


@pytest.mark.parametrize("how", [{"assisted": True}, {"source": "review"}, {"seconds": 9}])
def test_helped_or_slow_answers_do_not_make_a_player_ready(profile, how):
    for _ in range(2):
        practise(profile, 20, **how)
        profile.clock.wait(days=1)
    assert not readiness(profile).is_ready


def test_no_strength_hides_a_lesson_that_is_missed(profile):
    for _ in range(2):
        profile.clock.wait(days=1)
        practise(profile, 20)
    mark_passed(profile.settings, BASIC.lessons)
    for _ in range(4):
        play_hand(profile, "9 9", "7", "split")
    state = readiness(profile)
    assert state.is_accurate and not state.is_ready and state.weak == [lesson_named("nines")]


def test_the_loss_is_weighted_back_to_real_play():
    common = [PastAnswer(n, "", "common", 0.9, 0.0, False, 1) for n in range(10)]
    rare = [PastAnswer(n, "", "rare", 0.1, 0.2 * (n < 45), n < 45, 1) for n in range(90)]
    form = recent_form(common + rare, BASIC.bar, per_hand=1)
    assert (form.accuracy, form.costliest) == (pytest.approx(0.55), "rare")
    assert form.loss == pytest.approx(100 * 0.1 * 0.5 * 0.2)


@pytest.mark.parametrize("miss_rate", [0.002, 0.02, 0.1])
def test_the_interval_holds_the_true_loss_19_times_in_20(miss_rate):
    rng, held = Random(1), 0
    kinds = [(str(n), rng.uniform(0.002, 0.048), rng.expovariate(10)) for n in range(40)]
    per_hand = sum(frequency for _key, frequency, _cost in kinds)
    truth = 100 * miss_rate * sum(frequency * cost for _key, frequency, cost in kinds)
    for _ in range(200):
        answers = [
            PastAnswer(0, "", key, frequency, cost, rng.random() < miss_rate, 1)
            for key, frequency, cost in rng.choices(kinds, k=300)
        ]
        low, high = recent_form(answers, BASIC.bar, per_hand).loss_interval
        held += low <= truth <= high
    assert held >= 186


def test_continue_stays_within_the_goal_and_leads_to_review_then_a_leak(profile):
    enrol(profile.settings, BASIC, is_new=True)
    question = PotOddsQuestion.deal(Random(1), "pot-odds:small")
    Session(profile, "table").answer(question, "99", Timing(profile.clock.now()))
    for _ in range(2):
        play_hand(profile, "10 3", "10", "stand")
    assert activity(profile) == StudyLesson("card-values")  # neither miss has been taught
    mark_passed(profile.settings, BASIC.lessons)
    for expected in (ReviewGoal(BASIC.id), MendLeak("hard-13-v-10:hit")):
        assert activity(profile) == expected
        take(CourseRuns(profile, InstantRunner()).start(expected))
    assert isinstance(activity(profile), PractiseGoal)


def test_a_check_passes_a_lesson_and_its_tries_are_not_scored(profile):
    lesson, runs = lesson_named("stiff-hands"), CourseRuns(profile, InstantRunner())
    take(runs.tries(lesson, ["Stand against a weak card."]))
    assert readiness(profile).form.answers == 0
    assert not take(runs.check(lesson), lambda question: question.right_answer == "hit").is_good
    assert lesson not in StudentRecord(profile).done
    assert take(runs.check(lesson)).is_good and lesson in StudentRecord(profile).done
    assert not isinstance(activity(profile), ReviewGoal)  # its misses have just been explained
    profile.clock.wait(hours=2)
    assert isinstance(activity(profile), ReviewGoal)


def test_the_placement_test_skips_only_what_was_known(profile):
    enrol(profile.settings, BASIC, is_new=False)
    unknown = {lesson_named("low-soft-hands"), lesson_named("twelve")}
    run = CourseRuns(profile, InstantRunner()).start(TakePlacement(BASIC.id))
    take(run, lambda question: measured_by(question.lesson.key) not in unknown)
    record = StudentRecord(profile)
    assert set(record.lessons(BASIC)) - record.done == {*unknown, lesson_named("whole-chart")}


def test_knowing_nothing_in_the_placement_test_for_counting_skips_no_groundwork(profile):
    run = CourseRuns(profile, InstantRunner()).start(TakePlacement("counting"))
    run.quiz.start()
    while not run.quiz.is_over:  # the same button every time
        form = run.quiz.question.form
        run.quiz.answer(form.choices[0].answer if hasattr(form, "choices") else "1")
    run.conclude()
    assert lesson_named("stiff-hands") not in StudentRecord(profile).done


def test_a_long_history_counts_for_the_lessons_that_it_shows(profile):
    practise(profile, 20, source="table")
    record = StudentRecord(profile)
    assert record.goal is BASIC and record.done >= set(record.lessons(BASIC))
    assert record.path(goal_named("counting"))[0].id == "why-count"


def test_answers_stored_by_the_last_release_are_measured(tmp_path):
    shutil.copy(FORMATS / "format-1.sqlite3", tmp_path / FILE_NAME)
    profile = Profile.open(tmp_path)
    with closing(profile.database):
        assert all(StudentRecord(profile).readiness(goal).form.answers for goal in goals())


def test_continue_alone_makes_a_student_ready_for_basic_strategy(profile):
    student = Student(BASIC, 1, profile.database)
    assert student.follow_continue(3000) and student.days > 1 and student.untaught == 0


@pytest.mark.parametrize("goal", goals(), ids=lambda goal: goal.id)
def test_one_random_miss_in_ten_hardly_ever_meets_a_bar(goal):
    assert lucky_share(goal.bar, 300, 5000) < 0.01
    assert lucky_share(replace(goal.bar, answers=50), 30, 5000) > 0.9  # a short one would be met
