"""The count at the table: its figures, the bet that it calls for, and surprise checks."""

from collections.abc import Callable, Sequence

from trainer.blackjack.counting.count import Count
from trainer.blackjack.game.composition import Composition
from trainer.blackjack.game.frames import Cents
from trainer.blackjack.game.rules import Rules
from trainer.core.cards import Card
from trainer.core.errors import TrainerError
from trainer.core.tasks import Runner
from trainer.learning.decision import TABLE
from trainer.practice.blackjack.betting import PLAN_SETTINGS, BetChoices, BetPlan
from trainer.practice.blackjack.count_settings import (
    COUNT_CHECKS,
    COUNTING,
    GRADE_BETS,
    METHOD,
    SHOW_COUNT,
    is_counting,
)
from trainer.practice.blackjack.settings import HINT_MODE, RULES, STANDARD
from trainer.practice.hint_mode import HintMode
from trainer.practice.session import Session, Stopwatch
from trainer.questions.blackjack.count_bet import BetQuestion
from trainer.questions.blackjack.running_count import CountdownQuestion, count_check
from trainer.questions.question import Answered, Question
from trainer.store.profile import Profile

CHECK_CHANCE = 0.2
_PLAN_LANE, _EDGE_LANE = "table ramp", "table edge"


class Counter:
    """Does no work at all while counting is off."""

    def __init__(self, profile: Profile, runner: Runner, changed: Callable[[], None]) -> None:
        self._runner, self._changed = runner, changed
        self._settings, self._rng = profile.settings, profile.random("count checks")
        self.plan: BetPlan | None = None
        self.problem, self.readiness = "", 0.0
        self.exact_edge: float | None = None
        """Of the shoe that the bet is for, with perfect play."""
        self.check: CountdownQuestion | None = None
        self.bets, self.checks = Session(profile, TABLE), Session(profile, TABLE)
        self._last: Answered | None = None
        self._unseen: Composition | None = None
        self._stopwatch, self._is_started = Stopwatch(profile.clock), False
        self._saw_advice = self._advice_was_showing = False
        self._settings.watch(self._plan_again, COUNTING, STANDARD, *PLAN_SETTINGS)
        self._settings.watch(self._drop_check, SHOW_COUNT, COUNT_CHECKS, GRADE_BETS, HINT_MODE)

    @property
    def is_on(self) -> bool:
        return is_counting(self._settings)

    @property
    def is_testing(self) -> bool:
        return self._settings[HINT_MODE] is HintMode.TEST

    @property
    def shows_count(self) -> bool:
        return self._settings[SHOW_COUNT] and not self.is_testing

    @property
    def feedback(self) -> Answered | None:
        return None if self.is_testing else self._last

    @property
    def betting_count(self) -> Count | None:
        return self._settings[METHOD].count(self._unseen) if self._unseen else None

    @property
    def estimated_edge(self) -> float | None:
        count = self.betting_count
        return self.plan.tally.prospect(count.value).edge if self.plan and count else None

    @property
    def advised_bet(self) -> int | None:
        """The ramp's bet, if the player may see it."""
        count, hinting = self.betting_count, self._settings[HINT_MODE] is HintMode.BEFORE
        shown = hinting and self.shows_count and self._settings[GRADE_BETS]
        return self.plan.ramp.bet(count.value) if self.plan and count and shown else None

    def has_indices(self, rules: Rules) -> bool:
        return self.plan is not None and self.plan.game.rules == rules

    def prepare(self) -> None:
        if not self._is_started:
            self._is_started = True
            self._plan_again()

    def await_bet(self, unseen: Composition) -> None:
        """The next round will be dealt from these cards."""
        if unseen != self._unseen:
            self._unseen, self._saw_advice = unseen, False
            self._stopwatch.start()
            self._find_exact_edge()

    def grade_bet(self, bet: int, bankroll: Cents) -> None:
        """A player who cannot cover the ramp's bet is not graded."""
        count, self._last = self.betting_count, None
        if self.plan and count and self._settings[GRADE_BETS]:
            question = BetQuestion(count.system, self.plan.ramp, count.value)
            if question.bet * 100 <= bankroll:
                assisted = self._saw_advice or self.advised_bet is not None
                self._record(question, str(bet), self.bets, assisted)

    def end_round(self, cards: Sequence[Card], unseen: Composition) -> None:
        wanted = self.is_on and self._settings[COUNT_CHECKS] and not self.shows_count
        if wanted and self._rng.random() < CHECK_CHANCE:
            self.check = count_check(self._settings[METHOD].system, cards, unseen)

    def answer_check(self, text: str) -> None:
        """An answer that cannot be read raises, and the check stays."""
        if self.check:
            self._record(self.check, text, self.checks, assisted=False)
            self.skip_check()

    def skip_check(self) -> None:
        self.check = None
        self._changed()

    def _drop_check(self) -> None:
        # Hiding advice that has been seen does not make the bet the player's own.
        self._saw_advice |= self._advice_was_showing
        self._advice_was_showing = self.advised_bet is not None
        self.skip_check()

    def _record(self, question: Question, answer: str, session: Session, assisted: bool) -> None:
        session.silent = self.is_testing
        self._last = session.answer(question, answer, self._stopwatch.read(), assisted=assisted)

    def _plan_again(self) -> None:
        self.plan, self.problem, self.readiness, self.check = None, "", 0.0, None
        self._runner.cancel(_PLAN_LANE)
        if self.is_on and self._is_started:
            work = BetChoices.of(self._settings).plan
            self._runner.submit(
                _PLAN_LANE, work, self._take_plan, failed=self._fail, progress=self._advance
            )
            self._find_exact_edge()
        self._changed()

    def _find_exact_edge(self) -> None:
        unseen, rules, self.exact_edge = self._unseen, self._settings[RULES], None
        if unseen and self.is_on and self._is_started:
            self._runner.submit(
                _EDGE_LANE,
                lambda _: _exact_edge(unseen, rules),
                self._take_edge,
                failed=lambda _: None,  # too few cards are left for an exact figure
            )

    def _take_plan(self, plan: BetPlan) -> None:
        self.plan = plan
        self._advice_was_showing = self.advised_bet is not None
        self._changed()

    def _take_edge(self, edge: float) -> None:
        self.exact_edge = edge
        self._changed()

    def _advance(self, share: float) -> None:
        if round(share * 20) != round(self.readiness * 20):
            self.readiness = share
            self._changed()

    def _fail(self, error: TrainerError) -> None:
        self.problem = str(error)
        self._changed()


def _exact_edge(unseen: Composition, rules: Rules) -> float:
    from trainer.blackjack.engine.strategy import optimal_ev

    return optimal_ev(unseen, rules)
