"""Cards outside a table: a row of them, and a deck to pick from."""

from collections.abc import Iterable, Mapping, Sequence

from PySide6.QtCore import QAbstractTableModel, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.core.cards import ACE, RANKS, Card, Suit, rank_label
from trainer.core.formatting import clauses, series
from trainer.core.words import _, pgettext
from trainer.ui.paint.cards import ASPECT, paint_card
from trainer.ui.paint.shapes import fill_rounded, write
from trainer.ui.paint.suits import paint_suit, suit_colour
from trainer.ui.theme import colour, font
from trainer.ui.widgets.cell_view import CellView
from trainer.ui.widgets.models import ROOT, Index, Role


class CardRow(QWidget):
    """Small cards that wrap like words."""

    def __init__(self, card_width: int = 30) -> None:
        super().__init__()
        self.cards: Sequence[Card] = ()
        self._card_width, self._step = (
            card_width,
            QSize(card_width + 4, int(card_width * ASPECT) + 5),
        )
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_cards(self, cards: Sequence[Card]) -> None:
        self.cards = cards
        self.setAccessibleName(series(card.name for card in cards))
        self.updateGeometry()
        self.update()

    def heightForWidth(self, width: int) -> int:
        return -(-len(self.cards) // self._per_line(width)) * self._step.height()

    def sizeHint(self) -> QSize:
        return self._step

    def _per_line(self, width: int) -> int:
        return max(width // self._step.width(), 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for position, card in enumerate(self.cards):
                line, place = divmod(position, self._per_line(self.width()))
                x, y = place * self._step.width() + 2, line * self._step.height() + 2
                paint_card(painter, QRectF(x, y, self._card_width, self._card_width * ASPECT), card)


class DeckModel(QAbstractTableModel):
    """A suit to a row, aces first."""

    def __init__(self) -> None:
        super().__init__()
        self.unavailable: frozenset[Card] = frozenset()
        self.marks: Mapping[Card, str] = {}
        """The colour token of each card that is ringed."""

    def set_state(self, unavailable: Iterable[Card], marks: Mapping[Card, str]) -> None:
        self.unavailable, self.marks = frozenset(unavailable), marks
        self.dataChanged.emit(self.index(0, 0), self.index(len(Suit) - 1, len(RANKS) - 1))

    def card(self, index: Index) -> Card:
        return Card(ACE - index.column(), Suit(Suit.SPADES - index.row()))

    def index_of(self, card: Card) -> Index:
        return self.index(Suit.SPADES - card.suit, ACE - card.rank)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(Suit)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(RANKS)

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        if not index.isValid() or role != Role.DisplayRole:
            return None
        card = self.card(index)
        in_use, marked = (
            _("in use") * (card in self.unavailable),
            _("marked") * (card in self.marks),
        )
        return clauses(card.name, in_use, marked)


class DeckPicker(CellView):
    """Click a card, or walk to it with the arrow keys and press Space."""

    picked = Signal(object)

    def __init__(self, card_height: int = 42) -> None:
        self.deck = DeckModel()
        super().__init__(pgettext("all the cards", "Deck"), self.deck)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFixedHeight(card_height * len(Suit))

    def paint_cell(self, painter: QPainter, area: QRectF, index: Index) -> None:
        area = area.adjusted(1, 1, -1, -1)
        card, size = self.deck.card(index), min(area.height() * 0.42, area.width() * 0.5)
        painter.setOpacity(0.36 if card in self.deck.unavailable else 1)
        fill_rounded(painter, area, 4, colour("paper"), colour("paper_edge"))
        if mark := self.deck.marks.get(card):
            fill_rounded(painter, area, 4, colour(mark, 0.45), colour(mark), 3)
        top = area.adjusted(0, 2, 0, -area.height() / 2)
        bottom = area.adjusted(0, area.height() / 2, 0, -2)
        write(painter, top, rank_label(card.rank), font(size, bold=True), suit_colour(card.suit))
        paint_suit(painter, card.suit, bottom.center(), size * 0.9)

    def press_cell(self, index: Index) -> None:
        self.setCurrentIndex(index)
        self.picked.emit(self.deck.card(index))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (index := self.indexAt(event.position().toPoint())).isValid():
            self.press_cell(index)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)
