"""The hands of this session, to choose one for the replayer."""

from PySide6.QtWidgets import QWidget

from trainer.core.cards import cards_label
from trainer.core.formatting import blinds_text
from trainer.core.grades import Grade
from trainer.core.words import _
from trainer.practice.holdem.played_hand import PlayedHand
from trainer.ui.poker.table.model import HoldemTableModel
from trainer.ui.theme import GRADE_TONES
from trainer.ui.widgets.basics import column, label
from trainer.ui.widgets.models import Field, RowsModel, RowsView


class HandsPane(QWidget):
    def __init__(self, model: HoldemTableModel) -> None:
        super().__init__()
        self._model = model
        self.rows = RowsModel[PlayedHand](
            [
                Field("#", lambda hand: hand.record.hand_id, 44),
                Field(_("Cards"), lambda hand: cards_label(hand.cards), 80),
                Field(_("Seat"), lambda hand: hand.position, 72),
                Field(
                    _("Grade"), self._grade_text, tone=lambda hand: GRADE_TONES[self._grade(hand)]
                ),
                Field(
                    _("Net bb"), lambda hand: blinds_text(hand.net, signed=True), 72, numeric=True
                ),
            ]
        )
        self.list = RowsView(_("Hands played"), self.rows)
        self.list.activated.connect(lambda index: model.replay(self.rows.items[index.row()]))
        self.note = label("", "muted", wrap=True)
        self.setLayout(column(self.note, self.list))
        model.changed.connect(self._refresh)
        self._refresh()

    @property
    def chosen(self) -> PlayedHand | None:
        """The selected hand while the list is showing, and otherwise the latest."""
        row = max(self.list.currentIndex().row(), 0) if self.isVisible() else 0
        return self.rows.items[row] if self.rows.items else None

    def _grade(self, hand: PlayedHand) -> Grade:
        telling = hand.most_telling if self._model.shows_grades else None
        return telling.answered.verdict.grade if telling else Grade.NOT_GRADED

    def _grade_text(self, hand: PlayedHand) -> str:
        return "–" if self._grade(hand) is Grade.NOT_GRADED else self._grade(hand).label

    def _refresh(self) -> None:
        hands = self._model.hands
        if hands[:1] != self.rows.items[:1]:
            self.rows.set_items(hands)
        self.list.viewport().update()  # a late grade, or a change of mode
        self.note.setText(
            _("Choose a hand and press Replay, or double-click it.")
            if hands
            else _("Each hand that you finish is listed here, to be replayed.")
        )
