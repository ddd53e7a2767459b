"""The key reference and the About box."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QWidget

from trainer import __version__
from trainer.core.formatting import listed
from trainer.core.words import _
from trainer.ui.widgets.basics import column, label, row
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.dialog import Dialog

_MNEMONIC = re.compile(r"\(&.\)|&")
_MOVING = {
    "Tab": _("Next control"),
    "Shift+Tab": _("Previous control"),
    _("Arrows"): _("Move in a list, grid or deck"),
    "Space": _("Press the control in focus"),
}


def show_keys(window: QWidget, actions: Iterable[QAction]) -> None:
    """Read from the menus and the page themselves, so that it cannot go out of date."""
    native = QKeySequence.SequenceFormat.NativeText
    everywhere = {
        action.shortcut().toString(native): _MNEMONIC.sub("", action.text()).rstrip("…")
        for action in actions
        if not action.shortcut().isEmpty()
    }
    here: dict[str, list[str]] = {}
    for each in window.findChildren(KeyButton):
        if each.isVisible() and each.key:
            here.setdefault(each.cap, []).append(each.text() or each.accessibleName())
    page = _key_list(_("On this page"), {key: listed(uses, "or") for key, uses in here.items()})
    page.addWidget(label(_("Keys are printed on their buttons, and change with them."), "muted"))
    moving = _key_list(_("Moving about"), _MOVING)
    body = row(
        column(page, None),
        column(_key_list(_("Everywhere"), everywhere), 10, moving, None),
        spacing=36,
    )
    _show(Dialog(window, _("Keys"), body))


def show_about(window: QWidget, folder: Path | None) -> None:
    icon = label()
    icon.setPixmap(window.windowIcon().pixmap(72))
    words = _(
        "Blackjack and Texas Hold'em, with each decision priced, explained and brought "
        "back until it is learned. It opens no network connection."
    )
    place = label(
        _("Your data and its backups are in {folder}").format(folder=folder), "muted", wrap=True
    )
    place.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    credits = _(
        "Built on Qt for Python (LGPL), NumPy, Numba, FSRS, Babel, chardet, "
        "msgspec, miniaudio and wcwidth."
    )
    text = column(
        label(_("Version {version}").format(version=__version__), "strong"),
        label(words, wrap=True),
        place,
        label(credits, "muted", wrap=True),
    )
    body = row(column(icon, None), text, spacing=18)
    body.setStretch(1, 1)
    _show(Dialog(window, _("About Card Trainer"), body))


def _key_list(heading: str, uses: Mapping[str, str]) -> QBoxLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(16)
    grid.setVerticalSpacing(5)
    grid.setColumnStretch(1, 1)
    grid.setColumnMinimumWidth(0, 80)
    for position, (key, use) in enumerate(uses.items()):
        grid.addWidget(label(key, "key"), position, 0)
        grid.addWidget(label(use), position, 1)
    return column(label(heading, "caption"), grid)


def _show(dialog: Dialog) -> None:
    dialog.add_button(_("Close"), dialog.accept, default=True)
    dialog.open()
