"""Beside the table: the hint, the verdict or the test's summary, as the mode allows."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame

from trainer.blackjack.evaluation.evaluate import Standard
from trainer.core.formatting import sentences
from trainer.core.words import _, ngettext
from trainer.practice.blackjack.settings import HINT_MODE, STANDARD
from trainer.practice.hint_mode import HintMode
from trainer.practice.session import Session
from trainer.questions.blackjack.play import PlayQuestion
from trainer.questions.prices import cost_text, lost_text
from trainer.questions.question import Answered
from trainer.ui import routes
from trainer.ui.blackjack.analysis_view import AnalysisView
from trainer.ui.blackjack.table_model import TableModel
from trainer.ui.context import Context
from trainer.ui.theme import GRADE_TONES
from trainer.ui.widgets.basics import button, column, label, row, say, scrolling, tip
from trainer.ui.widgets.buttons import KeyButton, Segments
from trainer.ui.widgets.summary import ScoreRow
from trainer.ui.widgets.verdict import VerdictBox

WIDTH = 392
_LOADING = _(
    "The engine is getting ready. The very first launch compiles it, which takes a few "
    "seconds. You can play meanwhile, and your decisions will still be graded."
)
_MISSES_LISTED = 8
_GRADED_ON = {
    Standard.BASIC: _("You are graded on basic strategy for this table's rules."),
    Standard.INDICES: _(
        "You are graded on basic strategy, and your index plays where the count calls for them."
    ),
    Standard.EXACT: _("You are graded on the best play for the exact cards left in the shoe."),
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
            _("Review the misses, with reasons"), lambda: context.go(routes.REVIEW_DUE)
        )
        self.show_hint = KeyButton(_("Hint"), "T", self._coach.ask_for_hint)
        self.show_hint.setToolTip(tip(_("See the best play now. The decision will not be scored.")))
        self.end_test = KeyButton(_("End the test"), "E", self._coach.finish_test)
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
        self._area = scrolling(body)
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
        is_held_up = coach.is_hint_due and coach.is_getting_ready
        if (hint or is_held_up) and not summary and feedback and feedback.verdict.grade.is_miss:
            last = _brief(feedback)
        if summary:
            subject, headline, words = _("Your test"), *_summary(summary)
            shown[self.review] = bool(summary.misses)
        elif hint:
            subject, headline = hint.advice.situation.title(), hint.advice.label(hint.advice.action)
            shown[self.analysis] = True
            self.analysis.show_advice(hint)
        elif feedback and not is_held_up:
            question = feedback.question
            assert isinstance(question, PlayQuestion)
            hand = question.advice.situation.title()
            subject = _("Last play: {hand}").format(hand=hand) if coach.is_deciding else hand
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
        self.analysis.fit_into(self._area)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.analysis.fit_into(self._area)

    def _refresh_footer(self, testing: bool) -> None:
        coach, session = self._coach, self._coach.session
        scoring = coach.mode is HintMode.AFTER
        self.score.setVisible(scoring)
        self.score.show_session(session)
        self.show_hint.setVisible(scoring)
        self.show_hint.setEnabled(coach.can_give_hint and not self._model.is_dealing)
        self.end_test.setVisible(testing)
        self.end_test.setEnabled(session.score.answered > 0)
        answered = session.score.answered
        so_far = ngettext(
            "{count:,} decision so far", "{count:,} decisions so far", answered
        ).format(count=answered)
        unscored = (
            _("Hinted plays are not scored.")
            if coach.mode is HintMode.BEFORE and coach.hint
            else ""
        )
        say(self.tally, so_far if testing else unscored)

    def _waiting(self) -> tuple[str, str, str]:
        coach, standard = self._coach, self._settings[STANDARD]
        is_held_up = coach.is_getting_ready and not self._model.is_dealing
        if is_held_up and coach.mode is not HintMode.TEST:
            return _("One moment"), _("Getting ready"), _LOADING
        if self._model.is_betting:
            headline = _("Deal to begin") if self._model.frame.net is None else _("Deal again")
        else:
            headline = _("Dealing") if self._model.is_dealing else _("Your move")
        return (
            "",
            headline,
            f"{coach.mode.description}\n\n{_GRADED_ON[standard]}",
        )


def _brief(answered: Answered) -> str:
    played, best = answered.played_label, answered.best_label
    words = _("✗ You played {played}; best was {best}. {cost}.").format(
        played=played, best=best, cost=cost_text(answered)
    )
    if isinstance(answered.question, PlayQuestion):
        return sentences(words, answered.question.kind_of_miss(answered.decision.choice))
    return words


def _summary(session: Session) -> tuple[str, str]:
    score, misses = session.score, sorted(session.misses, key=lambda miss: -miss.verdict.cost)
    lines = [
        _("Your misses cost {cost} in all.").format(cost=lost_text(misses))
        if misses
        else _("Not one miss.")
    ]
    lines += [
        _("{hand}: you played {played}; best was {best}. Cost {cost}.").format(
            hand=miss.question.title,
            played=miss.played_label,
            best=miss.best_label,
            cost=lost_text([miss]),
        )
        for miss in misses[:_MISSES_LISTED]
    ]
    if len(misses) > _MISSES_LISTED:
        lines.append(_("Review has the other {count}.").format(count=len(misses) - _MISSES_LISTED))
    return _("{right} of {asked} right").format(
        right=score.right, asked=score.answered
    ), "\n\n".join(lines)
