from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QScrollBar,
    QWidget,
)

from trainer.benchmark.driver.driving import every_route
from trainer.ui.shell.viewport import PAGE_ROOM
from trainer.ui.widgets.buttons import KeyButton

CONTROLS = (
    QAbstractButton | QAbstractItemView | QAbstractSlider | QAbstractSpinBox | QComboBox | QLineEdit
) | QPlainTextEdit
NO_SELECTION = QAbstractItemView.SelectionMode.NoSelection


def controls(root):
    for each in root.findChildren(QWidget):
        is_corner = each.objectName() == "qt_tableview_cornerbutton"
        is_part = isinstance(each, QScrollBar | QHeaderView) or each.focusProxy() or is_corner
        takes_keys = each.focusPolicy() & Qt.FocusPolicy.TabFocus
        only_shows = isinstance(each, QAbstractItemView) and each.selectionMode() is NO_SELECTION
        is_control = takes_keys or (isinstance(each, CONTROLS) and not only_shows)
        if each.isVisible() and is_control and not is_part:
            yield each


def reached_by_tab(app):
    """Buttons of one group are one stop, and the arrows move among them."""
    stops = []
    for _ in range(200):
        app.qtbot.keyClick(app.front.focusWidget() or app.front, Qt.Key.Key_Tab)
        if (stop := app.front.focusWidget()) in stops:
            break
        stops.append(stop)
    groups = [stop.group() for stop in stops if isinstance(stop, QAbstractButton) and stop.group()]
    return stops + [button for group in groups for button in group.buttons()]


def faults(app):
    reached = reached_by_tab(app)
    keyed = [each for each in app.front.findChildren(KeyButton) if each.isVisible()]
    keys = Counter(each.key for each in keyed if each.key and each.isEnabled())
    yield from (f"key used twice: {key}" for key, uses in keys.items() if uses > 1)
    for each in controls(app.front):
        name = QAccessible.queryAccessibleInterface(each).text(QAccessible.Text.Name)
        if not (each.accessibleName() or name):
            yield f"no name: {each}"
        if each.isEnabled() and each not in reached and not getattr(each, "key", ""):
            yield f"not reached: {name} {each}"


@pytest.mark.usefixtures("no_loose_widgets")
@pytest.mark.slow
def test_every_page_fits_and_its_controls_are_named_and_reached_by_keyboard(app):
    app.shrink()
    found = []
    for route in list(every_route(app.window.pages)):
        page = app.go(route)
        assert app.window.pages.size() == PAGE_ROOM
        needed = page.minimumSizeHint()
        if needed.boundedTo(page.size()) != needed:
            found.append((route, "needs", needed))
        for area in page.findChildren(QScrollArea):
            if area.isVisible() and area.widget().width() > area.viewport().width():
                found.append((route, "is cut off at the side"))
        found += [(route, fault) for fault in faults(app)]
    assert not found, "\n".join(map(str, found))


def test_every_dialog_is_named_reached_by_keyboard_and_closed_by_escape(app):
    items = ("Settings", "Keys", "About Card Trainer", "Restore my data", "Reset my data")
    for open_it in (lambda: app.press("U"), *(lambda item=item: app.menu(item) for item in items)):
        open_it()
        assert app.front is not app.window and app.front.height() <= 680
        assert list(faults(app)) == []
        app.press("Esc")
        assert app.front is app.window
