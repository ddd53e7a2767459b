"""What happens to an error that nothing caught."""

import platform
import sys
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from tempfile import gettempdir

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from trainer import __version__
from trainer.core.errors import TrainerError
from trainer.core.words import _
from trainer.store.profile import Profile
from trainer.ui.widgets.basics import label
from trainer.ui.widgets.dialog import Dialog

LOG_NAME = "card-trainer.log"
_LOG_BYTES = 1_000_000
_TITLE = _("Something went wrong")


class Failures:
    def __init__(self) -> None:
        self._seen: set[str] = set()

    def report(self, error: BaseException, window: QWidget, profile: Profile) -> None:
        """Each bug is told once: one in painting or in a timer would otherwise never let go."""
        if isinstance(error, TrainerError):
            profile.report(error)
            return
        place = "".join(traceback.format_tb(error.__traceback__))
        if place in self._seen:
            return
        self._seen.add(place)
        story = "".join(traceback.format_exception(error))
        print(story, file=sys.stderr)
        log = _write_log(story, profile.folder)
        if not any(each.windowTitle() == _TITLE for each in window.findChildren(Dialog)):
            _show(window, log)


def _write_log(story: str, folder: Path | None) -> Path | None:
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} Card Trainer {__version__}"
    heading += f", Python {platform.python_version()}, {platform.platform()}"
    for place in filter(None, (folder, Path(gettempdir()))):
        with suppress(OSError):
            path = place / LOG_NAME
            if path.exists() and path.stat().st_size > _LOG_BYTES:
                path.replace(path.with_suffix(".old.log"))
            with path.open("a", encoding="utf-8", errors="replace") as file:
                file.write(f"{heading}\n{story}\n")
            return path
    return None


def _show(window: QWidget, log: Path | None) -> None:
    words = _(
        "Card Trainer met an error of its own, and that step was not finished. Nothing "
        "that you did before it is lost. You can carry on, or restart if a page "
        "misbehaves."
    )
    details = (
        _("The details are in {log}").format(log=log)
        if log
        else _("The details could not be written to a log.")
    )
    place = label(details, "muted", wrap=True)
    place.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    dialog = Dialog(window, _TITLE, label(words, wrap=True), place)
    dialog.add_button(_("Carry on"), dialog.accept, default=True)
    dialog.open()
