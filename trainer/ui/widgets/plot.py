"""A themed line plot. Only this module uses pyqtgraph, which is slow to load."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self, TypeAlias

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.core.formatting import listed, number
from trainer.ui.paint.shapes import around, fill_rounded, write
from trainer.ui.theme import Theme, colour, font, look
from trainer.ui.widgets.basics import column

Format: TypeAlias = Callable[[float], str]
Span: TypeAlias = tuple[float, float]

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_LINE_HEIGHT, _SWATCH = 18, 28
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
        """Many faint lines as one series, which is far quicker to draw than one for each."""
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

    _theme: Theme | None = None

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
        self._curves: list[Any] = []
        # Built from parts, since pyqtgraph's own plot makes a hidden form of options, slowly.
        self._box = pg.ViewBox(enableMouse=False, enableMenu=False)
        self._axes = tuple(pg.AxisItem(side, linkView=self._box) for side in ("bottom", "left"))
        frame = pg.GraphicsLayout()
        frame.setContentsMargins(0, 8, 16, 5)
        frame.setSpacing(0)
        for item, place in ((self._axes[1], (0, 0)), (self._box, (0, 1)), (self._axes[0], (1, 1))):
            frame.addItem(item, *place)
        self._view = pg.GraphicsView(background=None)
        self._view.setCentralItem(frame)
        self._view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._view.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._view.setStyleSheet("background: transparent; border: none;")
        self._view.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        for axis in self._axes:
            axis.enableAutoSIPrefix(False)
            axis.setStyle(tickFont=font(11), maxTickLevel=0, tickTextOffset=6, tickAlpha=255)
            axis.setStyle(hideOverlappingLabels=False)
            axis.setZValue(-1000)
        self._axes[1].setGrid(255)
        self._axes[1].setTickDensity(1.5)
        self.set_formats(x_format, y_format)
        self.setLayout(column(self._legend, self._view, spacing=0))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(160, 120)
        self._colour()

    def set_labels(self, x_label: str, y_label: str) -> None:
        if (x_label, y_label) != (self._x_label, self._legend.heading):
            self._x_label, self._legend.heading = x_label, y_label
            self._colour()

    def set_formats(self, x_format: Format = plain_tick, y_format: Format = plain_tick) -> None:
        for axis, text in zip(self._axes, (x_format, y_format), strict=True):
            axis.tickStrings = lambda values, *_, text=text: [text(value) for value in values]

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
        for axis, ticks in zip(self._axes, (x_ticks, y_ticks), strict=True):
            axis.setTicks(None if ticks is None else [list(ticks.items())])
        self._box.setXRange(*(x_range or _span([each.x for each in series])), padding=0.015)
        self._box.setYRange(*(y_range or _span([each.y for each in series])), padding=0.06)
        self._draw()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.StyleChange and self._theme is not look.theme:
            self._colour()
        elif event.type() == QEvent.Type.Resize:
            self._legend.fit()
        return super().event(event)

    def _colour(self) -> None:
        self._theme = look.theme
        for axis in self._axes:
            axis.setPen(colour("line"))
            axis.setTextPen(colour("muted"))
        self._axes[0].setLabel(self._x_label or None, **{"font-size": "12px"})
        self._axes[0].label.setDefaultTextColor(colour("muted"))
        self._draw()

    def _draw(self) -> None:
        """Curves are reused, since making them costs more than drawing them."""
        while len(self._curves) < len(self.series):
            self._curves.append(pg.PlotDataItem())
            self._box.addItem(self._curves[-1], ignoreBounds=True)
        for position, curve in enumerate(self._curves):
            curve.setVisible(position < len(self.series))
        for curve, each in zip(self._curves, self.series, strict=False):
            curve.setData(
                np.asarray(each.x, float),
                np.asarray(each.y, float),
                pen=each.pen(self.devicePixelRatioF()),
                antialias=True,
                connect="finite",
                symbol="o" if each.points else None,
                symbolSize=7 if each.width else 11,
                symbolPen=None,
                symbolBrush=colour(each.token, each.alpha),
            )
        self._legend.fit()


def _span(arrays: Sequence[ArrayLike]) -> Span:
    values = np.concatenate([np.empty(0), *(np.asarray(each, float) for each in arrays)])
    values = values[np.isfinite(values)]
    if not len(values):
        return 0.0, 1.0
    low, high = float(values.min()), float(values.max())
    size = max(abs(low), abs(high), 1)
    is_flat = high - low < 1e-12 * size  # rounding must not be magnified into a slope
    return (low - size, high + size) if is_flat else (low, high)
