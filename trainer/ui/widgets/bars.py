"""Small bar charts: signed bars in rows, and a histogram."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter

from trainer.core.words import _, pgettext
from trainer.ui.paint.shapes import fill_rounded, write
from trainer.ui.theme import colour, font
from trainer.ui.widgets.cell_view import CellView
from trainer.ui.widgets.models import ROOT, Field, Index, Role, RowsModel

_ROW_HEIGHT = 24
_TINY = 1e-9
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


@dataclass(frozen=True)
class Bar:
    label: str
    value: float
    text: str
    token: str = "faint"
    tag: str = ""
    """A word beside the label, such as "best", so that no meaning rests on colour."""


def ev_bars(
    evs: Mapping[str, float],
    label: Callable[[str], str],
    text: Callable[[float], str],
    best: str,
    played: str = "",
    other_marks: Mapping[str, tuple[str, str]] | None = None,
) -> list[Bar]:
    """The answers from best to worst. The `best` one may be a right play with a lower EV."""
    is_top = evs.get(best) == max(evs.values(), default=None)
    praise = _("best") if is_top else pgettext("a play", "right")
    marks = {played: ("bad", pgettext("your play", "you")), best: ("accent", praise)}
    marks |= other_marks or {}
    return [
        Bar(label(answer), ev, text(ev), *marks.get(answer, ("faint", "")))
        for answer, ev in sorted(evs.items(), key=lambda option: -option[1])
    ]


class BarsModel(RowsModel[Bar]):
    least_span = _TINY

    def __init__(self) -> None:
        super().__init__([Field("", lambda bar: f"{bar.label} {bar.text} {bar.tag}".strip(), 1)])

    @property
    def extent(self) -> tuple[float, float]:
        values = [0.0, *(bar.value for bar in self.items)]
        return min(values), max(*values, min(values) + self.least_span)


class _SidewaysModel(BarsModel):
    """One column for each bar."""

    def rowCount(self, parent: Index = ROOT) -> int:
        return super().columnCount(parent)

    def columnCount(self, parent: Index = ROOT) -> int:
        return super().rowCount(parent)

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        if index.isValid() and role == Role.DisplayRole:
            return self.fields[0].text(self.items[index.column()])
        return None


class _BarView(CellView):
    GAP = 0

    def __init__(self, name: str, model: BarsModel) -> None:
        super().__init__(name, model)
        self.bars = model
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.viewport().unsetCursor()


class BarRows(_BarView):
    """A labelled bar on each row, to either side of zero."""

    def __init__(self, name: str) -> None:
        super().__init__(name, BarsModel())
        self.setFixedHeight(0)

    def show_bars(self, bars: Sequence[Bar], least_span: float = _TINY) -> None:
        """`least_span` keeps a trifling difference from filling the width."""
        self.bars.least_span = max(least_span, _TINY)
        self.bars.set_items(bars)
        self.setFixedHeight(_ROW_HEIGHT * len(bars))

    def paint_cell(self, painter: QPainter, area: QRectF, index: Index) -> None:
        bar, (lowest, highest) = self.bars.items[index.row()], self.bars.extent
        width_of = QFontMetrics(font(13, bold=True)).horizontalAdvance
        labels = max(width_of(each.label + each.tag) for each in self.bars.items) + 10
        figures = max(width_of(each.text) for each in self.bars.items) + 10
        track = area.adjusted(labels, 6, -figures, -6)
        scale = track.width() / (highest - lowest)
        zero, length = track.left() - lowest * scale, max(abs(bar.value) * scale, 2)
        start = zero - length if bar.value < 0 else zero
        fill_rounded(
            painter, QRectF(start, track.top(), length, track.height()), 3, colour(bar.token)
        )
        painter.fillRect(QRectF(zero - 0.5, area.top(), 1, area.height()), colour("muted"))
        words = font(13, bold=bool(bar.tag))
        write(painter, area, bar.label, words, colour("text"), _LEFT)
        write(painter, area, bar.text, words, colour("text"), _RIGHT)
        tag = area.adjusted(width_of(bar.label) + 6, 2, 0, 0)
        write(painter, tag, bar.tag, font(11, bold=True), colour(bar.token), _LEFT)


class Histogram(_BarView):
    def __init__(self, name: str, height: int = 68) -> None:
        super().__init__(name, _SidewaysModel())
        self.setFixedHeight(height)

    def show_bars(self, bars: Sequence[Bar]) -> None:
        self.bars.set_items(bars)

    def paint_cell(self, painter: QPainter, area: QRectF, index: Index) -> None:
        bar, floor = self.bars.items[index.column()], area.bottom() - 16
        height = max((area.height() - 32) * bar.value / self.bars.extent[1], 1)
        shape = QRectF(area.left() + 5, floor - height, area.width() - 10, height)
        fill_rounded(painter, shape, 3, colour(bar.token))
        above = QRectF(area.left(), shape.top() - 16, area.width(), 16)
        write(painter, above, bar.text, font(11, bold=bool(bar.tag)), colour("text"))
        below = QRectF(area.left(), floor + 1, area.width(), 15)
        write(painter, below, bar.label, font(11, bold=bool(bar.tag)), colour("muted"))
