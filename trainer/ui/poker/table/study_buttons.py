"""Takes the decision on show further: to the opponent's range, the solver, the chart or Review."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from trainer.analysis.solver.from_hand import Moment, refusal
from trainer.core.words import _
from trainer.poker.game.frames import HandFrame
from trainer.practice.holdem.played_hand import HandVerdict, PlayedHand
from trainer.ui import routes
from trainer.ui.context import Context
from trainer.ui.poker.table.model import HoldemTableModel
from trainer.ui.widgets.basics import row
from trainer.ui.widgets.buttons import KeyButton


class StudyButtons(QWidget):
    range_toggled = Signal(bool)

    def __init__(self, model: HoldemTableModel, context: Context) -> None:
        super().__init__()
        self._model, self._context = model, context
        self.has_left_to_study = False
        self.range = KeyButton(_("Range"), "G", lambda: None)
        self.range.setCheckable(True)
        self.range.toggled.connect(self.range_toggled)
        self.solve = KeyButton(_("Solver"), "S", self._solve)
        self.review = KeyButton(_("To Review"), "D", self._send)
        self.setLayout(row(self.range, self.solve, self.review, spacing=6))
        for each in (self.range, self.solve, self.review):
            each.refused.connect(model.refused)
        model.changed.connect(self._refresh)
        self._refresh()

    @property
    def _verdict(self) -> HandVerdict | None:
        return None if self._model.hint or self._model.is_pricing_hint else self._model.verdict

    def _subject(self) -> tuple[PlayedHand | None, HandFrame]:
        """The decision chosen in the history, or the hand's verdict, or else the felt."""
        model, verdict = self._model, self._verdict
        if verdict and not model.replayed and (model.chosen or not model.turn):
            return verdict.hand, verdict.frame
        return model.hand, model.frame

    def _refresh(self) -> None:
        verdict, (hand, frame) = self._verdict, self._subject()
        has_answer = verdict or self._model.hint
        self.range.allow(None if has_answer else _("The range comes with a hint or a verdict."))
        is_charted = hand and hand.preflop_point(frame)
        self.solve.setText(_("Chart") if is_charted else _("Solver"))
        self.solve.allow(None if is_charted else refusal(frame))
        is_sent = verdict and verdict.actions in verdict.hand.sent_to_review
        self.review.setText(_("In Review") if is_sent else _("To Review"))
        self.review.allow(_("Make a play first.") if verdict is None else "" if is_sent else None)

    def _solve(self) -> None:
        hand, frame = self._subject()
        assert hand is not None
        if hand is self._model.table.hand:
            self._model.coach.note_outside_help()
        self.has_left_to_study = True
        point = hand.preflop_point(frame)
        route = routes.preflop_chart(point) if point else routes.solver(Moment(frame, hand.rake))
        self._context.go(route)

    def _send(self) -> None:
        if self._verdict:
            self._model.send_to_review(self._verdict)
