"""An opponent's range: how each action narrowed it, and what is left in it."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from trainer.core.glossary import define
from trainer.questions.poker.play import HoldemQuestion
from trainer.questions.poker.reasons.opponents import range_words
from trainer.ui.poker.ranges.grid import RangeGrid
from trainer.ui.widgets.basics import column, label, say, tip


class OpponentRangeView(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.heading, self.steps = label("", "caption", wrap=True), label(wrap=True)
        self.heading.setToolTip(tip(define("Range")))
        self.contents, self.others = label("", "muted", wrap=True), label("", "muted", wrap=True)
        self.grid = RangeGrid()
        self.grid.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.grid.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.grid.setFixedHeight(247)
        parts = self.heading, self.steps, self.contents, self.grid, self.others
        self.setLayout(column(*parts, spacing=4))

    def show_ranges(self, question: HoldemQuestion, names: Sequence[str]) -> None:
        words = range_words(question.point, question.evaluation, names)
        self.heading.setText(words.heading.upper())
        self.steps.setText(words.steps)
        say(self.contents, words.contents)
        say(self.others, words.others)
        self.grid.setVisible(words.hands is not None)
        if words.hands:
            self.grid.hands.show_range(words.hands)
