"""Cells of a grid, drawn once and then stamped wherever they recur."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

from trainer.ui.theme import look


def stamp(
    painter: QPainter, area: QRectF, content: object, paint: Callable[[QPainter, QRectF], None]
) -> None:
    """`content` must say all that `paint` draws, apart from the size and the theme."""
    ratio, tile = painter.device().devicePixelRatioF(), QPixmap()
    key = f"tile {content} {area.width()} {area.height()} {ratio} {look.theme}"
    if not QPixmapCache.find(key, tile):
        tile = QPixmap((area.size() * ratio).toSize())
        if tile.isNull():
            return
        tile.setDevicePixelRatio(ratio)
        tile.fill(Qt.GlobalColor.transparent)
        with QPainter(tile) as on_tile:
            paint(on_tile, QRectF(QPointF(), area.size()))
        QPixmapCache.insert(key, tile)
    painter.drawPixmap(area.topLeft(), tile)
