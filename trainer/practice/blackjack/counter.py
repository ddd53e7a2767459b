"""The count at the table: its figures, the move and bet that it calls for, and surprise checks."""

from collections.abc import Callable, Sequence

from trainer.blackjack.counting.count import Count
from trainer.blackjack.counting.tactics import TableMove
from trainer.blackjack.game.composition import Composition
from trainer.blackjack.game.frames import Cents
from trainer.blackjack.game.rules import Rules
from trainer.core.cards import Card
from trainer.core.errors import TrainerError
from trainer.core.tasks import Runner
from trainer.learning.decision import TABLE
from trainer.practice.blackjack.betting import (
    PLAN_SETTINGS,
    BetChoices,
    BetPlan,
    note_ramp_seen,
    ramp_news,
)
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
from trainer.questions.blackjack.counting import CountingQuestion
from trainer.questions.blackjack.running_count import count_checks
from trainer.questions.question import Answered, Question
from trainer.store.profile import Profile

CHECK_CHANCE = 0.2
_PLAN_LANE, _EDGE_LANE = "table ramp", "table edge"


class TableCounter:
    """Does no work at all while counting is off."""

    def __init__(self, profile: Profile, runner: Runner, changed: Callable[[], None]) -> None:
        self._runner, self._changed = runner, changed
        self._settings, self._rng = profile.settings, profile.random("count checks")
        self.plan: BetPlan | None = None
        self.problem, self.readiness = "", 0.0
        self.exact_edge: float | None = None
        """Of the shoe that the bet is for, with perfect play."""
        self.news = ""
        """Of a change in the ramp. It stays until the next round is dealt."""
        self._checks_due: list[CountingQuestion] = []
        self._checks_answered = 0
        self.bets, self.checks = Session(profile, TABLE), Session(profile, TABLE)
        self._last: Answered | None = None
        self._unseen: Composition | None = None
        self._is_playing = False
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
        return self._settings[METHOD].betting_count(self._unseen) if self._unseen else None

    @property
    def estimated_edge(self) -> float | None:
        count = self.betting_count
        return self.plan.tally.prospect(count.value).edge if self.plan and count else None

    @property
    def check(self) -> CountingQuestion | None:
        return next(iter(self._checks_due[self._checks_answered :]), None)

    @property
    def advice(self) -> tuple[TableMove, int] | None:
        """The move, and the ramp's bet on each hand, if the player may see them."""
        hinting = self._settings[HINT_MODE] is HintMode.BEFORE and self._settings[GRADE_BETS]
        if not (self.plan and self._unseen and hinting and self.shows_count):
            return None
        question = self.plan.move_question(self._unseen, self._is_playing)
        move = question.move if question else TableMove.ONE_HAND
        return move, self.plan.bet_question(self._unseen, move.hands or 1).bet

    def has_indices(self, rules: Rules) -> bool:
        return self.plan is not None and self.plan.game.rules == rules

    def prepare(self) -> None:
        if not self._is_started:
            self._is_started = True
            self._plan_again()

    def await_bet(self, unseen: Composition, is_playing: bool) -> None:
        """The next round will be dealt from these cards."""
        self._is_playing = is_playing
        if unseen != self._unseen:
            self._unseen, self._saw_advice = unseen, False
            self._stopwatch.start()
            self._find_exact_edge()

    def grade_move(self, move: TableMove, bet: int, bankroll: Cents) -> None:
        """A player who cannot cover the bets that the plan calls for is not graded."""
        plan, unseen, self._last, self.news = self.plan, self._unseen, None, ""
        if not (plan and unseen):
            return
        note_ramp_seen(self._settings, plan)
        asked = plan.move_question(unseen, self._is_playing)
        hands = max(asked.move.hands if asked else 1, move.hands)
        needed = hands and hands * plan.bet_question(unseen, hands).bet * 100
        if self._settings[GRADE_BETS] and needed <= bankroll:
            assisted = self._saw_advice or self.advice is not None
            if asked:
                self._record(asked, move, self.bets, assisted)
            # After a wrong move the ramp's bet is beside the point.
            if move.hands and (asked is None or asked.move is move):
                self._record(plan.bet_question(unseen, move.hands), str(bet), self.bets, assisted)

    def end_round(self, cards: Sequence[Card], unseen: Composition, decks: int) -> None:
        wanted = self.is_on and self._settings[COUNT_CHECKS] and not self.shows_count
        if wanted and self._rng.random() < CHECK_CHANCE:
            self._checks_due = count_checks(self._settings[METHOD], decks, cards, unseen)
            self._checks_answered = 0

    def answer_check(self, text: str) -> None:
        """An answer that cannot be read raises, and the check stays."""
        if self.check:
            before = self._last if self._checks_answered else None
            self._record(self.check, text, self.checks, assisted=False)
            if before and before.verdict.grade.is_miss:
                self._last = before  # a wrong running count matters more than the aces
            self._checks_answered += 1
            self._stopwatch.start()
            self._changed()

    def skip_check(self) -> None:
        self._checks_due = []
        self._changed()

    def _drop_check(self) -> None:
        # Hiding advice that has been seen does not make the bet the player's own.
        self._saw_advice |= self._advice_was_showing
        self._advice_was_showing = self.advice is not None
        self.skip_check()

    def _record(self, question: Question, answer: str, session: Session, assisted: bool) -> None:
        session.silent = self.is_testing
        self._last = session.answer(question, answer, self._stopwatch.read(), assisted=assisted)

    def _plan_again(self) -> None:
        self.plan, self.problem, self.readiness, self.news = None, "", 0.0, ""
        self._checks_due = []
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
        self.plan, self.news = plan, ramp_news(self._settings, plan)
        if not self.news:
            note_ramp_seen(self._settings, plan)
        self._advice_was_showing = self.advice is not None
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
