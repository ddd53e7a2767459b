"""Finds the way about a running window, for the probes, the soak and the screenshots."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QEventLoop, QTimer

from trainer.ui.widgets.pages import PageStack
from trainer.ui.window import Window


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


def routes(pages: PageStack) -> Iterator[str]:
    """That of every innermost page. Each is built on the way."""
    for name in pages.names:
        inner = getattr(pages.page(name), "pages", None)
        if isinstance(inner, PageStack):
            yield from (f"{name}/{rest}" for rest in routes(inner))
        else:
            yield name
