"""Where everything lies on the hold'em felt."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF

from trainer.ui.paint.cards import ASPECT
from trainer.ui.paint.shapes import around

LEAST_SIZE = QSizeF(850, 450)
PLATE = QSizeF(124, 38)
HUD_HEIGHT = 28
_BOARD_CARD, _HERO_CARD, _OTHER_CARD = 58, 60, 38

# Clockwise from the hero. Each is the seat's plate, then its bet, from −1 to 1 across the table.
_HERO = ((0, 1), (0.3, 0.53))
_PLACES = {
    2: (_HERO, ((0, -1), (0.3, -0.66))),
    6: (
        _HERO,
        ((-0.93, 0.62), (-0.61, 0.4)),
        ((-0.93, -0.66), (-0.61, -0.45)),
        ((0, -1), (0.3, -0.66)),
        ((0.93, -0.66), (0.61, -0.45)),
        ((0.93, 0.62), (0.61, 0.4)),
    ),
    9: (
        _HERO,
        ((-0.55, 1), (-0.48, 0.39)),
        ((-1, 0.42), (-0.68, 0.14)),
        ((-0.96, -0.52), (-0.65, -0.25)),
        ((-0.36, -1), (-0.4, -0.47)),
        ((0.36, -1), (0.4, -0.47)),
        ((0.96, -0.52), (0.65, -0.25)),
        ((1, 0.42), (0.68, 0.14)),
        ((0.55, 1), (0.52, 0.39)),
    ),
}
# Only imported hands have more: up to three along the top, and then five.
_PLACES[10] = (
    *_PLACES[9][:4],
    ((-0.5, -1), (-0.45, -0.47)),
    ((0, -1), (0.17, -0.52)),
    ((0.5, -1), (0.45, -0.47)),
    *_PLACES[9][6:],
)
_PLACES[12] = (
    *_PLACES[9][:3],
    ((-1, -0.3), (-0.65, -0.14)),
    *(((x, -1), (x * 0.82 if x else 0.12, -0.5)) for x in (-0.72, -0.36, 0, 0.36, 0.72)),
    ((1, -0.3), (0.65, -0.14)),
    *_PLACES[9][7:],
)


@dataclass(frozen=True)
class SeatPlace:
    plate: QRectF
    bet: QPointF
    cards: tuple[QRectF, ...]

    @property
    def hud(self) -> QRectF:
        return QRectF(self.plate.left(), self.plate.bottom(), PLATE.width(), HUD_HEIGHT)

    @property
    def button(self) -> QPointF:
        return QPointF(self.cards[0].left() - 15, self.plate.top() - 14)


class HoldemLayout:
    def __init__(self, size: QSizeF, seats: int) -> None:
        self.size = size
        self.cloth = QRectF(QPointF(), size).adjusted(44, 40, -44, -36)
        self.centre = QPointF(size.width() / 2, size.height() / 2 + 9)
        reach_x = size.width() / 2 - PLATE.width() / 2 - 2
        reach_y = size.height() / 2 - 59

        def at(x: float, y: float) -> QPointF:
            return self.centre + QPointF(x * reach_x, y * reach_y)

        places = _PLACES[min((n for n in _PLACES if n >= seats), default=9)]
        self.seats = [
            _seat(at(*plate), at(*bet), _OTHER_CARD if slot else _HERO_CARD)
            for slot, (plate, bet) in enumerate(places)
        ]
        width = _BOARD_CARD
        self.board = [
            around(self.centre + QPointF(step * (width + 6), 2), width, width * ASPECT)
            for step in range(-2, 3)
        ]
        self.pots = QPointF(self.centre.x(), self.board[0].top() - 20)


def _seat(centre: QPointF, bet: QPointF, card_width: float) -> SeatPlace:
    """The cards stand behind the plate, which hides their lower edge."""
    plate, height = around(centre, PLATE.width(), PLATE.height()), card_width * ASPECT
    cards = tuple(
        around(QPointF(centre.x() + x, plate.top() - height * 0.39), card_width, height)
        for x in (-card_width / 2 - 1, card_width / 2 + 1)
    )
    return SeatPlace(plate, bet, cards)
