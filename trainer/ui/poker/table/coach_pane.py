"""The hint, the verdict or the test's summary, as the mode allows."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from trainer.core.formatting import big_blinds, mid_sentence
from trainer.core.words import _, ngettext
from trainer.poker.game.narration import hand_on_board
from trainer.practice.hint_mode import HintMode
from trainer.practice.holdem.played_hand import HandVerdict, turn_heading
from trainer.practice.holdem.settings import HINT_MODE
from trainer.practice.session import Session
from trainer.questions.prices import lost_text
from trainer.questions.question import Answered, PokerScene
from trainer.ui import routes
from trainer.ui.context import Context
from trainer.ui.poker.table.answer_view import AnswerView
from trainer.ui.poker.table.model import HoldemTableModel
from trainer.ui.theme import GRADE_TONES
from trainer.ui.widgets.basics import button, column, label, row, say, scrolling, tip
from trainer.ui.widgets.buttons import KeyButton, Segments
from trainer.ui.widgets.summary import ScoreRow
from trainer.ui.widgets.verdict import VerdictBox

_WHAT_IS_GRADED = _(
    "Every decision gets a price and a reason: folds, checks, calls, bets and their sizes."
)
_HIDDEN_TYPES = _(
    "Each opponent has a hidden type. The line under a seat is what you have seen of them: "
    "VPIP/PFR, aggression factor and hands. Click a seat for more."
)
_WHAT_WAS_KNOWN = _(
    "The line under a seat is what your earlier hands say of that player: VPIP/PFR, aggression "
    "factor and hands. Grades rest on that, and on nothing that came later."
)
_SOLVER = _("The betting before the flop is played for you. After it, your opponent is the solver.")
_PRICING = _("You need not wait. If you play now, the verdict follows in a moment.")

_DUE = _("The verdict on your latest play is on its way…")
_DUE_IN_REPLAY = _("Your decisions are being priced. Each verdict shows when it is ready.")


class CoachPane(QWidget):
    def __init__(self, model: HoldemTableModel, context: Context) -> None:
        super().__init__()
        self._model, coach = model, model.coach
        labels = {mode: mode.label for mode in HintMode}
        self.modes = Segments(labels, context.settings.setter(HINT_MODE), key="M")
        for mode in HintMode:
            self.modes.buttons[mode].setToolTip(tip(mode.description))
        self.last_miss = label("", "callout", wrap=True)
        self.origin = label("", "callout", wrap=True)
        self.subject, self.headline = label("", "caption"), label("", "headline")
        self.verdict, self.answer, self.words = VerdictBox(), AnswerView(), label(wrap=True)
        self.review = button(_("Play the misses again"), lambda: context.go(routes.REVIEW))
        self.score, self.tally = ScoreRow(), label("", "muted")
        self.hint_button = KeyButton(_("Hint"), "T", coach.ask_for_hint)
        self.hint_button.setToolTip(tip(_("See the advice now. The decision will not be scored.")))
        self.end_test = KeyButton(_("End the test"), "E", coach.finish_test)
        heading = column(self.subject, self.headline, spacing=0)
        self.pending = label("", "muted", wrap=True)
        parts = (
            self.last_miss,
            self.pending,
            heading,
            self.verdict,
            self.words,
            self.review,
            self.answer,
        )
        self.body = scrolling(column(*parts, None))
        footer = row(self.score, self.tally, None, self.hint_button, self.end_test)
        self.setLayout(column(self.modes, self.origin, self.body, footer))
        model.changed.connect(self.refresh)
        self.refresh()

    def show_range(self, is_wanted: bool) -> None:
        self.answer.range.setVisible(is_wanted)
        QTimer.singleShot(0, self, self._scroll)  # once the layout has made room

    def _scroll(self) -> None:
        shown = self.answer.range
        top = self.answer.y() + shown.y()
        self.body.verticalScrollBar().setValue(top if shown.isVisible() else 0)

    def refresh(self) -> None:
        model, hand = self._model, self._model.hand
        summary = None if model.replayed else model.coach.finished_test
        hint = None if summary else model.hint
        is_pricing = model.is_pricing_hint and not summary
        graded = None if summary or hint or is_pricing else model.verdict
        headline = words = ""
        if summary:
            subject, (headline, words) = _("Your test"), _summary(summary)
        elif hint and hand:
            subject, headline = turn_heading(hint.turn), hint.label(hint.right_answer)
            self.answer.show_answer(hint, "", hand.names)
        elif is_pricing and model.turn:
            subject, headline, words = turn_heading(model.turn), _("Working it out…"), _PRICING
        elif graded:
            subject = self._heading(graded)
            self.verdict.show_answer(graded.answered)
            played = graded.answered.decision.choice
            self.answer.show_answer(graded.question, played, graded.hand.names)
        else:
            subject, headline, words = self._waiting()
        if subject.upper() != self.subject.text():
            self.body.verticalScrollBar().setValue(0)
        self._show_other_miss(None if summary else model.other_miss)
        is_due = hand and hand.is_being_graded and model.shows_grades
        say(self.pending, (_DUE_IN_REPLAY if model.replayed else _DUE) if is_due else "")
        say(self.subject, subject.upper())
        say(self.headline, headline, "accent" if hint else "")
        say(self.words, words)
        self.verdict.setVisible(bool(graded))
        self.answer.setVisible(bool(graded or hint))
        self.review.setVisible(bool(summary and summary.misses))
        self._refresh_footer()

    def _heading(self, graded: HandVerdict) -> str:
        model, decision = self._model, turn_heading(graded.question.turn)
        if graded.hand is not model.hand:
            return _("Last hand: {decision}").format(decision=decision)
        return _("Earlier: {decision}").format(decision=decision) if model.turn else decision

    def _show_other_miss(self, miss: HandVerdict | None) -> None:
        if miss is None:
            self.last_miss.hide()
            return
        answered, street = miss.answered, mid_sentence(miss.question.turn.state.street.label)
        template = _("✗ This hand, {street}: {played} cost {cost}. Best: {best}.")
        if miss.hand is not self._model.hand:
            template = _("✗ Last hand, {street}: {played} cost {cost}. Best: {best}.")
        words = template.format(
            street=street,
            played=answered.played_label,
            cost=big_blinds(answered.verdict.cost),
            best=answered.best_label,
        )
        say(self.last_miss, words, GRADE_TONES[answered.verdict.grade])

    def _waiting(self) -> tuple[str, str, str]:
        model, mode = self._model, self._model.coach.mode
        if model.replayed:
            words = _("Step forward: each of your decisions comes with its verdict.")
            if model.origin and not model.origin.decisions:
                words = _("It has no decision of yours to grade.")
            elif not model.shows_grades:
                words = mode.description
            if model.origin:
                words = f"{words}\n\n{_WHAT_WAS_KNOWN}"
            return _("Replay"), _("Step through it"), words
        headline = _("Your move") if model.turn else _("Dealing")
        if model.is_between_hands:
            headline = _("Deal again") if model.table.hand else _("Deal to begin")
        opponents = _SOLVER if model.table.training else _HIDDEN_TYPES
        return "", headline, "\n\n".join([mode.description, _WHAT_IS_GRADED, opponents])

    def _refresh_footer(self) -> None:
        coach, origin = self._model.coach, self._model.origin
        answered, mode = coach.session.score.answered, None if origin else coach.mode
        say(self.origin, f"{origin.title}\n{origin.caveat}".strip() if origin else "")
        self.modes.setVisible(not origin)
        self.modes.select(coach.mode)
        for widget in (self.score, self.hint_button):
            widget.setVisible(mode is HintMode.AFTER)
        self.score.show_session(coach.session)
        self.hint_button.setEnabled(coach.can_give_hint and self._model.turn is not None)
        self.end_test.setVisible(mode is HintMode.TEST)
        self.end_test.setEnabled(answered > 0)
        tally = ngettext("{count:,} decision so far", "{count:,} decisions so far", answered)
        say(self.tally, tally.format(count=answered) if mode is HintMode.TEST else "")


def _miss_words(miss: Answered) -> str:
    scene = miss.question.scene
    assert isinstance(scene, PokerScene)
    words = _("{cards}. You played: {played}. Cost {cost}. Best: {best}.").format(
        cards=hand_on_board(scene.hand, scene.board),
        played=miss.played_label,
        cost=lost_text([miss]),
        best=miss.best_label,
    )
    return f"{miss.question.title}\n{words}"


def _summary(test: Session) -> tuple[str, str]:
    worst_first = sorted(test.misses, key=lambda miss: miss.verdict.cost, reverse=True)
    lines, cost = [_miss_words(miss) for miss in worst_first], lost_text(worst_first)
    total = _("Your misses cost {cost} in all.").format(cost=cost) if lines else _("Not one miss.")
    return _("{right} of {answered} right").format(
        right=test.score.right, answered=test.score.answered
    ), "\n\n".join([total, *lines])
