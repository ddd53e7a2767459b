"""The costliest leaks, each with a way to drill it."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QFrame, QWidget

from trainer.core.glossary import define
from trainer.core.words import _
from trainer.learning.mastery import LEAKS_SHOWN
from trainer.practice.progress import ListedLeak
from trainer.ui import routes
from trainer.ui.routes import Route
from trainer.ui.widgets.basics import ElidedLabel, column, label, row, tip
from trainer.ui.widgets.buttons import KeyButton


class _LeakRow(QWidget):
    def __init__(self, key: str, go: Callable[[Route], None]) -> None:
        super().__init__()
        self._route = Route()
        self.title, self.words = ElidedLabel("strong"), label("", "muted", wrap=True)
        self.drill = KeyButton(_("Drill this"), key, lambda: go(self._route))
        self.setLayout(column(self.title, row(self.words, self.drill), spacing=3))
        self.words.setSizePolicy(self.title.sizePolicy())

    def show_leak(self, leak: ListedLeak) -> None:
        self._route = routes.activity(leak.activity)
        self.title.setText(leak.title)
        self.words.setText(leak.words)


class LeakList(QFrame):
    def __init__(self, go: Callable[[Route], None]) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.rows = [_LeakRow(str(number), go) for number in range(1, LEAKS_SHOWN + 1)]
        self.none = label(
            _("None so far. A mistake that costs you money in real play will be listed here."),
            "muted",
            wrap=True,
        )
        heading = label(_("Your costliest leaks"), "caption")
        heading.setToolTip(tip(define("Leak")))
        self.setLayout(column(heading, self.none, *self.rows, None, spacing=10, margin=14))

    def show_leaks(self, leaks: Sequence[ListedLeak]) -> None:
        self.none.setVisible(not leaks)
        for position, each in enumerate(self.rows):
            each.setVisible(position < len(leaks))
        for each, leak in zip(self.rows, leaks, strict=False):
            each.show_leak(leak)
