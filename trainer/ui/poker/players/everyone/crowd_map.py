"""The VPIP/PFR map with everyone on it."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPen, QPixmap, QPolygonF

from trainer.analysis.histories.counting import hands_text
from trainer.analysis.histories.roster import Crowd
from trainer.core.words import _
from trainer.poker.opponents.opponent_types import minimum_hands
from trainer.poker.opponents.statistics import Counts
from trainer.ui.poker.map_ground import MapGround
from trainer.ui.poker.player_map import MapPoint, PlayerMap
from trainer.ui.theme import colour, look
from trainer.ui.widgets.basics import tip

_LONGEST_NAME = 18
_MANY = 600  # dots, past which they are drawn smaller


def point_of(name: str, counts: Counts, token: str = "accent") -> MapPoint:
    name = name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"
    vpip, pfr = counts.vpip, counts.pfr
    return MapPoint(name, vpip.share, pfr.share, vpip.interval, pfr.interval, token)


class CrowdMap(PlayerMap):
    def __init__(self, *, shows_all: bool = False) -> None:
        """Unless it `shows_all`, players with too few hands for a type may lie off the map."""
        super().__init__(pickable=True)
        self._shows_all = shows_all
        self.crowd: Crowd | None = None
        self._dots, self._dots_for = QPixmap(), object()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the list is the keyboard's way to choose
        self.setToolTip(
            tip(
                _(
                    "Each dot is a player in the list: click to choose the nearest. A small, "
                    "faint dot has fewer than {hands}."
                ).format(hands=hands_text(minimum_hands()))
            )
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    @property
    def ground(self) -> MapGround:
        """Wide enough for the loosest player."""
        ground, crowd = super().ground, self.crowd
        loosest = crowd.vpip[crowd.typed | self._shows_all].max(initial=0) if crowd else 0
        if loosest > ground.reach:
            return MapGround(ground.plot, 0.8 if loosest <= 0.8 else 1.0)
        return ground

    def paint_crowd(self, painter: QPainter, ground: MapGround) -> None:
        crowd, ratio = self.crowd, self.devicePixelRatioF()
        if crowd is None:
            return
        if self._dots_for != (key := (crowd, ground, ratio, look.theme)):
            self._dots, self._dots_for = QPixmap(self.size() * ratio), key
            self._dots.setDevicePixelRatio(ratio)
            self._dots.fill(Qt.GlobalColor.transparent)
            with QPainter(self._dots) as own:
                _paint_dots(own, crowd, ground.plot, ground.reach)
        painter.drawPixmap(0, 0, self._dots)


def _paint_dots(painter: QPainter, crowd: Crowd, plot: QRectF, reach: float) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    across = plot.left() + crowd.vpip * plot.width() / reach
    down = plot.bottom() - crowd.pfr * plot.height() / reach
    scale = 1 if len(across) < _MANY else 0.6
    for kind, size, ink in ((~crowd.typed, 3, 0.35), (crowd.typed, 5, 0.75)):
        shown = kind & (crowd.vpip <= reach)
        pen = QPen(colour("text", ink), size * scale)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        painter.setPen(pen)
        painter.drawPoints(QPolygonF(list(map(QPointF, across[shown], down[shown]))))
