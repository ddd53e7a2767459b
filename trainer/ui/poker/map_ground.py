"""What lies under the players on the VPIP/PFR map: regions, band, axes and key."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen, QPolygonF, QRegion

from trainer.analysis.study.map_regions import Point, Polygon, band_outline, type_regions
from trainer.core.formatting import percent
from trainer.core.words import _
from trainer.poker.opponents.opponent_types import OpponentType, ProfitableBand, Thresholds
from trainer.ui.paint.shapes import around, fill_rounded, write
from trainer.ui.theme import colour, font

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_ROOMY = 320  # pixels each way from which the map has larger words and finer ticks

# Each type's short name, colour token and opacity.
_LOOKS = {
    OpponentType.NIT: (_("Nit"), "faint", 0.55),
    OpponentType.TIGHT_AGGRESSIVE: (_("TAG"), "double", 1.0),
    OpponentType.TIGHT_PASSIVE: (_("TP"), "surrender", 1.0),
    OpponentType.LOOSE_AGGRESSIVE: (_("LAG"), "split", 1.0),
    OpponentType.LOOSE_PASSIVE: (_("LP"), "hit", 0.5),
    OpponentType.CALLING_STATION: (_("Station"), "hit", 1.0),
    OpponentType.MANIAC: (_("Maniac"), "stand", 1.0),
}


def _fill(kind: OpponentType) -> QColor:
    return colour(*_LOOKS[kind][1:])


def _band_pen() -> QPen:
    return QPen(colour("accent"), 2, Qt.PenStyle.DashLine)


@dataclass(frozen=True)
class MapGround:
    plot: QRectF
    reach: float

    def at(self, vpip: float, pfr: float) -> QPointF:
        plot = self.plot
        return plot.bottomLeft() + QPointF(vpip * plot.width(), -pfr * plot.height()) / self.reach

    def point_at(self, position: QPointF) -> Point:
        offset = (position - self.plot.bottomLeft()) * self.reach
        return offset.x() / self.plot.width(), -offset.y() / self.plot.height()

    def paint(self, painter: QPainter, thresholds: Thresholds, band: ProfitableBand) -> None:
        roomy = min(self.plot.width(), self.plot.height()) >= _ROOMY
        regions = type_regions(thresholds, self.reach)
        for region in regions:
            painter.fillPath(self._path(region.pieces), _fill(region.kind))
        self._paint_axes(painter, 10 if roomy else 20)
        face, clear_of_names = font(13 if roomy else 10, bold=True), QRegion(painter.window())
        for region in regions:
            name = _LOOKS[region.kind][0]
            width = QFontMetricsF(face).horizontalAdvance(name) + 4
            area = around(self.at(*region.centre), width, face.pixelSize() + 4)
            write(painter, area, name, face, colour("text", 0.85))
            clear_of_names -= QRegion(area.toRect())
        painter.setClipRegion(clear_of_names)
        painter.strokePath(self._path([band_outline(band, self.reach)]), _band_pen())
        painter.setClipping(False)
        self._paint_key(painter, 12 if roomy else 9)

    def _path(self, polygons: Sequence[Polygon]) -> QPainterPath:
        path = QPainterPath()
        for polygon in polygons:
            path.addPolygon(QPolygonF([self.at(*corner) for corner in polygon]))
            path.closeSubpath()
        return path

    def _paint_axes(self, painter: QPainter, step: int) -> None:
        face, ink = font(11), colour("muted")
        for points in range(0, round(self.reach * 100) + 1, step):
            share = points / 100
            painter.setPen(colour("text", 0.08))
            painter.drawLine(self.at(share, 0), self.at(share, share))
            painter.drawLine(self.at(share, share), self.at(self.reach, share))
            under, beside = self.at(share, 0) + QPointF(0, 11), self.at(0, share) - QPointF(14, 0)
            write(painter, around(under, 40, 14), percent(share), face, ink)
            write(painter, around(beside, 28, 14), str(points) if points else "", face, ink)
        painter.setPen(colour("line"))
        painter.drawLine(self.plot.bottomLeft(), self.plot.topLeft())
        face, middle = font(11, bold=True), self.plot.center()
        under = QPointF(middle.x(), self.plot.bottom() + 29)
        write(painter, around(under, 200, 14), _("HANDS PLAYED (VPIP)"), face, ink)
        painter.save()
        painter.translate(self.plot.left() - 36, middle.y())
        painter.rotate(-90)
        write(painter, around(QPointF(), 200, 14), _("HANDS RAISED (PFR, %)"), face, ink)
        painter.restore()

    def _paint_key(self, painter: QPainter, size: int) -> None:
        """In the corner where PFR would be above VPIP, which no player can reach."""
        swatch = QRectF(self.plot.left() + size, self.plot.top(), size, size)
        entries: list[tuple[QColor | None, str]] = [(None, _("Profitable band"))]
        entries += [
            (_fill(kind), f"{kind.label} ({short})" if short.isupper() else kind.label)
            for kind, (short, *_look) in _LOOKS.items()
        ]
        for fill, words in entries:
            fill_rounded(painter, swatch, 2, fill)
            if fill is None:
                painter.setPen(_band_pen())
                painter.drawRect(swatch)
            area = swatch.translated(size + 6, 0)
            write(painter, area, words, font(size), colour("muted"), _LEFT)
            swatch.translate(0, size * (1.65 if size > 10 else 1.3))
