"""A themed line plot, with its legend."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PySide6.QtCore import QByteArray, QDataStream, QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent, QPen, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.core.formatting import listed, number
from trainer.ui.paint.shapes import around, fill_rounded, write
from trainer.ui.theme import colour, font
from trainer.ui.widgets.basics import column
from trainer.ui.widgets.plot_axis import Axis, Format, Span, span_of

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_UNDER = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
_LINE_HEIGHT, _SWATCH, _TICK_HEIGHT, _TICK_GAP = 18, 28, 15, 6
_DASHES = ([3, 3], [0.5, 2], [4, 2, 0.5, 2], [7, 2.5])


@dataclass(frozen=True, eq=False)
class Series:
    x: ArrayLike
    y: ArrayLike
    """A value that is not finite leaves a gap."""
    token: str = "accent"
    label: str = ""
    """A series with no label stays out of the legend."""
    dashed: int = 0
    """From 1, a pattern of dashes, so that lines differ by more than colour."""
    points: bool = False
    width: float = 2.0
    """0 draws only the points."""
    alpha: float = 1.0

    @classmethod
    def bundle(cls, x: ArrayLike, paths: ArrayLike, token: str) -> Self:
        """Many faint lines as one series."""
        gapped = np.pad(np.asarray(paths, float), ((0, 0), (0, 1)), constant_values=np.nan)
        across = np.tile(np.pad(np.asarray(x, float), (0, 1), "edge"), len(gapped))
        return cls(across, gapped.ravel(), token, width=1, alpha=0.35)

    def pen(self, scale: float) -> QPen:
        """`scale` is the screen's pixel ratio, which a cosmetic pen would ignore."""
        pen = QPen(colour(self.token, self.alpha), self.width * scale)
        pen.setCosmetic(True)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        if self.dashed:
            pen.setDashPattern(_DASHES[(self.dashed - 1) % len(_DASHES)])
        return pen if self.width else QPen(Qt.PenStyle.NoPen)


def plain_tick(value: float) -> str:
    return number(value, 6).rstrip("0").removesuffix(".")


class _Legend(QWidget):
    """The name of the upright axis, then a sample of each line. It wraps like words."""

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.heading = heading
        self.series: Sequence[Series] = ()
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setSizePolicy(policy)
        self.setFixedHeight(_LINE_HEIGHT)

    def fit(self) -> None:
        self.setFixedHeight(_LINE_HEIGHT + int(max((at.y() for at in self._places()), default=0)))
        self.update()

    def _places(self) -> list[QPointF]:
        width_of = QFontMetricsF(font(12)).horizontalAdvance
        heading = QFontMetricsF(font(11, bold=True)).horizontalAdvance(self.heading.upper())
        places, at = [], QPointF(heading + 20 * bool(heading), 0)
        for each in self.series:
            width = _SWATCH + 6 + width_of(each.label)
            if at.x() and at.x() + width > self.width():
                at = QPointF(0, at.y() + _LINE_HEIGHT)
            places.append(at)
            at = at + QPointF(width + 14, 0)
        return places

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            line = QRectF(0, 0, self.width(), _LINE_HEIGHT)
            write(painter, line, self.heading.upper(), font(11, bold=True), colour("muted"), _LEFT)
            for each, at in zip(self.series, self._places(), strict=True):
                middle, half = at + QPointF(_SWATCH / 2, _LINE_HEIGHT / 2), QPointF(_SWATCH / 2, 0)
                painter.setPen(each.pen(self.devicePixelRatioF()))
                painter.drawLine(middle - half, middle + half)
                if each.points:
                    fill_rounded(painter, around(middle, 8, 8), 4, colour(each.token))
                words = line.translated(at + QPointF(_SWATCH + 6, 0))
                write(painter, words, each.label, font(12), colour("text"), _LEFT)


