"""A poker question on the felt: two hands, the board and a few figures."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.core.cards import Card
from trainer.core.formatting import series
from trainer.core.words import _
from trainer.questions.question import PokerScene
from trainer.ui.paint.cards import ASPECT, paint_card, paint_slot
from trainer.ui.paint.felt import paint_felt
from trainer.ui.paint.shapes import around, fill_rounded, write
from trainer.ui.theme import colour, font

_WIDTH, _CARD, _STEP = 620, 84, 92
_ROW = _CARD * ASPECT + 40
_FACTS_HEIGHT, _FACT_WIDTH, _FIGURE_SIZE = 84, 190, 22


class PokerSceneView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.scene = PokerScene()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(_("Poker table"))

    def show_scene(self, scene: PokerScene) -> None:
        self.scene = scene
        held = {_("You"): scene.hand, _("Board"): scene.board, _("Opponent"): scene.opponent}
        said = [f"{who}: {series(c.name for c in cards)}" for who, cards in held.items() if cards]
        self.setAccessibleDescription("; ".join([*said, *map(": ".join, scene.facts)]))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scene = self.scene
        rows = bool(scene.board) + bool(scene.hand)
        height = rows * _ROW + _FACTS_HEIGHT * bool(scene.facts)
        zoom = min(self.width() / _WIDTH, self.height() / max(height + 36, 300))
        with QPainter(self) as painter:
            paint_felt(painter, QRectF(self.rect()))
            painter.translate(self.width() / 2, self.height() / 2)
            painter.scale(zoom, zoom)
            top = -height / 2
            if scene.board:
                _paint_cards(painter, _("Board"), scene.board, 0, top, places=5)
                top += _ROW
            if scene.hand:
                apart = 1.5 * _STEP if scene.opponent else 0
                _paint_cards(painter, _("You"), scene.hand, -apart, top)
                if scene.opponent:
                    _paint_cards(painter, _("Opponent"), scene.opponent, apart, top)
                top += _ROW
            paint_facts(painter, scene.facts, top + _FACTS_HEIGHT / 2)


def _paint_cards(
    painter: QPainter,
    caption: str,
    cards: Sequence[Card],
    centre: float,
    top: float,
    places: int = 2,
) -> None:
    above = around(QPointF(centre, top + 14), 200, 20)
    write(painter, above, caption.upper(), font(12, bold=True), colour("felt_print"))
    for place in range(places):
        left = centre + (place - (places - 1) / 2) * _STEP - _CARD / 2
        area = QRectF(left, top + 28, _CARD, _CARD * ASPECT)
        if place < len(cards):
            paint_card(painter, area, cards[place])
        else:
            paint_slot(painter, area)


def paint_facts(painter: QPainter, facts: Sequence[tuple[str, str]], middle: float) -> None:
    width = min(_FACT_WIDTH, (_WIDTH - 50) / max(len(facts), 1))
    for place, (caption, figure) in enumerate(facts):
        area = around(QPointF((place - (len(facts) - 1) / 2) * width, middle), width - 10, 62)
        fill_rounded(painter, area, 10, colour("felt_plate", 0.7))
        heading = area.adjusted(0, 6, 0, -38)
        write(painter, heading, caption.upper(), font(11, bold=True), colour("felt_print"))
        full_width = QFontMetricsF(font(_FIGURE_SIZE, bold=True)).horizontalAdvance(figure)
        size = _FIGURE_SIZE * min(1, 0.9 * area.width() / full_width)
        write(
            painter, area.adjusted(0, 22, 0, -4), figure, font(size, bold=True), colour("felt_text")
        )
