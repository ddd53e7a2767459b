"""The way from a miss to the lesson that explains it."""

from PySide6.QtCore import QObject

from trainer.core.words import _
from trainer.practice.course.outline import CourseLesson, lesson_for
from trainer.questions.question import Answered
from trainer.ui.widgets.basics import tip
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.pages import Page


class LessonLink(KeyButton):
    """Its key is one that no page uses, and that works while a number is being typed."""

    def __init__(self) -> None:
        super().__init__(_("Read the lesson"), "F2", self._open, "link")
        self.lesson: CourseLesson | None = None
        self.setFixedHeight(24)

    def show_answer(self, answered: Answered) -> None:
        is_miss = answered.verdict.grade.is_miss
        self.lesson = lesson_for(answered.question.lesson.key) if is_miss else None
        self.setVisible(self.lesson is not None)
        self.setToolTip(tip(self.lesson.title if self.lesson else ""))

    def _open(self) -> None:
        page: QObject | None = self
        while page and not isinstance(page, Page):
            page = page.parent()
        if isinstance(page, Page) and self.lesson:
            page.context.read_lesson(self.lesson.id)
