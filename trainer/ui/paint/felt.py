"""The cloth."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QFontMetricsF, QPainter, QRadialGradient

from trainer.ui.paint.shapes import fill_rounded
from trainer.ui.theme import colour, font


def paint_felt(painter: QPainter, area: QRectF, radius: float = 16, rail: float = 7) -> None:
    fill_rounded(painter, area, radius, colour("rail"))
    cloth = area.adjusted(rail, rail, -rail, -rail)
    light = QRadialGradient(cloth.center(), max(cloth.width(), cloth.height()) * 0.68)
    light.setColorAt(0, colour("felt"))
    light.setColorAt(1, colour("felt_edge"))
    fill_rounded(painter, cloth, max(radius - rail, 2), QBrush(light), colour("felt_gold", 0.35))


def paint_curved_text(
    painter: QPainter, text: str, lowest: QPointF, radius: float, size: float, alpha: float
) -> None:
    """Printed on the cloth, along the bottom of a circle."""
    face = font(size, bold=True)
    widths = [QFontMetricsF(face).horizontalAdvance(letter) + size * 0.12 for letter in text]
    painter.save()
    painter.setFont(face)
    painter.setPen(colour("felt_print", alpha))
    painter.translate(lowest - QPointF(0, radius))
    degrees = 57.29578 / radius
    painter.rotate(sum(widths) / 2 * degrees)
    for letter, width in zip(text, widths, strict=True):
        painter.rotate(-width / 2 * degrees)
        painter.drawText(QPointF(-width / 2, radius), letter)
        painter.rotate(-width / 2 * degrees)
    painter.restore()
