"""A dialog that stays open, with the reason, until what is typed in it can be saved."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from trainer.core.errors import TrainerError
from trainer.core.words import _
from trainer.ui.widgets.basics import Item, label, say
from trainer.ui.widgets.dialog import Dialog


class FormDialog(Dialog):
    def __init__(
        self, parent: QWidget, title: str, save: Callable[[], object], first: QLineEdit, *body: Item
    ) -> None:
        """`first` is the field that has the keyboard."""
        error = label("", "error", wrap=True)
        super().__init__(parent, title, *body, error, width=420)
        self._save, self.error = save, error
        error.hide()
        self.add_button(_("Cancel"), self.reject)
        self.add_button(_("Save"), self.accept, default=True)
        first.setFocus()
        first.selectAll()

    def accept(self) -> None:
        try:
            self._save()
        except TrainerError as error:
            say(self.error, str(error))
        else:
            super().accept()
