"""A page that has a home view, and gives way to a quiz while one runs."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QStackedWidget, QWidget

from trainer.practice.quiz import Quiz
from trainer.ui.context import Context
from trainer.ui.routes import Route
from trainer.ui.widgets.basics import added, column
from trainer.ui.widgets.pages import MARGIN, Page

if TYPE_CHECKING:  # the home view opens sooner without them
    from trainer.ui.quiz.asking import AskingView
    from trainer.ui.quiz.results import ResultsView


class QuizHost(Page):
    def __init__(self, context: Context, home: QWidget) -> None:
        super().__init__(context)
        self.quiz: Quiz | None = None
        self._home, self._views = home, QStackedWidget()
        self._keyboard: QWidget = self
        self.setLayout(column(self._views, margin=MARGIN))
        self._views.addWidget(home)

    @cached_property
    def asking(self) -> "AskingView":
        from trainer.ui.quiz.asking import AskingView

        view = added(self._views, AskingView())
        view.wants_keyboard.connect(self._give_keyboard)
        return view

    @cached_property
    def results(self) -> "ResultsView":
        from trainer.ui.quiz.results import ResultsView

        return added(self._views, ResultsView(self._retry, self.go_home))

    def open(self, route: Route) -> None:
        if self.quiz is None:
            self.go_home()
        self._keyboard.setFocus()

    def run(self, quiz: Quiz) -> None:
        self._drop_quiz()
        self.quiz, quiz.on_change = quiz, self._refresh
        quiz.start()
        self._refresh()

    def go_home(self) -> None:
        self._drop_quiz()
        self._views.setCurrentWidget(self._home)
        self._give_keyboard(self.refresh_home())

    def refresh_home(self) -> QWidget | None:
        """Returns the widget that should have the keyboard, if any."""
        raise NotImplementedError

    def show_end(self, quiz: Quiz) -> None:
        if not quiz.answers and not quiz.problem:
            self.go_home()
            return
        self._views.setCurrentWidget(self.results)
        self.results.show_quiz(quiz)
        self._give_keyboard(self.results.table)

    def _drop_quiz(self) -> None:
        quiz, self.quiz = self.quiz, None
        if quiz:
            quiz.finish()
            self.asking.show_quiz(quiz)

    def _retry(self) -> None:
        if self.quiz:
            self.run(self.quiz.retry())

    def _refresh(self) -> None:
        quiz = self.quiz
        if quiz is None:
            return
        self._views.setCurrentWidget(self.asking)
        self.asking.show_quiz(quiz)
        if quiz.is_over:
            self.show_end(quiz)

    def _give_keyboard(self, widget: QWidget | None) -> None:
        self._keyboard = widget or self
        if self.isVisible():
            self._keyboard.setFocus()
