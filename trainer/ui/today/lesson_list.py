"""A goal's lessons in order, each with how it stands."""

from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from trainer.core.words import _, pgettext
from trainer.practice.course.outline import CourseLesson, Goal
from trainer.practice.course.record import StudentRecord
from trainer.ui.widgets.buttons import key_name
from trainer.ui.widgets.models import Field, Index, RowsModel, RowsView


class _Entry(NamedTuple):
    lesson: CourseLesson
    state: str
    tone: str


class LessonList(RowsView):
    chosen = Signal(str)

    def __init__(self) -> None:
        entries = RowsModel[_Entry](
            [
                Field(_("Lesson"), lambda entry: entry.lesson.title),
                Field("", lambda entry: entry.state, 72, True, lambda entry: entry.tone),
            ]
        )
        super().__init__(_("Lessons"), entries)
        self.entries = entries
        self.horizontalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(28)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._choose)

    def show_path(self, record: StudentRecord, goal: Goal) -> None:
        path = record.path(goal)
        coming = next((lesson for lesson in path if lesson not in record.done), None)

        def entry(lesson: CourseLesson) -> _Entry:
            if lesson is coming:
                return _Entry(lesson, pgettext("a lesson's state", "Next"), "accent")
            if lesson not in record.done:
                return _Entry(lesson, "", "")
            if lesson.is_measured and record.is_shaky(lesson):
                return _Entry(lesson, pgettext("a lesson's state", "Shaky"), "warn")
            return _Entry(lesson, "✓", "good")

        self.entries.set_items([entry(lesson) for lesson in path])
        self.selectRow(path.index(coming) if coming else 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_name(event) == "Enter":
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _choose(self, index: Index) -> None:
        if index.isValid():
            self.chosen.emit(self.entries.items[index.row()].lesson.id)
