"""Play hands against the solution."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QSizePolicy

from trainer.analysis.solver.scenario import NO_NAMES
from trainer.core.words import _
from trainer.poker.solver.spot import Side
from trainer.practice.solver.training import SolverTraining
from trainer.questions.question import ChooseOne, PokerScene
from trainer.ui.poker.solver.shared import SolveFollowingPage, SolverContext
from trainer.ui.quiz.asking import RIGHT_ANSWER_MS
from trainer.ui.quiz.feedback import FeedbackView
from trainer.ui.quiz.poker_scene import PokerSceneView
from trainer.ui.widgets.basics import column, label, panel, row, say, scrolling
from trainer.ui.widgets.buttons import ChoiceButtons, KeyButton, Segments
from trainer.ui.widgets.summary import ScoreRow

_SIDE_WIDTH = 420
_ABOUT = _(
    "You hold a hand from the range, and the opponent plays the solution. Each of your "
    "decisions is priced by its EVs, and any action in the mix is right. Misses go to "
    "Review."
)


class TrainPage(SolveFollowingPage):
    def __init__(self, context: SolverContext) -> None:
        super().__init__(context)
        self.training = training = SolverTraining(self.controller, context.profile)
        seats: dict[Side | None, str] = {None: _("Both seats"), **{p: NO_NAMES[p] for p in Side}}
        self.seat = Segments(seats, lambda _unused: self._set_up(), key="P")
        starts = {False: _("From the start"), True: _("From where Study is")}
        self.start = Segments(starts, lambda _unused: self._set_up(), key="W")
        self.scene, self.prompt = PokerSceneView(), label("", "strong", wrap=True)
        self.choices, self.feedback = ChoiceButtons(), FeedbackView()
        self.about, self.score = label(_ABOUT, wrap=True), ScoreRow()
        self.next = KeyButton(_("Next"), "Space", training.advance, "primary")
        self.next.setMinimumHeight(44)
        self._move_on = QTimer(self, singleShot=True, interval=RIGHT_ANSWER_MS)
        self._move_on.timeout.connect(training.advance)
        self.choices.chosen.connect(training.answer)
        training.on_change = self._show
        self._lay_out()

    def follow_controller(self) -> None:
        self.training.follow_controller()

    def hideEvent(self, event: QHideEvent) -> None:
        self._move_on.stop()

    def _lay_out(self) -> None:
        answering = panel(self.prompt, row(self.choices, self.next), margin=12)
        answering.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        table = column(row(self.seat, self.start, None), self.scene, answering)
        table.setStretch(1, 1)
        side = panel(scrolling(column(self.about, self.feedback, None)), self.score, margin=12)
        side.setFixedWidth(_SIDE_WIDTH)
        self.setLayout(row(table, side, spacing=10))

    def _set_up(self) -> None:
        self.training.seat, self.training.from_study = self.seat.value, self.start.value
        self.training.deal()

    def _show(self) -> None:
        training, case, last = self.training, self.controller.case, self.training.feedback
        for player in Side:
            self.seat.buttons[player].setText((case.names if case else NO_NAMES)[player])
        hand = training.hand
        question = hand.question if hand else None
        self.scene.show_scene(hand.scene if hand else PokerScene())
        say(
            self.prompt,
            hand.words if hand else training.refusal or training.problem or _("Dealing…"),
        )
        self.choices.setVisible(question is not None)
        if question and isinstance(question.form, ChooseOne):
            best = question.right_answer if training.is_answered else ""
            self.choices.offer(question.form.choices, enabled=not training.is_answered, best=best)
        self.next.setText(_("Next") if question else _("Next hand"))
        self.next.setEnabled(hand is not None and (training.is_answered or question is None))
        self.about.setVisible(last is None)
        self.feedback.setVisible(last is not None)
        if last:
            self.feedback.show_answer(last, is_past=not training.is_answered)
        self.score.show_session(training.session)
        self._move_on.stop()
        if last and training.is_answered and not last.verdict.grade.is_miss:
            self._move_on.start()
