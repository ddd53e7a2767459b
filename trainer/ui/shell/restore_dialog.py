"""Chooses what to restore: one of the automatic backups, or an exported file."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from trainer.core.words import _, pgettext
from trainer.store.backups import Backup, Occasion
from trainer.ui.widgets.basics import label
from trainer.ui.widgets.dialog import DATA_FILES, Dialog, file_to_open
from trainer.ui.widgets.models import Field, RowsModel, RowsView

_OCCASIONS = {
    Occasion.DAILY: _("Daily"),
    Occasion.UPGRADE: _("Before an upgrade"),
    Occasion.RESTORE: _("Before a restore"),
    Occasion.RESET: _("Before a reset"),
    Occasion.REMOVAL: _("Before hands were removed"),
    Occasion.DAMAGE: _("The last before a loss"),
}
_FIELDS: list[Field[Backup]] = [
    Field(pgettext("backup", "Made"), lambda backup: backup.when),
    Field(_("Kind"), lambda backup: _OCCASIONS[backup.occasion]),
]


class RestoreDialog(Dialog):
    def __init__(
        self, parent: QWidget, backups: Sequence[Backup], restore: Callable[[Path], None]
    ) -> None:
        model = RowsModel(_FIELDS)
        model.set_items(backups)
        table = RowsView(_("Backups"), model)
        words = _(
            "The copy that you choose takes the place of all your decisions, hands and "
            "settings. What you have now is backed up first, and will be in this list."
        )
        empty = label(
            _("There is no automatic backup yet. Choose a file that you exported."), "muted"
        )
        super().__init__(parent, _("Restore my data"), label(words, wrap=True), table, empty)
        self._model, self._table, self._restore = model, table, restore
        table.setVisible(bool(backups))
        empty.setVisible(not backups)
        table.selectRow(0)
        self.add_button(_("From a file…"), self._choose_file)
        self.add_button(_("Restore this backup"), self._choose_backup).setEnabled(bool(backups))
        self.add_button(_("Cancel"), self.reject, default=True)

    def _choose_backup(self) -> None:
        self.accept()
        self._restore(self._model.items[self._table.currentIndex().row()].path)

    def _choose_file(self) -> None:
        if path := file_to_open(self, _("Restore my data"), DATA_FILES):
            self.accept()
            self._restore(path)
