"""Uses each part of the program once, to show that an install or a bundle lacks nothing."""

from importlib import import_module
from pathlib import Path

from PySide6.QtWidgets import QApplication

from trainer.benchmark.driver.driving import every_route, run_until, settle
from trainer.benchmark.driver.faults import Faults
from trainer.benchmark.driver.window_scripts import Figures, play_rounds
from trainer.benchmark.histories.made_up import made_up_hands
from trainer.benchmark.histories.site_text import WRITERS
from trainer.poker.histories.reader import READ_ALONE
from trainer.practice.activities import StudyLesson
from trainer.practice.course.outline import goals
from trainer.store.hands.imports import stored_imports
from trainer.ui import routes
from trainer.ui.app import Program
from trainer.ui.poker.solver.page import SolverPage
from trainer.ui.poker.table.page import HoldemTablePage
from trainer.ui.window import Window

_BLACKJACK_ROUNDS, _HOLDEM_HANDS = 3, 2
_IMPORTED = READ_ALONE + 200  # enough to start the reading processes


def tour(program: Program) -> Figures:
    """Every figure but `faults` counts something that was done, and must not be 0."""
    window, faults = program.window, Faults(program)
    import_module("trainer.ui.blackjack.sounds")  # there may be no speaker to play them on
    pages = list(every_route(window.pages))
    for route in pages:
        window.go(route)
        settle(window)
    return {
        "pages opened": len(pages),
        "icon drawn": not window.windowIcon().pixmap(32).isNull(),
        "tabs in Chinese": sum(not tab.text().isascii() for tab in window.tabs.buttons.values()),
        "Qt in Chinese": not QApplication.translate("QPlatformTheme", "Cancel").isascii(),
        "lessons read": _read_lessons(window),
        "blackjack decisions": _play_blackjack(window),
        "hold'em decisions": _play_holdem(window),
        "spot solved": _solve(window),
        "hands imported": _import(window, program.folder / "hands.txt"),
        "hands graded": _grade(window),
        "faults": faults.count,
    }


def _read_lessons(window: Window) -> int:
    """The first of each goal."""
    for goal in goals():
        window.go(routes.activity(StudyLesson(goal.lessons[0].id)))
        settle(window)
    return len(goals())


def _play_blackjack(window: Window) -> int:
    window.go(routes.BLACKJACK_TABLE)
    return play_rounds(window, _BLACKJACK_ROUNDS)


def _play_holdem(window: Window) -> int:
    """By the hints."""
    window.go(routes.HOLDEM_TABLE)
    (table,) = (page.model for page in window.findChildren(HoldemTablePage))
    made = 0
    for _ in range(_HOLDEM_HANDS):
        table.deal_or_skip()
        settle(window)
        while table.turn and table.hint:
            table.act(table.hint.right_answer)
            settle(window)
            made += 1
    return made


def _solve(window: Window) -> bool:
    window.go(routes.ready_spot("3bet-river"))
    settle(window)
    (page,) = window.findChildren(SolverPage)
    return page.controller.exploitability is not None and not page.controller.notice.is_error


def _import(window: Window, file: Path) -> int:
    """Returns 0 unless every hand came in."""
    hands = made_up_hands(_IMPORTED, originals=20)
    text = WRITERS["PokerStars"](hands).replace("Table '", "Table '牌桌")
    file.write_text(text, encoding="gb18030")  # which takes the detector's data files
    window.go(routes.importing([file]))
    settle(window)
    if dialog := QApplication.activeModalWidget():
        dialog.close()
    stored = stored_imports(window.context.profile.database)
    return _IMPORTED * any(each.hands == _IMPORTED for each in stored)


def _grade(window: Window) -> int:
    """Waits for the grading process's first answers."""
    upkeep = window.context.upkeep
    upkeep.grade()
    run_until(lambda: upkeep.state.before_flop or not upkeep.is_grading)
    waiting = upkeep.state.before_flop
    run_until(lambda: upkeep.state.before_flop < waiting or not upkeep.is_grading)
    graded = waiting - upkeep.state.before_flop
    upkeep.stop_grading()
    return graded
