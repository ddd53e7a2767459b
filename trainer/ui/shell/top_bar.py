"""The bar across the top of the window: the name, the tabs, the status and the menus."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QFrame, QWidget

from trainer.core.words import _
from trainer.ui.shell.menus import Menus
from trainer.ui.widgets.basics import ElidedLabel, button, label, row, set_tone

_ROOMY_WIDTH, _TIGHT_WIDTH = 1100, 860


class TopBar(QFrame):
    """In a narrow window the name and the Settings button make way, and then the tabs close up."""

    def __init__(self, tabs: QWidget, more: QWidget, menus: Menus) -> None:
        super().__init__()
        self._tabs = tabs
        self.setProperty("role", "bar")
        self.status = ElidedLabel()
        self.status.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        brand = label("Card Trainer", "brand")
        brand.setContentsMargins(8, 0, 20, 0)
        settings = button(_("Settings"), menus.open_settings, "quiet")
        self._extras = brand, settings
        layout = row(8, brand, tabs, more, self.status, menus, settings, 8)
        layout.setStretchFactor(self.status, 1)
        self.setLayout(layout)

    def resizeEvent(self, event: QEvent) -> None:
        for extra in self._extras:
            extra.setHidden(self.width() < _ROOMY_WIDTH)
        for tab in self._tabs.findChildren(QWidget):
            set_tone(tab, "narrow" if self.width() < _TIGHT_WIDTH else "")
            tab.updateGeometry()
