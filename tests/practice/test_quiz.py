import pytest

from tests.practice.doubles import InstantRunner
from trainer.core.errors import TrainerError
from trainer.practice.drills.start import start_drill
from trainer.practice.quiz import Mode
from trainer.store.drill_runs import personal_bests
from trainer.store.log import latest_decisions


class LateRunner(InstantRunner):
    """Holds its work until asked, as a real one holds it until the event loop runs."""

    def __init__(self):
        self.held = []

    def submit(self, *arguments, **options):
        self.held.append((arguments, options))

    def run(self):
        while self.held:
            arguments, options = self.held.pop(0)
            super().submit(*arguments, **options)


def begin(profile, mode, drill="hard", focus=""):
    runner = LateRunner()
    quiz = start_drill(profile, runner, drill, mode, focus)
    quiz.start()
    runner.run()

    def answer(right, seconds=1):
        profile.clock.wait(seconds=seconds)
        evs = quiz.question.advice.odds.evs
        quiz.answer(quiz.question.right_answer if right else min(evs, key=evs.get))
        quiz.advance()
        runner.run()

    return quiz, answer


def test_a_sprint_pays_for_streaks_and_charges_time_for_misses(profile):
    quiz, answer = begin(profile, Mode.SPRINT)
    for right in (True, True, True, False, True):
        answer(right)
    assert (quiz.points, quiz.seconds_left) == (10 + 11 + 12 + 10, 180 - 5 - 10)
    with pytest.raises(TrainerError):
        answer(True, seconds=166)
    assert (quiz.is_over, quiz.is_new_best, len(quiz.answers)) == (True, True, 5)
    assert personal_bests(profile.database, Mode.SPRINT) == {"hard": 43}


def test_an_exam_ends_at_its_length_and_only_a_whole_one_sets_a_best(profile):
    quiz, answer = begin(profile, Mode.EXAM_20)
    for number in range(20):
        assert quiz.feedback is None
        answer(number % 4 > 0, seconds=2)
    score = quiz.session.score
    assert (quiz.is_over, score.right, score.best_streak, score.seconds_each) == (True, 15, 3, 2)

    quiz, answer = begin(profile, Mode.EXAM_20)
    for _ in range(19):
        answer(True)
    quiz.finish()
    assert personal_bests(profile.database, Mode.EXAM_20) == {"hard": 15}
    assert personal_bests(profile.database, Mode.EXAM_50) == {}
    assert len(latest_decisions(profile.database, 100)) == 39


def test_a_focused_drill_mixes_the_leak_with_its_neighbours(profile):
    quiz, answer = begin(profile, Mode.PRACTICE, "everything", "hard-12-v-3:hit")
    for _ in range(40):
        answer(True)
    asked = [answered.question for answered in quiz.answers]
    assert 8 < sum(question.lesson.key == "hard-12-v-3:hit" for question in asked) < 26
    assert {"hit", "stand"} <= {question.right_answer for question in asked}


def test_a_poor_first_exam_is_not_praised(profile):
    quiz, answer = begin(profile, Mode.EXAM_20)
    for number in range(20):
        answer(number == 0)
    assert (quiz.is_over, quiz.points, quiz.is_new_best) == (True, 1, False)


def test_the_trays_answer_stays_while_the_next_tray_is_asked(profile):
    quiz = start_drill(profile, InstantRunner(), "discard-tray", Mode.PRACTICE)
    quiz.start()
    for _ in range(8):
        quiz.answer(quiz.question.right_answer)
        quiz.advance()
        assert quiz.is_asking and quiz.feedback is quiz.answers[-1]
