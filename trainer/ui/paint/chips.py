"""Casino chips."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPen

from trainer.ui.paint.shapes import around, write
from trainer.ui.theme import colour, font

DENOMINATIONS = (1, 5, 25, 100, 500, 5000)
_TALLEST = 7


def paint_chip(painter: QPainter, centre: QPointF, radius: float, value: int) -> None:
    body = colour(f"chip_{value}")
    marks = colour("ink_blue" if value == 1 else "paper")
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(body.darker(190))
    painter.drawEllipse(centre + QPointF(0, radius * 0.14), radius, radius)
    painter.setBrush(body)
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(QPen(marks, radius * 0.22, c=Qt.PenCapStyle.FlatCap))
    rim = around(centre, radius * 1.77, radius * 1.77)
    for degrees in range(19, 360, 60):
        painter.drawArc(rim, degrees * 16, 22 * 16)
    painter.setPen(QPen(marks, radius * 0.045))
    painter.drawEllipse(centre, radius * 0.66, radius * 0.66)
    text = f"{value // 1000}K" if value >= 1000 else str(value)
    write(painter, rim, text, font(radius * (0.52 if len(text) > 2 else 0.7), bold=True), marks)


def paint_stack(painter: QPainter, base: QPointF, radius: float, amount: float) -> None:
    """The fewest chips that make the amount, the largest at the bottom."""
    chips, left = [], max(int(amount), 1)
    for value in reversed(DENOMINATIONS):
        count, left = divmod(left, value)
        chips += [value] * min(count, _TALLEST)
    for height, value in enumerate(chips[:_TALLEST]):
        paint_chip(painter, base - QPointF(0, height * radius * 0.17), radius, value)
