import pytest

from tests.ui.driver import Driver
from trainer.practice.profile import Profile
from trainer.ui.theme import ANIMATE
from trainer.ui.window import Window


@pytest.fixture
def launch(qtbot, tmp_path):
    """Opens the real window on this test's data folder. Calling it again is a restart."""
    opened = []

    def close():
        while opened:
            window = opened.pop()
            window.close()
            assert window.context.runner.close(60)
            window.context.profile.database.close()
            window.deleteLater()

    def launch(seed=1, animate=False):
        close()
        profile = Profile.open(tmp_path / "data", seed)
        profile.settings[ANIMATE] = animate
        opened.append(window := Window(profile))
        with qtbot.waitSignal(window.painted, timeout=20_000):
            window.show()
            window.activateWindow()
        driver = Driver(qtbot, window)
        driver.settle()
        return driver

    yield launch
    close()


@pytest.fixture
def app(launch):
    return launch()
