"""Finds the way about a running window, for the probes, the soak and the screenshots."""

import time
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from trainer.ui.routes import BLACKJACK_TABLE, Route
from trainer.ui.widgets.pages import PageStack
from trainer.ui.window import Window

if TYPE_CHECKING:
    from trainer.ui.blackjack.table_model import TableModel

_PAINT_MS = 200


def run_until(finished: Callable[[], object]) -> None:
    """In a real event loop, which also deletes what is waiting to be deleted."""
    loop, timer = QEventLoop(), QTimer(interval=1)
    timer.timeout.connect(lambda: loop.quit() if finished() else None)
    timer.start()
    loop.exec()
    timer.timeout.disconnect()


def pause(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def settle(window: Window) -> None:
    for _ in range(2):  # a result may start more work
        run_until(lambda: not window.context.runner.is_busy())


def open_table(window: Window) -> "TableModel":
    """The blackjack table, once it has its chart."""
    from trainer.ui.blackjack.table_page import TablePage  # opening it is part of what is timed

    window.go(BLACKJACK_TABLE)
    (page,) = window.findChildren(TablePage)
    run_until(lambda: page.model.coach.chart)
    return page.model


def deal_to_a_hint(window: Window) -> None:
    """Until the hint is painted. The cards' slide is skipped, since its length is a choice."""
    table = open_table(window)
    while not table.situation:
        table.deal()
        table.skip()
    run_until(lambda: table.coach.hint)
    QApplication.processEvents()


def longest_hold_up(job: Callable[[], object]) -> float:
    """The longest gap, in seconds, between the ticks of a 1 ms timer while the job runs."""
    ticks: list[float] = []
    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    job()
    timer.stop()
    return max(later - earlier for earlier, later in pairwise(ticks))


def hold_up_until_shown(window: Window) -> float:
    """That of the work under way, up to the painting of its result."""

    def finish() -> None:
        settle(window)
        pause(_PAINT_MS)

    return longest_hold_up(finish)


def every_route(pages: PageStack) -> Iterator[Route]:
    """That of every innermost page. Each is built on the way."""
    for name in pages.names:
        inner = getattr(pages.page(name), "pages", None)
        if isinstance(inner, PageStack):
            yield from (Route.to(name, *rest.pages) for rest in every_route(inner))
        else:
            yield Route.to(name)
