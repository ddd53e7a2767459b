"""The reasons behind a hint or a verdict: the price, the opponent's range and the outs audit."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from trainer.core.glossary import define
from trainer.poker.ranges.hand_range import Cell, cell_of
from trainer.questions.poker.advice import Advice
from trainer.ui.paint.shapes import fill_rounded
from trainer.ui.poker.audit_view import AuditView
from trainer.ui.poker.ranges.grid import RangeGrid
from trainer.ui.theme import colour
from trainer.ui.widgets.basics import boxed, column, label, say, tip
from trainer.ui.widgets.models import Index


class _ShownRange(RangeGrid):
    """Only to look at, with a ring on the player's own hand."""

    def __init__(self) -> None:
        super().__init__()
        self.ringed: Cell | None = None
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFixedHeight(247)

    def paint_cell(self, painter: QPainter, area: QRectF, index: Index) -> None:
        super().paint_cell(painter, area, index)
        if self.hands.cell(index) == self.ringed:
            fill_rounded(painter, area.adjusted(1, 1, -1, -1), 3, None, colour("info"), 2.5)


class AdviceView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._advice: Advice | None = None
        self.reason, self.assumption = label(wrap=True), label("", "muted", wrap=True)
        self.rival, self.steps = label("", "strong", wrap=True), label("", "muted", wrap=True)
        self.steps.setToolTip(tip(f"{define('Range')} Each action narrows it."))
        self.exploit = label(wrap=True)
        self.exploit.setStyleSheet("font-size: 12px")
        read = column(self.rival, self.steps, self.exploit, spacing=3, margin=9)
        self._read = boxed(read, "callout")
        self.audit_heading, self.audit = label("", "caption", wrap=True), AuditView(compact=True)
        self.caution = label("", "muted", wrap=True)
        self.grid_heading, self.grid = label("", "caption"), _ShownRange()
        parts = self.reason, self.assumption, self._read, self.audit_heading, self.caution
        self.setLayout(column(*parts, self.audit, self.grid_heading, self.grid))

    def show_advice(self, advice: Advice, reason: str) -> None:
        self.reason.setText(reason)
        if advice is self._advice:
            return
        self._advice = advice
        self.assumption.setText(advice.assumption)
        self.grid_heading.setText(advice.hands_heading.upper())
        self.grid.ringed = None if advice.rival else cell_of(advice.turn.cards)
        self.grid.hands.show_range(advice.hands)
        self.rival.setText(advice.rival)
        self.steps.setText(advice.range_steps)
        self.exploit.setText(advice.exploit)
        self._read.setVisible(bool(advice.rival))
        say(self.audit_heading, advice.audit_heading.upper() if advice.audit else "")
        say(self.caution, advice.audit_caution, "warn")
        self.audit.setVisible(advice.audit is not None)
        if advice.audit:
            self.audit.show_audit(advice.audit)
