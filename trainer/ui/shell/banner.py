"""Notes across the top of the window. They wait their turn, and stay until dismissed or mended."""

from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtWidgets import QFrame

from trainer.core.words import _
from trainer.ui.widgets.basics import button, label, row, set_tone
from trainer.ui.widgets.pages import MARGIN


@dataclass(frozen=True)
class Note:
    text: str
    tone: str = "warn"
    remedy: str = ""
    """The words on a button that calls `mend`."""
    mend: Callable[[], object] = field(default=lambda: None, compare=False)
    dismissed: Callable[[], object] = field(default=lambda: None, compare=False)
    topic: str = ""
    """A note takes the place of an earlier one on its topic, and can be withdrawn by it."""


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._notes: list[Note] = []
        self.setProperty("role", "callout")
        self.words = label(wrap=True)
        self.words.setContentsMargins(MARGIN, 0, 0, 0)
        self.remedy = button("", lambda: self._notes[-1].mend(), "primary")
        layout = row(
            self.words, self.remedy, button(_("Dismiss"), self._dismiss, "quiet"), margin=4
        )
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.hide()

    def add(self, note: Note) -> None:
        """The newest is shown, unless it would hide one that has a remedy."""
        self._notes = [each for each in self._others(note.topic) if each != note] + [note]
        self._notes.sort(key=lambda each: bool(each.remedy))
        self._show_latest()

    def withdraw(self, topic: str) -> None:
        if (others := self._others(topic)) != self._notes:
            self._notes = others
            self._show_latest()

    def _others(self, topic: str) -> list[Note]:
        return [each for each in self._notes if not topic or each.topic != topic]

    def _dismiss(self) -> None:
        self._notes.pop().dismissed()
        self._show_latest()

    def _show_latest(self) -> None:
        self.setVisible(bool(self._notes))
        for note in self._notes[-1:]:
            self.words.setText(note.text)
            self.remedy.setText(note.remedy)
            self.remedy.setVisible(bool(note.remedy))
            set_tone(self, note.tone)
