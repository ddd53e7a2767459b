"""Cards that slide to their places, and turn over."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass

from PySide6.QtCore import QEasingCurve, QElapsedTimer, QPointF, QRectF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from trainer.core.cards import Card
from trainer.ui.paint.cards import paint_card

SLIDE_MS = 240
_EASING = QEasingCurve(QEasingCurve.Type.OutCubic)


@dataclass
class _Sprite:
    card: Card | None
    start: QPointF
    area: QRectF
    moved_at: float
    turned_at: float = -SLIDE_MS


class SlidingCards:
    """Told where each card belongs, it repaints its widget until they are all there."""

    def __init__(self, widget: QWidget) -> None:
        self._widget = widget
        self._sprites: dict[Hashable, _Sprite] = {}
        self._leaving: list[_Sprite] = []
        self._clock, self._busy_until = QElapsedTimer(), 0
        self._clock.start()
        self._timer = QTimer(widget, interval=16)
        self._timer.timeout.connect(self._tick)

    def place(
        self,
        cards: Mapping[Hashable, tuple[Card | None, QRectF]],
        source: QPointF,
        sink: QPointF,
        *,
        animate: bool,
    ) -> None:
        """New cards come from `source`, and those no longer named go to `sink`."""
        now = self._clock.elapsed()
        began = now if animate else -SLIDE_MS
        before, self._sprites = self._sprites, {}
        for key, (card, area) in cards.items():
            sprite = before.pop(key, None) or _Sprite(card, source, area, began)
            if sprite.area != area or not animate:
                sprite.start, sprite.area, sprite.moved_at = self._centre(sprite, now), area, began
            if sprite.card != card:
                sprite.card, sprite.turned_at = card, began
            self._sprites[key] = sprite
        for sprite in before.values():
            gone = sprite.area.translated(sink - sprite.area.center())
            self._leaving.append(_Sprite(None, self._centre(sprite, now), gone, began))
        if animate:
            self._busy_until = now + SLIDE_MS
            self._timer.start()
        else:
            self._leaving.clear()
        self._widget.update()

    def paint(self, painter: QPainter) -> None:
        now = self._clock.elapsed()
        self._leaving = [sprite for sprite in self._leaving if now < sprite.moved_at + SLIDE_MS]
        for sprite in (*self._leaving, *self._sprites.values()):
            area = sprite.area.translated(self._centre(sprite, now) - sprite.area.center())
            turn = 2 * min((now - sprite.turned_at) / SLIDE_MS, 1) - 1
            paint_card(painter, area, sprite.card if turn > 0 else None, turn=abs(turn))

    def _centre(self, sprite: _Sprite, now: int) -> QPointF:
        progress = _EASING.valueForProgress(min((now - sprite.moved_at) / SLIDE_MS, 1))
        return sprite.start + (sprite.area.center() - sprite.start) * progress

    def _tick(self) -> None:
        if self._clock.elapsed() > self._busy_until:
            self._timer.stop()
        self._widget.update()
