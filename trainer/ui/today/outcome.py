"""What a run in the course came to, and the way on."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from trainer.core.words import _
from trainer.practice.course.runs import RunOutcome
from trainer.ui.widgets.basics import column, label, panel, row, say
from trainer.ui.widgets.buttons import KeyButton

_WIDTH = 640


class OutcomeView(QWidget):
    def __init__(self, leave: Callable[[], None]) -> None:
        super().__init__()
        self._proceed: Callable[[], object] = leave
        self.subject, self.headline = label("", "caption"), label("", "headline", wrap=True)
        self.words, self.coming = label("", "prose", wrap=True), label("", "callout", wrap=True)
        self.proceed = KeyButton("", "Space", lambda: self._proceed(), "primary")
        back = KeyButton(_("Back to Today"), "Esc", leave)
        for each in (back, self.proceed):
            each.setMinimumHeight(44)
        card = panel(
            *(self.subject, self.headline, self.words, 6, self.coming, 6),
            row(back, None, self.proceed),
            margin=28,
        )
        card.setFixedWidth(_WIDTH)
        self.setLayout(column(None, row(None, card, None), None))

    def show_outcome(self, subject: str, outcome: RunOutcome) -> None:
        self.subject.setText(subject.upper())
        say(self.headline, outcome.headline, "" if outcome.is_good else "warn")
        self.words.setText(outcome.words)

    def offer(self, text: str, proceed: Callable[[], object], coming: str = "") -> None:
        self._proceed = proceed
        self.proceed.setText(text)
        say(self.coming, coming)
