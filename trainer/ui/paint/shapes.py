"""The strokes that all the painters share."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetricsF, QPainter, QPen

from trainer.ui.theme import colour, font

CENTRE = Qt.AlignmentFlag.AlignCenter


def fill_rounded(
    painter: QPainter,
    area: QRectF,
    radius: float,
    fill: QColor | QBrush | None,
    outline: QColor | None = None,
    thickness: float = 1.0,
) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen if outline is None else QPen(outline, thickness))
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else fill)
    painter.drawRoundedRect(area, radius, radius)


def write(
    painter: QPainter,
    area: QRectF,
    text: str,
    face: QFont,
    ink: QColor,
    alignment: Qt.AlignmentFlag = CENTRE,
) -> None:
    painter.setFont(face)
    painter.setPen(ink)
    painter.drawText(area, alignment | Qt.TextFlag.TextDontClip, text)


def around(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def paint_plate(
    painter: QPainter,
    centre: QPointF,
    text: str,
    size: float = 13,
    token: str = "felt_text",
    *,
    lit: bool = False,
) -> None:
    """Words on the felt, on a dark plate. A lit plate is gold."""
    face = font(size, bold=True)
    area = around(centre, QFontMetricsF(face).horizontalAdvance(text) + size * 1.2, size * 1.7)
    fill = colour("felt_gold") if lit else colour("felt_plate", 0.82)
    fill_rounded(painter, area, area.height() / 2, fill)
    write(painter, area, text, face, colour("felt_plate" if lit else token))
