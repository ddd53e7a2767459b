"""What a probe does on the Players page. Each script returns its figures by name."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit

from trainer.benchmark.driver.driving import hold_up_until_shown, longest_hold_up, pause, settle
from trainer.benchmark.figures import own_megabytes
from trainer.ui import routes
from trainer.ui.app import Program
from trainer.ui.routes import Route
from trainer.ui.window import Window

_GRADING_MS, _KEY_MS = 4000, 40
_VIEWS = {
    "mine": "My game",
    "results": "Results",
    "leaks": "Leaks",
    "hands": "Hands",
    "everyone": "Everyone",
}
_SEARCHED_BOXES = ("Position", "Line", "Flop", "Pot", "Result", "Cost of your misses", "Order")
_SEARCHED_TEXT = {"Cards or range": "TT+, AK", "Opponent": "limpet1"}


def _seconds(window: Window, act: Callable[[], object]) -> float:
    """Until what it asks for is painted."""
    began = time.perf_counter()
    act()
    settle(window)
    QApplication.processEvents()
    return time.perf_counter() - began


def _show(window: Window, view: str) -> None:
    window.go(Route.to("poker", "players", view))


def _press(window: Window, key: Qt.Key) -> None:
    QTest.keyClick((QApplication.activeModalWidget() or window).focusWidget(), key)


def _step(window: Window, name: str, key: Qt.Key) -> None:
    """Moves a drop-down list to another choice."""
    (box,) = (each for each in window.findChildren(QComboBox) if each.accessibleName() == name)
    QTest.keyClick(box, key)


def open_players(program: Program) -> dict[str, float]:
    """For the first time since the launch."""
    settle(program.window)
    return {"opens": _seconds(program.window, lambda: program.window.go(routes.PLAYERS))}


def use_players(program: Program, file: str) -> dict[str, float]:
    """The longest that the window is held up in each job."""
    window = program.window
    for view in _VIEWS:
        _show(window, view)
        settle(window)

    def browse() -> None:
        _show(window, "everyone")
        for _ in range(_GRADING_MS // _KEY_MS // 2):
            pause(_KEY_MS)
            _press(window, Qt.Key.Key_PageDown)

    _show(window, "leaks")
    held = {
        "grading": longest_hold_up(lambda: pause(_GRADING_MS)),
        "browsing during grading": longest_hold_up(browse),
    }
    window.go(routes.importing([Path(file)]))
    return held | {"import": hold_up_until_shown(window)}


def use_tracker(program: Program) -> dict[str, float]:
    """With the grading paused: the first sight of each view, its slowest filter, and searches."""
    window = program.window
    settle(window)
    window.context.upkeep.set_paused(True)
    found = {"Players opens": _seconds(window, lambda: window.go(routes.PLAYERS))}
    for view, name in list(_VIEWS.items())[1:]:
        found[f"Players first shows {name}"] = _seconds(window, partial(_show, window, view))

    def filter_and_search() -> None:
        for view, name in _VIEWS.items():
            _seconds(window, partial(_show, window, view))
            steps = (
                partial(_step, window, "Stakes", key) for key in (Qt.Key.Key_Down, Qt.Key.Key_Up)
            )
            found[f"Players filters {name}"] = max(_seconds(window, step) for step in steps)
        _seconds(window, partial(_show, window, "hands"))
        _press(window, Qt.Key.Key_M)
        searches: list[Callable[[], object]] = [
            partial(_step, window, name, key)
            for name in _SEARCHED_BOXES
            for key in (Qt.Key.Key_Down, Qt.Key.Key_End, Qt.Key.Key_Home)
        ]
        for field in window.findChildren(QLineEdit):
            if text := _SEARCHED_TEXT.get(field.accessibleName()):
                searches += [partial(field.setText, text), field.clear]
        found["Players answers its slowest search"] = max(
            _seconds(window, each) for each in searches
        )

    found["held up"] = longest_hold_up(filter_and_search)
    return found | {"megabytes": own_megabytes("VmHWM")}
