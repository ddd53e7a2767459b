"""A teaching picture on the felt. Each part has its own size, and the whole is scaled to fit."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.core.words import _
from trainer.questions.diagrams import (
    BarsPart,
    CardsPart,
    DiagramPart,
    DiagramScene,
    FactsPart,
    GridPart,
    ListPart,
    SeatsPart,
)
from trainer.ui.paint.felt import paint_felt
from trainer.ui.quiz.diagram_charts import bars_drawing, grid_drawing, list_drawing
from trainer.ui.quiz.diagram_table import Drawing, cards_drawing, facts_drawing, seats_drawing

_GAP, _BORDER = 12, 44
_LEAST_WIDTH, _LEAST_HEIGHT = 440, 300


def _drawing(part: DiagramPart) -> Drawing:
    match part:
        case CardsPart():
            return cards_drawing(part)
        case FactsPart():
            return facts_drawing(part)
        case SeatsPart():
            return seats_drawing(part)
        case BarsPart():
            return bars_drawing(part)
        case GridPart():
            return grid_drawing(part)
        case ListPart():
            return list_drawing(part)


def _spoken(part: DiagramPart) -> Iterator[str]:
    match part:
        case CardsPart():
            for group in part.groups:
                yield " ".join([group.caption, *(c.name for c in group.cards if c), group.note])
        case FactsPart():
            yield from map(" ".join, part.facts)
        case SeatsPart():
            yield from (
                f"{seat.name} {seat.note}" for seat in part.seats if seat.is_lit or seat.note
            )
        case BarsPart():
            yield from (part.heading, *(f"{bar.label} {bar.text}" for bar in part.bars))
        case GridPart():
            yield from (" ".join([name, *(cell[0] for cell in cells)]) for name, cells in part.rows)
        case ListPart():
            yield from (part.heading, *map(" ".join, part.rows))


class DiagramView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._drawings: list[Drawing] = []
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(_("Picture"))

    def show_scene(self, scene: DiagramScene) -> None:
        self._drawings = [_drawing(part) for part in scene.parts]
        self.setAccessibleDescription("\n".join(s for part in scene.parts for s in _spoken(part)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width = max([_LEAST_WIDTH, *(each.width for each in self._drawings)])
        height = sum(each.height + _GAP for each in self._drawings) - _GAP
        room = max(height, _LEAST_HEIGHT) + _BORDER
        zoom = min(self.width() / (width + _BORDER), self.height() / room)
        with QPainter(self) as painter:
            paint_felt(painter, QRectF(self.rect()))
            painter.translate(self.width() / 2, self.height() / 2)
            painter.scale(zoom, zoom)
            top = -height / 2
            for each in self._drawings:
                each.paint(painter, QRectF(-each.width / 2, top, each.width, each.height))
                top += each.height + _GAP
