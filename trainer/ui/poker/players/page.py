"""The Players page: the filters, the import, and five views of the stored hands."""

from importlib import import_module
from typing import TYPE_CHECKING, cast

import numpy as np
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QStackedWidget, QWidget

from trainer.analysis.histories.counting import hands_text
from trainer.analysis.histories.search import EVERYONE, HandSubset
from trainer.core.words import _, pgettext
from trainer.poker.game.hand_record import OWN_SITE
from trainer.practice.activities import DrillRealLeak
from trainer.ui.context import Context
from trainer.ui.poker.players.filter_bar import FilterBar
from trainer.ui.poker.players.import_dialog import ABOUT, ImportDialog
from trainer.ui.poker.players.library import Library
from trainer.ui.poker.players.sources_dialog import SourcesDialog
from trainer.ui.poker.players.view import View
from trainer.ui.routes import ImportFiles, Route
from trainer.ui.widgets.basics import boxed, button, column, label, row, say
from trainer.ui.widgets.buttons import KeyButton, Segments
from trainer.ui.widgets.notice import Notice
from trainer.ui.widgets.pages import Page

if TYPE_CHECKING:
    from trainer.ui.poker.players.hands_view import HandsView
    from trainer.ui.poker.players.leaks_view import LeaksView

# Each is made when first shown, so that the page opens sooner.
_VIEWS = {
    "mine": (_("My game"), "own_view:OwnView"),
    "results": (_("Results"), "winnings_view:WinningsView"),
    "leaks": (_("Leaks"), "leaks_view:LeaksView"),
    "hands": (pgettext("played ones", "Hands"), "hands_view:HandsView"),
    "everyone": (_("Everyone"), "everyone.roster_view:RosterView"),
}
_WELCOME = _(
    "Import your hand histories to see how your real opponents play, find your own "
    "leaks, replay any hand with the coach, and practise against the same players. "
    "Drop files anywhere on this window."
)


class PlayersPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.library = Library(context, self)
        self.views: dict[str, View] = {}
        titles = {name: title for name, (title, _place) in _VIEWS.items()}
        self.choice = Segments(titles, self._show_view, key="V")
        self.filters, self.status = FilterBar(self.library), label("", "callout", wrap=True)
        importing = KeyButton(_("Import"), "I", self.open_import)
        self._header = boxed(row(self.choice, None, self.filters, importing))
        first_import = KeyButton(_("Import hand histories…"), "I", self.open_import, "primary")
        watch = button(_("Watch a folder…"), lambda: SourcesDialog(self, self.library).open())
        self._own_table = button(_("See your hands at the live table"), self.filters.show_own_table)
        self._no_hands = Notice(
            _("Your real games"), f"{_WELCOME}\n\n{ABOUT}", first_import, watch, self._own_table
        )
        self._loading, self._is_view_chosen = Notice("", _("Loading your hands…")), False
        clear = button(_("Clear the filters"), self.filters.clear, "primary")
        self._none_pass = Notice(_("No hand passes these filters"), _("Widen one of them."), clear)
        self._stack = QStackedWidget()
        for notice in (self._loading, self._no_hands, self._none_pass):
            self._stack.addWidget(notice)
        self.setLayout(column(self._header, self._stack, self.status))
        self._header.hide()
        self.status.hide()
        self.library.changed.connect(self._refresh)
        self.library.emptied.connect(self._drop_views)
        self.library.hands_wanted.connect(self._show_hands)
        self.library.pasted.connect(self._show_pasted)
        self.library.said.connect(lambda words, tone: say(self.status, words, tone))

    def open(self, route: Route) -> None:
        self.library.refresh()
        if isinstance(route.payload, DrillRealLeak):
            self._reload_unfiltered()
            cast("LeaksView", self._view("leaks")).start_drill(route.payload)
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
        if event.text() == "/" and isinstance(view, View) and view.search:
            view.search.setFocus()
            view.search.selectAll()
        elif event.matches(QKeySequence.StandardKey.Paste):
            self.library.paste()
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
        return self.views[name]

    def _show_view(self, name: str) -> None:
        self.choice.select(name)
        self._is_view_chosen = True
        self.status.hide()
        self._refresh()
        self._take_focus()

    def _drop_views(self) -> None:
        self._stack.setCurrentWidget(self._loading)
        for view in self.views.values():
            view.sample = None

    def _show_hands(self, whose: int, name: str, within: HandSubset | None) -> None:
        cast("HandsView", self._view("hands")).show_only(whose, name, within)
        self._show_view("hands")

    def _show_pasted(self, hands: list[int]) -> None:
        self._reload_unfiltered()
        self.library.upkeep.look()
        title = _("{hands} from the clipboard").format(hands=hands_text(len(hands)))
        self._show_hands(EVERYONE, "", HandSubset(title, np.array(hands, np.uint32)))

    def _reload_unfiltered(self) -> None:
        """No view is shown the old sample meanwhile."""
        self.filters.clear()
        self.library.sample = None
        self._drop_views()

    def _refresh(self) -> None:
        sample = self.library.sample
        if sample is None:
            return
        sites = sample.seat_index.sites
        has_any = sample.filters.site == OWN_SITE or any(site != OWN_SITE for site in sites)
        self._own_table.setVisible(OWN_SITE in sites)
        shown: QWidget = self._none_pass if has_any else self._no_hands
        if len(sample.hands):
            if not self._is_view_chosen:
                self.choice.select("mine" if len(sample.own) else "everyone")
                self._is_view_chosen = True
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
