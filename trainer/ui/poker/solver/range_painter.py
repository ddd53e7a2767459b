"""A small picture of a range, and the dialog in which it is painted."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.analysis.study.matchup import combos_text
from trainer.core.formatting import clauses, percent
from trainer.core.words import _
from trainer.poker.ranges.hand_range import GRID, Cell, Range
from trainer.poker.ranges.hand_ranking import top_range
from trainer.ui.paint.shapes import fill_rounded, write
from trainer.ui.poker.fields import PercentSlider
from trainer.ui.poker.ranges.grid import RangeGrid
from trainer.ui.theme import colour, font
from trainer.ui.widgets.basics import label, row
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.dialog import Dialog

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_LARGEST = 156


def _size_words(hands: Range) -> str:
    return clauses(combos_text(hands.size), percent(hands.share))


class RangePicture(KeyButton):
    def __init__(self, name: str, key: str, painted: Callable[[Range], None]) -> None:
        super().__init__(name, key, lambda: RangeDialog(self, name, self._hands, painted).open())
        self._hands, self._grid = Range(), Range().grid()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMaximumHeight(_LARGEST)

    def show_range(self, hands: Range) -> None:
        if hands != self._hands:
            self._hands, self._grid = hands, hands.grid()
            self.setAccessibleDescription(_size_words(hands))
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(240, 72)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        area, step = QRectF(self.rect()).adjusted(1, 1, -1, -1), (self.height() - 12) // len(GRID)
        top, is_pointed = (
            (self.height() - step * len(GRID)) // 2,
            self.hasFocus() or self.underMouse(),
        )
        with QPainter(self) as painter:
            fill_rounded(
                painter, area, 8, colour("ground"), colour("accent" if is_pointed else "line")
            )
            for down, weights in enumerate(self._grid):
                for across, weight in enumerate(weights):
                    cell = QRectF(8 + across * step, top + down * step, step - 1, step - 1)
                    painter.fillRect(cell, colour("accent", weight) if weight else colour("raised"))
            line = QRectF(20 + step * len(GRID), area.center().y() - 29, area.width(), 18)
            write(painter, line, self.text(), font(13, bold=True), colour("text"), _LEFT)
            words = _size_words(self._hands)
            write(painter, line.translated(0, 18), words, font(12), colour("muted"), _LEFT)
            self.paint_key(painter, QRectF(line.left(), line.top() + 40, 18, 18), "text")


class RangeDialog(Dialog):
    def __init__(
        self, parent: QWidget, title: str, hands: Range, painted: Callable[[Range], None]
    ) -> None:
        self.grid, self.size_note = RangeGrid(), label("", "muted")
        self.grid.setFixedHeight(32 * len(GRID))
        self.top = PercentSlider(_("Fill the grid with the best hands"), _("Top {percent}%"), 0)
        self.brush = PercentSlider(
            _("The weight that the grid paints with"), _("Weight {percent}%"), 1, 1
        )
        about = label(_("Drag to paint or erase, or use Space and Shift+arrows."), "muted")
        body = row(about, None, self.size_note), self.grid, row(self.top, self.brush, spacing=16)
        super().__init__(parent, title, *body, width=520)
        self.add_button(_("Cancel"), self.reject)
        self.add_button(_("Use this range"), self.accept, default=True)
        self.grid.setFocus()
        self.grid.painted.connect(self._paint)
        self.top.moved.connect(lambda share: self._show(top_range(share)))
        self.brush.moved.connect(lambda share: setattr(self.grid, "brush", share))
        self.accepted.connect(lambda: painted(self._hands))
        self._show(hands)
        self.top.show_share(hands.share)

    def _paint(self, cells: Sequence[Cell], weight: float) -> None:
        self._show(self._hands.painted(cells, weight))
        self.top.show_share(self._hands.share)

    def _show(self, hands: Range) -> None:
        self._hands = hands
        self.grid.hands.show_range(hands)
        self.size_note.setText(_size_words(hands))
