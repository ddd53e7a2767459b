"""Holds up quitting until everything is saved, or the user has chosen to give it up."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from trainer.core.words import _
from trainer.ui.context import Context, UnsavedWork
from trainer.ui.shell.data_actions import DataActions
from trainer.ui.widgets.basics import label
from trainer.ui.widgets.dialog import Dialog

_GRADING_SECONDS = 30
_DATA = "data"
_CHOICES = _(
    "If you quit now, your latest changes are lost. Put the cause right and try "
    "again, or save a copy of all your data elsewhere. Restore my data, in the File "
    "menu, brings a copy back."
)


class Leaving:
    def __init__(self, window: QWidget, context: Context, data: DataActions) -> None:
        self._window, self._context, self._data = window, context, data
        self._given_up: set[UnsavedWork | str] = set()
        self.next_language = ""
        """If there is one, the program starts again in it."""

    def restart_in(self, language: str) -> None:
        self.next_language = language
        self._window.close()

    def is_allowed(self) -> bool:
        """If not, a dialog asks, and closes the window again when it has been answered."""
        context, saver = self._context, self._context.profile.saver
        if typing := self._window.focusWidget():
            typing.clearFocus()  # a note is saved when its field is left
            typing.setFocus()
        # A move made while the engine was still loading has yet to be graded and saved.
        context.runner.wait_until(
            lambda: not any(is_unsaved() for is_unsaved in context.unsaved), _GRADING_SECONDS
        )
        for work in context.unsaved_work:
            if work not in self._given_up and work.is_at_risk():
                self._ask_about_work(work)
                return False
        if not saver.is_saved and _DATA not in self._given_up:
            saver.retry()
            if not saver.is_saved:
                self._ask_about_data()
                return False
        return True

    def _ask_about_work(self, work: UnsavedWork) -> None:
        def save() -> None:
            if work.save():
                self._window.close()

        dialog = Dialog(self._window, work.title, label(work.words, wrap=True))
        self._ask(work, dialog, {_("Save it…"): save})

    def _ask_about_data(self) -> None:
        def save_a_copy() -> None:
            self._data.export(then=lambda: self._give_up(_DATA))

        cause = label(str(self._context.profile.saver.trouble or ""), "error", wrap=True)
        dialog = Dialog(
            self._window, _("Your data is not saved"), cause, label(_CHOICES, wrap=True)
        )
        self._ask(
            _DATA, dialog, {_("Try again"): self._window.close, _("Save a copy…"): save_a_copy}
        )

    def _ask(
        self, what: UnsavedWork | str, dialog: Dialog, remedies: dict[str, Callable[[], object]]
    ) -> None:
        """Enter cancels, so that a stray key does no harm."""
        for text, act in (
            remedies | {_("Quit without saving"): lambda: self._give_up(what)}
        ).items():
            dialog.add_choice(text, act)
        dialog.add_button(_("Cancel"), dialog.reject, default=True)
        dialog.rejected.connect(self._stay)
        dialog.open()

    def _stay(self) -> None:
        self._given_up.clear()
        self.next_language = ""

    def _give_up(self, what: UnsavedWork | str) -> None:
        self._given_up.add(what)
        self._window.close()
