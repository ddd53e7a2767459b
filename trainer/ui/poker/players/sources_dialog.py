"""Where the hands come from: folders to watch, and imports or sites to remove."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QProgressBar, QWidget
from shiboken6 import isValid

from trainer.analysis.histories.counting import hands_text
from trainer.analysis.histories.intake import watch_folder
from trainer.analysis.histories.origins import HandGroup, hand_groups, remove_group
from trainer.core.errors import TrainerError
from trainer.core.formatting import sentences
from trainer.core.words import _, pgettext
from trainer.store.hands import watched
from trainer.ui.poker.players.library import Library
from trainer.ui.upkeep import IMPORT_LANE
from trainer.ui.widgets.basics import button, label, row, say
from trainer.ui.widgets.dialog import Dialog, confirm
from trainer.ui.widgets.models import Field
from trainer.ui.widgets.paged import PagedModel, PagedView

_LANE = "sources of hands"
_WATCHING = _(
    "While Card Trainer is open, new hands in these folders are imported soon after "
    "they are played. This is for study afterwards: nothing is shown on a hand in "
    "progress."
)
_GROUP_FIELDS: list[Field[HandGroup]] = [
    Field(pgettext("an import", "From"), lambda group: group.title),
    Field(_("Imported"), lambda group: group.when, 160),
    Field(pgettext("how many", "Hands"), lambda group: f"{group.hands:,}", 96, numeric=True),
]


class SourcesDialog(Dialog):
    def __init__(self, parent: QWidget, library: Library) -> None:
        self._library, self._is_removing = library, False
        state: Field[str] = Field(_("State"), self._state_of, 260, tone=self._tone_of)
        self.folders = PagedModel[str]([Field(_("Folder"), lambda folder: folder), state])
        self.folder_table = PagedView(_("Watched folders"), self.folders)
        self.folder_table.setFixedHeight(120)
        self.watch = button(_("Watch a folder…"), self._choose_folder)
        self.unwatch = button(_("Stop watching"), self._unwatch)
        self.groups = PagedModel(_GROUP_FIELDS)
        self.group_table = PagedView(_("Imports and sites"), self.groups)
        self.group_table.setFixedHeight(200)
        self.remove = button(_("Remove these hands…"), self._ask_to_remove)
        self.news, self.bar = label(" ", "strong", wrap=True), QProgressBar()
        self.bar.setAccessibleName(_("Progress"))
        super().__init__(
            parent,
            _("Folders and imports"),
            row(label(_("Watched folders"), "caption"), None, self.unwatch, self.watch),
            label(_WATCHING, "muted", wrap=True),
            self.folder_table,
            row(label(_("Your hands"), "caption"), None, self.remove),
            self.group_table,
            row(self.news, self.bar),
            width=820,
        )
        self.leave = self.add_button(_("Close"), self.reject, default=True)
        self._allow()
        library.upkeep.looked.connect(self._list)
        self._list()

    def reject(self) -> None:
        if not self._is_removing:
            super().reject()

    def _state_of(self, folder: str) -> str:
        news = self._library.upkeep.folders.get(folder)
        if self._library.upkeep.look_problem:
            return _("Not read")
        return news.words if news else _("Reading…")

    def _tone_of(self, folder: str) -> str:
        news = self._library.upkeep.folders.get(folder)
        return "bad" if news and news.problem else "muted"

    def _list(self) -> None:
        self._library.submit(
            _LANE,
            lambda database, _: (watched.folders(database), hand_groups(database)),
            self._show,
        )

    def _show(self, found: tuple[list[str], list[HandGroup]]) -> None:
        if not isValid(self):
            return
        self.folders.renew_items(found[0])
        self.groups.renew_items(found[1])
        if problem := self._library.upkeep.look_problem:
            say(self.news, problem, "bad")
        self.folder_table.say_when_empty(_("Watch the folder where your site saves hands."))
        self.group_table.say_when_empty(_("No hands are stored."))
        for table in (self.folder_table, self.group_table):
            table.select(table.row or 0)
        self._allow()

    def _allow(self) -> None:
        is_free = not self._is_removing
        self.unwatch.setEnabled(is_free and self.folders.rowCount() > 0)
        self.remove.setEnabled(is_free and self.groups.rowCount() > 0)
        for each in (self.watch, self.leave):
            each.setEnabled(is_free)
        self.bar.setVisible(self._is_removing)

    def _choose_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, _("Watch a folder"), str(Path.home())):
            self._change(lambda: watch_folder(self._library.database, Path(name)))

    def _unwatch(self) -> None:
        folder = self.folders.item(self.folder_table.row or 0)
        self._change(lambda: watched.remove_folder(self._library.database, folder))

    def _change(self, change: Callable[[], None]) -> None:
        try:
            change()
        except TrainerError as error:
            say(self.news, str(error), "bad")
        else:
            self.news.setText(" ")
            self._list()
            self._library.upkeep.look()

    def _ask_to_remove(self) -> None:
        group = self.groups.item(self.group_table.row or 0)
        words = _(
            "{title}: {hands}, with their tags and grades. Notes on players and Review items "
            "stay. A backup is made first, so Restore my data in the File menu can bring the "
            "hands back."
        ).format(title=group.title, hands=hands_text(group.hands))
        confirm(
            self, _("Remove these hands?"), words, _("Remove them"), lambda: self._remove(group)
        )

    def _remove(self, group: HandGroup) -> None:
        library, self._is_removing = self._library, True
        now = library.context.profile.clock.now()
        library.upkeep.stop_grading()
        say(self.news, _("Backing up and removing…"), "")
        self._allow()
        library.submit(
            IMPORT_LANE,
            lambda database, progress: remove_group(database, group, now, progress),
            lambda count: self._end(_("Removed {hands}.").format(hands=hands_text(count)), "good"),
            lambda share: self.bar.setValue(round(100 * share)),
            lambda error: self._end(sentences(str(error), _("Nothing was removed.")), "bad"),
        )

    def _end(self, words: str, tone: str) -> None:
        self._is_removing = False
        say(self.news, words, tone)
        self._library.start_afresh()
        self._list()
        self.leave.setEnabled(True)
        self.leave.setFocus()
