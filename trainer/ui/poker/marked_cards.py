"""Cards that each carry a badge, such as clean or tainted, under a key to the badges."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolTip,
    QWidget,
)

from trainer.analysis.study.sheet import Badge, MarkedCard
from trainer.core.words import _
from trainer.ui.paint.cards import ASPECT, paint_card
from trainer.ui.paint.shapes import fill_rounded, write
from trainer.ui.theme import colour, font
from trainer.ui.widgets.basics import column, tip
from trainer.ui.widgets.models import Field, Index, RowsModel

_BADGE_HEIGHT, _GAP = 14, 3


def _paint_badge(painter: QPainter, area: QRectF, badge: Badge, figure: str = "") -> None:
    fill_rounded(painter, area, 4, colour(badge.token, 0.2))
    face = font(9 if figure else 11, bold=True)
    write(painter, area, figure or badge.sign, face, colour(badge.token))


class _CardDelegate(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        view = self.parent()
        assert isinstance(view, QListView)
        return view.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, area = index.model(), QRectF(option.rect).adjusted(1, 1, 1 - _GAP, -1)
        assert isinstance(model, RowsModel)
        marked: MarkedCard = model.items[index.row()]
        face = QRectF(area.left(), area.top(), area.width(), area.width() * ASPECT)
        paint_card(painter, face, marked.card)
        under = QRectF(area.left(), face.bottom() + 2, area.width(), _BADGE_HEIGHT)
        _paint_badge(painter, under, marked.badge, marked.figure)
        if option.state & QStyle.StateFlag.State_HasFocus:
            fill_rounded(painter, face, 3, None, colour("info"), 2)


class _CardList(QListView):
    """As tall as its cards need. The arrow keys walk it, and show what a hover shows."""

    def __init__(self, model: RowsModel[MarkedCard], card_width: int) -> None:
        super().__init__()
        self.setAccessibleName(_("Outs and cards to fear"))
        self.setModel(model)
        self.setItemDelegate(_CardDelegate(self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setGridSize(QSize(card_width + _GAP, round(card_width * ASPECT) + _BADGE_HEIGHT + 7))
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def fit(self) -> None:
        self.doItemsLayout()
        last = self.rectForIndex(self.model().index(self.model().rowCount() - 1, 0))
        self.setFixedHeight(last.bottom() + 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text():
            event.ignore()  # the page's keys
            return
        super().keyPressEvent(event)
        if (current := self.currentIndex()).isValid():
            corner = self.viewport().mapToGlobal(self.visualRect(current).bottomLeft())
            QToolTip.showText(corner, tip(current.data()), self)


class _Key(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.entries: dict[Badge, str] = {}
        self.setFixedHeight(_BADGE_HEIGHT + 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        face, left = font(12), 1.0
        with QPainter(self) as painter:
            for badge, words in self.entries.items():
                width = QFontMetrics(face).horizontalAdvance(words)
                _paint_badge(painter, QRectF(left, 1, 18, _BADGE_HEIGHT), badge)
                area = QRectF(left + 22, 0, width, self.height())
                write(painter, area, words, face, colour("text"))
                left = area.right() + 10


class MarkedCards(QWidget):
    def __init__(self, card_width: int) -> None:
        super().__init__()
        self.model = RowsModel[MarkedCard]([Field(_("Card"), lambda marked: marked.details)])
        self._key, self.list = _Key(), _CardList(self.model, card_width)
        self.setLayout(column(self._key, self.list, spacing=4))

    def show_cards(self, cards: Sequence[MarkedCard]) -> None:
        counts = Counter(marked.badge for marked in cards)
        self._key.entries = {
            badge: badge.tally.format(count=count) for badge, count in counts.items()
        }
        self._key.setAccessibleName(", ".join(self._key.entries.values()))
        self._key.setToolTip(
            tip(
                _(
                    "Clean: you then beat at least 90% of their hands.\nTainted: you beat fewer, "
                    "and the figure is that percentage.\nBackdoor: it needs the river too."
                )
            )
        )
        self._key.update()
        self.model.set_items(cards)
        self.list.fit()
        self.setVisible(bool(cards))
