"""The Review tab."""

from PySide6.QtWidgets import QWidget

from trainer.practice.activities import DrillMistake, ReviewDue
from trainer.practice.review.queue import Mistakes
from trainer.ui.context import Context
from trainer.ui.quiz.host import QuizHost
from trainer.ui.review.browser import Browser
from trainer.ui.routes import Route


class ReviewTab(QuizHost):
    def __init__(self, context: Context) -> None:
        mistakes = Mistakes(context.profile)
        browser = Browser(context, mistakes)
        super().__init__(context, browser)
        self._mistakes, self.browser = mistakes, browser
        browser.review_due.connect(
            lambda: self.run(mistakes.review(context.runner, mistakes.due(browser.model.selection)))
        )
        browser.detail.replay.connect(
            lambda item: self.run(mistakes.review(context.runner, [item]))
        )

    def open(self, route: Route) -> None:
        if isinstance(route.payload, ReviewDue) and self._mistakes.due_count():
            self.run(self._mistakes.review(self.context.runner))
        elif isinstance(route.payload, DrillMistake):
            self.run(self._mistakes.drill(self.context.runner, route.payload.lesson))
        super().open(route)

    def refresh_home(self) -> QWidget | None:
        self.browser.refresh()
        return self.browser.table if self.browser.model.items else None
