"""A quiz once it is over: the score, and each miss with its explanation."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from trainer.core.formatting import number
from trainer.core.words import _, ngettext
from trainer.practice.quiz import Quiz
from trainer.ui.blackjack.hint_panel import WIDTH
from trainer.ui.quiz.feedback import FeedbackView
from trainer.ui.quiz.scene import SceneView
from trainer.ui.widgets.basics import Stat, column, label, panel, row, say, scrolling
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.models import Index, RowsModel, RowsView
from trainer.ui.widgets.summary import MISS_FIELDS, ScoreRow


class ResultsView(QWidget):
    def __init__(self, retry: Callable[[], None], leave: Callable[[], None]) -> None:
        super().__init__()
        self.subject, self.headline = label("", "caption"), label("", "headline")
        self.best, self.words = label("", "strong"), label("", "muted", wrap=True)
        self.score, self.speed = ScoreRow("title"), Stat(_("Each answer"))
        self.score.streak.caption.setText(_("Longest streak").upper())
        self.score.stats.addWidget(self.speed)
        self.misses = RowsModel(MISS_FIELDS)
        self.table = RowsView(_("Misses"), self.misses)
        self.scene, self.feedback = SceneView(thumbnail=True), FeedbackView()
        self.retry = KeyButton(_("Retry the misses"), "R", retry, "primary")
        done = KeyButton(_("Done"), "Esc", leave)
        heading = row(column(self.subject, self.headline, spacing=0), None, self.best)
        buttons = row(None, done, self.retry)
        summary = panel(heading, 4, self.score, 4, self.words, self.table, buttons, margin=18)
        self.side = panel(scrolling(column(self.scene, self.feedback, None)), margin=12)
        self.side.setFixedWidth(WIDTH)
        self.setLayout(row(summary, self.side, spacing=10))
        self.table.selectionModel().currentRowChanged.connect(self._explain)

    def show_quiz(self, quiz: Quiz) -> None:
        score, misses = quiz.session.score, quiz.session.misses
        self.subject.setText(f"{quiz.title} · {quiz.mode.label}".upper())
        self.headline.setText(quiz.headline)
        if quiz.is_new_best:
            say(
                self.best,
                _("★ New personal best: {result}").format(result=quiz.mode.result(quiz.points)),
                "accent",
            )
        else:
            say(
                self.best,
                _("Your best: {result}").format(result=quiz.mode.result(quiz.best))
                if quiz.best
                else "",
                "",
            )
        self.score.show_session(quiz.session)
        self.score.streak.show_figure(str(score.best_streak))
        self.speed.show_figure(_("{seconds} s").format(seconds=number(score.seconds_each, 1)))
        missed = ngettext(
            "{count:,} miss, kept in Review. Pick one to see why.",
            "{count:,} misses, kept in Review. Pick one to see why.",
            len(misses),
        ).format(count=len(misses))
        self.words.setText(quiz.problem or (missed if misses else _("Not one miss.")))
        self.misses.set_items(misses)
        self.table.horizontalHeader().setVisible(bool(misses))
        self.retry.setEnabled(bool(misses))
        self.side.setVisible(bool(misses))
        self.table.selectRow(0)

    def _explain(self, index: Index) -> None:
        if index.isValid():
            miss = self.misses.items[index.row()]
            self.scene.show_scene(miss.question.scene)
            self.feedback.show_answer(miss)
