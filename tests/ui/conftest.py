import gc
from contextlib import closing

import pytest
import shiboken6
from PySide6.QtWidgets import QApplication

from tests.ui.driver import Driver
from trainer.practice.course.settings import WELCOMED
from trainer.store.profile import Profile
from trainer.ui.app import Program
from trainer.ui.routes import Route
from trainer.ui.theme import ANIMATE
from trainer.ui.upkeep import IS_GRADING
from trainer.ui.window import LAST_PAGE, Window


@pytest.fixture
def launch(qtbot, tmp_path, request):
    """Opens the real window on this test's data folder. Calling it again is a restart.

    A module may name a `FIRST_PAGE`, which saves building the blackjack table for each test.
    """
    first_page = Route.parse(getattr(request.module, "FIRST_PAGE", "blackjack/table"))
    opened = []

    def close():
        while opened:
            program = opened.pop()
            program.window.close()
            assert program.stop(60)
            program.window.deleteLater()

    def launch(seed=1, animate=False, as_stored=False):
        """Unless `as_stored`, it starts on the first page, with no welcome and no grading."""
        close()
        if not as_stored:
            profile = Profile.open(tmp_path / "data", seed)
            with closing(profile.database):
                for setting, value in (
                    (ANIMATE, animate),
                    (WELCOMED, True),
                    (LAST_PAGE, first_page),
                    (IS_GRADING, False),
                ):
                    profile.settings[setting] = value
        opened.append(program := Program(tmp_path / "data", seed))
        if not as_stored:
            program.window.show_at_usual_size()
        with qtbot.waitSignal(program.window.painted, timeout=20_000):
            program.window.activateWindow()
        driver = Driver(qtbot, program)
        driver.settle()
        return driver

    launch.close = close
    yield launch
    close()


@pytest.fixture
def app(launch):
    return launch()


@pytest.fixture
def no_loose_widgets(launch):
    """Fails a test that leaves a widget with no parent. It looks before the window closes."""

    def loose():
        gc.disable()  # a collection would free widgets under the list
        try:
            listed = QApplication.topLevelWidgets()
        finally:
            gc.enable()
        return {each for each in listed if shiboken6.ownedByPython(each)}

    before = loose()
    yield
    assert not [each for each in loose() - before if not isinstance(each, Window)]
