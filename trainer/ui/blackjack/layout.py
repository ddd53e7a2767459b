"""Where things lie on the blackjack felt, in units that the view scales to fit."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF

from trainer.blackjack.game.frames import Frame, HandView
from trainer.ui.paint.cards import ASPECT, INDEX_WIDTH

LEAST_SIZE = QSizeF(850, 470)
ONE_HAND_SIZE = QSizeF(520, 470)
THUMBNAIL_SIZE = QSizeF(360, 166)

_SIDE_WIDTH, _FRONT_WIDTH, _LEAST_FOR_A_HAND = 165, 112, 112
_UP_A_SIDE = 3
"""More players than this on one side go on along the front of the table."""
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


def least_size(frame: Frame) -> QSizeF:
    if not frame.cards_left and not frame.tray_size:
        return ONE_HAND_SIZE
    needed = sum(map(_margin, _others(frame))) + max(len(frame.hands), 2) * _LEAST_FOR_A_HAND
    return LEAST_SIZE.expandedTo(QSizeF(needed, 0))


def _others(frame: Frame) -> tuple[int, int]:
    """How many seats are to the player's left, and to the right, where the dealing starts."""
    return len(frame.seats) - frame.player_seats.stop, frame.player_seats.start


def _margin(others: int) -> float:
    return _SIDE_WIDTH + 26 + _FRONT_WIDTH * max(others - _UP_A_SIDE, 0) if others else 30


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
        (left, right), own = _others(frame), frame.player_seats
        for away in range(left):
            self.hands += self._other(frame.seats[own.stop + away], away, left, on_right=False)
        for away in range(right):
            self.hands += self._other(frame.seats[own.start - 1 - away], away, right, on_right=True)

    def _player(self, frame: Frame) -> list[HandPlace]:
        hands, places = frame.hands or (HandView(),), []
        count, (left, right) = len(hands), map(_margin, _others(frame))
        room = min((self.size.width() - left - right) / count, 260 if count > 1 else 440)
        half = room * count / 2
        centre = min(max(self.middle, left + half), self.size.width() - right - half)
        width = (92, 84, 70, 62)[min(count, 4) - 1]
        for position, hand in enumerate(hands):
            x = centre + (position - (count - 1) / 2) * room
            cards = _fan(len(hand.cards), QPointF(x, 0), width, room - 10, 0.62)
            rise = self.top + 378 - max((card.bottom() for card in cards), default=0)
            cards = [card.translated(0, rise) for card in cards]
            plate, chips = QPointF(x, self.top + 395), QPointF(x, self.top + 436)
            places.append(HandPlace(hand, cards, plate, chips, is_players=True))
        return places

    def _other(
        self, hands: tuple[HandView, ...], away: int, on_this_side: int, *, on_right: bool
    ) -> list[HandPlace]:
        """`away` is how many seats lie between this one and the player."""
        in_front, hands = max(on_this_side - _UP_A_SIDE, 0), hands or (HandView(),)
        step, span = max(away - in_front, 0) + (on_this_side < _UP_A_SIDE) * 0.45, _SIDE_WIDTH
        inset = _SIDE_WIDTH / 2 + 18 + (10, 4, 0)[int(step)]
        if away < in_front:
            inset, span = _margin(on_this_side) - (away + 0.5) * _FRONT_WIDTH, _FRONT_WIDTH
        centre = self.size.width() - inset if on_right else inset
        top, room, places = self.top + 352 - step * 122, span / len(hands), []
        width = min((46, 38, 30, 26)[len(hands) - 1], room - 3, span * 0.36)
        for position, hand in enumerate(hands):
            x = centre + (position - (len(hands) - 1) / 2) * room
            cards = _fan(len(hand.cards), QPointF(x, top), width, room - 3, 0.7, _SMALL_INDEX_WIDTH)
            below = max((card.bottom() for card in cards), default=top + width * ASPECT)
            plate, chips = QPointF(x, below + 13), QPointF(x, top + 34)
            places.append(HandPlace(hand, cards, plate, chips, is_cramped=room < 60))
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
