"""A quiz while it runs: the question, the answer and the last verdict."""

import math

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.core.errors import TrainerError
from trainer.core.words import _, pgettext
from trainer.practice.quiz import Mode, Quiz
from trainer.ui.blackjack.hint_panel import WIDTH
from trainer.ui.quiz.answer_forms import AnswerForms
from trainer.ui.quiz.feedback import FeedbackView
from trainer.ui.quiz.scene import SceneView
from trainer.ui.widgets.basics import ElidedLabel, column, label, panel, row, say, scrolling
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.summary import ScoreRow

RIGHT_ANSWER_MS = 500


class AskingView(QWidget):
    wants_keyboard = Signal(object)
    """With the widget that should have it, or None for the page."""

    def __init__(self) -> None:
        super().__init__()
        self._quiz: Quiz | None = None
        self.title, self.progress = ElidedLabel("title"), label("", "strong")
        self.scene, self.forms, self.feedback = SceneView(), AnswerForms(), FeedbackView()
        self.prompt, self.error = label("", "strong", wrap=True), label("", "error", wrap=True)
        self.warning = label("", "callout", wrap=True)
        self.reminder = label("", "callout", wrap=True)
        self.about, self.score = label(wrap=True), ScoreRow()
        self.next = KeyButton(pgettext("question", "Next"), "Space", self._advance, "primary")
        self.next.setMinimumHeight(44)
        end = KeyButton(_("End"), "Esc", self._finish)
        answering = panel(
            self.reminder, self.warning, self.prompt, self.forms, self.error, margin=12
        )
        answering.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._reading = scrolling(column(self.about, self.feedback, None))
        side = panel(self._reading, self.score, self.next, margin=12)
        side.setFixedWidth(WIDTH)
        table = column(self.scene, answering, spacing=10)
        table.setStretch(0, 1)
        header = row(self.title, self.progress, 8, end)
        self.setLayout(column(header, row(table, side, spacing=10), spacing=10))
        self._move_on = QTimer(self, singleShot=True, interval=RIGHT_ANSWER_MS)
        self._move_on.timeout.connect(self._advance)
        self._ticker = QTimer(self, interval=200)
        self._ticker.timeout.connect(self._tick)
        self.forms.given.connect(self._answer)
        self.forms.refused.connect(lambda reason: say(self.error, reason))

    def show_quiz(self, quiz: Quiz) -> None:
        if quiz is not self._quiz:
            self._quiz = quiz
            self.title.setText(quiz.title)
            self.prompt.setText(_("Preparing the first question…"))
            self.warning.hide()
            say(self.reminder, quiz.reminder, "accent")
            self.scene.clear()
        self._move_on.stop()
        self._ticker.stop()
        if quiz.is_over:
            return
        if quiz.mode is Mode.SPRINT:
            self._ticker.start()
        self.error.hide()
        self._show_question(quiz)
        last = quiz.feedback
        self.feedback.setVisible(last is not None)
        if last:
            self.feedback.show_answer(last, is_past=not quiz.is_answered)
            if quiz.is_answered and not last.verdict.grade.is_miss:
                self._move_on.start()
        say(self.about, "" if last else quiz.about)
        self.score.setVisible(quiz.shows_score and not quiz.mode.is_silent)
        self.score.show_session(quiz.session)
        self.next.setVisible(not quiz.mode.is_silent)
        self.next.setEnabled(quiz.is_answered)
        self._show_progress(quiz)
        self.feedback.analysis.fit_into(self._reading)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.feedback.analysis.fit_into(self._reading)

    def _show_question(self, quiz: Quiz) -> None:
        question, silent = quiz.question, quiz.mode.is_silent
        if question:
            self.scene.show_scene(
                question.scene, quiz.answers, asking=quiz.is_asking, silent=silent
            )
            self.prompt.setText(question.prompt)
            say(self.warning, question.warning, "warn")
        if question and quiz.is_asking:
            self.wants_keyboard.emit(self.forms.ask(question))
        else:
            self.wants_keyboard.emit(None)
            self.forms.close_question(question)

    def _show_progress(self, quiz: Quiz) -> None:
        number = len(quiz.answers) + (not quiz.is_answered)
        if quiz.mode is Mode.SPRINT:
            minutes, seconds = divmod(math.ceil(quiz.seconds_left), 60)
            self.progress.setText(f"{quiz.mode.result(quiz.points)}   {minutes}:{seconds:02}")
        else:
            of_all = _("Question {number} of {length}").format(number=number, length=quiz.length)
            self.progress.setText(
                of_all if quiz.length else _("Question {number}").format(number=number)
            )

    def _tick(self) -> None:
        if self._quiz:
            self._show_progress(self._quiz)
            self._quiz.check_time()

    def _answer(self, text: str) -> None:
        try:
            if self._quiz:
                self._quiz.answer(text)
        except TrainerError as error:
            say(self.error, str(error))

    def _advance(self) -> None:
        if self._quiz:
            self._quiz.advance()

    def _finish(self) -> None:
        if self._quiz:
            self._quiz.finish()
