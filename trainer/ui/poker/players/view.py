"""The base of the page's four views."""

from PySide6.QtWidgets import QWidget

from trainer.analysis.histories.sample import Sample
from trainer.ui.poker.players.library import Library


class View(QWidget):
    """Only the view that is showing does any work."""

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library = library
        self.sample: Sample | None = None
        self.first_stop: QWidget = self

    def take_focus(self) -> None:
        self.first_stop.setFocus()

    def catch_up(self) -> None:
        if self.library.sample is not self.sample:
            self.sample = self.library.sample
            self.reload()

    def reload(self) -> None:
        raise NotImplementedError
