"""What a probe does on the Players page. Each script returns its figures by name."""

import time
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from trainer.benchmark.driver.driving import hold_up_until_shown, longest_hold_up, pause, settle
from trainer.ui import routes
from trainer.ui.app import Program
from trainer.ui.routes import Route

_SEARCH_MS, _KEY_MS = 4000, 40


def open_players(program: Program) -> dict[str, float]:
    """For the first time since the launch, until the table and its first player are painted."""
    settle(program.window)
    began = time.perf_counter()
    program.window.go(routes.PLAYERS)
    settle(program.window)
    QApplication.processEvents()
    return {"opens": time.perf_counter() - began}


def use_players(program: Program, file: str) -> dict[str, float]:
    """The longest that the window is held up in each job."""
    window = program.window
    for view in ("everyone", "mine", "hands", "leaks"):
        window.go(Route.to("poker", "players", view))
        settle(window)

    def press(key: Qt.Key) -> None:
        QTest.keyClick((QApplication.activeModalWidget() or window).focusWidget(), key)

    def search() -> None:
        press(Qt.Key.Key_F)
        pause(_SEARCH_MS)

    def browse() -> None:
        window.go(Route.to("poker", "players", "everyone"))
        for _ in range(_SEARCH_MS // _KEY_MS // 2):
            pause(_KEY_MS)
            press(Qt.Key.Key_PageDown)
        window.go(Route.to("poker", "players", "leaks"))
        press(Qt.Key.Key_F)
        settle(window)

    held = {
        "leak search": longest_hold_up(search),
        "browsing during a search": longest_hold_up(browse),
    }
    window.go(routes.importing([Path(file)]))
    return held | {"import": hold_up_until_shown(window)}
