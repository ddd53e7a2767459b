"""The window's long jobs, and how a probe starts each."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from trainer.practice.blackjack.settings import RULES
from trainer.ui import routes
from trainer.ui.routes import Route
from trainer.ui.window import Window


@dataclass(frozen=True)
class Job:
    route: Route | None
    """The page that is opened, and left to settle, first. None for the launch itself."""
    begin: Callable[[Window], object]


def _press(window: Window, key: str) -> None:
    QTest.keyClick(window.focusWidget(), QKeySequence(key)[0].key())  # type: ignore[index]


def _enter(window: Window, name: str, text: str) -> None:
    for field in window.findChildren(QLineEdit):
        if field.isVisible() and field.accessibleName() == name:
            field.clear()
            field.insert(text)
            QTest.keyClick(field, Qt.Key.Key_Return)


def _change_rules(window: Window) -> None:
    settings = window.context.settings
    settings[RULES] = replace(settings[RULES], decks=8, hit_soft_17=True)


def _simulate(window: Window) -> None:
    _enter(window, "Rounds", "100,000,000")
    window.go(Route())
    _press(window, "Space")


def _widen_range(window: Window) -> None:
    _enter(window, "Board", "")
    _enter(window, "Hand or range", "random")


JOBS = {
    "warm-up": Job(None, lambda window: None),
    "strategy chart": Job(routes.STRATEGY_CHART, _change_rules),
    "index plays": Job(Route.to("blackjack", "counting"), _change_rules),
    "simulator": Job(Route.to("blackjack", "simulator"), _simulate),
    "range equity": Job(routes.RANGES, _widen_range),
    "opponents' turns": Job(routes.HOLDEM_TABLE, lambda window: _press(window, "Space")),
    "flop solve": Job(
        Route.to("poker", "solver"), lambda window: window.go(routes.ready_spot("3bet-flop"))
    ),
    "best response": Job(
        routes.ready_spot("3bet-flop"), lambda window: window.go(routes.SOLVER_EXPLOIT)
    ),
    "deck by deck": Job(
        routes.lab("casino", "rules"), lambda window: window.go(routes.lab("casino", "decks"))
    ),
    "backup": Job(routes.BLACKJACK_TABLE, lambda window: window.data.check_and_back_up()),
}
