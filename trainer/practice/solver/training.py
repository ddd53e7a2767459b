"""Hands played against the solution. Each decision is graded and recorded."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from trainer.analysis.solver.controller import SolveController
from trainer.core.errors import ImpossibleInputError, TrainerError
from trainer.core.words import _
from trainer.poker.solver.spot import Side
from trainer.practice.session import Session, Stopwatch
from trainer.practice.solver.dealing import Hand, deal, played_on, shown
from trainer.questions.question import Answered
from trainer.store.profile import Profile

SOURCE = "drill:solver"
ROUGHEST = 2.0
"""In percent of the pot. A rougher solve would teach wrong plays."""
_LANE = "solver training"


class SolverTraining:
    def __init__(self, controller: SolveController, profile: Profile) -> None:
        self._controller = controller
        self._rng = profile.random("solver training")
        self.seat: Side | None = None
        """None takes each in turn."""
        self.from_study = False
        self.session, self.problem = Session(profile, SOURCE), ""
        self.hand: Hand | None = None
        self.feedback: Answered | None = None
        self.is_answered = self.is_dealing = False
        self.on_change: Callable[[], None] = lambda: None
        controller.on_replaced.append(self._forget)
        self._dealt, self._stopwatch = 0, Stopwatch(profile.clock)

    @property
    def refusal(self) -> str:
        controller = self._controller
        if controller.solve is None or controller.is_solving:
            return _("Training begins when the solve has finished, or when you stop it.")
        if controller.exploitability is None or controller.exploitability > ROUGHEST:
            return _(
                "Continue the solve to {roughest:g}% or less: a rough one teaches errors."
            ).format(roughest=ROUGHEST)
        return ""

    def follow_controller(self) -> None:
        """Deals when there is no hand, and gives one up when the solve runs again."""
        if self.refusal:
            self._forget()
        elif self.hand is None and not self.is_dealing:
            self.deal()
        self.on_change()

    def deal(self) -> None:
        if self._controller.solve is None or self.refusal:
            return
        start = self._controller.solve.node(self._controller.line if self.from_study else ())
        seats = [Side(self._dealt % 2), Side(1 - self._dealt % 2)]
        first, *others = seats if self.seat is None else [self.seat]
        self._dealt += 1

        def work(rng: Random) -> Hand:
            try:
                return deal(start, first, rng)
            except ImpossibleInputError:
                if not others:
                    raise
                return deal(start, others[0], rng)

        self._submit(work)

    def answer(self, answer: str) -> None:
        question = self.hand and self.hand.question
        if not question or self.is_answered or self.is_dealing:
            return
        self.feedback = self.session.answer(question, answer, self._stopwatch.read())
        self.is_answered = True
        self.on_change()

    def advance(self) -> None:
        """On with the hand after an answer, or to the next hand after its end."""
        hand, feedback = self.hand, self.feedback
        if self.is_dealing:
            return
        if hand is None or hand.node.is_over:
            self.deal()
        elif self.is_answered and feedback:
            # The evaluation lists its options in the order of the node's actions.
            action = hand.node.actions[list(feedback.verdict.evs).index(feedback.decision.choice)]
            after = replace(hand, node=hand.node.after(action))
            self._submit(lambda rng: played_on(after, rng))

    def _forget(self) -> None:
        self._controller.runner.cancel(_LANE)
        self.hand = self.feedback = None
        self.problem, self.is_answered, self.is_dealing = "", False, False

    def _submit(self, play: Callable[[Random], Hand]) -> None:
        case = self._controller.case
        rng = Random(self._rng.getrandbits(64))
        assert case is not None
        self.is_dealing, self.problem = True, ""
        self._controller.runner.submit(
            _LANE, lambda _: shown(case, play(rng), rng), self._take, failed=self._fail
        )

    def _take(self, hand: Hand | None) -> None:
        self.hand, self.is_answered, self.is_dealing = hand, False, False
        self._stopwatch.start()
        self.on_change()

    def _fail(self, error: TrainerError) -> None:
        self.problem = str(error)
        self._take(None)
