"""The actions at a node, each in its colour and with the share of the range that takes it."""

from collections.abc import Sequence
from typing import Protocol

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from trainer.core.formatting import percent, sentences
from trainer.core.words import _
from trainer.ui.paint.shapes import fill_rounded, write
from trainer.ui.theme import colour, font
from trainer.ui.widgets.basics import tip
from trainer.ui.widgets.buttons import KeyButton

_ACROSS, _ROOM_FOR_SIZE = 5, 150
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class OfferedAction(Protocol):
    @property
    def action(self) -> object: ...
    @property
    def label(self) -> str: ...
    @property
    def size(self) -> str: ...
    @property
    def key(self) -> str: ...
    @property
    def token(self) -> str: ...


class ActionButton(KeyButton):
    option: OfferedAction
    share = 0.0

    def sizeHint(self) -> QSize:
        return QSize(60, 54)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        area, ink = QRectF(self.rect()).adjusted(1, 1, -1, -1), colour("text")
        top = QRectF(area.left() + 9, area.top() + 5, area.width() - 18, 18)
        low = top.translated(0, 23)
        with QPainter(self) as painter:
            ring = ink if self.hasFocus() or self.underMouse() else None
            fill_rounded(painter, area, 8, colour(self.option.token), ring)
            write(
                painter,
                top,
                self.text(),
                font(13 if top.width() > 100 else 11, bold=True),
                ink,
                _LEFT,
            )
            write(painter, low, percent(self.share), font(18, bold=True), ink, _LEFT)
            if area.width() >= _ROOM_FOR_SIZE:
                write(painter, low.adjusted(0, 0, -26, 0), self.option.size, font(11), ink, _RIGHT)
            if self.key:
                self.paint_key(painter, QRectF(low.right() - 18, low.top(), 18, 18), "text")


class ActionRow(QWidget):
    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.buttons: list[ActionButton] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(6)

    def offer(self, options: Sequence[tuple[OfferedAction, float]]) -> None:
        while len(self.buttons) < len(options):
            self._add_button()
        for each, (option, share) in zip(self.buttons, options, strict=False):
            each.option, each.share, each.key = option, share, option.key
            each.setText(option.label)
            each.setAccessibleDescription(
                sentences(_("{share} of the range.").format(share=percent(share)), option.size)
            )
            each.setToolTip(tip(each.accessibleDescription()))
            each.update()
        for place, each in enumerate(self.buttons):
            each.setVisible(place < len(options))

    def _add_button(self) -> None:
        made: ActionButton = ActionButton("", "", lambda: self.chosen.emit(made.option.action))
        made.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._grid.addWidget(made, *divmod(len(self.buttons), _ACROSS))
        self.buttons.append(made)
