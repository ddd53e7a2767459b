"""The strategy chart on one printed page."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QPageSize, QPainter, QPdfWriter

from trainer.blackjack.counting.indices import NOTATION, Index, IndexedChart
from trainer.blackjack.counting.systems import CountSystem
from trainer.blackjack.game.hand import UP_CARDS, value_label
from trainer.blackjack.strategy.chart import Matrix, Place
from trainer.core.disk.files import replacing
from trainer.core.formatting import mid_sentence, percent, sentences
from trainer.core.words import _
from trainer.ui.blackjack.chart_view import paint_code, row_height
from trainer.ui.paint.shapes import fill_rounded, write
from trainer.ui.theme import Theme, colour, font

LEGEND = _(
    "H hit · S stand · D double · P split · R surrender. A second letter is the play when the "
    "first is not allowed. A pair that cannot be split plays as its total."
)
_INDEX_TOP, _INDEX_LINE, _LINES_UNDER_THE_CHART, _LINES_ON_A_PAGE = 856, 12, 11, 80
_WIDTH, _CELL_WIDTH, _CELL_HEIGHT, _LABEL_WIDTH = 760, 32, 30, 46


def write_chart_pdf(strategy: IndexedChart, path: Path, system: CountSystem) -> None:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    metric = QLocale().measurementSystem() is not QLocale.MeasurementSystem.ImperialUSSystem
    writer.setPageSize(QPageSize.PageSizeId.A4 if metric else QPageSize.PageSizeId.Letter)
    writer.setPageMargins(QMarginsF(14, 14, 14, 14))
    writer.setTitle(_("Blackjack basic strategy"))
    with QPainter(writer) as painter:
        painter.scale(writer.width() / _WIDTH, writer.width() / _WIDTH)
        _paint_page(painter, strategy)
        if strategy.indices:
            _paint_indices(painter, writer, strategy.indices, system)
    with replacing(path) as draft:
        draft.write_bytes(buffer.data().data())


def _ink(token: str) -> QColor:
    """Paper is light, whichever theme is on screen."""
    return colour(token, theme=Theme.LIGHT)


def _paint_page(painter: QPainter, strategy: IndexedChart) -> None:
    chart, indices = strategy.chart, strategy.indices

    def paragraph(area: QRectF, text: str, size: int, *, bold: bool = False) -> None:
        painter.setFont(font(size, bold=bold))
        painter.setPen(_ink("text" if bold else "muted"))
        painter.drawText(area, Qt.TextFlag.TextWordWrap, text)

    paragraph(QRectF(0, 0, _WIDTH, 40), _("Blackjack basic strategy"), 28, bold=True)
    paragraph(QRectF(0, 44, _WIDTH, 60), " · ".join(chart.rules.phrases()), 13)
    right = _WIDTH - _LABEL_WIDTH - _CELL_WIDTH * len(UP_CARDS)
    for matrix, left, top in (
        (Matrix.HARD, 0, 110),
        (Matrix.SOFT, right, 110),
        (Matrix.PAIR, right, 490),
    ):
        paragraph(QRectF(left, top, 300, 24), matrix.heading, 16, bold=True)
        _paint_matrix(painter, strategy, matrix, left, top + 22)
    edge = _("House edge: {edge}").format(edge=percent(-chart.basic_ev, 2))
    paragraph(QRectF(0, 712, right - 30, 24), edge, 16, bold=True)
    never_insures = all(index.place for index in indices)
    notes = sentences(
        _("The dealer's card is along the top."),
        LEGEND,
        NOTATION * bool(indices),
        _("Never take insurance.") * never_insures,
    )
    paragraph(QRectF(0, 738, right - 30, 140), notes, 12)


def _paint_matrix(
    painter: QPainter, strategy: IndexedChart, matrix: Matrix, left: float, top: float
) -> None:
    face, ink = font(13, bold=True), _ink("text")
    lefts = [left + _LABEL_WIDTH + position * _CELL_WIDTH for position in range(len(UP_CARDS))]
    for x, up in zip(lefts, UP_CARDS, strict=True):
        write(painter, QRectF(x, top + 4, _CELL_WIDTH, _CELL_HEIGHT), value_label(up), face, ink)
    rows = {row: [Place(matrix, row, up) for up in UP_CARDS] for row in matrix.rows}
    heights = {row: row_height(map(strategy.lines, places)) for row, places in rows.items()}
    y, scale = top + _CELL_HEIGHT, _CELL_HEIGHT * len(rows) / sum(heights.values())
    for row, places in rows.items():
        height = heights[row] * scale
        write(painter, QRectF(left, y, _LABEL_WIDTH, height), matrix.row_label(row), face, ink)
        for x, place in zip(lefts, places, strict=True):
            area, cell = (
                QRectF(x + 1, y + 1, _CELL_WIDTH - 2, height - 2),
                strategy.chart.cells[place],
            )
            fill_rounded(painter, area, 3, _ink(cell.action))
            paint_code(painter, area, cell.code, strategy.lines(place), face, ink)
        y += height


def _paint_indices(
    painter: QPainter, writer: QPdfWriter, indices: Sequence[Index], system: CountSystem
) -> None:
    """Under the chart, or on a second page when there are too many."""
    top, lines = _INDEX_TOP, -(-len(indices) // 2)
    if lines > _LINES_UNDER_THE_CHART:
        writer.newPage()
        top = 0
    left = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
    heading = _("Index plays: {system}, by the {count_name}").format(
        system=system.name, count_name=system.count_name
    )
    write(painter, QRectF(0, top, _WIDTH, 18), heading, font(13, bold=True), _ink("text"), left)
    step = _INDEX_LINE * min(_LINES_ON_A_PAGE / lines, 1)
    for position, index in enumerate(indices):
        side, line = divmod(position, lines)
        area = QRectF(side * _WIDTH / 2, top + 20 + line * step, _WIDTH / 2, step)
        words = _("{hand}: {play}").format(hand=index.title, play=mid_sentence(index.words))
        write(painter, area, words, font(step - 2), _ink("text"), left)