class Plot(QWidget):
    """`name` is for screen readers. The formats turn a tick's value into its text."""

    def __init__(
        self,
        name: str,
        x_label: str,
        y_label: str,
        *,
        x_format: Format = plain_tick,
        y_format: Format = plain_tick,
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.series: Sequence[Series] = ()
        self._x_label, self._legend = x_label, _Legend(y_label)
        self._x, self._y = Axis(text=x_format), Axis(text=y_format)
        self.setLayout(column(self._legend, None, spacing=0))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(160, 120)

    def set_labels(self, x_label: str, y_label: str) -> None:
        self._x_label, self._legend.heading = x_label, y_label
        self._refresh()

    def set_formats(self, x_format: Format = plain_tick, y_format: Format = plain_tick) -> None:
        self._x, self._y = self._x._replace(text=x_format), self._y._replace(text=y_format)
        self._refresh()

    def show_series(
        self,
        series: Sequence[Series],
        *,
        x_ticks: Mapping[float, str] | None = None,
        y_ticks: Mapping[float, str] | None = None,
        x_range: Span | None = None,
        y_range: Span | None = None,
    ) -> None:
        """Ticks and ranges that are left out are fitted to the series."""
        self.series = series
        self._legend.series = [each for each in series if each.label]
        self.setAccessibleDescription(listed(each.label for each in self._legend.series))
        self._x = self._x.over(x_range or span_of([each.x for each in series]), 0.015, x_ticks)
        self._y = self._y.over(y_range or span_of([each.y for each in series]), 0.06, y_ticks)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            area = self._paint_axes(painter)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipRect(area.adjusted(0, -4, 6, 0))
            for each in self.series:
                across = area.left() + area.width() * self._x.shares(each.x)
                down = area.bottom() - area.height() * self._y.shares(each.y)
                _paint_series(painter, each, np.column_stack([across, down]))

    def _refresh(self) -> None:
        self._legend.fit()
        self.update()

    def _paint_axes(self, painter: QPainter) -> QRectF:
        """Returns the room that they leave for the lines."""
        face, ink, x, y = font(11), colour("muted"), self._x, self._y
        width_of = QFontMetricsF(face).horizontalAdvance
        lines = max((text.count("\n") + 1 for text in (x.fixed or {}).values()), default=1)
        below = _TICK_GAP + _TICK_HEIGHT * lines + 2 + _LINE_HEIGHT * bool(self._x_label)
        area = QRectF(self.rect()).adjusted(0, self._legend.height() + 8, -20, -below)
        ups = y.ticks(area.height(), lambda text: 2 * _TICK_HEIGHT)
        area.setLeft(round(max(map(width_of, ups.values()), default=0)) + 2 * _TICK_GAP)
        for value, text in ups.items():
            level = round(area.bottom() - area.height() * float(y.shares(value)))
            painter.fillRect(QRectF(area.left(), level, area.width(), 1), colour("line"))
            beside = QRectF(0, level - _TICK_HEIGHT, area.left() - _TICK_GAP, 2 * _TICK_HEIGHT)
            write(painter, beside, text, face, ink, _RIGHT)
        for value, text in x.ticks(area.width(), lambda text: width_of(text) + 36).items():
            half = max(map(width_of, text.split("\n"))) / 2
            middle = min(area.left() + area.width() * float(x.shares(value)), self.width() - half)
            under = QRectF(max(middle - half, 0), area.bottom() + _TICK_GAP, 2 * half, 0)
            write(painter, under, text, face, ink, _UNDER)
        painter.setPen(colour("line"))
        painter.drawPolyline([area.topLeft(), area.bottomLeft(), area.bottomRight()])
        foot = QRectF(area.left(), self.height() - _LINE_HEIGHT, area.width(), _LINE_HEIGHT)
        write(painter, foot, self._x_label, font(12), ink)
        return area


def _paint_series(painter: QPainter, series: Series, places: NDArray[np.float64]) -> None:
    is_shown = np.isfinite(places).all(axis=1)
    painter.setPen(series.pen(painter.device().devicePixelRatioF()))
    edges = np.flatnonzero(np.diff(is_shown, prepend=False, append=False))
    for start, end in edges.reshape(-1, 2):
        painter.drawPolyline(_polygon(places[start:end]))
    size, ink = 7 if series.width else 11, colour(series.token, series.alpha)
    for across, down in places[is_shown].tolist() if series.points else ():
        fill_rounded(painter, around(QPointF(across, down), size, size), size / 2, ink)


def _polygon(places: NDArray[np.float64]) -> QPolygonF:
    """From Qt's stream format, which is far quicker than making each point in Python."""
    packed = QByteArray(len(places).to_bytes(4, "big") + places.astype(">f8").tobytes())
    polygon = QPolygonF()
    QDataStream(packed) >> polygon
    return polygon
