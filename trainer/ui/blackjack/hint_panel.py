"""Beside the table: the hint, the verdict or the test's summary, as the mode allows."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame

from trainer.blackjack.evaluation.evaluate import Standard
from trainer.core.formatting import counted
from trainer.practice.blackjack.settings import HINT_MODE, STANDARD
from trainer.practice.hint_mode import HintMode
from trainer.practice.session import Session
from trainer.questions.blackjack.play import PlayQuestion
from trainer.questions.prices import cost_text, lost_text
from trainer.questions.question import Answered
from trainer.ui import routes
from trainer.ui.blackjack.analysis_view import OPTIONAL_PARTS, AnalysisView
from trainer.ui.blackjack.table_model import TableModel
from trainer.ui.context import Context
from trainer.ui.theme import GRADE_TONES
from trainer.ui.widgets.basics import button, column, label, row, say, scrolling, tip
from trainer.ui.widgets.buttons import KeyButton, Segments
from trainer.ui.widgets.summary import ScoreRow
from trainer.ui.widgets.verdict import VerdictBox

WIDTH = 392
_LOADING = (
    "The engine is getting ready. The very first launch compiles it, which takes a few seconds. "
    "You can play meanwhile, and your decisions will still be graded."
)
_MISSES_LISTED = 8
_GRADED_ON = {
    Standard.BASIC: "basic strategy for this table's rules",
    Standard.INDICES: "basic strategy, and your index plays where the count calls for them",
    Standard.EXACT: "the best play for the exact cards left in the shoe",
}


class HintPanel(QFrame):
    def __init__(self, model: TableModel, context: Context) -> None:
        super().__init__()
        self._model, self._coach, settings = model, model.coach, context.settings
        self.setProperty("role", "panel")
        self.setFixedWidth(WIDTH)
        self.modes = Segments(
            {mode: mode.label for mode in HintMode}, settings.setter(HINT_MODE), key="M"
        )
        for mode, each in self.modes.buttons.items():
            each.setToolTip(tip(mode.description))
        self.last = label("", "callout", wrap=True)
        self.last.setStyleSheet("font-size: 12px")
        self.news = label("", "callout", wrap=True)
        self.subject, self.headline = label("", "caption"), label("", "headline")
        self.words = label(wrap=True)
        self.verdict, self.score = VerdictBox(), ScoreRow()
        self.analysis = AnalysisView(at_table=True)
        self.review = button(
            "Review the misses, with reasons", lambda: context.go(routes.REVIEW_DUE)
        )
        self.show_hint = KeyButton("Hint", "T", self._coach.ask_for_hint)
        self.show_hint.setToolTip(tip("See the best play now. The decision will not be scored."))
        self.end_test = KeyButton("End the test", "E", self._coach.finish_test)
        self.tally = label("", "muted")
        heading = column(self.subject, self.headline, spacing=0)
        body = column(
            self.news,
            self.last,
            heading,
            self.verdict,
            self.words,
            self.review,
            self.analysis,
            None,
        )
        footer = row(self.score, self.tally, None, self.show_hint, self.end_test)
        self._body, self._area = body, scrolling(body)
        self.setLayout(column(self.modes, self._area, footer, spacing=9, margin=12))
        self._settings = settings
        model.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        coach, testing = self._coach, self._coach.mode is HintMode.TEST
        self.modes.select(coach.mode)
        self.analysis.tells_count = coach.counter.shows_count
        hint, feedback, summary = coach.hint, coach.feedback, coach.finished_test
        shown = {self.analysis: False, self.verdict: False, self.review: False}
        last = words = headline = subject = ""
        if summary:
            subject, headline, words = "Your test", *_summary(summary)
            shown[self.review] = bool(summary.misses)
        elif hint:
            subject, headline = hint.advice.situation.title(), hint.advice.label(hint.advice.action)
            shown[self.analysis] = True
            last = _brief(feedback) if feedback and feedback.verdict.grade.is_miss else ""
            self.analysis.show_advice(hint)
        elif feedback:
            question = feedback.question
            assert isinstance(question, PlayQuestion)
            subject = "Last play: " * coach.is_deciding + question.advice.situation.title()
            self.verdict.show_answer(feedback)
            # The neighbouring rows could give away the decision that is still to be made.
            reach = 0 if coach.is_deciding else 1
            self.analysis.show_advice(question, feedback.decision.choice, reach)
            shown[self.analysis] = shown[self.verdict] = True
        else:
            subject, headline, words = self._waiting()
        say(self.last, last, GRADE_TONES[feedback.verdict.grade] if feedback else "")
        say(self.news, coach.counter.news, "warn")
        say(self.subject, subject.upper())
        say(self.headline, headline, "accent" if hint else "")
        say(self.words, words)
        for widget, visible in shown.items():
            widget.setVisible(visible)
        self._refresh_footer(testing)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """The chart's lit cell comes last, so other things give way to keep it in sight."""
        for parts in range(OPTIONAL_PARTS + 1 if self.analysis.isVisible() else 0):
            self.analysis.leave_out(parts)
            for layout in (self.analysis.layout(), self._body, self.layout()):
                assert layout is not None
                layout.activate()
            if self._body.heightForWidth(self._area.width()) <= self._area.height():
                break

    def _refresh_footer(self, testing: bool) -> None:
        coach, session = self._coach, self._coach.session
        scoring = coach.mode is HintMode.AFTER
        self.score.setVisible(scoring)
        self.score.show_session(session)
        self.show_hint.setVisible(scoring)
        self.show_hint.setEnabled(coach.can_give_hint and not self._model.is_dealing)
        self.end_test.setVisible(testing)
        self.end_test.setEnabled(session.score.answered > 0)
        so_far = counted(session.score.answered, "decision") + " so far"
        say(self.tally, so_far if testing else "" if scoring else "Hinted plays are not scored.")

    def _waiting(self) -> tuple[str, str, str]:
        coach, standard = self._coach, self._settings[STANDARD]
        is_held_up = coach.is_getting_ready and not self._model.is_dealing
        if is_held_up and coach.mode is not HintMode.TEST:
            return "One moment", "Getting ready", _LOADING
        against = _GRADED_ON[standard]
        if self._model.is_betting:
            headline = "Deal to begin" if self._model.frame.net is None else "Deal again"
        else:
            headline = "Dealing" if self._model.is_dealing else "Your move"
        return (
            coach.mode.label,
            headline,
            f"{coach.mode.description}\n\nYou are graded on {against}.",
        )


def _brief(answered: Answered) -> str:
    played, best = answered.played_label, answered.best_label
    words = f"✗ You played {played}; best was {best}. {cost_text(answered)}."
    if isinstance(answered.question, PlayQuestion):
        words += f" {answered.question.kind_of_miss(answered.decision.choice)}"
    return words.rstrip()


def _summary(session: Session) -> tuple[str, str]:
    score, misses = session.score, sorted(session.misses, key=lambda miss: -miss.verdict.cost)
    lines = [f"Your misses cost {lost_text(misses)} in all." if misses else "Not one miss."]
    lines += [
        f"{miss.question.title}: you played {miss.played_label}; "
        f"best was {miss.best_label}. Cost {lost_text([miss])}."
        for miss in misses[:_MISSES_LISTED]
    ]
    if len(misses) > _MISSES_LISTED:
        lines.append(f"Review has the other {len(misses) - _MISSES_LISTED}.")
    return f"{score.right} of {score.answered} right", "\n\n".join(lines)
