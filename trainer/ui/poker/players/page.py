"""The Players page: the filters, the import, and four views of the imported hands."""

from importlib import import_module
from typing import TYPE_CHECKING, cast

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from trainer.analysis.histories.roster import RosterEntry
from trainer.ui.context import Context
from trainer.ui.poker.players.filter_bar import FilterBar
from trainer.ui.poker.players.import_dialog import ABOUT, ImportDialog
from trainer.ui.poker.players.library import Library
from trainer.ui.poker.players.roster_view import RosterView
from trainer.ui.poker.players.view import View
from trainer.ui.routes import ImportFiles, Route
from trainer.ui.widgets.basics import boxed, button, column, label, row, say
from trainer.ui.widgets.buttons import KeyButton, Segments
from trainer.ui.widgets.notice import Notice
from trainer.ui.widgets.pages import Page

if TYPE_CHECKING:
    from trainer.ui.poker.players.hands_view import HandsView

# Each is made when first shown: the plot and the grading are slow to import.
_VIEWS = {
    "everyone": ("Everyone", "roster_view:RosterView"),
    "mine": ("My game", "own_view:OwnView"),
    "leaks": ("Leaks", "leaks_view:LeaksView"),
    "hands": ("Hands", "hands_view:HandsView"),
}
_WELCOME = (
    "Import your hand histories to see how your real opponents play, find your own leaks, replay "
    "any hand with the coach, and practise against the same players. Drop files anywhere on this "
    f"window.\n\n{ABOUT}"
)


class PlayersPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.library = Library(context, self)
        self.views: dict[str, View] = {}
        titles = {name: title for name, (title, _) in _VIEWS.items()}
        self.choice = Segments(titles, self._show_view, key="V")
        self.filters, self.status = FilterBar(self.library), label("", "callout", wrap=True)
        importing = KeyButton("Import", "I", self.open_import)
        self._header = boxed(row(self.choice, None, self.filters, importing))
        first_import = KeyButton("Import hand histories…", "I", self.open_import, "primary")
        self._no_hands = Notice("Your real games", _WELCOME, first_import)
        clear = button("Clear the filters", self.filters.clear, "primary")
        self._none_pass = Notice("No hand passes these filters", "Widen one of them.", clear)
        self._stack = QStackedWidget()
        for notice in (Notice("", "Loading your hands…"), self._no_hands, self._none_pass):
            self._stack.addWidget(notice)
        self.setLayout(column(self._header, self._stack, self.status))
        self._header.hide()
        self.status.hide()
        self.library.changed.connect(self._refresh)
        self.library.said.connect(lambda words, tone: say(self.status, words, tone))

    def open(self, route: Route) -> None:
        self.library.refresh()
        if route.first:
            self._show_view(route.first)
        self._take_focus()
        if isinstance(route.payload, ImportFiles):
            dialog = self.open_import()
            if paths := list(route.payload.paths):
                dialog.start(paths)

    def open_import(self) -> ImportDialog:
        shown = [each for each in self.findChildren(ImportDialog) if each.isVisible()]
        dialog = shown[0] if shown else ImportDialog(self, self.library)
        dialog.open()
        return dialog

    def keyPressEvent(self, event: QKeyEvent) -> None:
        view = self._stack.currentWidget()
        if event.text() == "/" and isinstance(view, RosterView):
            view.search.setFocus()
            view.search.selectAll()
        elif event.text() == "\x1b":
            self._take_focus()
        else:
            super().keyPressEvent(event)

    def _view(self, name: str) -> View:
        if name not in self.views:
            module, _, kind = _VIEWS[name][1].partition(":")
            view = getattr(import_module(f"{__package__}.{module}"), kind)(self.library)
            self.views[name] = view
            self._stack.addWidget(view)
            if isinstance(view, RosterView):
                view.hands_wanted.connect(self._show_hands_of)
        return self.views[name]

    def _show_view(self, name: str) -> None:
        self.choice.select(name)
        self.status.hide()
        self._refresh()
        self._take_focus()

    def _show_hands_of(self, entry: RosterEntry) -> None:
        cast("HandsView", self._view("hands")).show_player(entry)
        self._show_view("hands")

    def _refresh(self) -> None:
        sample = self.library.sample
        if sample is None:
            return
        has_any = bool(sample.seat_index.games)
        shown: QWidget = self._none_pass if has_any else self._no_hands
        if len(sample.hands):
            shown = view = self._view(self.choice.value)
            view.catch_up()
        is_filtering = self.filters.isAncestorOf(self.window().focusWidget() or self)
        self._header.setVisible(has_any)
        if shown is not self._stack.currentWidget():
            self._stack.setCurrentWidget(shown)
            if self.isVisible() and not is_filtering:
                self._take_focus()

    def _take_focus(self) -> None:
        shown = self._stack.currentWidget()
        (shown.first_stop if isinstance(shown, View) else self).setFocus()
