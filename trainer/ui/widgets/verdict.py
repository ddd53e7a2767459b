"""Feedback on one decision: what was played beside what was best, in words as well as colour."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from trainer.core.grades import Grade
from trainer.core.words import _
from trainer.learning.grades import Game
from trainer.questions.prices import cost_text
from trainer.questions.question import Answered
from trainer.ui.theme import GRADE_TONES
from trainer.ui.widgets.basics import Stat, column, label, row, set_tone
from trainer.ui.widgets.lesson_link import LessonLink


class VerdictBox(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "callout")
        self.grade, self.cost = label("", "strong"), label()
        self.cost.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.played, self.best = Stat(_("You played"), "strong"), Stat(_("Best"), "strong")
        for stat in (self.played, self.best):
            stat.figure.setWordWrap(True)
        both = row(self.played, self.best)
        self.lesson = LessonLink()
        link = row(self.lesson, None)
        self.setLayout(column(row(self.grade, self.cost), both, link, spacing=5, margin=9))

    def show_answer(self, answered: Answered) -> None:
        verdict = answered.verdict
        tone = GRADE_TONES[verdict.grade]
        mark = "✓ " if verdict.grade is Grade.RIGHT else "✗ " if verdict.grade.is_miss else ""
        self.grade.setText(mark + verdict.grade.label)
        self.cost.setText(cost_text(answered))
        self.played.caption.setText((_("You played") if verdict.evs else _("You said")).upper())
        # The chart's play is an average, and a solver's is a mix: another may price higher.
        evs, is_hand = verdict.evs, answered.question.ref.game is Game.BLACKJACK
        beaten = verdict.best in evs and evs[verdict.best] < max(evs.values())
        accepted = _("By the book") if is_hand else _("A right play")
        self.best.caption.setText(
            (accepted if beaten else _("Best") if evs else _("Answer")).upper()
        )
        self.played.show_figure(answered.played_label)
        self.best.show_figure(answered.best_label)
        self.lesson.show_answer(answered)
        set_tone(self.grade, tone)
        set_tone(self, tone)
