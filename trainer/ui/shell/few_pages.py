"""Puts away the pages that a beginner does not need yet. One click brings them all back."""

from collections.abc import Collection

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from trainer.core.words import _
from trainer.practice.course.settings import FEW_PAGES, GOAL, pages_in_view
from trainer.store.settings import Settings
from trainer.ui.routes import Route
from trainer.ui.widgets.buttons import Segments
from trainer.ui.widgets.pages import PageStack, Tab

_ALWAYS = ("today", "drills", "review", "progress")


class FewPages(QPushButton):
    def __init__(self, settings: Settings, tabs: Segments[str], pages: PageStack) -> None:
        super().__init__(_("All pages"))
        self._settings, self._tabs, self._pages = settings, tabs, pages
        self.setProperty("role", "quiet")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.hide()
        self.clicked.connect(lambda: settings.setter(FEW_PAGES)(False))
        settings.watch(self.trim, FEW_PAGES, GOAL)

    def trim(self) -> None:
        routes = [Route.parse(each) for each in pages_in_view(self._settings)]
        self.setVisible(bool(routes))
        _show_only(self._tabs, [*_ALWAYS, *(each.pages[0] for each in routes)] if routes else [])
        if isinstance(tab := self._pages.currentWidget(), Tab):
            inner = [each.pages[1] for each in routes if each.first == self._pages.current]
            _show_only(tab.choices, inner)


def _show_only(choices: Segments[str], wanted: Collection[str]) -> None:
    """With none wanted, all are shown. So is the one that is open."""
    for name, button in choices.buttons.items():
        button.setHidden(bool(wanted) and name not in wanted and not button.isChecked())
