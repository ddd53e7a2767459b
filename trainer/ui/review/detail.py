"""One mistake: its position, and on request its explanation."""

from functools import cached_property

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from trainer.core.errors import TrainerError
from trainer.core.tasks import Runner
from trainer.core.words import _, pgettext
from trainer.practice.review.queue import Mistakes
from trainer.questions.question import Answered, BlackjackScene
from trainer.store.review_items import ReviewItem
from trainer.ui.blackjack.hint_panel import WIDTH
from trainer.ui.quiz.feedback import FeedbackView
from trainer.ui.quiz.scene import SceneView
from trainer.ui.widgets.basics import boxed, column, label, line_edit, row, say, scrolling
from trainer.ui.widgets.buttons import KeyButton

_LANE = "mistake detail"


class MistakeDetail(QFrame):
    replay = Signal(object)
    edited = Signal()

    def __init__(self, mistakes: Mistakes, runner: Runner) -> None:
        super().__init__()
        self._mistakes, self._runner = mistakes, runner
        self._item: ReviewItem | None = None
        self.setProperty("role", "panel")
        self.setFixedWidth(WIDTH)
        self._miss: Answered | None = None
        self.scene, self._answers = SceneView(thumbnail=True), column()
        self._answer = boxed(self._answers)
        self.words, self.error = label("", "muted", wrap=True), label("", "error", wrap=True)
        self.warning = label("", "callout", wrap=True)
        self.reveal = KeyButton(_("Show the answer and why"), "A", self._reveal)
        self.note = line_edit(_("Your note"), example=_("Add a note"))
        self.note.editingFinished.connect(self._save_note)
        self.suspend = KeyButton(pgettext("a review item", "Suspend"), "S", self._toggle_suspended)
        self.play = KeyButton(_("Play it again"), "P", self._replay)
        body = scrolling(
            column(self.scene, self.warning, self.words, self.reveal, self._answer, None)
        )
        self.setLayout(column(body, self.error, self.note, row(self.suspend, self.play), margin=12))

    @cached_property
    def feedback(self) -> FeedbackView:
        """Built when an answer is first asked for, so that the page opens sooner."""
        view = FeedbackView()
        self._answers.addWidget(view)
        return view

    def show_item(self, item: ReviewItem | None) -> None:
        self._save_note()
        same = item and self._item and item.decision == self._item.decision
        self._item = item
        for control in (self.note, self.suspend, self.play):
            control.setEnabled(item is not None)
        self.note.setText(item.note if item else "")
        self.suspend.setText(
            pgettext("a review item", "Resume")
            if item and item.suspended
            else pgettext("a review item", "Suspend")
        )
        self.error.hide()
        say(self.warning, self._mistakes.rules_warning(item) if item else "", "warn")
        if same:
            return
        for part in (self._answer, self.reveal):
            part.hide()
        self.scene.clear()
        self._runner.cancel(_LANE)
        self.words.setText("" if item else _("Pick a mistake from the list to see it here."))
        if item:
            work = self._mistakes.explain(item)
            self._runner.submit(_LANE, lambda progress: work(), self._show_miss, failed=self._fail)

    def _show_miss(self, answered: Answered) -> None:
        question = answered.question
        self.scene.show_scene(question.scene)
        self._miss = answered
        self.reveal.show()
        rules = question.scene.rules.phrases() if isinstance(question.scene, BlackjackScene) else []
        self.words.setText("\n".join(filter(None, [question.prompt, " · ".join(rules)])))

    def _reveal(self) -> None:
        if self._miss:
            self.reveal.hide()
            self.feedback.show_answer(self._miss)
            self._answer.show()

    def _fail(self, error: TrainerError) -> None:
        say(self.error, str(error))

    def _replay(self) -> None:
        self._save_note()
        self.replay.emit(self._item)

    def _save_note(self) -> None:
        if self._item and self.note.isModified():
            try:
                self._mistakes.set_note(self._item, self.note.text())
            except TrainerError as error:
                self._fail(error)
                return
            self.note.setModified(False)
            self.edited.emit()

    def _toggle_suspended(self) -> None:
        if self._item:
            self._mistakes.set_suspended(self._item, not self._item.suspended)
            self.edited.emit()
