"""The four suit marks as paths, so that they need no font."""

from functools import cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from trainer.core.cards import Suit
from trainer.ui.theme import colour, look


def suit_colour(suit: Suit) -> QColor:
    if look.four_colours:
        return colour(("ink_green", "ink_blue", "ink_red", "ink")[suit])
    return colour("ink_red" if suit in (Suit.DIAMONDS, Suit.HEARTS) else "ink")


def paint_suit(painter: QPainter, suit: Suit, centre: QPointF, size: float) -> None:
    """A negative size turns the mark upside down."""
    placing = QTransform().translate(centre.x(), centre.y()).scale(size, size)
    painter.fillPath(placing.map(_outline(suit)), suit_colour(suit))


@cache
def _outline(suit: Suit) -> QPainterPath:
    """One unit high, about the origin."""
    if suit is Suit.HEARTS:
        return _heart()
    path = QPainterPath()
    if suit is Suit.DIAMONDS:
        path.moveTo(0, -0.52)
        for x, y, bend_x, bend_y in (
            (0.4, 0, 0.17, -0.23),
            (0, 0.52, 0.17, 0.23),
            (-0.4, 0, -0.17, 0.23),
            (0, -0.52, -0.17, -0.23),
        ):
            path.quadTo(bend_x, bend_y, x, y)
        return path
    if suit is Suit.SPADES:
        path = QTransform().translate(0, -0.1).scale(0.95, -0.84).map(_heart())
    else:
        for x, y, radius in (
            (0, -0.27, 0.23),
            (-0.25, 0.09, 0.23),
            (0.25, 0.09, 0.23),
            (0, 0, 0.12),
        ):
            path.addEllipse(QPointF(x, y), radius, radius)
    stem = QPainterPath(QPointF(0, 0))
    stem.quadTo(0.03, 0.38, 0.19, 0.5)
    stem.lineTo(-0.19, 0.5)
    stem.quadTo(-0.03, 0.38, 0, 0)
    path.addPath(stem if suit is Suit.CLUBS else stem.toReversed())
    path.setFillRule(Qt.FillRule.WindingFill)
    return path


def _heart() -> QPainterPath:
    path = QPainterPath(QPointF(0, 0.5))
    path.cubicTo(-0.16, 0.24, -0.47, 0.04, -0.47, -0.21)
    path.cubicTo(-0.47, -0.53, -0.08, -0.57, 0, -0.24)
    path.cubicTo(0.08, -0.57, 0.47, -0.53, 0.47, -0.21)
    path.cubicTo(0.47, 0.04, 0.16, 0.24, 0, 0.5)
    return path
