"""The spot on a strip of felt: your hand, the board and the opponent."""

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QBrush, QLinearGradient, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.analysis.study.spot_draft import CardPlace, SpotDraft
from trainer.core.cards import Card
from trainer.core.words import _
from trainer.poker.ranges.hand_range import Range
from trainer.ui.paint.cards import ASPECT, paint_card, paint_slot
from trainer.ui.paint.shapes import around, fill_rounded, write
from trainer.ui.theme import colour, font

_MARGIN, _BETWEEN_PLACES, _BETWEEN_CARDS = 9, 9, 2
_NAMES = {CardPlace.HAND: _("You"), CardPlace.BOARD: _("Board"), CardPlace.OPPONENT: _("Them")}


class SpotView(QWidget):
    clicked = Signal(object, object)
    """The place, and the card that lies there or None."""

    def __init__(self, draft: SpotDraft) -> None:
        super().__init__()
        self._draft = draft
        self._filling: CardPlace | None = None
        self.setAccessibleName(_("The cards of this spot"))
        self.setToolTip(_("Click a card to take it back, or an empty place to fill it next."))
        self.setFixedHeight(86)

    def show_draft(self, draft: SpotDraft, filling: CardPlace | None) -> None:
        self._draft, self._filling = draft, filling
        self.update()

    def slots(self) -> list[tuple[CardPlace, Card | None, QRectF]]:
        step = (self.width() - 2 * _MARGIN - 2 * _BETWEEN_PLACES + _BETWEEN_CARDS) / 9
        width, left, found = step - _BETWEEN_CARDS, float(_MARGIN), []
        for place in CardPlace:
            cards = self._draft.cards(place)
            for card in (*cards, *[None] * (place.room - len(cards))):
                found.append((place, card, QRectF(left, 26, width, width * ASPECT)))
                left += step
            left += _BETWEEN_PLACES
        return found

    def paintEvent(self, event: QPaintEvent) -> None:
        shade = QLinearGradient(0, 0, 0, self.height() * 1.6)
        shade.setColorAt(0, colour("felt"))
        shade.setColorAt(1, colour("felt_edge"))
        with QPainter(self) as painter:
            fill_rounded(painter, QRectF(self.rect()), 8, QBrush(shade))
            for place in CardPlace:
                self._paint_place(painter, place)

    def _paint_place(self, painter: QPainter, place: CardPlace) -> None:
        slots = [(card, area) for at, card, area in self.slots() if at is place]
        is_range = place is CardPlace.OPPONENT and isinstance(self._draft.opponent, Range)
        for card, area in slots:
            if card or is_range:
                paint_card(painter, area, card)
            else:
                paint_slot(painter, area)
        if place is self._filling:
            area = slots[len(self._draft.cards(place))][1]
            fill_rounded(painter, area, 3, None, colour("felt_gold"), 2)
        above = around(QPointF(slots[0][1].united(slots[-1][1]).center().x(), 14), 70, 14)
        name = _("Range") if is_range else _NAMES[place]
        write(painter, above, name.upper(), font(10, bold=True), colour("felt_print"))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for place, card, area in self.slots():
            if area.contains(event.position()):
                self.clicked.emit(place, card)
