"""A stretch of answers at a table, in a drill or in review: each is judged, scored and recorded."""

from collections.abc import Callable

from trainer.core.tasks import Runner
from trainer.learning.decision import Timing
from trainer.learning.score import Score
from trainer.questions.question import Answered, Question, judged
from trainer.store.profile import Clock, Profile


class Stopwatch:
    """Times one answer, from when the player can see the question."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._started_at: float | None = None

    @property
    def is_running(self) -> bool:
        return self._started_at is not None

    def start(self) -> None:
        self._started_at = self._clock.ticks()

    def read(self) -> Timing:
        started_at = self._started_at
        seconds = 0.0 if started_at is None else self._clock.ticks() - started_at
        return Timing(self._clock.now(), seconds)


class Session:
    def __init__(self, profile: Profile, source: str, *, silent: bool = False) -> None:
        """A `silent` session, such as an exam, must not give its grades away before its end."""
        self._profile, self.source, self.silent = profile, source, silent
        self.score = Score()
        self.misses: list[Answered] = []

    def answer(
        self, question: Question, answer: str, timing: Timing, *, assisted: bool = False
    ) -> Answered:
        """An answer that cannot be read or is not allowed raises, and changes nothing."""
        answered = judged(question, answer, self.source, timing, assisted=assisted)
        self.score.add(answered.decision)
        if answered.decision.is_scored and answered.verdict.grade.is_miss:
            self.misses.append(answered)
        self._profile.record(answered.decision, quietly=self.silent)
        return answered

    def answer_when_priced(
        self,
        runner: Runner,
        lane: str,
        make: Callable[[], Question],
        answer: str,
        timing: Timing,
        done: Callable[[Answered], None] = lambda answered: None,
        *,
        assisted: bool = False,
    ) -> None:
        """Makes the question in the background, so that play never waits for a grade."""
        runner.submit(
            lane,
            lambda _: make().able_to_judge(answer),
            lambda question: done(self.answer(question, answer, timing, assisted=assisted)),
            replace=False,
        )
