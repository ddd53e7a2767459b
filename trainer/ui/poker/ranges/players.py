"""The players with their equities, and the state of the calculation."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QProgressBar,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from trainer.analysis.study.equity_work import EquityWork
from trainer.analysis.study.matchup import Matchup
from trainer.core.formatting import number, percent
from trainer.core.glossary import define
from trainer.core.words import _, pgettext
from trainer.ui.paint.shapes import write
from trainer.ui.theme import colour, font
from trainer.ui.widgets.basics import Stat, column, label, row, say
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.models import Field, Index, RowsModel, RowsView

_LONGEST_SHOWN = 200  # characters of a range, which can run to thousands


@dataclass(frozen=True)
class PlayerRow:
    name: str
    equity: str = "–"
    win: str = "–"
    tie: str = "–"
    share: float = 0.0
    stale: bool = False


_FIELDS: list[Field[PlayerRow]] = [
    Field(_("Player"), lambda player: player.name),
    Field(_("Equity"), lambda player: player.equity, 66, numeric=True),
    Field(pgettext("share of showdowns", "Win"), lambda player: player.win, 56, numeric=True),
    Field(pgettext("share of showdowns", "Tie"), lambda player: player.tie, 56, numeric=True),
]
_EQUITY_COLUMN = 1


class _PlayerDelegate(QStyledItemDelegate):
    """Each row is underlined for as far as its share of the pot."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, area, table = index.model(), QRectF(option.rect), self.parent()
        assert isinstance(model, RowsModel) and isinstance(table, RowsView)
        player: PlayerRow = model.items[index.row()]
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        if selected:
            painter.fillRect(area, colour("accent_wash"))
        track = QRectF(0, area.bottom() - (4 if area.height() > 26 else 2), table.width(), 4)
        painter.fillRect(track & area, colour("line", 0.6))
        track.setWidth(table.viewport().width() * player.share)
        painter.fillRect(track & area, colour("faint" if player.stale else "accent"))
        main = index.column() == _EQUITY_COLUMN
        face, inside = (
            font(13 if main else 12, bold=main),
            area.adjusted(8 * (not index.column()), 0, -8, -2),
        )
        text = QFontMetrics(face).elidedText(
            index.data(), Qt.TextElideMode.ElideRight, round(inside.width())
        )
        ink = "faint" if player.stale and index.column() else "text"
        write(painter, inside, text, face, colour(ink), _FIELDS[index.column()].alignment)
        if selected and table.hasFocus() and not index.column():
            painter.fillRect(QRectF(area.left(), area.top(), 3, area.height()), colour("info"))


class _PlayerTable(RowsView):
    """Its rows shrink, so that nine players fit where there is room for that."""

    def fit(self) -> None:
        height = self.viewport().height() // max(self.model().rowCount(), 1)
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(min(max(height, 19), 44))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()


class PlayersView(QWidget):
    selected = Signal(int)

    def __init__(self, work: EquityWork) -> None:
        super().__init__()
        self._work, self._seat = work, 0
        self.model = RowsModel(_FIELDS)
        self.table = _PlayerTable(_("The equity of each player"), self.model)
        self.table.setItemDelegate(_PlayerDelegate(self.table))
        self.table.setMinimumHeight(90)
        self.table.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.headline = Stat(_("Equity"), "headline", define("Equity"))
        self.status, self.problem = label("", "muted", wrap=True), label("", "error", wrap=True)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(_("Progress of the calculation"))
        keeps_room = self.progress.sizePolicy()
        keeps_room.setRetainSizeWhenHidden(True)
        self.progress.setSizePolicy(keeps_room)
        self.cancel = KeyButton(_("Cancel"), "Esc", work.stop)
        self.again = KeyButton(_("Calculate"), "E", work.start, "primary")
        heading = row(self.headline, None, self.cancel, self.again)
        layout = column(heading, self.problem, self.status, self.progress, self.table, spacing=2)
        layout.setStretchFactor(self.table, 1)
        self.setLayout(layout)
        self.table.selectionModel().currentRowChanged.connect(self._report_selection)

    def refresh(self, matchup: Matchup, seat: int) -> None:
        work, self._seat = self._work, seat
        rows = [self._row(position, each.text) for position, each in enumerate(matchup.players)]
        if rows != self.model.items:
            self.model.set_items(rows)
            self.table.fit()
        if self.table.currentIndex().row() != seat or not self.table.selectedIndexes():
            self.table.selectRow(seat)
        self.headline.caption.setText(_("Equity of player {seat}").format(seat=seat + 1).upper())
        self.headline.show_figure(self._headline(seat), "" if work.stale else "accent")
        say(self.status, work.status)
        say(self.problem, work.problem)
        running = work.progress is not None
        self.progress.setValue(round(100 * (work.progress or 0)))
        self.progress.setVisible(running)
        self.cancel.setEnabled(running)
        self.cancel.setVisible(not work.stopped)
        self.again.setVisible(work.stopped)

    def _headline(self, seat: int) -> str:
        equity = self._work.equity
        if equity is None or (self._work.stale and not self._work.problem):
            return "–" if self._work.progress is None else "…"
        if equity.standard_errors is None:
            return percent(equity.shares[seat], 2)
        error = number(max(100 * equity.standard_errors[seat], 0.01))
        return f"{percent(equity.shares[seat], 1)} ± {error}"

    def _row(self, seat: int, text: str) -> PlayerRow:
        hands = " ".join(text[:_LONGEST_SHOWN].split()) or _("no range yet")
        name = f"{seat + 1}   {hands}"
        if (equity := self._work.equity) is None:
            return PlayerRow(name)
        share, win, tie = (percent(of[seat], 1) for of in (equity.shares, equity.wins, equity.ties))
        return PlayerRow(name, share, win, tie, equity.shares[seat], self._work.stale)

    def _report_selection(self) -> None:
        if (seat := self.table.currentIndex().row()) not in (-1, self._seat):
            self.selected.emit(seat)
