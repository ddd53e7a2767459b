"""Every term, searchable. The tooltips throughout the program give the same definitions."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut

from trainer.core.errors import quoted
from trainer.core.words import ENGLISH, _, language, ngettext
from trainer.theory.glossary_search import GlossaryEntry, search
from trainer.ui.context import Context
from trainer.ui.lab.glossary_links import link_for
from trainer.ui.lab.grid import Grid, TableCell, copy_grid
from trainer.ui.lab.lesson import LessonPage
from trainer.ui.widgets.basics import column, label, line_edit, row
from trainer.ui.widgets.models import Field, RowsModel, RowsView

_MAX_QUERY = 200
_OPENS_ON = "Expected value"
_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class GlossaryPage(LessonPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        english = [Field[GlossaryEntry](_("In English"), lambda e: e.key, 170)] * (
            language() != ENGLISH
        )
        self.entries = RowsModel[GlossaryEntry](
            [
                Field(_("Term"), lambda e: e.term, 180),
                *english,
                Field(_("Meaning"), lambda e: e.definition),
            ]
        )
        self.query = line_edit(
            _("Search the glossary"), example=_("Search, such as “pot odds” or “EV”")
        )
        self.query.setMaxLength(_MAX_QUERY)
        self.list = RowsView(_("Terms"), self.entries)
        self.found = label("", "muted")
        self.found.setMinimumWidth(60)
        keys = label(
            _(
                "Type to search, and use the arrow keys to pick a term. Enter leaves the search "
                "box, and Ctrl+F comes back."
            ),
            "muted",
            wrap=True,
        )
        self.lay_out(
            column(row(self.query, self.found, spacing=12), self.list),
            [8, keys],
            link_for(""),
            focus=self.query,
        )
        self.query.textChanged.connect(self._search)
        self.query.returnPressed.connect(self.list.setFocus)
        self.query.installEventFilter(self)
        self.list.selectionModel().currentRowChanged.connect(self._define)
        within = Qt.ShortcutContext.WidgetWithChildrenShortcut
        QShortcut(QKeySequence.StandardKey.Find, self, self._find).setContext(within)
        QShortcut(
            QKeySequence.StandardKey.Copy, self.list, lambda: copy_grid(self.table())
        ).setContext(within)
        self._search()
        self.list.selectRow([entry.key for entry in self.entries.items].index(_OPENS_ON))

    def table(self) -> Grid:
        entries = self.entries.items
        cells = [[TableCell(entry.definition)] for entry in entries]
        return Grid(_("Term"), [entry.term for entry in entries], [_("Meaning")], cells)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrow keys walk the list while the typing stays in the search box."""
        pressed = event.type() == QEvent.Type.KeyPress
        if pressed and isinstance(event, QKeyEvent) and event.key() in _LIST_KEYS:
            self.list.keyPressEvent(event)
            return True
        return False

    def _find(self) -> None:
        self.query.setFocus()
        self.query.selectAll()

    def _search(self) -> None:
        self.entries.set_items(search(self.query.text()))
        count = len(self.entries.items)
        self.found.setText(ngettext("{count:,} term", "{count:,} terms", count).format(count=count))
        self.link_button.setEnabled(bool(self.entries.items))
        if self.entries.items:
            self.list.selectRow(0)
            self._define()
        else:
            self.title.setText(_("Nothing found"))
            self.words.setText(
                _("No term mentions {text}. Try a shorter word.").format(
                    text=quoted(self.query.text())
                )
            )

    def _define(self) -> None:
        if self.list.currentIndex().isValid():
            entry = self.entries.items[self.list.currentIndex().row()]
            self.title.setText(entry.term)
            self.words.setText(entry.definition)
            self.show_link(link_for(entry.key))
