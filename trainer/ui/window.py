"""The main window: the row of tabs, and the notes that concern them all."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QIcon, QKeySequence, QPaintEvent, QShortcut
from PySide6.QtWidgets import QMainWindow

from trainer.practice.profile import Profile
from trainer.store.review_items import due_count
from trainer.ui.context import Context
from trainer.ui.tabs import TABS
from trainer.ui.tasks import TaskRunner
from trainer.ui.theme import FOUR_COLOURS, THEME, apply_look, resource_path
from trainer.ui.warm_up import WarmUp
from trainer.ui.widgets.basics import boxed, button, column, label, row, set_tone
from trainer.ui.widgets.buttons import Segments
from trainer.ui.widgets.pages import MARGIN, PageStack

_GRADING_SECONDS = 30
_RECOUNT_MS = 15_000


class Window(QMainWindow):
    painted = Signal()
    """Once, after the first paint. Anything slow starts from here."""

    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self.context = Context(profile, TaskRunner(), self.go)
        self._was_painted = False
        apply_look(profile.settings)
        profile.settings.watch(lambda: apply_look(profile.settings), THEME, FOUR_COLOURS)
        self.setWindowTitle("Card Trainer")
        self.setWindowIcon(QIcon(resource_path("icon.svg")))
        self.setMinimumSize(1200, 640)
        self.resize(1280, 720)

        self.tabs = Segments({name: tab.title for name, tab in TABS.items()}, self.go, "tab")
        self.pages = PageStack(self.context, TABS, self.tabs.select)
        self.status = label("", "muted")
        self.problem = label(wrap=True)
        dismiss = button("Dismiss", lambda: self.banner.hide(), "quiet")
        self.banner = boxed(row(self.problem, dismiss, margin=6), "callout")
        self.problem.setContentsMargins(MARGIN, 0, 0, 0)
        set_tone(self.banner, "warn")
        settings = button("Settings", self.open_settings, "quiet")
        brand = label("Card Trainer", "brand")
        bar = boxed(row(16, brand, 20, self.tabs, None, self.status, settings, 8), "bar")
        self.setCentralWidget(boxed(column(bar, self.banner, self.pages, spacing=0)))
        self.banner.layout().setStretch(0, 1)  # type: ignore[union-attr]
        self.banner.hide()

        for number, name in enumerate(TABS, 1):
            QShortcut(QKeySequence(f"Ctrl+{number}"), self, partial(self.go, name))
            self.tabs.buttons[name].setToolTip(f"Ctrl+{number}")
        QShortcut(QKeySequence("Ctrl+,"), self, self.open_settings)
        QShortcut(QKeySequence("Ctrl+Q"), self, self.close)

        profile.on_problem, profile.on_recorded = self.show_problem, self.count_due
        if profile.problems:
            self.show_problem(" ".join(profile.problems))
        self.warm_up = WarmUp(self.context.runner, self.status.setText)
        self.painted.connect(self.warm_up.start, Qt.ConnectionType.QueuedConnection)
        recount = QTimer(self, interval=_RECOUNT_MS)  # items fall due as time passes
        recount.timeout.connect(lambda: None if profile.is_keeping_quiet else self.count_due())
        recount.start()
        self.go("")
        self.count_due()

    def go(self, route: str) -> None:
        self.pages.open(route)

    def count_due(self) -> None:
        profile = self.context.profile
        profile.is_keeping_quiet = False
        with profile.saving():
            due = due_count(profile.database, profile.clock.now().timestamp())
            self.tabs.buttons["review"].setText(f"Review ({due:,})" if due else "Review")

    def show_problem(self, message: str) -> None:
        self.problem.setText(message)
        self.banner.show()

    def open_settings(self) -> None:
        from trainer.ui.settings_dialog import SettingsDialog

        SettingsDialog(self.context.settings, self).open()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._was_painted:
            self._was_painted = True
            QTimer.singleShot(0, self, self.painted.emit)

    def closeEvent(self, event: QCloseEvent) -> None:
        # A move made while the engine was still loading has yet to be graded and saved.
        def saved() -> bool:
            return not any(is_unsaved() for is_unsaved in self.context.unsaved)

        self.context.runner.wait_until(saved, _GRADING_SECONDS)
        super().closeEvent(event)
