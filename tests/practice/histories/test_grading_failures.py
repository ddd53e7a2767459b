import pytest

from tests.practice.histories import written
from tests.practice.histories.written import NOW, book_of, hand, store
from trainer.analysis.histories.grades.decisions import decision_at, grade_hands
from trainer.analysis.histories.grades.leaks import leak_report
from trainer.analysis.histories.grades.passes import Grading
from trainer.analysis.histories.grades.state import GradingState
from trainer.analysis.histories.sample import HandCache
from trainer.core.errors import TrainerError
from trainer.poker.game.recorded_turns import Unpriced

ACES, ACES_TO_TAM = hand(*written.FOLDS_ACES), hand(*written.FOLDS_ACES_TO_TAM)


class Crashing:
    """Dies of some work, as the grader's process might."""

    def __init__(self, is_fatal):
        self.is_fatal = is_fatal

    def run(self, work):
        if self.is_fatal(work):
            raise TrainerError("The background process stopped.")
        return work()


def graded(database, is_fatal):
    sample, state = store(database, [ACES] * 4 + [ACES_TO_TAM]), GradingState()
    Grading(database, Crashing(is_fatal), lambda: NOW, state, HandCache()).run(lambda: None)
    return leak_report(database, sample.seat_index, sample.own, book_of(database, sample)), state


def test_a_hand_that_crashes_the_grader_holds_up_no_other(profile):
    report, _ = graded(
        profile.database,
        lambda work: work.func is grade_hands and any(each.id == 3 for each in work.args[0]),
    )
    assert (report.priced, report.unpriced, report.waiting) == (4, {Unpriced.FAILED: 1}, (0, 0))


def test_a_miss_that_crashes_on_its_way_to_review_holds_up_no_other(profile):
    _, state = graded(
        profile.database, lambda work: work.func is decision_at and work.args[0].id < 5
    )
    assert state.sent == 1


def test_a_grader_that_can_do_nothing_is_reported_and_blames_no_hand(profile):
    with pytest.raises(TrainerError, match="process stopped"):
        graded(profile.database, lambda work: True)
    report, _ = graded(profile.database, lambda work: False)
    assert (report.priced, report.unpriced) == (5, {})
