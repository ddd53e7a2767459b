"""One player's equity after each card that can come next."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from trainer.core.cards import Card
from trainer.core.formatting import number, percent
from trainer.core.words import _
from trainer.ui.paint.shapes import fill_rounded, write
from trainer.ui.theme import colour, font
from trainer.ui.widgets.cards import DeckModel
from trainer.ui.widgets.cell_view import CellView
from trainer.ui.widgets.models import Index, Role

_FULL_COLOUR_FROM = 0.3  # the change in equity that gets the strongest tint


class NextCardModel(DeckModel):
    def __init__(self) -> None:
        super().__init__()
        self.shares: Mapping[Card, float] = {}
        self.now = 0.0

    def show_shares(self, shares: Mapping[Card, float], now: float) -> None:
        self.shares, self.now = shares, now
        self.set_state((), {})

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        if not index.isValid() or role not in (Role.DisplayRole, Role.ToolTipRole):
            return None
        card = self.card(index)
        if card not in self.shares:
            return _("The {card}: no figure.").format(card=card.name)
        change = number(100 * (self.shares[card] - self.now), 1, signed=True)
        return _("After the {card}: {equity}, {change} points.").format(
            card=card.name, equity=percent(self.shares[card], 1), change=change
        )


class NextCardGrid(CellView):
    dealt = Signal(object)

    def __init__(self) -> None:
        self.cards = NextCardModel()
        super().__init__(_("Equity after each next card"), self.cards)
        self.setFixedHeight(4 * 35)
        self.clicked.connect(self.press_cell)

    def paint_cell(self, painter: QPainter, area: QRectF, index: Index) -> None:
        card, half = self.cards.card(index), area.height() / 2
        name, share = area.adjusted(0, 2, 0, -half), self.cards.shares.get(card)
        if share is None:
            fill_rounded(painter, area, 3, None, colour("line"))
            write(painter, name, card.label, font(9), colour("faint"))
            return
        change = share - self.cards.now
        strength = 0.06 + 0.44 * min(abs(change) / _FULL_COLOUR_FROM, 1)
        fill_rounded(painter, area, 3, colour("good" if change >= 0 else "bad", strength))
        write(painter, name, card.label, font(10), colour("text", 0.85))
        figure = number(100 * share, 0)
        face = font(11 if len(figure) < 3 else 10, bold=True)
        write(painter, area.adjusted(0, half, 0, -2), figure, face, colour("text"))

    def press_cell(self, index: Index) -> None:
        if (card := self.cards.card(index)) in self.cards.shares:
            self.dealt.emit(card)
