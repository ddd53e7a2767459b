"""Figures side by side: plain, or as the linked steps of a chain."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from trainer.analysis.study.sheet import Figure
from trainer.ui.paint.shapes import write
from trainer.ui.theme import colour, font
from trainer.ui.widgets.basics import column, label, say, set_tone, tip

_GAP = 12


class _Tile(QFrame):
    def __init__(self, role: str, margin: int) -> None:
        super().__init__()
        self.setProperty("role", "callout" if margin else "")
        self.caption, self.figure = label("", "caption"), label("", role)
        self.note = label("", "muted", wrap=True)
        lines = column(self.caption, self.figure, self.note, None, spacing=0, margin=margin)
        self.setLayout(lines)

    def show_figure(self, figure: Figure) -> None:
        self.caption.setText(figure.caption.upper())
        self.figure.setText(figure.text)
        set_tone(self.figure, figure.tone)
        say(self.note, figure.note)
        words = f"{figure.caption}: {figure.text} {figure.note}".strip()
        self.setAccessibleName(words)
        self.setToolTip(tip(f"{words}\n{figure.explanation}".strip()))


class FigureGrid(QWidget):
    def __init__(self, columns: int, *, linked: bool = False) -> None:
        super().__init__()
        self.figures: Sequence[Figure] = ()
        self._columns, self._linked = columns, linked
        self._tiles: list[_Tile] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(_GAP)
        self._grid.setVerticalSpacing(6)

    def show_figures(self, figures: Sequence[Figure]) -> None:
        self.figures = figures
        while len(self._tiles) < len(figures):
            tile = _Tile("title", 7) if self._linked else _Tile("strong", 0)
            self._grid.addWidget(tile, *divmod(len(self._tiles), self._columns))
            self._tiles.append(tile)
        for position, tile in enumerate(self._tiles):
            if position < len(figures):
                tile.show_figure(figures[position])
            tile.setVisible(position < len(figures))
        for position in range(self._columns):
            self._grid.setColumnStretch(position, int(position < len(figures)))
        self.setVisible(bool(figures))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._linked:
            return
        with QPainter(self) as painter:
            for tile in self._tiles[1 : len(self.figures)]:
                width = self._grid.horizontalSpacing()
                gap = QRectF(tile.x() - width, tile.y(), width, tile.height())
                write(painter, gap, "›", font(18, bold=True), colour("accent"))
