"""The answer to "Am I ready?", and the measures behind it."""

from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from trainer.core.words import _
from trainer.practice.course.readiness import Criterion, Readiness
from trainer.ui.widgets.basics import column, label, row, say


class _CriterionRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.title, self.figure = label(), label("", "strong")
        self.detail, self.bar = label("", "muted", wrap=True), QProgressBar()
        self.setLayout(column(row(self.title, None, self.figure), self.bar, self.detail, spacing=3))

    def show_criterion(self, criterion: Criterion) -> None:
        self.title.setText(criterion.title)
        mark, tone = ("✓ ", "good") if criterion.is_met else ("", "")
        say(self.figure, mark + criterion.figure, tone)
        self.detail.setText(criterion.detail)
        self.bar.setAccessibleName(criterion.title)
        self.bar.setValue(int(100 * criterion.share))


class ReadinessView(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.verdict, self.reason = label("", "title"), label(wrap=True)
        self._rows: list[_CriterionRow] = []
        self._criteria = column(spacing=12)
        heading = label(_("Am I ready?"), "caption")
        self.setLayout(
            column(heading, self.verdict, self.reason, 6, self._criteria, None, margin=14)
        )

    def show_readiness(self, readiness: Readiness) -> None:
        say(self.verdict, readiness.verdict, "good" if readiness.is_ready else "")
        self.reason.setText(readiness.reason)
        for place, criterion in enumerate(readiness.criteria()):
            if place == len(self._rows):
                self._rows.append(_CriterionRow())
                self._criteria.addWidget(self._rows[place])
            self._rows[place].show_criterion(criterion)
