"""The parts of a teaching picture that stand on a plate: bars, grids and lists."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from trainer.questions.diagrams import BarsPart, GridPart, ListPart
from trainer.ui.paint.shapes import fill_rounded, write
from trainer.ui.quiz.diagram_table import Drawing
from trainer.ui.theme import colour, font

_WIDTH, _PAD, _HEADING = 700, 14, 28
_BAR, _CELL, _SMALL_CELL = 28, 34, 30
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_WRAPPED = _LEFT | Qt.TextFlag.TextWordWrap


def _plate(painter: QPainter, area: QRectF, heading: str) -> QRectF:
    """Returns the room that is left under the heading."""
    fill_rounded(painter, area, 10, colour("panel"))
    inner = area.adjusted(_PAD, _PAD, -_PAD, -_PAD)
    line = QRectF(inner.left(), inner.top(), inner.width(), _HEADING - 8)
    write(painter, line, heading, font(14, bold=True), colour("muted"))
    return inner.adjusted(0, _HEADING * bool(heading), 0, 0)


def _widest(texts: list[str], size: float = 14) -> float:
    return max(map(QFontMetricsF(font(size, bold=True)).horizontalAdvance, texts), default=0)


def bars_drawing(part: BarsPart) -> Drawing:
    values = [0.0, *(bar.value for bar in part.bars)]
    lowest, span = min(values), max(values) - min(values) or 1
    labels = _widest([bar.label for bar in part.bars])
    figures = _widest([bar.text for bar in part.bars])

    def paint(painter: QPainter, area: QRectF) -> None:
        inner = _plate(painter, area, part.heading)
        for place, bar in enumerate(part.bars):
            line = QRectF(inner.left(), inner.top() + place * _BAR, inner.width(), _BAR)
            track = line.adjusted(labels + 16, 6, -figures - 16, -6)
            scale, face = track.width() / span, font(14, bold=bar.is_lit)
            start = track.left() + (min(bar.value, 0) - lowest) * scale
            filled = QRectF(start, track.top(), max(abs(bar.value) * scale, 2), track.height())
            fill_rounded(painter, filled, 3, colour("accent" if bar.is_lit else "faint"))
            if lowest:
                zero = QRectF(track.left() - lowest * scale, line.top(), 1, _BAR)
                painter.fillRect(zero, colour("muted"))
            write(painter, line, bar.label, face, colour("text"), _LEFT)
            write(painter, line, bar.text, face, colour("text"), _RIGHT)

    width = max(560, _widest([part.heading]) + 2 * _PAD)
    return Drawing(width, 2 * _PAD + _HEADING + _BAR * len(part.bars), paint)


def grid_drawing(part: GridPart) -> Drawing:
    names = _widest([name for name, _cells in part.rows], 13)
    names += 12 * bool(names)
    high = _CELL if part.columns else _SMALL_CELL
    across = max((len(cells) for _name, cells in part.rows), default=1)
    wide = max(_widest([text for _name, cells in part.rows for text, _token in cells], 12) + 12, 44)
    lines = len(part.rows) + bool(part.columns) + bool(part.key)

    def paint(painter: QPainter, area: QRectF) -> None:
        inner = _plate(painter, area, part.heading)
        cell = QRectF(inner.left() + names, inner.top(), wide, high)
        for place, heading in enumerate(part.columns):
            above = cell.translated(place * wide, 0)
            write(painter, above, heading, font(15, bold=True), colour("text"))
        cell.translate(0, high * bool(part.columns))
        for name, cells in part.rows:
            line = QRectF(inner.left(), cell.top(), names, high)
            write(painter, line, name, font(13, bold=True), colour("text"), _LEFT)
            for place, (text, token) in enumerate(cells):
                _paint_cell(painter, cell.translated(place * wide, 0), text, token)
            cell.translate(0, high)
        for place, (text, token) in enumerate(part.key):
            left = inner.center().x() + (place - len(part.key) / 2) * 110
            _paint_cell(painter, QRectF(left + 5, cell.top() + 7, 100, high), text, token)

    height = 2 * _PAD + _HEADING * bool(part.heading) + high * lines
    return Drawing(2 * _PAD + names + wide * across, height, paint)


def _paint_cell(painter: QPainter, area: QRectF, text: str, token: str) -> None:
    fill_rounded(painter, area.adjusted(1, 1, -1, -1), 4, colour(token))
    write(painter, area, text, font(12, bold=True), colour("text"))


def list_drawing(part: ListPart) -> Drawing:
    names = _widest([row[0] for row in part.rows]) + 18
    figures = _widest([row[2] for row in part.rows]) + 18
    room, metrics = QRectF(0, 0, _WIDTH - 2 * _PAD - names - figures, 0), QFontMetricsF(font(14))
    heights = [metrics.boundingRect(room, _WRAPPED, row[1]).height() + 12 for row in part.rows]

    def paint(painter: QPainter, area: QRectF) -> None:
        line = _plate(painter, area, part.heading)
        for (name, words, figure), height in zip(part.rows, heights, strict=True):
            line.setHeight(height)
            painter.fillRect(QRectF(line.left(), line.top(), line.width(), 1), colour("line"))
            write(painter, line, name, font(14, bold=True), colour("text"), _LEFT)
            write(painter, line, figure, font(14, bold=True), colour("accent"), _RIGHT)
            painter.setFont(font(14))
            painter.setPen(colour("text"))
            painter.drawText(line.adjusted(names, 0, -figures, 0), _WRAPPED, words)
            line.translate(0, height)

    return Drawing(_WIDTH, 2 * _PAD + _HEADING + sum(heights), paint)
