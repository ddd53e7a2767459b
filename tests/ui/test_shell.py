import sqlite3
import subprocess
import sys
import threading

import pytest
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication

from trainer.core.errors import TrainerError
from trainer.store.database import FILE_NAME
from trainer.ui import routes
from trainer.ui.requirements import debian_package, require_loadable, require_window_support
from trainer.ui.routes import Route
from trainer.ui.shell.menus import Menus
from trainer.ui.tabs import TABS
from trainer.ui.tasks import TaskRunner
from trainer.ui.theme import ANIMATE, THEME, Theme, colour
from trainer.ui.window import USUAL_SIZE


def test_each_tab_opens_from_the_keyboard(app):
    for number, name in enumerate(TABS, 1):
        app.press(f"Ctrl+{number}")
        assert app.window.pages.current == name


def test_the_size_and_the_page_are_remembered(app, launch):
    app.go("poker/ranges")
    app.window.resize(1000, 500)
    app = launch(as_stored=True)
    assert (app.window.pages.route, app.window.height()) == (routes.RANGES, 500)
    assert app.page.width() > app.window.width()  # it scrolls, and is not squeezed


def test_the_first_window_fits_a_screen_smaller_than_its_usual_size(launch):
    window = launch(as_stored=True).window
    screen = window.screen().availableGeometry()
    assert screen.width() < USUAL_SIZE.width()
    assert screen.contains(window.geometry())


def test_no_tab_or_menu_is_clipped_however_narrow_the_window(app):
    app.window.tabs.buttons["review"].setText("Review (1,234)")
    for width in (1280, 1100, 920, 860, app.window.minimumWidth()):
        app.window.resize(width, 600)
        app.settle()
        for each in (*app.window.tabs.buttons.values(), app.window.menus):
            assert each.width() >= each.sizeHint().width(), (width, each)
        assert app.window.menus.geometry().right() < width


def test_a_remembered_page_that_is_gone_opens_its_tab(app):
    app.window.pages.resume(Route.to("poker", "roulette"))
    assert app.window.pages.route == routes.OUTS


@pytest.mark.slow
def test_every_named_route_leads_to_its_page(app):
    named = [each for each in vars(routes).values() if isinstance(each, Route)]
    assert routes.GLOSSARY in named
    for route in named:
        app.go(route)
        inside = app.window
        for name in route.pages:
            assert inside.pages.current == name, route
            inside = inside.pages.currentWidget()


def test_the_key_reference_has_the_menus_keys_and_the_pages_own(app):
    app.press("F1")
    assert "Ctrl+Q\nQuit" in app.words() and "H\nHit" in app.words()


def test_ctrl_tab_walks_the_pages_of_a_tab(app):
    app.press("Ctrl+Tab")
    assert app.button("Strategy chart").isChecked()
    app.press("Ctrl+Shift+Tab")
    assert app.button("Table").isChecked()


def test_macos_turns_pages_by_qts_standard_keys(app, monkeypatch):
    window = app.window
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        menus = Menus(window, window.context, window.data, window.pages, window.leaving)
    menus.setParent(window)
    keys = {each.iconText(): each.shortcuts() for each in menus.items}
    assert keys["Next page"] == QKeySequence.keyBindings(QKeySequence.StandardKey.NextChild)


def test_the_theme_changes_at_once_and_is_kept(app, launch):
    app.click("Settings")
    app.click("Light")
    app.click("Done")
    assert colour("ground").lightness() > 200
    assert colour("ground").name() in QApplication.instance().styleSheet()
    assert launch().settings[THEME] is Theme.LIGHT


def test_data_from_a_newer_version_is_left_untouched_and_play_goes_on(launch, tmp_path):
    (tmp_path / "data").mkdir()
    path = tmp_path / "data" / FILE_NAME
    newer = sqlite3.connect(path)
    newer.execute("PRAGMA user_version = 99")
    newer.close()
    before = path.read_bytes()
    app = launch()
    assert "newer version" in app.words()
    app.go("blackjack/table")
    app.settings[ANIMATE] = False
    app.press("Space")
    assert app.page.felt.frame.hands[0].cards
    assert path.read_bytes() == before


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack these")
def test_with_no_display_the_user_is_told_what_to_do(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    ran = subprocess.run([sys.executable, "-m", "trainer"], capture_output=True, text=True)
    assert (ran.returncode, ran.stderr.count("\n")) == (2, 1)
    assert "apt install xvfb" in ran.stderr
    require_window_support({"QT_QPA_PLATFORM": "offscreen"})


def test_a_missing_library_is_named_with_its_package(monkeypatch, tmp_path):
    def refuse(_):
        raise OSError("libxcb-icccm.so.4: cannot open shared object file")

    monkeypatch.setattr("ctypes.CDLL", refuse)
    with pytest.raises(TrainerError, match=r"apt install libxcb-icccm4$"):
        require_loadable(tmp_path / "libqxcb.so")
    names = map(debian_package, ["libEGL.so.1", "libxkbcommon-x11.so.0", "libdbus-1.so.3"])
    assert list(names) == ["libegl1", "libxkbcommon-x11-0", "libdbus-1-3"]


def test_the_runner_cancels_replaced_work_and_drops_its_result(qtbot):
    runner, started, results = TaskRunner(), threading.Event(), []

    def endless(progress):
        started.set()
        while True:
            progress(0.5)

    def refused(_):
        raise TrainerError("no")

    runner.submit("lane", endless, results.append)
    assert started.wait(20)
    runner.submit("lane", lambda _: "stale", results.append)
    runner.submit("lane", lambda _: "fresh", results.append)
    runner.submit(
        "lane", refused, results.append, failed=lambda e: results.append(str(e)), replace=False
    )
    qtbot.waitUntil(lambda: not runner.is_busy(), timeout=20_000)
    assert results == ["fresh", "no"]
    assert runner.close(20)
