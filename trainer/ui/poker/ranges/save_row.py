"""Saves the range under a name, or deletes the saved range of that name."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from trainer.analysis.poker_settings import delete_range, save_range, saved_name
from trainer.core.errors import TrainerError, quoted
from trainer.core.words import _
from trainer.poker.ranges.hand_range import Range
from trainer.store.settings import Settings
from trainer.ui.poker.fields import TextField
from trainer.ui.widgets.basics import button, column, label, row, say


class SaveRow(QWidget):
    def __init__(self, settings: Settings, current: Callable[[], Range | None]) -> None:
        """`current` gives None while the range's text is refused."""
        super().__init__()
        self._settings, self._current = settings, current
        self.name = TextField(_("Name for this range"), _("Name to save as"))
        self.save, self.delete = button(_("Save"), self._save), button(_("Delete"), self._delete)
        self.note = label("", "muted", wrap=True)
        line = row(self.name, self.save, self.delete, spacing=6)
        self.setLayout(column(line, self.note, spacing=3))
        self.name.textChanged.connect(lambda: self._tell(""))
        self.name.returnPressed.connect(self._save)
        self._tell("")

    def _save(self) -> None:
        if (hands := self._current()) is None:
            self._tell(_("Correct the range before you save it."), "bad")
            return
        try:
            name = save_range(self._settings, self.name.text(), hands)
        except TrainerError as error:
            self._tell(str(error), "bad")
            return
        if self._settings.is_saved:
            self._tell(
                _("Saved {name}. It is at the top of the presets.").format(name=quoted(name)),
                "good",
            )
        else:
            self._tell(
                _("{name} is in the presets, but could not be saved.").format(name=quoted(name)),
                "warn",
            )

    def _delete(self) -> None:
        if name := saved_name(self._settings, self.name.text()):
            delete_range(self._settings, name)
            self._tell(_("Deleted {name} from the presets.").format(name=quoted(name)))

    def _tell(self, words: str, tone: str = "") -> None:
        say(self.note, words, tone)
        exists = saved_name(self._settings, self.name.text()) is not None
        self.save.setText(_("Replace") if exists else _("Save"))
        self.delete.setEnabled(exists)
