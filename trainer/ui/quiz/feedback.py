"""The full explanation of one answer."""

from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.core.words import _, pgettext
from trainer.questions.blackjack.play import PlayQuestion
from trainer.questions.prices import ev_text
from trainer.questions.question import Answered, ChartScene
from trainer.ui.blackjack.analysis_view import AnalysisView
from trainer.ui.widgets.bars import BarRows, ev_bars
from trainer.ui.widgets.basics import column, label, say
from trainer.ui.widgets.cards import CardRow
from trainer.ui.widgets.verdict import VerdictBox


class FeedbackView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.subject = label("", "caption", wrap=True)
        self.verdict, self.analysis = VerdictBox(), AnalysisView()
        self.why, self.note = label(wrap=True), label("", "callout", wrap=True)
        self.evs, self.cards = BarRows(_("The value of each option")), CardRow(36)
        self.setLayout(
            column(
                self.subject, self.verdict, self.analysis, self.why, self.cards, self.evs, self.note
            )
        )

    def show_answer(self, answered: Answered, *, is_past: bool = False) -> None:
        """`is_past` when another question is on show, which the chart must not give away."""
        question, verdict, played = answered.question, answered.verdict, answered.decision.choice
        self.subject.setText(
            (
                _("Last answer: {question}").format(question=question.title)
                if is_past
                else question.title
            ).upper()
        )
        self.verdict.show_answer(answered)
        is_blackjack = isinstance(question, PlayQuestion)
        self.analysis.setVisible(is_blackjack)
        if isinstance(question, PlayQuestion):
            hides_chart = is_past or isinstance(question.scene, ChartScene)
            self.analysis.show_advice(question, played, reach=None if hides_chart else 1)
        say(self.why, "" if is_blackjack else verdict.explanation)
        say(self.note, "" if is_blackjack else verdict.note, "accent")
        evs = {} if is_blackjack else verdict.evs
        is_also_right = played != verdict.best and not verdict.grade.is_miss
        marks = {played: ("good", pgettext("your play", "you"))} if is_also_right else {}
        bars = ev_bars(evs, question.label, partial(ev_text, question), verdict.best, played, marks)
        self.evs.show_bars(bars, question.stake / 10)
        self.cards.show_cards(verdict.cards)
        self.cards.setVisible(bool(verdict.cards))
