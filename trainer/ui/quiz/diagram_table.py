"""The parts of a teaching picture that lie on the cloth: cards, figures and seats."""

import math
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPen

from trainer.questions.diagrams import CardGroup, CardsPart, FactsPart, SeatsPart
from trainer.ui.paint.cards import ASPECT, paint_card
from trainer.ui.paint.shapes import around, fill_rounded, paint_plate, write
from trainer.ui.quiz.poker_scene import paint_facts
from trainer.ui.theme import colour, font

_CARD, _STEP, _APART = 72, 77, 30
_CAPTION, _NOTE = 24, 34
_LONG_ROW, _OVERLAPPED = 7, 44
_RING = (230, 130)


class Drawing(NamedTuple):
    width: float
    height: float
    paint: Callable[[QPainter, QRectF], None]


def cards_drawing(part: CardsPart) -> Drawing:
    step = _STEP if sum(len(group.cards) for group in part.groups) <= _LONG_ROW else _OVERLAPPED
    widths = [_CARD + step * (len(group.cards) - 1) for group in part.groups]
    above = _CAPTION * any(group.caption for group in part.groups)
    below = _NOTE * any(group.note for group in part.groups)

    def paint(painter: QPainter, area: QRectF) -> None:
        left = area.left()
        for group, width in zip(part.groups, widths, strict=True):
            _paint_group(
                painter, group, QRectF(left, area.top() + above, width, _CARD * ASPECT), step
            )
            left += width + _APART

    return Drawing(sum(widths) + _APART * (len(widths) - 1), above + _CARD * ASPECT + below, paint)


def _paint_group(painter: QPainter, group: CardGroup, area: QRectF, step: float) -> None:
    caption = QRectF(area.left(), area.top() - _CAPTION, area.width(), _CAPTION - 4)
    write(painter, caption, group.caption, font(14, bold=True), colour("felt_print"))
    for place, card in enumerate(group.cards):
        spot = QRectF(area.left() + place * step, area.top(), _CARD, area.height())
        paint_card(painter, spot, card)
        if group.lit and card not in group.lit:
            fill_rounded(painter, spot, _CARD * 0.08, colour("felt_plate", 0.5))
    if group.note:
        paint_plate(painter, QPointF(area.center().x(), area.bottom() + 19), group.note, 14)


def facts_drawing(part: FactsPart) -> Drawing:
    def paint(painter: QPainter, area: QRectF) -> None:
        paint_facts(painter, part.facts, area.center().y())

    return Drawing(min(190 * len(part.facts), 570), 70, paint)


def seats_drawing(part: SeatsPart) -> Drawing:
    def paint(painter: QPainter, area: QRectF) -> None:
        def spot(seat: float, reach: float = 1) -> QPointF:
            angle = math.tau * (0.25 + (seat - part.button) / len(part.seats))
            offset = QPointF(_RING[0] * math.cos(angle), _RING[1] * math.sin(angle))
            return area.center() + offset * reach

        painter.setPen(QPen(colour("felt_print", 0.35), 2))
        painter.setBrush(colour("felt_plate", 0.2))
        painter.drawEllipse(area.center(), *_RING)
        write(painter, area, part.middle, font(17, bold=True), colour("felt_print"))
        for place, seat in enumerate(part.seats):
            plate = around(spot(place), 88, 54)
            ink = colour("felt_plate" if seat.is_lit else "felt_text")
            fill_rounded(painter, plate, 12, colour("felt_gold" if seat.is_lit else "felt_plate"))
            name = plate.adjusted(0, 2, 0, -24 if seat.note else -2)
            write(painter, name, seat.name, font(17, bold=True), ink)
            write(painter, plate.adjusted(0, 27, 0, -3), seat.note, font(15), ink)
        disc = around(spot(part.button, 0.62), 28, 28)
        fill_rounded(painter, disc, 14, colour("paper"), colour("paper_edge"))
        write(painter, disc, "D", font(14, bold=True), colour("ink"))

    return Drawing(2 * _RING[0] + 60, 2 * _RING[1] + 60, paint)
