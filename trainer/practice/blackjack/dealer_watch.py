"""Lets the dealer make mistakes at the table, and grades whether the player catches them."""

from dataclasses import replace

from trainer.blackjack.game.frames import Frame
from trainer.blackjack.game.miscalls import miscalled
from trainer.blackjack.game.rules import Rules
from trainer.core.errors import IllegalActionError
from trainer.core.formatting import sentences
from trainer.core.words import _
from trainer.learning.decision import TABLE
from trainer.practice.blackjack.settings import HINT_MODE, MISCALLS
from trainer.practice.hint_mode import HintMode
from trainer.practice.session import Session, Stopwatch
from trainer.questions.blackjack.settlement import ACCEPT, OBJECT, SettlementQuestion
from trainer.store.profile import Profile

MISCALL_CHANCE = 0.3
"""In a round that leaves room for one, which about a third of them do."""


class DealerWatch:
    """The bankroll is always paid what is due. Only the picture of the round is wrong."""

    def __init__(self, profile: Profile) -> None:
        self._settings, self._rng = profile.settings, profile.random("dealer mistakes")
        self._session, self._stopwatch = Session(profile, TABLE), Stopwatch(profile.clock)
        self._open: tuple[SettlementQuestion, Frame] | None = None

    @property
    def can_object(self) -> bool:
        return self._open is not None

    def as_settled(self, rules: Rules, settled: Frame) -> Frame:
        """The last frame of a round, as the dealer shows it."""
        if not (self._settings[MISCALLS] and settled.hands):
            return settled
        errs = self._rng.random() < MISCALL_CHANCE
        shown = (miscalled(settled, self._rng) if errs else None) or settled
        self._open = SettlementQuestion.of_round(rules, settled, shown), settled
        self._stopwatch.start()
        return shown

    def call_the_dealer(self) -> Frame:
        """The round as it really ended."""
        if self._open is None:
            raise IllegalActionError(_("There is no settled hand of yours on the table."))
        question, settled = self._open
        self._answer(question, OBJECT)
        caught = _("Well caught.") * (question.right_answer == OBJECT)
        return replace(settled, notice=sentences(caught, question.truth))

    def let_pass(self) -> str:
        """The cards are being swept up. Returns the words for a mistake that was missed."""
        question, self._open = self._open and self._open[0], None
        if question is None or question.right_answer == ACCEPT:
            return ""
        self._answer(question, ACCEPT)
        return "" if self._session.silent else sentences(_("You missed a mistake."), question.truth)

    def _answer(self, question: SettlementQuestion, answer: str) -> None:
        self._open, self._session.silent = None, self._settings[HINT_MODE] is HintMode.TEST
        self._session.answer(question, answer, self._stopwatch.read())
