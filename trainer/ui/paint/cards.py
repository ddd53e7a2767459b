"""A playing card. It is designed 100 units wide and 140 high."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QPixmap, QPixmapCache, QPolygonF, QTransform

from trainer.core.cards import ACE, JACK, KING, QUEEN, Card, rank_label
from trainer.ui.paint.shapes import fill_rounded
from trainer.ui.paint.suits import paint_suit, suit_colour
from trainer.ui.theme import colour, font, look

ASPECT = 1.4
INDEX_WIDTH = 0.3
"""The share of a card's width that must show for its corner to be read."""

_FACE = QRectF(0, 0, 100, 140)
_SHADOW = 6
_SHARP = 120
_SMALL = 50  # below this many pixels wide, pips would be specks: draw one big rank and suit

# Each pip as (column, row), from −1 to 1. Those below the middle are upside down.
_CORNERS = [(x, y) for x in (-1, 1) for y in (-1, 1)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT_AT_SIDES = [*_CORNERS, *((x, y / 3) for x, y in _CORNERS)]
_PIPS: dict[int, Sequence[tuple[float, float]]] = {
    2: [(0, -1), (0, 1)],
    3: [(0, -1), (0, 0), (0, 1)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: _SIX,
    7: [*_SIX, (0, -0.5)],
    8: [*_SIX, (0, -0.5), (0, 0.5)],
    9: [*_EIGHT_AT_SIDES, (0, 0)],
    10: [*_EIGHT_AT_SIDES, (0, -2 / 3), (0, 2 / 3)],
}
# The upper half of a court card: its headdress, as a polygon.
_HEADDRESS = {
    KING: [(41, 39), (38, 24), (45, 31), (50, 21), (55, 31), (62, 24), (59, 39)],
    QUEEN: [
        (42, 39),
        (39, 30),
        (44, 33),
        (46, 27),
        (50, 31),
        (54, 27),
        (56, 33),
        (61, 30),
        (58, 39),
    ],
    JACK: [(40, 39), (41, 32), (52, 29), (64, 21), (60, 33), (60, 39)],
}


def paint_card(painter: QPainter, area: QRectF, card: Card | None, *, turn: float = 1.0) -> None:
    """None is face down. `turn` narrows the card, for flipping it over."""
    zoom = math.hypot(painter.transform().m11(), painter.transform().m12())
    shown = area.width() * zoom
    pixels = max(round(shown * painter.device().devicePixelRatioF()), 1)
    if pixels < _SHARP:
        pixels *= 2  # scaled down again, it stays sharp between whole pixels
    picture = _picture(card, pixels, small=shown < _SMALL)
    margin = area.width() * _SHADOW / 100
    target = area.adjusted(-margin, -margin, margin, margin)
    inset = target.width() * (1 - turn) / 2
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawPixmap(target.adjusted(inset, 0, -inset, 0), picture, QRectF(picture.rect()))


def paint_slot(painter: QPainter, area: QRectF, token: str = "felt_print") -> None:
    """Where a card will go."""
    fill_rounded(painter, area, area.width() * 0.08, colour(token, 0.06), colour(token, 0.3))


def _picture(card: Card | None, pixels: int, *, small: bool) -> QPixmap:
    key, picture = f"card {card} {pixels} {small} {look.four_colours}", QPixmap()
    if QPixmapCache.find(key, picture):
        return picture
    whole = _FACE.adjusted(-_SHADOW, -_SHADOW, _SHADOW, _SHADOW)
    picture = QPixmap((whole.size() * pixels / 100).toSize())
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.scale(picture.width() / whole.width(), picture.height() / whole.height())
        painter.translate(_SHADOW, _SHADOW)
        for spread in (4, 2.5, 1):
            shadow = _FACE.adjusted(-spread, 1.5 - spread, spread, 1.5 + spread)
            fill_rounded(painter, shadow, 8 + spread, colour("ink", 0.09))
        fill_rounded(painter, _FACE, 8, colour("paper"), colour("paper_edge"))
        if card is None:
            _paint_back(painter)
        elif small:
            _paint_rank(painter, card, QRectF(7, 10, 44, 40))
            paint_suit(painter, card.suit, QPointF(29, 82), 34)
            paint_suit(painter, card.suit, QPointF(70, 112), 38)
        else:
            _paint_face(painter, card)
    QPixmapCache.insert(key, picture)
    return picture


def _paint_face(painter: QPainter, card: Card) -> None:
    if card.rank == ACE:
        paint_suit(painter, card.suit, _FACE.center(), 48)
    elif card.rank in _PIPS:
        for x, y in _PIPS[card.rank]:
            size = -18.5 if y > 0 else 18.5
            paint_suit(painter, card.suit, QPointF(50 + 13 * x, 70 + 37 * y), size)
    else:
        tint = suit_colour(card.suit)
        tint.setAlphaF(0.07)
        fill_rounded(painter, QRectF(29, 15, 42, 110), 4, tint, colour("court"), 1.2)
    for _ in range(2):
        _paint_rank(painter, card, QRectF(3.5, 7, 23, 21))
        paint_suit(painter, card.suit, QPointF(15, 41), 17)
        if card.rank in _HEADDRESS:
            _paint_court(painter, card)
        painter.translate(100, 140)
        painter.rotate(180)


def _paint_rank(painter: QPainter, card: Card, area: QRectF) -> None:
    """As an outline fitted to the corner, so that any system's font will do."""
    face, text, capital = font(100, bold=True), QPainterPath(), QPainterPath()
    text.addText(0, 0, face, rank_label(card.rank))
    capital.addText(0, 0, face, "K")
    bounds, tall = text.boundingRect(), area.height() / capital.boundingRect().height()
    wide = min(tall * 0.92, area.width() / max(bounds.width(), 1))
    placing = QTransform().translate(area.center().x(), area.bottom()).scale(wide, tall)
    painter.fillPath(placing.translate(-bounds.center().x(), 0).map(text), suit_colour(card.suit))


def _paint_court(painter: QPainter, card: Card) -> None:
    ink, robe = suit_colour(card.suit), QPainterPath(QPointF(32, 70))
    robe.cubicTo(32, 49, 68, 49, 68, 70)
    painter.fillPath(robe, ink)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour("court"))
    painter.drawPolygon([QPointF(42, 56), QPointF(50, 68), QPointF(58, 56)])
    painter.drawRect(QRectF(32, 69, 36, 2))
    if card.rank == QUEEN:
        fill_rounded(painter, QRectF(38.5, 37, 23, 21), 8, ink)
    painter.setPen(QPen(ink, 1.2))
    painter.setBrush(colour("paper"))
    painter.drawEllipse(QPointF(50, 46), 8, 9.5)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink)
    for x in (47, 53):
        painter.drawEllipse(QPointF(x, 45), 1, 1)
    if card.rank == KING:
        painter.drawPolygon(
            [QPointF(42.5, 50), QPointF(50, 60), QPointF(57.5, 50), QPointF(50, 52)]
        )
    painter.setBrush(colour("court"))
    painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in _HEADDRESS[card.rank]]))


def _paint_back(painter: QPainter) -> None:
    inner = _FACE.adjusted(6, 6, -6, -6)
    fill_rounded(painter, inner, 4, colour("card_back"))
    painter.setClipRect(inner.adjusted(4, 4, -4, -4))
    painter.setPen(QPen(colour("felt_print", 0.3), 1))
    for offset in range(-140, 100, 12):
        painter.drawLine(offset, 0, offset + 140, 140)
        painter.drawLine(100 - offset, 0, -40 - offset, 140)
    painter.setClipping(False)
    fill_rounded(painter, inner.adjusted(4, 4, -4, -4), 2, None, colour("felt_print", 0.7))
    fill_rounded(
        painter, QRectF(35, 55, 30, 30), 15, colour("card_back"), colour("felt_print"), 1.5
    )
    fill_rounded(painter, QRectF(44, 64, 12, 12), 6, colour("felt_print"))
