"""One lesson on one screen: its pictures beside its words."""

import re
from collections.abc import Callable
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QWidget

from trainer.core.errors import TrainerError
from trainer.core.words import _
from trainer.practice.course.outline import CourseLesson, goal_named, lesson_named
from trainer.practice.course.sheet import LessonSheet, lesson_sheet
from trainer.practice.drills.start import setup_of
from trainer.ui.context import Context
from trainer.ui.quiz.scene import SceneView
from trainer.ui.routes import Route
from trainer.ui.widgets.basics import column, label, panel, row, say, scrolling
from trainer.ui.widgets.buttons import KeyButton, key_name
from trainer.ui.widgets.pages import MARGIN, Page

_WORDS_WIDTH, _CAPTION_HEIGHT = 440, 72
_DIALOG_SIZE = (1160, 590)


def _marked_up(paragraph: str) -> str:
    """A term is bold where it is explained."""
    return "<p>" + re.sub(r"\*(.+?)\*", r"<b>\1</b>", escape(paragraph)) + "</p>"


class LessonView(Page):
    def __init__(
        self,
        context: Context,
        leave: Callable[[], None],
        begin: Callable[[CourseLesson], None] | None = None,
        check: Callable[[CourseLesson], None] | None = None,
    ) -> None:
        """With no `begin`, it is only for reading."""
        super().__init__(context)
        self.lesson: CourseLesson | None = None
        self._sheet: LessonSheet | None = None
        self._shown, self._leave, self._begin = 0, leave, begin
        self._lane = "lesson" if begin else "lesson aside"
        self.subject, self.title = label("", "caption"), label("", "headline", wrap=True)
        self.words, self.point = label("", "prose", wrap=True), label("", "callout", wrap=True)
        self.words.setTextFormat(Qt.TextFormat.RichText)
        self.scene, self.caption = SceneView(), label("", "prose", wrap=True)
        self.place = label("", "caption")
        self.back = KeyButton("", "Left", lambda: self._turn(-1))
        self.back.setAccessibleName(_("Previous picture"))
        self.back.setFixedSize(56, 44)
        self.forward = KeyButton("", "Space", self._go_on, "primary")
        self.forward.setMinimumSize(170, 44)
        self.link = KeyButton("", "L", self._follow_link, "quiet")
        self.skip = KeyButton(_("Skip to the check"), "K", lambda: self._hand_to(check), "quiet")
        close = KeyButton(_("Close"), "Esc", leave)
        words = panel(
            row(self.subject, None, close),
            scrolling(column(self.title, self.words, self.point, None, spacing=12)),
            row(self.link, None, self.skip, spacing=0),
            margin=18,
        )
        words.setFixedWidth(_WORDS_WIDTH)
        under = row(self.caption, self.place, self.back, self.forward, spacing=12)
        under.setStretch(0, 1)
        self.caption.setFixedHeight(_CAPTION_HEIGHT)
        pictures = column(self.scene, panel(under, margin=12), spacing=10)
        pictures.setStretch(0, 1)
        self.setLayout(row(words, pictures, spacing=10))

    @property
    def reminders(self) -> list[str]:
        return self._sheet.reminders if self._sheet else []

    def show_lesson(self, lesson: CourseLesson) -> None:
        self.close_lesson()
        self.lesson, setup = lesson, setup_of(self.context.settings)
        self.subject.setText(goal_named(lesson.goal).title.upper())
        self.title.setText(lesson.title)
        self.caption.setText(_("Working out this lesson's figures…"))
        self.link.setText(lesson.link_title)
        self.link.setVisible(bool(lesson.link))
        self.skip.setVisible(self._begin is not None and not lesson.is_exam)
        self.context.runner.submit(
            self._lane, lambda progress: lesson_sheet(lesson, setup), self._show, failed=self._fail
        )

    def close_lesson(self) -> None:
        self.context.runner.cancel(self._lane)
        self.lesson, self._sheet, self._shown = None, None, 0
        self.scene.clear()
        self.words.clear()
        for part in (self.point, self.place, self.back):
            part.hide()
        self.forward.setText(_("Next picture"))
        self.forward.setEnabled(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_name(event) == "Right":
            self._turn(1)
        else:
            super().keyPressEvent(event)

    def _show(self, sheet: LessonSheet) -> None:
        self._sheet = sheet
        self.words.setText("".join(map(_marked_up, sheet.paragraphs)))
        say(self.point, "\n".join(sheet.points), "accent")
        self.forward.setEnabled(True)
        self._turn(0)

    def _fail(self, error: TrainerError) -> None:
        self.caption.setText(str(error))

    def _turn(self, step: int) -> None:
        if not self._sheet:
            return
        slides = self._sheet.slides
        self._shown = min(max(self._shown + step, 0), len(slides) - 1)
        self.scene.show_scene(slides[self._shown].scene)
        self.caption.setText(slides[self._shown].caption)
        say(self.place, f"{self._shown + 1} / {len(slides)}" * (len(slides) > 1))
        self.back.setVisible(len(slides) > 1)
        self.back.setEnabled(self._shown > 0)
        last = _("Take the exam") if self._sheet.lesson.is_exam else _("Try it")
        ending = last if self._begin else _("Done")
        self.forward.setText(ending if self._shown == len(slides) - 1 else _("Next picture"))

    def _go_on(self) -> None:
        if self._sheet and self._shown < len(self._sheet.slides) - 1:
            self._turn(1)
        elif self._begin:
            self._hand_to(self._begin)
        else:
            self._leave()

    def _hand_to(self, act: Callable[[CourseLesson], None] | None) -> None:
        if act and self.lesson:
            act(self.lesson)

    def _follow_link(self) -> None:
        if self.lesson:
            route = Route.parse(self.lesson.link)
            if not self._begin:
                self._leave()
            self.context.go(route)


class LessonDialog(QDialog):
    """The lesson over the page that the miss was made on, so that play is not disturbed."""

    def __init__(self, context: Context, name: str, parent: QWidget) -> None:
        super().__init__(parent)
        lesson = lesson_named(name)
        self.setWindowTitle(lesson.title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.view = LessonView(context, self.reject)
        self.setLayout(column(self.view, margin=MARGIN))
        self.resize(*_DIALOG_SIZE)
        self.finished.connect(self.view.close_lesson)
        self.view.show_lesson(lesson)
        self.view.setFocus()
