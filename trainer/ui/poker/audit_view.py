"""The outs audit: the whole chain from the outs to the EV of calling."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from trainer.analysis.study.sheet import Sheet
from trainer.core.words import _
from trainer.poker.audit.verdicts import AuditVerdict, Topic
from trainer.ui.poker.figure_grid import FigureGrid
from trainer.ui.poker.marked_cards import MarkedCards
from trainer.ui.widgets.basics import boxed, column, label, row, say, set_tone

_ABREAST_FROM = 790  # pixels of width in which the price and the bettor's side fit side by side
_TOPICS = {
    Topic.OUTS: _("Outs"),
    Topic.FEARS: _("Cards to fear"),
    Topic.RULE: _("The rule that applies"),
    Topic.EQUITY: _("True equity"),
}


class _Notes(QWidget):
    """A line or two on each topic, after its name."""

    def __init__(self) -> None:
        super().__init__()
        self._texts = {topic: label("", "muted", wrap=True) for topic in _TOPICS}
        self._lines: dict[Topic, QWidget] = {}
        for topic, text in self._texts.items():
            name = label(_TOPICS[topic], "caption", wrap=True)
            name.setFixedWidth(116)
            for each in (name, text):
                each.setAlignment(Qt.AlignmentFlag.AlignTop)
            self._lines[topic] = boxed(row(name, text))
        self.setLayout(column(*self._lines.values(), spacing=5))

    def show_notes(self, notes: Sequence[AuditVerdict]) -> None:
        said = {note.topic: note.text for note in notes}
        for topic, line in self._lines.items():
            self._texts[topic].setText(said.get(topic, ""))
            line.setVisible(topic in said)
        self.setVisible(bool(notes))


class AuditView(QWidget):
    """It grows downwards with its words, so put it in `scrolling`."""

    def __init__(self) -> None:
        super().__init__()
        self.sheet = Sheet("")
        self.title = label("", "title", wrap=True)
        self.standing, self.notes = label("", "muted", wrap=True), _Notes()
        self.advice, self.next_step = label("", "title"), label("", "callout", wrap=True)
        self.advice.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop)
        set_tone(self.next_step, "accent")
        self.warning = label(wrap=True)
        alarm = label(_("⚠ The shortcut is wrong here"), "strong")
        set_tone(alarm, "bad")
        self.warning_box = boxed(column(alarm, self.warning, spacing=2, margin=8), "callout")
        set_tone(self.warning_box, "bad")
        self.steps = FigureGrid(6, linked=True)
        self.cards = MarkedCards(32)
        self.price, self.bettor = FigureGrid(4), FigureGrid(3)
        self.price_note = label("", "muted", wrap=True)
        self.bettor_note = label("", "muted", wrap=True)
        self.bettor_heading = row(label(_("The bettor's side"), "strong"), None)
        """The owner may add a control for the chance of a fold."""
        self._lay_out()
        self.show_sheet(self.sheet)

    def _lay_out(self) -> None:
        price = label(_("The price"), "strong"), self.price, self.price_note
        bettor = self.bettor_heading, self.bettor, self.bettor_note
        self._price_box = boxed(column(*price, None, spacing=4, margin=10), "panel")
        self._bettor_box = boxed(column(*bettor, None, spacing=4, margin=10), "panel")
        self._sides = column(self._price_box, self._bettor_box, spacing=10)
        self.setMinimumWidth(300)  # or the two sides, once abreast, would never let it narrow
        heading = row(column(self.title, self.standing, spacing=2), self.advice, spacing=16)
        heading.setStretch(0, 1)
        parts = self.next_step, self.warning_box, self.steps, self.cards, self.notes
        self.setLayout(column(heading, *parts, self._sides, None, spacing=10))

    def resizeEvent(self, event: QResizeEvent) -> None:
        abreast = self.width() >= _ABREAST_FROM
        ways = QBoxLayout.Direction
        self._sides.setDirection(ways.LeftToRight if abreast else ways.TopToBottom)
        self._sides.setStretch(0, 6 * abreast)
        self._sides.setStretch(1, 5 * abreast)

    def show_sheet(self, sheet: Sheet) -> None:
        self.sheet = sheet
        say(self.title, sheet.title)
        say(self.standing, sheet.standing)
        say(self.advice, sheet.advice, sheet.tone)
        say(self.next_step, sheet.next_step)
        self.warning.setText(sheet.warning)
        self.warning_box.setVisible(bool(sheet.warning))
        self.steps.show_figures(sheet.steps)
        self.cards.show_cards(sheet.cards)
        self.notes.show_notes(sheet.notes)
        self.price.show_figures(sheet.price)
        say(self.price_note, sheet.price_note)
        self._price_box.setVisible(bool(sheet.price))
        self.bettor.show_figures(sheet.bettor)
        say(self.bettor_note, sheet.bettor_note)
        self._bettor_box.setVisible(bool(sheet.bettor))
