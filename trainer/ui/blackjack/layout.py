"""Where things lie on the blackjack felt, in units that the view scales to fit."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF

from trainer.blackjack.game.frames import Frame, HandView
from trainer.ui.paint.cards import ASPECT, INDEX_WIDTH

LEAST_SIZE = QSizeF(850, 470)
ONE_HAND_SIZE = QSizeF(520, 470)
THUMBNAIL_SIZE = QSizeF(360, 166)

_SIDE_WIDTH = 165
_SMALL_INDEX_WIDTH = 0.55  # a small card has a larger index


@dataclass(frozen=True)
class HandPlace:
    hand: HandView
    cards: list[QRectF]
    plate: QPointF
    """The centre of its total."""
    chips: QPointF
    is_players: bool = False
    is_cramped: bool = False
    """There is room for the total's number, and no more."""


class TableLayout:
    def __init__(self, size: QSizeF, frame: Frame, *, thumbnail: bool = False) -> None:
        self.size, self.middle = size, size.width() / 2
        self.top = (size.height() - LEAST_SIZE.height()) / 2
        self.shoe = QRectF(size.width() - 158, 26, 132, 58)
        self.tray = QRectF(26, 26, 132, 58)
        self.notice = QPointF(self.middle, self.top + 184)
        cards = _fan(len(frame.dealer.cards), QPointF(self.middle, self.top + 24), 80, 470, 1.08)
        self.dealer = HandPlace(
            frame.dealer, cards, QPointF(self.middle, self.top + 153), QPointF()
        )
        self.hands = self._player(frame)
        if thumbnail:
            self.hands, self.dealer = (
                [_beside(frame.hands[0], size, 0.3)],
                _beside(frame.dealer, size, 0.76),
            )
        for seat, hands in enumerate(frame.seats):
            if seat != frame.player_seat:
                self.hands += self._other(hands, frame.player_seat - seat, len(frame.seats) - 1)

    def _player(self, frame: Frame) -> list[HandPlace]:
        count, places = len(frame.hands), []
        sides = 2 * (_SIDE_WIDTH + 26) if len(frame.seats) > 1 else 60
        room = min((self.size.width() - sides) / count, 260 if count > 1 else 440)
        width = (92, 84, 70, 62)[count - 1]
        for position, hand in enumerate(frame.hands):
            x = self.middle + (position - (count - 1) / 2) * room
            cards = _fan(len(hand.cards), QPointF(x, 0), width, room - 10, 0.62)
            rise = self.top + 378 - max((card.bottom() for card in cards), default=0)
            cards = [card.translated(0, rise) for card in cards]
            plate, chips = QPointF(x, self.top + 395), QPointF(x, self.top + 436)
            places.append(HandPlace(hand, cards, plate, chips, is_players=True))
        return places

    def _other(self, hands: tuple[HandView, ...], offset: int, others: int) -> list[HandPlace]:
        """`offset` counts seats to the player's right, where the dealing starts."""
        step = abs(offset) - 1 + (others <= 4) * 0.45
        inset = _SIDE_WIDTH / 2 + 18 + (10, 4, 0)[int(step)]
        centre = self.size.width() - inset if offset > 0 else inset
        top, room, places = self.top + 352 - step * 122, _SIDE_WIDTH / len(hands), []
        width = (46, 38, 30, 26)[len(hands) - 1]
        for position, hand in enumerate(hands):
            x = centre + (position - (len(hands) - 1) / 2) * room
            cards = _fan(len(hand.cards), QPointF(x, top), width, room - 3, 0.7, _SMALL_INDEX_WIDTH)
            below = max((card.bottom() for card in cards), default=top + width * ASPECT)
            plate, chips = QPointF(x, below + 13), QPointF(x, top + 34)
            places.append(HandPlace(hand, cards, plate, chips, is_cramped=len(hands) > 2))
        return places


def _beside(hand: HandView, size: QSizeF, across: float) -> HandPlace:
    """In a thumbnail, the two hands lie side by side."""
    x = size.width() * across
    cards = _fan(len(hand.cards), QPointF(x, 22), 70, size.width() * 0.5, 0.62)
    return HandPlace(hand, cards, QPointF(x, size.height() - 28), QPointF())


def _fan(
    count: int, top: QPointF, width: float, room: float, spread: float, least: float = INDEX_WIDTH
) -> list[QRectF]:
    """Overlapping cards about a centre line. What the room cannot hold goes on a lower row."""
    if not count:
        return []
    fitting = 1 + max(int((room - width) / (width * least)), 0)
    across = math.ceil(count / math.ceil(count / fitting))
    step = min(width * spread, (room - width) / max(across - 1, 1))
    left, drop = top.x() - (width + step * (across - 1)) / 2, width * 0.56
    rows = math.ceil(count / across)
    drop *= min(2 / max(rows - 1, 1), 1) if rows < 6 else 0.4
    return [
        QRectF(left + step * (n % across), top.y() + drop * (n // across), width, width * ASPECT)
        for n in range(count)
    ]
