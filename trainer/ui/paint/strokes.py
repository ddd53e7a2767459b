"""Many small rectangles and words, gathered and then painted in few calls."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QStaticText, QTransform

from trainer.ui.theme import colour, font


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    def split(self, shares: Iterable[float]) -> Iterator["Box"]:
        left = self.left
        for share in shares:
            yield Box(left, self.top, self.width * share, self.height)
            left += self.width * share


@lru_cache(maxsize=4096)
def _laid_out(text: str, size: int, bold: bool) -> tuple[QStaticText, float, float]:
    made = QStaticText(text)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.prepare(QTransform(), font(size, bold=bold))
    return made, made.size().width(), made.size().height()


def text_width(text: str, size: int, *, bold: bool = False) -> float:
    return _laid_out(text, size, bold)[1]


class Strokes:
    def __init__(self) -> None:
        self._fills: defaultdict[tuple[int, str, float], list[QRectF]] = defaultdict(list)
        self._words: defaultdict[tuple[int, bool, str], list[tuple[QPointF, QStaticText]]]
        self._words = defaultdict(list)

    def fill(self, area: Box, token: str, alpha: float = 1.0, *, layer: int = 0) -> None:
        self._fills[layer, token, alpha].append(QRectF(*area))

    def write(
        self,
        area: Box,
        text: str,
        size: int,
        *,
        bold: bool = False,
        token: str = "text",
        indent: float | None = None,
    ) -> None:
        """Centred, unless it has an indent from the left."""
        laid_out, width, height = _laid_out(text, size, bold)
        left = area.left + ((area.width - width) / 2 if indent is None else indent)
        place = QPointF(round(left), round(area.top + (area.height - height) / 2))
        self._words[size, bold, token].append((place, laid_out))

    def paint(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, on=False)
        painter.setPen(Qt.PenStyle.NoPen)
        for layer, token, alpha in sorted(self._fills):
            painter.setBrush(colour(token, alpha))
            painter.drawRects(self._fills[layer, token, alpha])
        for (size, bold, token), words in self._words.items():
            painter.setFont(font(size, bold=bold))
            painter.setPen(colour(token))
            for place, laid_out in words:
                painter.drawStaticText(place, laid_out)
