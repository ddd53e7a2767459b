"""Colours, fonts and the look that the user chose."""

from enum import StrEnum
from functools import cache
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Any

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from trainer.core.disk.bundled import bundled_text, bundled_toml
from trainer.core.grades import Grade
from trainer.store.settings import Setting, Settings, flag


class Theme(StrEnum):
    DARK = "dark"
    LIGHT = "light"


THEME = Setting("look.theme", Theme.DARK, Theme)
FOUR_COLOURS = Setting("look.four-colours", False, flag)
ANIMATE = Setting("look.animate", True, flag)

GRADE_TONES = {
    Grade.RIGHT: "good",
    Grade.INACCURACY: "warn",
    Grade.MISTAKE: "bad",
    Grade.BLUNDER: "bad",
    Grade.NOT_GRADED: "",
}


class _Look:
    """One for the whole application, as its style sheet is."""

    theme = Theme.DARK
    four_colours = False


look = _Look()


@cache
def _tokens(theme: Theme) -> dict[str, Any]:
    themes = bundled_toml("themes.toml")
    return {**themes["shared"], **themes[theme]}


def colour(token: str, alpha: float = 1.0, theme: Theme | None = None) -> QColor:
    """Call it while painting, so that a change of theme shows at once."""
    found = QColor(_tokens(theme or look.theme)[token])
    found.setAlphaF(alpha)
    return found


def font(pixels: float, *, bold: bool = False) -> QFont:
    made = QFont(QApplication.font())
    made.setPixelSize(max(round(pixels), 1))
    made.setBold(bold)
    return made


def resource_path(name: str = "") -> str:
    return Path(str(files("trainer.resources").joinpath(name))).as_posix()


def apply_look(settings: Settings, window: QWidget) -> None:
    look.theme, look.four_colours = settings[THEME], settings[FOUR_COLOURS]
    style_application()
    # Not `allWidgets`: it crashes if the collector frees a widget while PySide wraps the list.
    for widget in window.findChildren(QWidget):
        widget.update()


def style_application() -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    template = Template(bundled_text("style.qss"))
    sheet = template.safe_substitute(_tokens(look.theme), folder=resource_path())
    if sheet != application.styleSheet():
        if not application.styleSheet():
            application.setStyle("Fusion")
            application.setFont(font(13))
        application.setStyleSheet("")  # replacing one sheet by another takes five times as long
        application.setPalette(_palette())
        application.setStyleSheet(sheet)


def _palette() -> QPalette:
    """For what the style sheet does not reach, such as the file dialog."""
    palette, role = QPalette(colour("raised"), colour("ground")), QPalette.ColorRole
    for token, roles in {
        "text": (role.WindowText, role.Text, role.ButtonText),
        "panel": (role.Base, role.AlternateBase),
        "faint": (role.PlaceholderText,),
        "accent": (role.Highlight, role.Link),
        "on_accent": (role.HighlightedText,),
    }.items():
        for each in roles:
            palette.setColor(each, colour(token))
    return palette
