"""The menus, which hold every shortcut that works on all pages."""

import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QSizePolicy, QWidget

from trainer.core.words import _
from trainer.ui import routes
from trainer.ui.context import Context
from trainer.ui.routes import Route
from trainer.ui.shell import help_dialogs
from trainer.ui.shell.data_actions import DataActions
from trainer.ui.shell.leaving import Leaving
from trainer.ui.tabs import TABS
from trainer.ui.widgets.pages import PageStack, Tab

_Role = QAction.MenuRole
_ON_MACOS = {
    "Ctrl+Tab": QKeySequence.StandardKey.NextChild,
    "Ctrl+Shift+Tab": QKeySequence.StandardKey.PreviousChild,
    "F11": QKeySequence.StandardKey.FullScreen,
}
"""Qt's standard keys for those that macOS takes for itself. There, Ctrl means Command."""


class Menus(QMenuBar):
    def __init__(
        self,
        window: QWidget,
        context: Context,
        data: DataActions,
        pages: PageStack,
        leaving: Leaving,
    ) -> None:
        super().__init__()
        self._window, self._context, self._pages = window, context, pages
        self._leaving = leaving
        self.items: list[QAction] = []
        self.setAccessibleName(_("Menus"))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._fill_file(self.addMenu(_("&File")), data)
        self._fill_view(self.addMenu(_("&View")))
        self._fill_help(self.addMenu(_("&Help")))

    def open_settings(self) -> None:
        from trainer.ui.shell.settings_dialog import SettingsDialog  # not needed for first paint

        SettingsDialog(self._context.profile, self._window, self._leaving.restart_in).open()

    def _fill_file(self, menu: QMenu, data: DataActions) -> None:
        importing = partial(self._context.go, routes.importing())
        self._add(menu, _("&Import hand histories…"), importing, "Ctrl+I")
        menu.addSeparator()
        self._add(menu, _("&Export my data…"), data.export)
        self._add(menu, _("&Restore my data…"), data.choose_backup)
        self._add(menu, _("Reset &my data…"), data.reset)
        menu.addSeparator()
        self._add(menu, _("&Settings…"), self.open_settings, "Ctrl+,", _Role.PreferencesRole)
        self._add(menu, _("&Quit"), self._window.close, "Ctrl+Q", _Role.QuitRole)

    def _fill_view(self, menu: QMenu) -> None:
        for number, (name, tab) in enumerate(TABS.items(), 1):
            self._add(menu, tab.title, partial(self._context.go, Route.to(name)), f"Ctrl+{number}")
        menu.addSeparator()
        self._add(menu, _("&Next page"), partial(self._turn_page, 1), "Ctrl+Tab")
        self._add(menu, _("&Previous page"), partial(self._turn_page, -1), "Ctrl+Shift+Tab")
        menu.addSeparator()
        self._add(menu, _("&Full screen"), self._switch_full_screen, "F11")

    def _fill_help(self, menu: QMenu) -> None:
        window = self._window
        self._add(menu, _("&Keys"), lambda: help_dialogs.show_keys(window, self.items), "F1")
        self._add(menu, _("&Glossary"), partial(self._context.go, routes.GLOSSARY), "Ctrl+G")
        about = partial(help_dialogs.show_about, window, self._context.profile.folder)
        self._add(menu, _("&About Card Trainer"), about, role=_Role.AboutRole)

    def _add(
        self,
        menu: QMenu,
        text: str,
        chosen: Callable[[], object],
        keys: str = "",
        role: QAction.MenuRole = _Role.NoRole,
    ) -> None:
        action = menu.addAction(text)
        if sys.platform == "darwin" and keys in _ON_MACOS:
            action.setShortcuts(_ON_MACOS[keys])
        else:
            action.setShortcut(QKeySequence(keys))
        action.setMenuRole(role)
        action.triggered.connect(lambda: chosen())
        self.items.append(action)

    def _turn_page(self, step: int) -> None:
        if isinstance(tab := self._pages.currentWidget(), Tab):
            tab.turn_page(step)

    def _switch_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)
