"""Between the felt and the controls: the count, the edge, the ramp's bet and count checks."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QSizePolicy

from trainer.blackjack.counting.count import decks_text
from trainer.blackjack.counting.systems import count_text
from trainer.blackjack.game.composition import fresh_shoe
from trainer.blackjack.game.hand import ACE
from trainer.core.errors import TrainerError
from trainer.core.formatting import money, percent
from trainer.core.glossary import define
from trainer.core.words import _, pgettext
from trainer.practice.blackjack.count_settings import METHOD, SHOW_COUNT
from trainer.questions.blackjack import count_bet, table_move
from trainer.store.settings import Settings
from trainer.ui.blackjack.entry import NumberEntry
from trainer.ui.blackjack.table_model import TableModel
from trainer.ui.theme import GRADE_TONES
from trainer.ui.widgets.basics import ElidedLabel, Stat, boxed, label, row, set_tone, tip
from trainer.ui.widgets.buttons import KeyButton

_FEEDBACK = {
    count_bet.KIND: (_("✓ Bet {best}"), _("✗ Bet {played}; the ramp said {best}")),
    table_move.KIND: ("✓ {best}", _("✗ {played}; your tactics said: {best}")),
}
"""For a right answer, and for a miss."""
_COUNT_FEEDBACK = (_("✓ Count {best}"), _("✗ You said {played}; the count is {best}"))


class CountStrip(QFrame):
    finished_typing = Signal()

    def __init__(self, model: TableModel, settings: Settings) -> None:
        super().__init__()
        self._model, self._counter, self._settings = model, model.coach.counter, settings
        self.setProperty("role", "panel")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(52)
        self.running = Stat(pgettext("blackjack", "Running"), "strong", define("Running count"))
        self.decks = Stat(
            pgettext("blackjack", "Decks"),
            "strong",
            _("The decks not yet seen, rounded as you chose."),
        )
        self.true = Stat(pgettext("blackjack", "True"), "strong", define("True count"))
        self.aces = Stat(
            pgettext("blackjack", "Aces"),
            "strong",
            _("The aces dealt, and the count to bet by if they change it."),
        )
        self.estimate = Stat(
            _("Count edge"),
            "strong",
            _("Your average edge at the count that you bet by, from a simulation."),
        )
        self.exact = Stat(
            _("Shoe edge"),
            "strong",
            _("Your edge with the very cards left when you bet, played perfectly."),
        )
        self.message = ElidedLabel("")
        self.take_bet = KeyButton(_("Bet"), "A", self._take_bet)
        self.toggle = KeyButton(_("Hide"), "V", self._toggle)
        self.answer = NumberEntry(_("Your count"))
        self.answer.setFixedWidth(84)
        self.answer.entered.connect(self._answer)
        self.answer.abandoned.connect(self._counter.skip_check)
        stats = (self.running, self.decks, self.true, self.aces, self.estimate, self.exact)
        self._figures = boxed(row(*stats, spacing=14))
        self._asking = label("", "strong")
        set_tone(self._asking, "accent")
        check = KeyButton(pgettext("answer", "Check"), "Enter", self._answer, "primary")
        skip = KeyButton(_("Skip"), "Esc", self._counter.skip_check)
        self._check = boxed(row(self._asking, self.answer, check, skip))
        self._check.hide()
        layout = row(self._figures, self._check, 6, self.message, self.take_bet, self.toggle)
        layout.setContentsMargins(12, 6, 8, 6)
        self.setLayout(layout)
        model.changed.connect(self.refresh)

    def refresh(self) -> None:
        counter, model = self._counter, self._model
        self.setVisible(counter.is_on)
        checking = counter.check is not None and not model.is_dealing
        self._asking.setText(counter.check.check_prompt if counter.check else "")
        if checking == self._check.isHidden():
            self._check.setVisible(checking)
            self.answer.clear()
            if checking:
                self.answer.setFocus(Qt.FocusReason.OtherFocusReason)
            elif self.isVisible():
                self.finished_typing.emit()
        if not counter.is_on:
            return
        self._figures.setVisible(counter.shows_count)
        self.toggle.setVisible(not checking and not counter.is_testing)
        self.toggle.setText(_("Hide") if counter.shows_count else _("Show the count"))
        self._show_count()
        # While the dealer's cards are still landing, the next round's figures would run ahead.
        if not model.is_dealing:
            self._show_bet()
        self.take_bet.setEnabled(model.is_betting)
        self._say(*(("", "") if checking else self._words()))

    def _show_count(self) -> None:
        if unseen := self._model.frame.unseen:
            method = self._settings[METHOD]
            count = method.count(unseen)
            self.running.show_figure(count_text(count.running))
            self.decks.show_figure(decks_text(count.decks))
            self.true.show_figure(count_text(count.value), "accent")
            self.true.setVisible(count.system.is_balanced)
            aces = fresh_shoe(self._model.table.rules.decks)[ACE - 1] - unseen[ACE - 1]
            for_bets = count_text(method.betting_count(unseen).value)
            adjusted = _("{aces}, bet {count}").format(aces=aces, count=for_bets)
            self.aces.show_figure(adjusted if method.ace_weight else str(aces))
            self.aces.setVisible(method.counts_aces)

    def _show_bet(self) -> None:
        counter = self._counter
        for stat, edge in (
            (self.estimate, counter.estimated_edge),
            (self.exact, counter.exact_edge),
        ):
            text = "…" if edge is None else percent(edge, 2, signed=True)
            tone = "good" if edge and edge > 0 else ""
            # During a round they stay as they were at the bet, while the count moves on.
            stat.show_figure(text, tone if self._model.is_betting else "faint")
        self.take_bet.setVisible(counter.advice is not None)
        if counter.advice:
            move, bet = counter.advice
            words = {
                1: _("Bet {bet}").format(bet=money(bet)),
                2: _("Bet 2 × {bet}").format(bet=money(bet)),
            }
            self.take_bet.setText(words.get(move.hands, move.label))
            self.take_bet.setToolTip(tip(_("What your ramp and tactics say for the next round.")))

    def _words(self) -> tuple[str, str]:
        counter, last = self._counter, self._counter.feedback
        if counter.problem:
            return counter.problem, "bad"
        if counter.plan is None:
            return _("Working out your indices and ramp… {readiness}").format(
                readiness=percent(counter.readiness)
            ), ""
        is_bet = last is not None and last.question.ref.kind in _FEEDBACK
        if self._model.is_betting and self._model.frame.cut_card_out and (is_bet or not last):
            return _("Shuffle next: bet for a fresh shoe."), ""
        if last is None:
            return "" if counter.shows_count else _(
                "The count is hidden. Keep it in your head."
            ), ""
        verdict, score = last.verdict, (counter.bets if is_bet else counter.checks).score
        said = _FEEDBACK.get(last.question.ref.kind, _COUNT_FEEDBACK)[verdict.grade.is_miss]
        words = said.format(played=last.played_label, best=last.best_label)
        tally = _("{right}/{asked} right").format(right=score.right, asked=score.answered)
        is_scored = not last.decision.assisted
        return f"{words} · {tally}" if is_scored else words, GRADE_TONES[verdict.grade]

    def _say(self, words: str, tone: str) -> None:
        self.message.setText(words)
        set_tone(self.message, tone)

    def _take_bet(self) -> None:
        if advice := self._counter.advice:
            move, bet = advice
            self._model.move(move)
            if move.hands:
                self._model.type_bet(str(bet))

    def _toggle(self) -> None:
        self._settings[SHOW_COUNT] = not self._settings[SHOW_COUNT]

    def _answer(self) -> None:
        try:
            self._counter.answer_check(self.answer.text())
            self.answer.clear()
            self._model.refused.emit("")
        except TrainerError as error:
            self._model.refused.emit(str(error))
