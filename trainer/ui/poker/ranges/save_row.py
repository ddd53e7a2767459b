"""Saves the range under a name, or deletes the saved range of that name."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from trainer.analysis.poker_settings import delete_range, save_range, saved_name
from trainer.core.errors import TrainerError, quoted
from trainer.poker.ranges.hand_range import Range
from trainer.store.settings import Settings
from trainer.ui.poker.fields import TextField
from trainer.ui.widgets.basics import button, column, label, row, say


class SaveRow(QWidget):
    def __init__(self, settings: Settings, current: Callable[[], Range | None]) -> None:
        """`current` gives None while the range's text is refused."""
        super().__init__()
        self._settings, self._current = settings, current
        self.name = TextField("Name for this range", "Name to save as")
        self.save, self.delete = button("Save", self._save), button("Delete", self._delete)
        self.note = label("", "muted", wrap=True)
        line = row(self.name, self.save, self.delete, spacing=6)
        self.setLayout(column(line, self.note, spacing=3))
        self.name.textChanged.connect(lambda: self._tell(""))
        self.name.returnPressed.connect(self._save)
        self._tell("")

    def _save(self) -> None:
        if (hands := self._current()) is None:
            self._tell("Correct the range before you save it.", "bad")
            return
        try:
            name = save_range(self._settings, self.name.text(), hands)
        except TrainerError as error:
            self._tell(str(error), "bad")
            return
        if self._settings.is_saved:
            self._tell(f"Saved {quoted(name)}. It is at the top of the presets.", "good")
        else:
            self._tell(f"{quoted(name)} is in the presets, but could not be saved.", "warn")

    def _delete(self) -> None:
        if name := saved_name(self._settings, self.name.text()):
            delete_range(self._settings, name)
            self._tell(f"Deleted {quoted(name)} from the presets.")

    def _tell(self, words: str, tone: str = "") -> None:
        say(self.note, words, tone)
        exists = saved_name(self._settings, self.name.text()) is not None
        self.save.setText("Replace" if exists else "Save")
        self.delete.setEnabled(exists)
