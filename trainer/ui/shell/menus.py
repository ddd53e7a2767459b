"""The menus, which hold every shortcut that works on all pages."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QSizePolicy

from trainer.ui.shell import help_dialogs
from trainer.ui.shell.settings_dialog import SettingsDialog
from trainer.ui.tabs import TABS
from trainer.ui.widgets.pages import Tab

if TYPE_CHECKING:
    from trainer.ui.window import Window

_Role = QAction.MenuRole


class Menus(QMenuBar):
    def __init__(self, window: "Window") -> None:
        super().__init__()
        self._window = window
        self.items: list[QAction] = []
        self.setAccessibleName("Menus")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._fill_file(self.addMenu("&File"))
        self._fill_view(self.addMenu("&View"))
        self._fill_help(self.addMenu("&Help"))

    def open_settings(self) -> None:
        SettingsDialog(self._window.context.settings, self._window).open()

    def _fill_file(self, menu: QMenu) -> None:
        window, data = self._window, self._window.data
        importing = partial(window.go, "poker/players/import")
        self._add(menu, "&Import hand histories…", importing, "Ctrl+I")
        menu.addSeparator()
        self._add(menu, "&Export my data…", data.export)
        self._add(menu, "&Restore my data…", data.choose_backup)
        self._add(menu, "Reset &my data…", data.reset)
        menu.addSeparator()
        self._add(menu, "&Settings…", self.open_settings, "Ctrl+,", _Role.PreferencesRole)
        self._add(menu, "&Quit", window.close, "Ctrl+Q", _Role.QuitRole)

    def _fill_view(self, menu: QMenu) -> None:
        for number, (name, tab) in enumerate(TABS.items(), 1):
            self._add(menu, tab.title, partial(self._window.go, name), f"Ctrl+{number}")
        menu.addSeparator()
        self._add(menu, "&Next page", partial(self._turn_page, 1), "Ctrl+Tab")
        self._add(menu, "&Previous page", partial(self._turn_page, -1), "Ctrl+Shift+Tab")
        menu.addSeparator()
        self._add(menu, "&Full screen", self._switch_full_screen, "F11")

    def _fill_help(self, menu: QMenu) -> None:
        window = self._window
        self._add(menu, "&Keys", lambda: help_dialogs.show_keys(window, self.items), "F1")
        self._add(menu, "&Glossary", partial(window.go, "lab/glossary"), "Ctrl+G")
        about = partial(help_dialogs.show_about, window, window.context.profile.folder)
        self._add(menu, "&About Card Trainer", about, role=_Role.AboutRole)

    def _add(
        self,
        menu: QMenu,
        text: str,
        chosen: Callable[[], object],
        keys: str = "",
        role: QAction.MenuRole = _Role.NoRole,
    ) -> None:
        action = menu.addAction(text)
        action.setShortcut(QKeySequence(keys))
        action.setMenuRole(role)
        action.triggered.connect(lambda: chosen())
        self.items.append(action)

    def _turn_page(self, step: int) -> None:
        if isinstance(tab := self._window.pages.currentWidget(), Tab):
            tab.turn_page(step)

    def _switch_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)
