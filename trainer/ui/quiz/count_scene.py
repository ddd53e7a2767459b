"""A counting question on the felt: cards that show in turn, a discard tray, or a few figures."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QTimer
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QPen, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.core.cards import Card
from trainer.core.formatting import series
from trainer.core.words import _
from trainer.questions.question import CountScene
from trainer.ui.paint.cards import ASPECT, paint_card
from trainer.ui.paint.felt import paint_felt
from trainer.ui.paint.shapes import around, fill_rounded, write
from trainer.ui.quiz.poker_scene import paint_facts
from trainer.ui.theme import colour, font

_WIDTH, _HEIGHT = 620, 380
_READY_MS = 900
_TRAY = QRectF(-190, -150, 170, 300)


class CountSceneView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.scene = CountScene()
        self.step: int | None = None
        """The group on show, from −1 before the first. None shows every card at once."""
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._advance)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(_("Counting table"))

    @property
    def cards(self) -> Sequence[Card]:
        groups = self.scene.groups
        if self.step is None:
            return [card for group in groups for card in group]
        return groups[self.step] if 0 <= self.step < len(groups) else ()

    def show_scene(self, scene: CountScene, *, asking: bool) -> None:
        if not (asking and scene.seconds_a_card):
            self._timer.stop()
            self.step = None
        elif scene is not self.scene or self.step is None:
            self.step = -1
            self._timer.start(_READY_MS)
        self.scene = scene
        self._redraw()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def showEvent(self, event: QShowEvent) -> None:
        if self.step is not None and self.step < len(self.scene.groups):
            self._timer.start()

    def _advance(self) -> None:
        if self.step is not None:
            self.step += 1
            if self.cards:
                self._timer.start(round(1000 * self.scene.seconds_a_card * len(self.cards)))
            self._redraw()

    def _redraw(self) -> None:
        said = [series(card.name for card in self.cards), *map(": ".join, self.scene.facts)]
        self.setAccessibleDescription("; ".join(filter(None, said)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scene, zoom = self.scene, min(self.width() / _WIDTH, self.height() / _HEIGHT)
        with QPainter(self) as painter:
            paint_felt(painter, QRectF(self.rect()))
            painter.translate(self.width() / 2, self.height() / 2)
            painter.scale(zoom, zoom)
            _paint_cards(painter, self.cards)
            if self.step is not None:
                self._paint_progress(painter, self.step)
            if scene.tray:
                _paint_tray(painter, *scene.tray)
                painter.translate(120, 0)
            paint_facts(painter, scene.facts, 0)

    def _paint_progress(self, painter: QPainter, step: int) -> None:
        if not self.cards:
            words = _("Get ready…") if step < 0 else _("What is the count?")
            write(
                painter, around(QPointF(), 400, 40), words, font(24, bold=True), colour("felt_text")
            )
            return
        track = around(QPointF(0, _HEIGHT / 2 - 28), 300, 4)
        fill_rounded(painter, track, 2, colour("felt_plate", 0.6))
        track.setWidth(track.width() * (step + 1) / len(self.scene.groups))
        fill_rounded(painter, track, 2, colour("felt_gold"))


def _paint_cards(painter: QPainter, cards: Sequence[Card]) -> None:
    if not cards:
        return
    lines = 1 if len(cards) <= 5 else 2 if len(cards) <= 16 else math.ceil(len(cards) / 13)
    across = math.ceil(len(cards) / lines)
    width = min(140, (_WIDTH - 60) / across / 1.1, (_HEIGHT - 70) / lines / ASPECT / 1.1)
    for position, card in enumerate(cards):
        line, place = divmod(position, across)
        x, y = place - (across - 1) / 2, (line - (lines - 1) / 2) * ASPECT
        paint_card(painter, around(QPointF(x, y) * width * 1.1, width, width * ASPECT), card)


def _paint_tray(painter: QPainter, cards: int, size: int) -> None:
    """The tray is as tall as the whole shoe."""
    fill_rounded(painter, _TRAY, 8, colour("felt_plate", 0.55), colour("felt_print", 0.5), 1.5)
    pile = _TRAY.adjusted(10, 8, -10, -8)
    pile.setTop(pile.bottom() - pile.height() * cards / size)
    painter.fillRect(pile, colour("paper"))
    painter.setPen(QPen(colour("paper_edge"), 0.7))
    for y in range(3, int(pile.height()), 3):
        painter.drawLine(pile.topLeft() + QPointF(0, y), pile.topRight() + QPointF(0, y))
    painter.fillRect(QRectF(pile.left(), pile.top(), pile.width(), 3), colour("card_back"))
    below = around(QPointF(_TRAY.center().x(), _TRAY.bottom() + 14), 260, 18)
    write(painter, below, _("A full tray is the whole shoe"), font(11), colour("felt_text", 0.8))
