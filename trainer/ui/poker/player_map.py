"""The VPIP/PFR map: a region for each type, the profitable band, and players on top."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QFontMetricsF,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.analysis.study.map_regions import map_reach, type_regions
from trainer.core.formatting import percent
from trainer.core.intervals import Interval
from trainer.core.words import _
from trainer.poker.opponents.opponent_types import Thresholds, default_thresholds, profitable_band
from trainer.ui.paint.shapes import around, fill_rounded, write
from trainer.ui.poker.map_ground import MapGround
from trainer.ui.theme import colour, font

_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Down: (0, -1),
    Qt.Key.Key_Up: (0, 1),
}


@dataclass(frozen=True)
class MapPoint:
    """VPIP and PFR are shares from 0 to 1."""

    label: str
    vpip: float
    pfr: float
    vpip_interval: Interval | None = None
    pfr_interval: Interval | None = None
    token: str = "text"


class PlayerMap(QWidget):
    picked = Signal(float, float)
    """A VPIP and a PFR that can occur, chosen by mouse or arrow keys on a `pickable` map."""

    def __init__(self, *, pickable: bool = False) -> None:
        super().__init__()
        self.points: Sequence[MapPoint] = ()
        self._thresholds, self._seats, self._reach = default_thresholds(6), 6, 0.6
        self._pickable, self._dragging = pickable, False
        self.setAccessibleName(_("Map of opponent types, by VPIP and PFR"))
        self.setMinimumSize(260, 200)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        if pickable:
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            self.setCursor(Qt.CursorShape.CrossCursor)

    def show_players(
        self, points: Sequence[MapPoint], thresholds: Thresholds, seats: int = 6
    ) -> None:
        """`seats` chooses the profitable band, which differs heads-up."""
        self.points, self._thresholds, self._seats = points, thresholds, seats
        if not self._dragging:  # the map must not move under the mouse
            self._reach = map_reach(thresholds, [point.vpip for point in points])
        self.setAccessibleDescription(
            "; ".join(f"{p.label}: VPIP {percent(p.vpip)}, PFR {percent(p.pfr)}" for p in points)
        )
        self.update()

    @property
    def ground(self) -> MapGround:
        return MapGround(QRectF(self.rect()).adjusted(44, 8, -16, -38), self._reach)

    def paintEvent(self, event: QPaintEvent) -> None:
        ground = self.ground
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ground.paint(painter, self._thresholds, profitable_band(self._seats))
            self.paint_crowd(painter, ground)
            for point in self.points:
                self._paint_intervals(painter, ground, point)
            taken = [around(ground.at(point.vpip, point.pfr), 12, 12) for point in self.points]
            regions = type_regions(self._thresholds, self._reach)
            taken += [around(ground.at(*region.centre), 40, 12) for region in regions]
            for point in self.points:
                taken.append(self._paint_player(painter, ground, point, taken))

    def paint_crowd(self, painter: QPainter, ground: MapGround) -> None:
        """For a map with more players than can be named."""

    def _paint_intervals(self, painter: QPainter, ground: MapGround, point: MapPoint) -> None:
        painter.save()
        painter.setClipRect(ground.plot.adjusted(-5, -5, 5, 5))
        painter.setPen(QPen(colour(point.token, 0.9 if len(self.points) == 1 else 0.45), 1.5))
        across = [ground.at(vpip, point.pfr) for vpip in point.vpip_interval or ()]
        upright = [ground.at(point.vpip, pfr) for pfr in point.pfr_interval or ()]
        for ends, cap in ((across, QPointF(0, 4)), (upright, QPointF(4, 0))):
            for end in ends:
                painter.drawLine(ground.at(point.vpip, point.pfr), end)
                painter.drawLine(end - cap, end + cap)
        painter.restore()

    def _paint_player(
        self, painter: QPainter, ground: MapGround, point: MapPoint, taken: Sequence[QRectF]
    ) -> QRectF:
        """Returns where its name went: the nearest place that is still free."""
        centre, face = ground.at(point.vpip, point.pfr), font(11, bold=True)
        width = QFontMetricsF(face).horizontalAdvance(point.label) + 10
        places = [
            around(centre + QPointF(side * (width / 2 + 7), rise), width, 17)
            for rise in (-15, 15, -34, 34, -53, 53)
            for side in (-1, 1)
        ]
        inside = [place for place in places if QRectF(self.rect()).contains(place)] or places
        plate = min(inside, key=lambda place: sum(map(place.intersects, taken)))
        painter.setPen(colour(point.token, 0.6))
        painter.drawLine(centre, plate.center())
        fill_rounded(painter, plate, 5, colour("panel"), colour(point.token, 0.6))
        write(painter, plate, point.label, face, colour(point.token))
        fill_rounded(painter, around(centre, 12, 12), 6, colour(point.token), colour("panel"), 2)
        if self.hasFocus():
            fill_rounded(painter, around(centre, 18, 18), 9, None, colour("text"), 1.5)
        return plate

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._dragging = self._pickable and event.button() is Qt.MouseButton.LeftButton
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._dragging:
            self._pick(*self.ground.point_at(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._dragging = False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS and self.points:
            right, up = _ARROWS[Qt.Key(event.key())]
            self._pick(self.points[0].vpip + right / 100, self.points[0].pfr + up / 100)
        else:
            super().keyPressEvent(event)

    def _pick(self, vpip: float, pfr: float) -> None:
        vpip = min(max(round(vpip, 2), 0), 1)
        self.picked.emit(vpip, min(max(round(pfr, 2), 0), vpip))
