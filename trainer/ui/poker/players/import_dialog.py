"""Chooses files, imports them, and reports on what was left out."""

from collections.abc import Sequence
from pathlib import Path, PurePath
from threading import Event

from PySide6.QtCore import QRect
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QFileDialog, QProgressBar, QWidget

from trainer.analysis.histories.importer import ImportReport, import_histories
from trainer.core.errors import DamagedDataError, TrainerError
from trainer.core.formatting import sentences
from trainer.core.words import _, pgettext
from trainer.poker.histories.formats import SUPPORTED
from trainer.poker.histories.skips import Skip
from trainer.ui.poker.players.library import Library
from trainer.ui.poker.players.sources_dialog import SourcesDialog
from trainer.ui.upkeep import IMPORT_LANE
from trainer.ui.widgets.basics import boxed, column, label, row, say, scrolling
from trainer.ui.widgets.buttons import Segments
from trainer.ui.widgets.dialog import Dialog
from trainer.ui.widgets.drops import FileDrops
from trainer.ui.widgets.models import Field
from trainer.ui.widgets.paged import PagedModel, PagedView

ABOUT = _(
    "Files, folders and zip archives from {supported} are read. Importing again adds "
    "nothing twice, and nothing leaves your computer."
).format(supported=SUPPORTED)
_TITLE = _("Import hand histories")
_FIELDS: list[Field[Skip]] = [
    Field(_("File"), lambda skip: PurePath(skip.file).name, 260),
    Field(
        pgettext("of a file", "Line"),
        lambda skip: f"{skip.line:,}" if skip.line else "–",
        84,
        numeric=True,
    ),
    Field(_("Reason"), lambda skip: skip.reason),
]


class ImportDialog(Dialog):
    def __init__(self, parent: QWidget, library: Library) -> None:
        self._library, self._report = library, ImportReport()
        self._stop: Event | None = None  # while an import runs
        self._queued: list[Path] = []
        self.state = label(_("Choose what to import, or drop it here."), "strong", wrap=True)
        self.remarks, self.detail = label(ABOUT, "muted", wrap=True), label("", "muted", wrap=True)
        self.bar, self.rows = QProgressBar(), PagedModel(_FIELDS)
        self.bar.setAccessibleName(_("Progress"))
        self.table = PagedView(_("Hands and files that were left out"), self.rows)
        self.table.setMinimumHeight(200)
        self.lists = Segments({False: _("Skipped"), True: _("Repeated")}, self._list)
        detail = scrolling(column(self.detail, None))
        detail.setFixedHeight(52)
        self._left_out = boxed(column(row(self.lists, None), self.table, detail))
        body = self.state, self.bar, self.remarks, self._left_out
        super().__init__(parent, _TITLE, *body, width=820)
        self.sources = self.add_button(_("Folders and imports…"), self._manage)
        self.files = self.add_button(_("Choose files…"), self._choose_files, default=True)
        self.folder = self.add_button(_("Choose a folder…"), self._choose_folder)
        self.leave = self.add_button(_("Close"), self.reject)
        self.table.selectionModel().currentRowChanged.connect(self._show_detail)
        FileDrops(self, self.start)
        self.bar.hide()
        self._left_out.hide()

    def start(self, paths: Sequence[Path]) -> None:
        """Files that are dropped during an import wait for it."""
        if self._stop:
            self._queued += paths
            return
        self._report = ImportReport()
        self._run(paths)

    def reject(self) -> None:
        """During an import, it stops that, and stays open to report."""
        if self._stop:
            self._queued = []
            self._stop.set()
        else:
            super().reject()

    def closeEvent(self, event: QCloseEvent) -> None:
        """Closing the window itself, as quitting does, waits for no report."""
        if self._stop:
            self._stop = None
            library = self._library  # the work that takes its place ends when it has stopped
            library.context.runner.submit(
                IMPORT_LANE, lambda _unused: None, lambda _: library.take_new_hands()
            )
        super().closeEvent(event)

    def _fit(self) -> None:
        """`adjustSize` stops at two thirds of the screen, and lets the report hang off it."""
        if (layout := self.layout()) and (parent := self.parentWidget()):
            layout.activate()
            area = QRect(0, 0, self.width(), layout.totalHeightForWidth(self.width()))
            area.moveCenter(parent.window().geometry().center())
            self.setGeometry(area)

    def _run(self, paths: Sequence[Path]) -> None:
        stop, report = Event(), self._report
        self._show_running(stop, _("Importing…"))
        self._library.submit(
            IMPORT_LANE,
            lambda database, progress: import_histories(
                database, paths, progress, stop.is_set, report
            ),
            lambda _unused: self._end(),
            self._advance,
            self._fail,
        )

    def _advance(self, share: float) -> None:
        self.bar.setValue(round(100 * share))
        self.state.setText(sentences(_("Importing…"), self._report.counts))

    def _end(self) -> None:
        if self._queued:
            paths, self._queued = self._queued, []
            self._run(paths)
            return
        report = self._report
        tone = "good" if report.imported and not report.stopped else "warn" * bool(report.skips)
        self._show_report(report.summary, tone)

    def _fail(self, error: TrainerError) -> None:
        self._queued = []
        self._show_report(str(error), "bad")
        if isinstance(error, DamagedDataError):
            self._library.context.profile.report(error)

    def _show_report(self, words: str, tone: str) -> None:
        report = self._report
        self._show_running(None, words, tone)
        say(self.remarks, sentences(*report.remarks))
        self.lists.buttons[False].setText(_("Skipped ({skips:,})").format(skips=report.skips))
        self.lists.buttons[True].setText(
            _("Repeated ({duplicates:,})").format(duplicates=report.duplicates)
        )
        self.lists.select(not report.skips)
        self._list(not report.skips)
        self._left_out.setVisible(bool(report.skips or report.duplicates))
        self._fit()
        self._library.take_new_hands()

    def _show_running(self, stop: Event | None, words: str, tone: str = "") -> None:
        self._stop = stop
        say(self.state, words, tone)
        self.bar.setValue(0)
        self.bar.setVisible(bool(stop))
        self.leave.setText(_("Cancel") if stop else _("Close"))
        self.leave.setFocus()
        for each in (self.sources, self.files, self.folder):
            each.setEnabled(not stop)
        if stop:
            self.rows.set_items([])
            self._left_out.hide()
            self._fit()

    def _list(self, repeated: bool) -> None:
        self.rows.set_items(self._report.repeated if repeated else self._report.skipped)
        self.table.say_when_empty(
            _("Nothing was repeated.") if repeated else _("Nothing was skipped.")
        )
        self.table.select(0)
        self._show_detail()

    def _show_detail(self) -> None:
        skip = None if self.table.row is None else self.rows.item(self.table.row)
        self.detail.setText(f"{skip.reason}\n{skip.file}" if skip else "")

    def _manage(self) -> None:
        if parent := self.parentWidget():
            self.accept()
            SourcesDialog(parent, self._library).open()

    def _choose_files(self) -> None:
        if names := QFileDialog.getOpenFileNames(self, _TITLE, str(Path.home()))[0]:
            self.start([Path(name) for name in names])

    def _choose_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, _TITLE, str(Path.home())):
            self.start([Path(name)])
