"""Where an answer is given: buttons, a number, or cards from the deck."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from trainer.core.cards import Card, cards_text, parse_cards
from trainer.core.words import _, ngettext, pgettext
from trainer.questions.question import (
    AnswerForm,
    ChooseOne,
    PickCards,
    Question,
    TypeNumber,
)
from trainer.ui.widgets.basics import boxed, column, label, row
from trainer.ui.widgets.buttons import ChoiceButtons, KeyButton
from trainer.ui.widgets.cards import DeckPicker
from trainer.ui.widgets.direct_entry import DirectEntry


class AnswerForms(QWidget):
    given = Signal(str)
    refused = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._form: AnswerForm = ChooseOne(())
        self._picked: set[Card] = set()
        self.choices = ChoiceButtons()
        self.number = DirectEntry()
        self.number.setAccessibleName(_("Your answer"))
        self.number.setFixedSize(300, 44)
        self.number.setMaxLength(60)
        self.deck, self.count = DeckPicker(38), label("", "muted")
        self.check_number = KeyButton(
            pgettext("an answer", "Submit"), "Enter", self._give_number, "primary"
        )
        self.check_cards = KeyButton(
            pgettext("an answer", "Submit"), "Enter", self._give_cards, "primary"
        )
        for check in (self.check_number, self.check_cards):
            check.setMinimumSize(130, 44)
        beside_deck = column(None, self.count, self.check_cards)
        self._views: dict[type, QWidget] = {
            ChooseOne: self.choices,
            TypeNumber: boxed(row(self.number, self.check_number, None)),
            PickCards: boxed(row(self.deck, beside_deck)),
        }
        self.setLayout(column(*self._views.values(), spacing=0))
        self.choices.chosen.connect(self.given)
        self.choices.refused.connect(self.refused)
        self.deck.picked.connect(self._toggle)
        self._show(ChooseOne)

    def ask(self, question: Question) -> QWidget | None:
        """Returns the widget that should have the keyboard, if any."""
        form = self._form = question.form
        self._show(type(form))
        self._enable(True)
        if isinstance(form, ChooseOne):
            self.choices.offer(form.choices)
            return None
        if isinstance(form, TypeNumber):
            self.number.clear()
            self.number.setPlaceholderText(form.example)
            return self.number
        self._picked = set()
        self._mark_picked(form)
        return self.deck

    def close_question(self, question: Question | None) -> None:
        """No more input. With a question, its right answer is marked."""
        form = self._form
        self._enable(False)
        if isinstance(form, ChooseOne):
            self.choices.offer(
                form.choices, enabled=False, best=question.right_answer if question else ""
            )
        elif isinstance(form, PickCards) and question:
            marks = dict.fromkeys(self._picked, "bad")
            marks |= {
                c: "good" if c in self._picked else "warn"
                for c in parse_cards(question.right_answer)
            }
            self.deck.deck.set_state(form.unavailable, marks)

    def _show(self, kind: type) -> None:
        for each, view in self._views.items():
            view.setVisible(each is kind)

    def _enable(self, enabled: bool) -> None:
        for control in (self.number, self.deck, self.check_number, self.check_cards):
            control.setEnabled(enabled)

    def _toggle(self, card: Card) -> None:
        if isinstance(self._form, PickCards) and card not in self._form.unavailable:
            self._picked ^= {card}
            self._mark_picked(self._form)

    def _mark_picked(self, form: PickCards) -> None:
        self.deck.deck.set_state(form.unavailable, dict.fromkeys(self._picked, "accent"))
        count = len(self._picked)
        self.count.setText(
            ngettext("{count} card picked", "{count} cards picked", count).format(count=count)
        )

    def _give_number(self) -> None:
        self.given.emit(self.number.text())

    def _give_cards(self) -> None:
        self.given.emit(cards_text(sorted(self._picked)))
