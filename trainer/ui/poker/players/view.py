"""The base of the page's views."""

from PySide6.QtWidgets import QLineEdit, QWidget

from trainer.analysis.histories.grades.book import GradeBook
from trainer.analysis.histories.sample import Sample
from trainer.core.words import _
from trainer.ui.poker.players.library import Library

NO_OWN_HANDS = (
    _("None of these hands is yours"),
    _(
        "You are the player whose cards a file deals face up. Import hands that you "
        "played, or widen the filters. In a PokerNow log, you have to have shown your "
        "cards once."
    ),
)


class View(QWidget):
    """Only the view that is showing does any work."""

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library = library
        self.sample: Sample | None = None
        self.book: GradeBook | None = None
        self.first_stop: QWidget = self
        self.search: QLineEdit | None = None
        """The field that / goes to."""

    def take_focus(self) -> None:
        self.first_stop.setFocus()

    def catch_up(self) -> None:
        sample, book = self.sample, self.book
        self.sample, self.book = self.library.sample, self.library.book
        if self.sample is not sample:
            self.reload()
        elif self.book is not book:
            self.regrade()

    def reload(self) -> None:
        raise NotImplementedError

    def regrade(self) -> None:
        """The same hands have more grades."""
        self.reload()
