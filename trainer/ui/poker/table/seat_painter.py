"""Draws one player: the plate, the HUD under it, the last action and the bet."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from trainer.core.formatting import big_blinds
from trainer.core.words import _
from trainer.poker.game.frames import HandFrame
from trainer.poker.game.narration import ActionTag, shown_name
from trainer.practice.holdem.players import Observed
from trainer.ui.paint.chips import paint_stack
from trainer.ui.paint.shapes import around, fill_rounded, paint_plate, write
from trainer.ui.poker.table.layout import SeatPlace
from trainer.ui.theme import colour, font

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def paint_seat(
    painter: QPainter, frame: HandFrame, player: int, place: SeatPlace, observed: Observed | None
) -> None:
    ink = 0.5 if player in frame.state.folded else 1.0
    showing = frame.showing(player)
    whole = place.plate.united(place.hud) if observed or showing else place.plate
    lit = "felt_gold" if frame.actor == player else "felt_good" if frame.won(player) else ""
    if lit:
        fill_rounded(painter, whole.adjusted(-3, -3, 3, 3), 12, colour(lit, 0.3))
    edge = colour(lit) if lit else colour("felt_print", 0.3 * ink)
    fill_rounded(painter, whole, 9, colour("felt_plate"), edge, 1.5 if lit else 1)
    top = QRectF(place.plate.left() + 9, place.plate.top() + 3, place.plate.width() - 18, 16)
    bottom, face = top.translated(0, 16), font(12, bold=True)
    name = shown_name(frame.record.players[player].name)
    name = QFontMetricsF(face).elidedText(name, Qt.TextElideMode.ElideRight, top.width() - 38)
    write(painter, top, name, face, colour("felt_text", ink), _LEFT)
    position = frame.state.position(player)
    write(painter, top, position, font(10, bold=True), colour("felt_print", 0.75 * ink), _RIGHT)
    stack, token = big_blinds(frame.stack(player) / frame.state.big_blind), "felt_gold"
    if frame.is_all_in(player):
        stack, token = _("All-in"), "felt_bad"
    write(painter, bottom, stack, font(13, bold=True), colour(token, ink), _LEFT)
    if observed or showing:
        rule = QRectF(top.left(), place.hud.top() - 1, top.width(), 1)
        painter.fillRect(rule, colour("felt_print", 0.18))
    if showing:
        write(painter, place.hud, showing, face, colour(lit or "felt_text"))
    elif observed:
        _paint_hud(painter, place.hud, observed)
    if tag := frame.tag(player):
        _paint_tag(painter, place, tag, faded=player in frame.state.folded)


def _paint_hud(painter: QPainter, area: QRectF, observed: Observed) -> None:
    line = QRectF(area.left() + 3, area.top() + 1, area.width() - 6, 12)
    known = bool(observed.reveal or observed.read.chances)
    for text, ink in (
        (observed.hud, colour("felt_text", 0.9)),
        (observed.likeliest, colour("felt_print" if known else "felt_text", 1 if known else 0.55)),
    ):
        fits = QFontMetricsF(font(10)).horizontalAdvance(text) <= line.width()
        write(painter, line, text, font(10 if fits else 9), ink)
        line.translate(0, 12)


def _paint_tag(painter: QPainter, place: SeatPlace, tag: ActionTag, *, faded: bool) -> None:
    painter.save()
    painter.setOpacity(0.7 if faded else 1)
    centre = QPointF(place.plate.center().x(), place.plate.top() - 7)
    token = "felt_bad" if tag.is_all_in else "felt_gold" if tag.move.is_aggressive else ""
    paint_plate(painter, centre, tag.label, 11, token or "felt_text", lit=bool(token))
    painter.restore()


def paint_chips(painter: QPainter, centre: QPointF, blinds: float, text: str, token: str) -> None:
    """A stack with its amount beside it, the two centred together."""
    width = QFontMetricsF(font(12, bold=True)).horizontalAdvance(text) + 14
    paint_plate(painter, centre + QPointF(12, 0), text, 12, token)
    paint_stack(painter, centre + QPointF(-width / 2, 1), 12, blinds)


def paint_button(painter: QPainter, centre: QPointF) -> None:
    disc = around(centre, 21, 21)
    fill_rounded(painter, disc.translated(0, 1.5), 11, colour("felt_plate", 0.5))
    fill_rounded(painter, disc, 11, colour("paper"), colour("paper_edge"))
    write(painter, disc, "D", font(12, bold=True), colour("ink"))
