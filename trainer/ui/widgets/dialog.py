"""The base of the small dialogs, and the choice of a file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QPushButton, QWidget

from trainer.core.words import _
from trainer.ui.widgets.basics import Item, button, column, label, row

DATA_FILES = _("Card Trainer data") + " (*.sqlite3);;" + _("All files") + " (*)"
_WIDTH, _ROOM_BESIDE = 480, 60


class Dialog(QDialog):
    """A heading, a body and a row of buttons. Show it with `open`; Esc closes it."""

    def __init__(
        self, parent: QWidget | None, title: str, *body: Item, width: int = _WIDTH
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._buttons = row(None)
        layout = column(label(title, "title"), *body, 8, self._buttons, spacing=10, margin=20)
        layout.addStrut(min(width, self.screen().availableSize().width() - _ROOM_BESIDE))
        self.setLayout(layout)

    def add_button(
        self, text: str, pressed: Callable[[], object], *, default: bool = False
    ) -> QPushButton:
        made = button(text, pressed, "primary" if default else "")
        self._buttons.addWidget(made)
        if default:
            made.setDefault(True)
            made.setFocus()
        return made

    def add_choice(self, text: str, act: Callable[[], object]) -> None:
        """A button that closes the dialog, and then acts."""

        def choose() -> None:
            self.accept()
            act()

        self.add_button(text, choose)


def confirm(parent: QWidget, title: str, words: str, verb: str, act: Callable[[], object]) -> None:
    """Enter cancels, so that a stray key does no harm."""
    dialog = Dialog(parent, title, label(words, wrap=True))
    dialog.add_choice(verb, act)
    dialog.add_button(_("Cancel"), dialog.reject, default=True)
    dialog.open()


def file_to_save(parent: QWidget, title: str, name: str, kinds: str) -> Path | None:
    """A name with no suffix gets the usual one, unless that would replace a file unasked."""
    chosen, _kind = QFileDialog.getSaveFileName(parent, title, str(Path.home() / name), kinds)
    if not chosen:
        return None
    completed = Path(chosen + Path(name).suffix)
    return Path(chosen) if Path(chosen).suffix or completed.exists() else completed


def file_to_open(parent: QWidget, title: str, kinds: str) -> Path | None:
    chosen, _kind = QFileDialog.getOpenFileName(parent, title, str(Path.home()), kinds)
    return Path(chosen) if chosen else None
