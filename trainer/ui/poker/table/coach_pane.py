"""The hint, the verdict or the test's summary, as the mode allows."""

from PySide6.QtWidgets import QWidget

from trainer.core.cards import cards_label
from trainer.core.formatting import counted
from trainer.practice.hint_mode import HintMode
from trainer.practice.holdem.played_hand import Graded
from trainer.practice.holdem.settings import HINT_MODE
from trainer.practice.session import Session
from trainer.questions.prices import lost_text
from trainer.questions.question import Answered, PokerScene
from trainer.ui import routes
from trainer.ui.context import Context
from trainer.ui.poker.table.advice_view import AdviceView
from trainer.ui.poker.table.model import HoldemTableModel
from trainer.ui.theme import GRADE_TONES
from trainer.ui.widgets.basics import button, column, label, row, say, scrolling, tip
from trainer.ui.widgets.buttons import KeyButton, Segments
from trainer.ui.widgets.summary import ScoreRow
from trainer.ui.widgets.verdict import VerdictBox

_WHAT_IS_GRADED = (
    "You are graded on calls and folds against a price, and on whether to open when first in. "
    "The mathematics cannot settle the rest, so it is not graded.\n\n"
    "Each opponent has a hidden type. The line under a seat is what you have seen of them: "
    "VPIP/PFR, aggression factor and hands. Click a seat for more."
)
_WHAT_WAS_KNOWN = (
    "The line under a seat is what your earlier hands say of that player: VPIP/PFR, aggression "
    "factor and hands. Grades rest on that, and on nothing that came later."
)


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
        self.verdict, self.advice, self.words = VerdictBox(), AdviceView(), label(wrap=True)
        self.review = button("Play the misses again", lambda: context.go(routes.REVIEW))
        self.score, self.tally = ScoreRow(), label("", "muted")
        self.hint_button = KeyButton("Hint", "T", coach.ask_for_hint)
        self.hint_button.setToolTip(tip("See the advice now. The decision will not be scored."))
        self.end_test = KeyButton("End the test", "E", coach.finish_test)
        heading = column(self.subject, self.headline, spacing=0)
        parts = self.last_miss, heading, self.verdict, self.words, self.review, self.advice
        self.body = scrolling(column(*parts, None))
        footer = row(self.score, self.tally, None, self.hint_button, self.end_test)
        self.setLayout(column(self.modes, self.origin, self.body, footer))
        model.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        model, coach = self._model, self._model.coach
        summary, hint = (None, None) if model.replayed else (coach.finished_test, coach.hint)
        is_testing = coach.mode is HintMode.TEST and not model.origin
        graded = None if summary or is_testing else self._graded()
        headline = words = missed = ""
        if summary:
            hint, subject = None, "Your test"
            headline, words = _summary(summary)
        elif hint:
            subject, headline = hint.subject, hint.headline
            self.advice.show_advice(hint, hint.reason)
            if graded and (last := graded.answered).verdict.grade.is_miss:
                missed = f"✗ Last play: {last.played_label}. Best was: {last.best_label}."
        elif graded:
            subject = "Last play: " * bool(model.turn) + graded.advice.subject
            self.verdict.show_answer(graded.answered)
            self.verdict.played.caption.setText("YOU PLAYED")
            self.verdict.best.caption.setText("ADVICE")
            self.advice.show_advice(graded.advice, graded.answered.verdict.explanation)
        else:
            subject, headline, words = self._waiting()
        if subject.upper() != self.subject.text():
            self.body.verticalScrollBar().setValue(0)
        say(self.last_miss, missed, GRADE_TONES[graded.answered.verdict.grade] if graded else "")
        say(self.subject, subject.upper())
        say(self.headline, headline, "accent" if hint and hint.moves else "")
        say(self.words, words)
        self.verdict.setVisible(bool(graded and not hint))
        self.advice.setVisible(bool(graded or hint))
        self.review.setVisible(bool(summary and summary.misses))
        self._refresh_footer()

    def _graded(self) -> Graded | None:
        model, hand = self._model, self._model.table.hand
        if model.replayed:
            return model.replayed.graded_at(model.frame)
        if hand is None or not hand.graded:
            return None
        return hand.most_telling if model.is_between_hands else hand.graded[-1]

    def _waiting(self) -> tuple[str, str, str]:
        model, mode = self._model, self._model.coach.mode
        if model.replayed:
            words = "Step forward: each of your decisions comes with its verdict."
            if model.origin:
                words = words if model.replayed.graded else "It has no decision of yours to grade."
                return "Replay", "Step through it", f"{words}\n\n{_WHAT_WAS_KNOWN}"
            return "Replay", "Step through it", mode.description if mode is HintMode.TEST else words
        headline = "Your move" if model.turn else "Dealing"
        if model.is_between_hands:
            headline = "Deal again" if model.table.hand else "Deal to begin"
        return mode.label, headline, f"{mode.description}\n\n{_WHAT_IS_GRADED}"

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
        tallies = {
            HintMode.BEFORE: "Hinted plays are not scored.",
            HintMode.TEST: f"{counted(answered, 'graded decision')} so far",
        }
        say(self.tally, tallies.get(mode, "") if mode else "")


def _cards(miss: Answered) -> str:
    scene = miss.question.scene
    if not isinstance(scene, PokerScene):
        return ""
    return " on ".join(cards_label(cards) for cards in (scene.hand, scene.board) if cards) + ". "


def _summary(test: Session) -> tuple[str, str]:
    worst_first = sorted(test.misses, key=lambda miss: miss.verdict.cost, reverse=True)
    lines = [
        f"{miss.question.title}\n{_cards(miss)}You played: {miss.played_label}. "
        f"Cost {lost_text([miss])}{'' if miss.verdict.evs else ', nominal'}."
        for miss in worst_first
    ]
    total = f"Your misses cost {lost_text(worst_first)} in all." if lines else "Not one miss."
    return f"{test.score.right} of {test.score.answered} right", "\n\n".join([total, *lines])
