"""Chooses what to restore: one of the automatic backups, or an exported file."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from trainer.store.backups import Backup, Occasion
from trainer.ui.widgets.basics import label
from trainer.ui.widgets.dialog import Dialog, file_to_open
from trainer.ui.widgets.models import Field, RowsModel, RowsView

DATA_FILES = "Card Trainer data (*.sqlite3);;All files (*)"
_OCCASIONS = {
    Occasion.DAILY: "Daily",
    Occasion.UPGRADE: "Before an upgrade",
    Occasion.RESTORE: "Before a restore",
    Occasion.RESET: "Before a reset",
    Occasion.REMOVAL: "Before hands were removed",
    Occasion.DAMAGE: "The last before a loss",
}
_FIELDS: list[Field[Backup]] = [
    Field("Made", lambda backup: backup.when),
    Field("Kind", lambda backup: _OCCASIONS[backup.occasion]),
]


class RestoreDialog(Dialog):
    def __init__(
        self, parent: QWidget, backups: Sequence[Backup], restore: Callable[[Path], None]
    ) -> None:
        model = RowsModel(_FIELDS)
        model.set_items(backups)
        table = RowsView("Backups", model)
        words = (
            "The copy that you choose takes the place of all your decisions, hands and settings. "
            "What you have now is backed up first, and will be in this list."
        )
        empty = label("There is no automatic backup yet. Choose a file that you exported.", "muted")
        super().__init__(parent, "Restore my data", label(words, wrap=True), table, empty)
        self._model, self._table, self._restore = model, table, restore
        table.setVisible(bool(backups))
        empty.setVisible(not backups)
        table.selectRow(0)
        self.add_button("From a file…", self._choose_file)
        self.add_button("Restore this backup", self._choose_backup).setEnabled(bool(backups))
        self.add_button("Cancel", self.reject, default=True)

    def _choose_backup(self) -> None:
        self.accept()
        self._restore(self._model.items[self._table.currentIndex().row()].path)

    def _choose_file(self) -> None:
        if path := file_to_open(self, "Restore my data", DATA_FILES):
            self.accept()
            self._restore(path)
