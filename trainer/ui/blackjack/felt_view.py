"""Draws one frame of the blackjack table."""

from collections.abc import Hashable

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPixmap, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.blackjack.game.frames import Frame, HandView, Result
from trainer.blackjack.game.rules import Rules
from trainer.core.cards import DECK, Card
from trainer.core.formatting import money, series
from trainer.core.words import _, pgettext
from trainer.ui.blackjack.layout import (
    THUMBNAIL_SIZE,
    HandPlace,
    TableLayout,
    least_size,
)
from trainer.ui.paint.chips import paint_stack
from trainer.ui.paint.felt import paint_curved_text, paint_felt
from trainer.ui.paint.shapes import around, fill_rounded, paint_plate, write
from trainer.ui.paint.sliding import SlidingCards
from trainer.ui.theme import colour, font

_DEALERS, _PLAYERS = _("Dealer: {hand}"), _("You: {hand}")


class FeltView(QWidget):
    def __init__(self, *, thumbnail: bool = False) -> None:
        super().__init__()
        self._is_thumbnail = thumbnail
        self.shows_numbers = True
        """Of the cards in the shoe and the tray."""
        self.frame, self._rules = Frame(HandView(), ((HandView(),),)), Rules()
        self._cards, self._cloth, self._zoom = SlidingCards(self), QPixmap(), 1.0
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(_("Blackjack table"))
        self._arrange(animate=False)

    def print_rules(self, rules: Rules) -> None:
        if rules != self._rules:
            self._rules, self._cloth = rules, QPixmap()
            self.update()

    def show_frame(self, frame: Frame, *, animate: bool = False) -> None:
        self.frame = frame
        self._arrange(animate=animate)
        held = [(_DEALERS, frame.dealer), *((_PLAYERS, hand) for hand in frame.hands)]
        self.setAccessibleDescription(
            "; ".join(
                whose.format(hand=series(card.name for _serial, card in hand.cards if card))
                for whose, hand in held
            )
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._cloth = QPixmap()
        self._arrange(animate=False)

    def _arrange(self, *, animate: bool) -> None:
        least = THUMBNAIL_SIZE if self._is_thumbnail else least_size(self.frame)
        fits = self.width() / least.width(), self.height() / least.height()
        if (zoom := max(min(fits), 0.1)) != self._zoom:
            self._zoom, self._cloth = zoom, QPixmap()
        size = QSizeF(self.size()) / self._zoom
        self._layout = layout = TableLayout(size, self.frame, thumbnail=self._is_thumbnail)
        cards: dict[Hashable, tuple[Card | None, QRectF]] = {
            serial: (card, area)
            for place in (layout.dealer, *layout.hands)
            for (serial, card), area in zip(place.hand.cards, place.cards, strict=True)
        }
        self._cards.place(cards, layout.shoe.center(), layout.tray.center(), animate=animate)

    def paintEvent(self, event: QPaintEvent) -> None:
        frame, layout = self.frame, self._layout
        if self._cloth.isNull() or self._cloth.devicePixelRatio() != self.devicePixelRatioF():
            self._cloth = self._printed_cloth()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._cloth)
            painter.scale(self._zoom, self._zoom)
            if frame.cards_left or frame.tray_size:
                self._paint_shoe_and_tray(painter)
            for place in layout.hands:
                self._paint_bet(painter, place)
            self._cards.paint(painter)
            for place in (layout.dealer, *layout.hands):
                self._paint_total(painter, place)
            if frame.insurance:
                spot = QPointF(layout.middle + 170, layout.top + 240)
                paint_stack(painter, spot, 16, frame.insurance / 100)
                paint_plate(painter, spot + QPointF(0, 30), money(frame.insurance / 100), 11)
            if frame.notice and not self._is_thumbnail:
                paint_plate(painter, layout.notice, frame.notice, 12, "felt_gold")

    def _printed_cloth(self) -> QPixmap:
        cloth = QPixmap(self.size() * self.devicePixelRatioF())
        cloth.setDevicePixelRatio(self.devicePixelRatioF())
        cloth.fill(Qt.GlobalColor.transparent)
        layout, rules = self._layout, self._rules
        win, stake = rules.payout.ratio.as_integer_ratio()
        pays = _("Blackjack pays {win} to {stake}").format(win=win, stake=stake).upper()
        dealer = _("Dealer hits soft 17") if rules.hit_soft_17 else _("Dealer stands on all 17s")
        terms = " · ".join([dealer, _("Insurance pays 2 to 1")])
        with QPainter(cloth) as painter:
            painter.scale(self._zoom, self._zoom)
            paint_felt(painter, QRectF(QPointF(), layout.size))
            if self._is_thumbnail:
                return cloth
            paint_curved_text(painter, pays, QPointF(layout.middle, layout.top + 216), 900, 17, 0.5)
            paint_curved_text(
                painter, terms, QPointF(layout.middle, layout.top + 236), 920, 11, 0.45
            )
        return cloth

    def _paint_shoe_and_tray(self, painter: QPainter) -> None:
        frame, shoe, tray = self.frame, self._layout.shoe, self._layout.tray
        size = self._rules.decks * len(DECK)
        left, dealt = pgettext("blackjack", "Shoe"), _("Discards")
        if self.shows_numbers:
            left, dealt = (
                _("Shoe · {cards_left} cards").format(cards_left=frame.cards_left),
                f"{dealt} · {frame.tray_size}",
            )
        left = _("Shoe · cut card is out") if frame.cut_card_out else left
        for box, count, words in ((shoe, frame.cards_left, left), (tray, frame.tray_size, dealt)):
            fill_rounded(painter, box, 7, colour("felt_plate", 0.55), colour("felt_print", 0.35))
            inside = box.adjusted(7, 7, -7, -7)
            if count:
                pile = QRectF(
                    inside.topLeft(), QSizeF(inside.width() * count / size, inside.height())
                )
                painter.fillRect(pile, colour("paper"))
                painter.setPen(QPen(colour("paper_edge"), 0.8))
                for x in range(2, int(pile.width()), 2):
                    painter.drawLine(
                        pile.topLeft() + QPointF(x, 0), pile.bottomLeft() + QPointF(x, 0)
                    )
                painter.fillRect(
                    QRectF(pile.left(), pile.top(), 2, pile.height()), colour("card_back")
                )
            below = around(QPointF(box.center().x(), box.bottom() + 11), box.width(), 16)
            write(painter, below, words, font(11), colour("felt_text", 0.8))
        if not frame.cut_card_out:
            to_go = max(frame.cards_left / size - (1 - self._rules.penetration), 0)
            at = shoe.left() + 7 + (shoe.width() - 14) * to_go
            painter.fillRect(QRectF(at, shoe.top() + 2, 2.5, shoe.height() - 4), colour("cut_card"))

    def _paint_bet(self, painter: QPainter, place: HandPlace) -> None:
        hand, spot = place.hand, place.chips
        if not place.is_players:
            if not hand.cards:
                fill_rounded(painter, around(spot, 44, 44), 22, None, colour("felt_print", 0.25))
            if hand.bet and not hand.cards:
                paint_stack(painter, spot, 14, 5)
            return
        fill_rounded(painter, around(spot, 48, 48), 24, None, colour("felt_print", 0.45), 1.5)
        if hand.bet:
            paint_stack(painter, spot, 18, hand.bet / 100)
            beside = QRectF(spot.x() + 29, spot.y() - 10, 60, 20)
            left = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
            amount = money(hand.bet / 100)
            write(painter, beside, amount, font(12, bold=True), colour("felt_text"), left)

    def _paint_total(self, painter: QPainter, place: HandPlace) -> None:
        hand = place.hand
        if not hand.cards:
            return
        is_dealer = place is self._layout.dealer
        text, token = self.frame.total_shown(hand, brief=place.is_cramped), "felt_text"
        if hand.result and (place.is_players or is_dealer):
            lost = hand.net < 0 or hand.result in (Result.BUST, Result.SURRENDER)
            token = "felt_bad" if lost else "felt_good" if hand.net else "felt_text"
            crowded = len(self.frame.hands) > 2
            words = [
                text * (not hand.is_blackjack),
                hand.result.label * (not crowded or not hand.net),
            ]
            words.append(money(hand.net / 100, signed=True) * bool(hand.net))
            text = "  ".join(filter(None, words))
        elif hand.result is Result.SURRENDER:
            text = _("surrendered")
        elif hand.result is Result.BUST:
            text = "×" if place.is_cramped else _("bust")
        text = text or _("to play") * hand.active
        if not text:
            return
        size = 14 if place.is_players or is_dealer else 10
        if self._is_thumbnail:
            text, size = (_DEALERS if is_dealer else _PLAYERS).format(hand=text), 12
        paint_plate(painter, place.plate, text, size, token, lit=hand.active and not hand.result)
