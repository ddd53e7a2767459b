"""A clock and a runner that a test can control."""

from datetime import UTC, datetime, timedelta

from tests.blackjack.helpers import advise, situation
from trainer.blackjack.game.rules import Rules
from trainer.core.errors import TrainerError
from trainer.learning.decision import Timing
from trainer.questions.blackjack.play import PlayQuestion
from trainer.questions.question import judged
from trainer.store.profile import Clock


class SteppedClock(Clock):
    def __init__(self):
        self.moment, self.seconds = datetime(2030, 3, 10, 12, tzinfo=UTC), 0.0

    def now(self):
        return self.moment

    def ticks(self):
        return self.seconds

    def wait(self, **span):
        self.moment += timedelta(**span)
        self.seconds += timedelta(**span).total_seconds()


class InstantRunner:
    def submit(self, lane, work, done, *, failed=None, progress=None, replace=True):
        try:
            result = work(lambda share: None)
        except TrainerError as error:
            failed(error)
        else:
            done(result)

    def cancel(self, lane):
        pass


def play_hand(profile, cards, up, action, rules=None, assisted=False):
    """Records one decision at the table, with a bet of 10."""
    question = PlayQuestion(advise(situation(cards, up), rules or Rules()), 10)
    profile.record(
        judged(
            question, action, "table", Timing(profile.clock.now(), 2.0), assisted=assisted
        ).decision
    )
    return question
