"""The coach at either table: it gives hints as the mode allows, and has each play graded."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Generic, TypeVar

from trainer.core.tasks import Runner
from trainer.learning.decision import TABLE, RoundOutcome
from trainer.practice.hint_mode import HintMode
from trainer.practice.session import Session, Stopwatch
from trainer.questions.question import Answered, Question
from trainer.store.profile import Profile
from trainer.store.settings import Setting

Q = TypeVar("Q", bound=Question)


@dataclass
class _Pending(Generic[Q]):
    """The decision in front of the player."""

    make: Callable[[], Q]
    stopwatch: Stopwatch
    assisted: bool
    question: Q | None = None
    hint_wanted: bool = False


class Coach(Generic[Q]):
    def __init__(
        self, profile: Profile, runner: Runner, lane: str, mode: Setting[HintMode]
    ) -> None:
        """Work in `lane` runs in order and is never cancelled, so no play is left ungraded."""
        self._profile, self._runner, self._lane, self._mode_setting = profile, runner, lane, mode
        self.on_change: Callable[[], None] = lambda: None
        self.mode = profile.settings[mode]
        self.session = self._new_session()
        self.finished_test: Session | None = None
        """The test whose summary is showing."""
        self._answers: list[Answered] = []
        self._pending: _Pending[Q] | None = None
        self._is_helped = False
        profile.settings.watch(self._change_mode, mode)

    @property
    def is_deciding(self) -> bool:
        return self._pending is not None

    @property
    def hint(self) -> Q | None:
        """The advice on the decision in front of the player, if they may see it."""
        pending = self._pending
        if pending is None or not pending.stopwatch.is_running or self.mode is HintMode.TEST:
            return None
        return pending.question if pending.hint_wanted or self.mode is HintMode.BEFORE else None

    @property
    def is_hint_due(self) -> bool:
        """The player may see the advice, but it is still being worked out."""
        pending = self._pending
        if pending is None or pending.question or self.mode is HintMode.TEST:
            return False
        return pending.hint_wanted or self.mode is HintMode.BEFORE

    @property
    def can_give_hint(self) -> bool:
        pending = self._pending
        return self.mode is HintMode.AFTER and pending is not None and not pending.hint_wanted

    @property
    def feedback(self) -> Answered | None:
        """The last decision. Once the round is over, its costliest miss if it had one."""
        if self.mode is HintMode.TEST or not self._answers:
            return None
        if self.is_deciding:
            return self._answers[-1]
        return max(reversed(self._answers), key=lambda answered: answered.verdict.cost)

    def begin_round(self) -> list[Answered]:
        """Returns the list that this round's verdicts join as they arrive."""
        self._answers, self.finished_test, self._is_helped = [], None, False
        return self._answers

    def consider(self, make: Callable[[], Q]) -> None:
        """The player has a new decision. `make` prices it, in the background."""
        self._pending = _Pending(make, Stopwatch(self._profile.clock), self._is_helped)
        self.reconsider(make)

    def reconsider(self, make: Callable[[], Q]) -> None:
        """Prices the same decision again, after a change of settings."""
        pending, made_once = self._pending, cache(make)
        if pending is None:
            return

        def take(question: Q) -> None:
            pending.question = question
            self._changed()

        pending.make = made_once
        self._runner.submit(self._lane, lambda _: made_once(), take, replace=False)

    def present(self) -> None:
        """The cards have landed, so the player can see the decision and its clock starts."""
        if self._pending and not self._pending.stopwatch.is_running:
            self._pending.stopwatch.start()
        self._changed()

    def ask_for_hint(self) -> None:
        if self._pending and self.can_give_hint:
            self._pending.hint_wanted = True
            self._changed()

    def note_outside_help(self) -> None:
        """The player has looked this hand up, so the rest of it is not scored."""
        if self._pending:
            self._pending.assisted = self._is_helped = True

    def grade(self, answer: str) -> None:
        pending, answers = self._pending, self._answers
        assert pending is not None
        self._pending = self.finished_test = None
        timing, assisted = pending.stopwatch.read(), pending.assisted

        def take(answered: Answered) -> None:
            answers.append(answered)
            self._changed()

        if pending.question and pending.question.can_judge(answer):
            take(self.session.answer(pending.question, answer, timing, assisted=assisted))
        else:
            self.session.answer_when_priced(
                self._runner, self._lane, pending.make, answer, timing, take, assisted=assisted
            )

    def end_round(self, outcome: Callable[[float], RoundOutcome]) -> None:
        """`outcome` runs in the background, given the cost of the round's misses."""
        answers = self._answers

        def once_graded(_: None) -> None:
            cost = sum(answered.verdict.cost for answered in answers)
            record = self._profile.record_round
            self._runner.submit(self._lane, lambda _: outcome(cost), record, replace=False)

        self._runner.submit(self._lane, lambda _: None, once_graded, replace=False)

    def finish_test(self) -> None:
        """Shows the summary, and starts a new score."""
        self.finished_test, self.session = self.session, self._new_session()
        self._profile.on_recorded()
        self._changed()

    def _new_session(self) -> Session:
        return Session(self._profile, TABLE, silent=self.mode is HintMode.TEST)

    def _change_mode(self) -> None:
        left_test, self.finished_test = self.mode is HintMode.TEST, None
        self.mode = self._profile.settings[self._mode_setting]
        if left_test and self.session.score.answered:
            self.finish_test()
        elif left_test or self.mode is HintMode.TEST:
            self.session = self._new_session()
        self._changed()

    def _changed(self) -> None:
        if self._pending and self.hint:
            self._pending.assisted = True
        self.on_change()
