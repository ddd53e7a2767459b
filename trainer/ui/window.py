"""The main window: the row of tabs, and the notes that concern them all."""

from functools import partial

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QIcon, QKeySequence, QPaintEvent
from PySide6.QtWidgets import QMainWindow

from trainer.core.words import ENGLISH, _
from trainer.store.profile import Profile
from trainer.store.review_items import due_count
from trainer.store.settings import Setting
from trainer.ui import routes
from trainer.ui.context import Context
from trainer.ui.language import missing_font_advice
from trainer.ui.routes import Route
from trainer.ui.shell.banner import Banner, Note
from trainer.ui.shell.data_actions import DataActions
from trainer.ui.shell.few_pages import FewPages
from trainer.ui.shell.leaving import Leaving
from trainer.ui.shell.menus import Menus
from trainer.ui.shell.top_bar import TopBar
from trainer.ui.shell.viewport import Viewport
from trainer.ui.tabs import TABS
from trainer.ui.tasks import TaskRunner
from trainer.ui.theme import FOUR_COLOURS, THEME, apply_look, resource_path
from trainer.ui.upkeep import Upkeep
from trainer.ui.warm_up import WarmUp
from trainer.ui.widgets.basics import boxed, column
from trainer.ui.widgets.buttons import Segments
from trainer.ui.widgets.drops import FileDrops
from trainer.ui.widgets.pages import PageStack

GEOMETRY = Setting("window.geometry", "", str)
LAST_PAGE = Setting("window.last-page", Route(), Route.parse)

USUAL_SIZE = QSize(1280, 720)
_SMALLEST_SIZE, _ROOM_FOR_FRAME = QSize(720, 320), QSize(16, 40)
_RECOUNT_MS = 15_000


class Window(QMainWindow):
    painted = Signal()
    """Once, after the first paint. Anything slow starts from here, even the first page."""

    def __init__(self, profile: Profile) -> None:
        super().__init__()
        runner = TaskRunner()
        self.context = Context(
            profile, runner, Upkeep(profile, runner, self), self.go, read_lesson=self._read_lesson
        )
        self._was_painted = False
        settings = profile.settings
        apply_look(settings, self)
        settings.watch(lambda: apply_look(settings, self), THEME, FOUR_COLOURS)
        self.setWindowTitle("Card Trainer")
        self.setWindowIcon(QIcon(resource_path("icon.svg")))
        self._choose_size()

        self.banner = Banner()
        self.data = DataActions(self, self.context, self.banner)
        self.leaving = Leaving(self, self.context, self.data)
        if advice := missing_font_advice():
            in_english = partial(self.leaving.restart_in, ENGLISH)
            self.banner.add(Note(advice, "bad", "Use English", in_english))
        titles = {name: tab.title for name, tab in TABS.items()}
        self.tabs = Segments(titles, lambda name: self.go(Route.to(name)), "tab")
        self.pages = PageStack(self.context, TABS, self.tabs.select)
        self.menus = Menus(self, self.context, self.data, self.pages, self.leaving)
        FileDrops(self, lambda paths: self.go(routes.importing(paths)))
        self._few_pages = FewPages(settings, self.tabs, self.pages)
        self.bar = TopBar(self.tabs, self._few_pages, self.menus)
        self._lay_out()

        profile.on_recorded = self.count_due
        self.warm_up = WarmUp(self, self.context.runner, self.bar.status.setText)
        self.painted.connect(self._start, Qt.ConnectionType.QueuedConnection)
        self._keep_counting()
        self.count_due()

    def go(self, route: Route) -> None:
        self.pages.open(route)
        self._few_pages.trim()

    def _read_lesson(self, name: str) -> None:
        from trainer.ui.today.lesson_view import LessonDialog  # it brings every kind of scene

        LessonDialog(self.context, name, self).open()

    def count_due(self) -> None:
        profile = self.context.profile
        profile.is_keeping_quiet = False
        with profile.reading():
            due = due_count(profile.database, profile.clock.now().timestamp())
            self.tabs.buttons["review"].setText(
                _("Review ({due:,})").format(due=due) if due else _("Review")
            )

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._was_painted:
            self._was_painted = True
            QTimer.singleShot(0, self, self.painted.emit)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.leaving.is_allowed():
            event.ignore()
            return
        settings = self.context.settings
        settings[GEOMETRY] = bytes(self.saveGeometry().data()).hex()
        settings[LAST_PAGE] = self.pages.route
        super().closeEvent(event)

    def _choose_size(self) -> None:
        self.setMinimumSize(_SMALLEST_SIZE)
        if not self.restoreGeometry(QByteArray.fromHex(self.context.settings[GEOMETRY].encode())):
            room, needed = self.screen().availableSize(), USUAL_SIZE + _ROOM_FOR_FRAME
            self.resize(USUAL_SIZE.boundedTo(room))
            if needed.boundedTo(room) != needed:
                self.setWindowState(Qt.WindowState.WindowMaximized)

    def show_at_usual_size(self) -> None:
        """Whatever the screen, so that tests, timings and pictures are alike on every machine."""
        self.showNormal()
        self.resize(USUAL_SIZE)

    def _lay_out(self) -> None:
        for number, name in enumerate(TABS, 1):
            keys = QKeySequence(f"Ctrl+{number}").toString(QKeySequence.SequenceFormat.NativeText)
            self.tabs.buttons[name].setToolTip(keys)
        body = column(self.bar, self.banner, Viewport(self.pages), spacing=0)
        body.setStretch(2, 1)
        self.setCentralWidget(boxed(body))

    def _keep_counting(self) -> None:
        profile = self.context.profile
        recount = QTimer(self, interval=_RECOUNT_MS)  # items fall due as time passes
        recount.timeout.connect(lambda: None if profile.is_keeping_quiet else self.count_due())
        recount.start()

    def _start(self) -> None:
        if not self.pages.count():
            self.pages.resume(self.context.settings[LAST_PAGE])
            self._few_pages.trim()
        self.warm_up.start()
        self.data.check_and_back_up()
        self.context.upkeep.start()
