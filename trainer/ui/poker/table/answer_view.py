"""The coach's one answer: the reason and the EVs, then the exploit and the shortcut."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.analysis.study.sheet import Figure
from trainer.core.glossary import define
from trainer.core.words import _, pgettext
from trainer.questions.poker.play import HoldemQuestion
from trainer.questions.poker.reasons.opponents import exploit_words
from trainer.questions.poker.reasons.shortcut import shortcut
from trainer.questions.prices import ev_text
from trainer.ui.poker.figure_grid import FigureGrid
from trainer.ui.poker.table.range_view import OpponentRangeView
from trainer.ui.widgets.bars import BarRows, ev_bars
from trainer.ui.widgets.basics import boxed, column, label, row, say, set_tone, tip


class AnswerView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[HoldemQuestion, str] | None = None
        self.reason, self.note = label(wrap=True), label("", "muted", wrap=True)
        self.evs, self.range = BarRows(_("The value of each option")), OpponentRangeView()
        self.evs.setToolTip(tip(define("Expected value")))
        self.range.hide()
        self.rival, self.exploit = label("", "caption", wrap=True), label("", "strong")
        self.gain, self.exploit_why = label("", "strong"), label("", "muted", wrap=True)
        set_tone(self.gain, "good")
        parts = self.rival, row(self.exploit, None, self.gain), self.exploit_why
        self._exploit = boxed(column(*parts, spacing=2, margin=8), "callout")
        self.steps, self.shortcut = FigureGrid(3), label("", "muted", wrap=True)
        in_head = label(_("In your head"), "caption"), self.steps, self.shortcut
        self._shortcut = boxed(column(*in_head, spacing=3, margin=8), "callout")
        details = self.range, self._exploit, self._shortcut, self.note
        self.setLayout(column(self.reason, self.evs, *details, spacing=7))

    def show_answer(self, question: HoldemQuestion, played: str, names: Sequence[str]) -> None:
        """`played` is empty for a hint."""
        if (question, played) == self._shown:
            return
        self._shown = question, played
        point, evaluation = question.point, question.evaluation
        verdict = question.judge(played or question.right_answer)
        self.reason.setText(verdict.explanation)
        self.note.setText(verdict.note)
        marks = {
            each: (
                "good",
                pgettext("your play", "you") if each == played else pgettext("a play", "right"),
            )
            for each in verdict.evs
            if each != verdict.best and not evaluation.cost(each)
        }
        marks[verdict.best] = (
            "accent",
            _("best") if evaluation.advised is evaluation.best else _("usual"),
        )
        text = partial(ev_text, question)
        bars = ev_bars(verdict.evs, question.label, text, verdict.best, played, marks)
        # A wild all-in would squash the other bars flat.
        bars = [replace(bar, value=max(bar.value, -question.stake)) for bar in bars]
        self.evs.show_bars(bars, question.stake / 10)
        self.range.show_ranges(question, names)
        exploit = exploit_words(point, evaluation, names)
        self._exploit.setVisible(exploit is not None)
        if exploit:
            self.rival.setText(exploit.heading.upper())
            self.exploit.setText(exploit.play)
            self.gain.setText(exploit.gain)
            self.exploit_why.setText(exploit.why)
            set_tone(self._exploit, "accent" if exploit.gain else "")
        counted = shortcut(point, evaluation)
        self._shortcut.setVisible(counted is not None)
        if counted:
            self.steps.show_figures([Figure(*step) for step in counted.steps])
            say(self.shortcut, counted.words, "warn" if counted.misleads else "")
