"""The casino exam while it runs: the felt, the clock and one thing to answer."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QProgressBar, QSizePolicy, QStackedWidget, QWidget

from trainer.blackjack.counting.tactics import TableMove
from trainer.blackjack.game.frames import Frame
from trainer.core.errors import TrainerError
from trainer.core.words import _, pgettext
from trainer.practice.blackjack.exam import Exam
from trainer.practice.blackjack.exam_report import ExamPart
from trainer.practice.blackjack.settings import HIDE_TOTALS
from trainer.questions.blackjack.play import choices_in, prompt_for
from trainer.questions.blackjack.table_move import MOVE_KEYS
from trainer.ui.blackjack.entry import NumberEntry
from trainer.ui.blackjack.felt_view import FeltView
from trainer.ui.blackjack.table_model import pause_between
from trainer.ui.context import Context
from trainer.ui.pacer import FramePacer
from trainer.ui.theme import ANIMATE
from trainer.ui.widgets.basics import ElidedLabel, boxed, column, label, panel, row, set_tone
from trainer.ui.widgets.buttons import ChoiceButtons, KeyButton

_TICK_MS = 100
_SECONDS_AT_TABLE_SPEED = 3


class ExamTable(QWidget):
    """Its clock stops while another page, a menu or a dialog is on show."""

    wants_keyboard = Signal(object)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._settings, self._seconds = context.settings, 0
        self.exam: Exam | None = None
        self._pacer = FramePacer(self, context.settings, self._show, self._pause)
        self.felt, self.clock = FeltView(), QProgressBar()
        self.felt.shows_numbers = False
        self.clock.setAccessibleName(_("Time left to answer"))
        self.prompt, self.error, self.stage = (
            label("", "strong"),
            ElidedLabel("error"),
            label("", "muted"),
        )
        self.choices, self.entry = ChoiceButtons(), NumberEntry(_("Your answer"), at_speed=True)
        self.entry.setFixedSize(160, 44)
        self.send = KeyButton(
            _("Deal"), "Enter", lambda: self._answer(self.entry.text()), "primary"
        )
        self.send.setMinimumSize(130, 44)
        self._forms = QStackedWidget()
        self.moves = {
            move: KeyButton(move.label, key, partial(self._move, move))
            for move, key in MOVE_KEYS.items()
        }
        for each in self.moves.values():
            each.setMinimumSize(130, 44)
        self._typing = boxed(row(self.entry, self.send, None, *self.moves.values()))
        self._forms.addWidget(self._typing)
        self._forms.addWidget(self.choices)
        end = KeyButton(pgettext("button", "End"), "Esc", self._finish)
        asking = panel(
            row(self.prompt, self.error, self.stage, end), self.clock, self._forms, margin=10
        )
        asking.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setLayout(column(self.felt, asking, spacing=10))
        self._ticker = QTimer(self, interval=_TICK_MS)
        self._ticker.timeout.connect(self._tick)
        self.entry.entered.connect(self.send.click)
        self.entry.abandoned.connect(self._finish)
        self.choices.chosen.connect(self._answer)
        self.choices.refused.connect(self.error.setText)

    def begin(self, exam: Exam) -> None:
        self.exam, self._seconds = exam, exam.seconds
        self.felt.print_rules(exam.rules)
        self._pacer.clear()
        self._move_on(exam)

    def hideEvent(self, event: QHideEvent) -> None:
        self._pacer.hold()
        self._ticker.stop()

    def showEvent(self, event: QShowEvent) -> None:
        if self._pacer.is_playing:
            self._pacer.resume()
        elif self.exam and self.exam.waiting:
            self._ticker.start()

    def _move_on(self, exam: Exam) -> None:
        self._ticker.stop()
        self.error.setText("")
        self._forms.setEnabled(False)
        self.prompt.setText(_("Dealing…") if exam.waiting else _("Marking…"))
        self.wants_keyboard.emit(None)
        if frames := exam.take_frames():
            self._pacer.play(frames)
        elif exam.waiting:
            self._ask(exam)

    def _pause(self, shown: Frame, coming: Frame) -> int:
        return round(pause_between(shown, coming) * self._seconds / _SECONDS_AT_TABLE_SPEED)

    def _show(self, frame: Frame) -> None:
        frame = replace(frame, hides_totals=self._settings[HIDE_TOTALS])
        self.felt.show_frame(frame, animate=self._settings[ANIMATE])
        if not self._pacer.is_playing and self.exam and self.exam.waiting:
            self._ask(self.exam)

    def _ask(self, exam: Exam) -> None:
        exam.present()
        self.stage.setText(
            _("Shoe {shoe_number} of {shoes}").format(
                shoe_number=exam.shoe_number, shoes=exam.shoes
            )
        )
        self._forms.setEnabled(True)
        if hand := exam.situation:
            self.prompt.setText(prompt_for(hand, exam.rules))
            self.choices.offer(choices_in(hand, exam.rules))
            self._forms.setCurrentWidget(self.choices)
        else:
            betting = exam.waiting is ExamPart.BET
            self._offer_moves(exam)
            self.send.setText(_("Deal") if betting else pgettext("button", "Answer"))
            self.entry.setText(str(exam.bet) if betting else "")
            self.entry.selectAll()
            self._forms.setCurrentWidget(self._typing)
        self.wants_keyboard.emit(None if hand else self.entry)
        # Typing takes longer than pressing one key.
        self.clock.setRange(0, self._seconds * 1000 * (1 if hand else 2))
        self.clock.setValue(self.clock.maximum())
        self._ticker.start()

    def _offer_moves(self, exam: Exam) -> None:
        bet = _("Your bet on each of two hands?") if exam.hands > 1 else _("Your bet, in dollars?")
        self.prompt.setText(exam.check.check_prompt if exam.check else bet)
        for move, each in self.moves.items():
            each.setVisible(bool(exam.plan.tactics) and exam.check is None)
            set_tone(each, "accent" if move.hands == exam.hands else "")
        self.moves[TableMove.TWO_HANDS].allow(
            exam.plan.game.seating.second_hand_refusal(exam.rules)
        )

    def _move(self, move: TableMove) -> None:
        """One hand or two waits for the bet."""
        if self.exam and move.hands:
            self.exam.hands = move.hands
            self._offer_moves(self.exam)
        elif self.exam:
            self.exam.move(move)
            self._move_on(self.exam)

    def _tick(self) -> None:
        if QApplication.activeModalWidget() or QApplication.activePopupWidget():
            return
        self.clock.setValue(max(self.clock.value() - _TICK_MS, 0))
        if self.exam and self.clock.value() == 0:
            self.exam.run_out_of_time(self.entry.text())
            self._move_on(self.exam)

    def _answer(self, text: str) -> None:
        if self.exam:
            try:
                self.exam.answer(text)
            except TrainerError as error:
                self.error.setText(str(error))
                return
            self._move_on(self.exam)

    def _finish(self) -> None:
        if self.exam and self.exam.waiting:
            self._pacer.clear()
            self.exam.finish()
            self._move_on(self.exam)
