"""Advises on the hold'em table's decisions, and grades and records them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from trainer.core.tasks import Runner
from trainer.learning.decision import TABLE, RoundOutcome, Timing
from trainer.learning.grades import Game
from trainer.poker.game.turn import Play
from trainer.poker.opponents.statistics import all_in_adjusted
from trainer.practice.hint_mode import HintMode
from trainer.practice.holdem.played_hand import Graded, PlayedHand
from trainer.practice.holdem.settings import HINT_MODE
from trainer.practice.session import Session
from trainer.questions.poker.advice import Advice
from trainer.store.profile import Profile

LANE = "hold'em table"
"""Never cancelled, and run in order: a play made before its advice is ready is graded after it."""


@dataclass
class _Pending:
    advice: Advice | None = None
    shown_at: float | None = None
    asked: bool = False
    assisted: bool = False


class Coach:
    def __init__(self, profile: Profile, runner: Runner, changed: Callable[[], None]) -> None:
        self._profile, self._runner, self._changed = profile, runner, changed
        self.mode: HintMode = profile.settings[HINT_MODE]
        self.session = Session(self._profile, TABLE)
        self.finished_test: Session | None = None
        self._pending: _Pending | None = None
        self._is_helped = False
        profile.settings.watch(self._take_mode, HINT_MODE)

    @property
    def hint(self) -> Advice | None:
        pending = self._pending
        if pending is None or pending.shown_at is None or self.mode is HintMode.TEST:
            return None
        return pending.advice if pending.asked or self.mode is HintMode.BEFORE else None

    @property
    def can_give_hint(self) -> bool:
        pending = self._pending
        is_shown = pending is not None and pending.shown_at is not None and not pending.asked
        return is_shown and self.mode is HintMode.AFTER

    def consider(self, work: Callable[[], Advice]) -> None:
        pending = self._pending = _Pending(assisted=self._is_helped)

        def take(advice: Advice) -> None:
            pending.advice = advice
            self._announce()

        self._runner.submit(LANE, lambda _: work(), take, replace=False)

    def present(self) -> None:
        """The player can now see the decision, so its clock starts."""
        if self._pending and self._pending.shown_at is None:
            self._pending.shown_at = self._profile.clock.ticks()
        self._announce()

    def ask_for_hint(self) -> None:
        if self._pending and self.can_give_hint:
            self._pending.asked = True
            self._announce()

    def note_outside_help(self) -> None:
        """The player has taken this hand to the solver, so the rest of it is not scored."""
        if self._pending:
            self._pending.assisted = self._is_helped = True

    def grade(self, play: Play, hand: PlayedHand) -> None:
        pending, clock = self._pending, self._profile.clock
        assert pending is not None
        self._pending = self.finished_test = None
        seconds = 0.0 if pending.shown_at is None else clock.ticks() - pending.shown_at
        made_at, session, quietly = clock.now(), self.session, self.mode is HintMode.TEST

        def record(_: None) -> None:
            advice = pending.advice
            assert advice is not None
            session.silent, timing = quietly, Timing(made_at, seconds)
            answered = session.answer(
                advice.question, advice.answer(play), timing, assisted=pending.assisted
            )
            hand.graded.append(Graded(advice, answered))
            self._announce()

        if pending.advice:
            record(None)
        else:
            self._runner.submit(LANE, lambda _: None, record, replace=False)

    def end_hand(self, hand: PlayedHand) -> None:
        self._is_helped = False
        work = partial(all_in_adjusted, hand.record, hand.hero)
        ended_at, stake = self._profile.clock.now(), self._profile.stakes[Game.POKER]
        rules = f"seats={hand.record.seats}"

        def record(adjusted: float) -> None:
            figures = hand.net, adjusted + hand.cost, hand.cost
            self._profile.record_round(RoundOutcome(ended_at, Game.POKER, rules, stake, *figures))

        self._runner.submit(LANE, lambda _: work(), record, replace=False)

    def finish_test(self) -> None:
        self.finished_test, self.session = self.session, Session(self._profile, TABLE)
        self._profile.on_recorded()
        self._announce()

    def _take_mode(self) -> None:
        was, self.mode, self.finished_test = self.mode, self._profile.settings[HINT_MODE], None
        if was is HintMode.TEST and self.session.score.answered:
            self.finish_test()
            return
        if self.mode is HintMode.TEST:
            self.session = Session(self._profile, TABLE)
        self._announce()

    def _announce(self) -> None:
        if self._pending and self.hint:
            self._pending.assisted = True
        self._changed()
