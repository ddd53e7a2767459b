"""Draws one frame of a hold'em hand."""

from collections.abc import Hashable, Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from trainer.core.cards import Card
from trainer.core.formatting import big_blinds, blinds_text
from trainer.core.words import _
from trainer.poker.game.frames import HandFrame
from trainer.poker.game.hand_record import Limit
from trainer.poker.game.narration import shown_name
from trainer.practice.holdem.players import Observed
from trainer.ui.paint.cards import paint_slot
from trainer.ui.paint.felt import paint_felt
from trainer.ui.paint.shapes import around, fill_rounded, paint_plate, write
from trainer.ui.paint.sliding import SlidingCards
from trainer.ui.poker.table.layout import LEAST_SIZE, HoldemLayout, SeatPlace
from trainer.ui.poker.table.seat_painter import paint_button, paint_chips, paint_seat
from trainer.ui.theme import colour, font
from trainer.ui.widgets.basics import tip

_POT_WIDTH = 124

_GAMES = {
    Limit.NO_LIMIT: _("No-limit hold’em"),
    Limit.POT_LIMIT: _("Pot-limit hold’em"),
    Limit.FIXED: _("Fixed-limit hold’em"),
}


class HoldemFeltView(QWidget):
    seat_clicked = Signal(int)

    def __init__(self, frame: HandFrame) -> None:
        super().__init__()
        self.frame = frame
        self._players: Sequence[Observed | None] = ()
        self._sliding, self._cloth = SlidingCards(self), QPixmap()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(560, 300)
        self.setAccessibleName(_("Hold'em table"))
        self._arrange(animate=False)

    def show_frame(
        self, frame: HandFrame, players: Sequence[Observed | None], *, animate: bool
    ) -> None:
        """`players` are for the HUD, by seat, and may be none."""
        if frame.record.stakes.limit is not self.frame.record.stakes.limit:
            self._cloth = QPixmap()
        is_new, self.frame, self._players = frame is not self.frame, frame, players
        if is_new:
            self._arrange(animate=animate)
            self.setAccessibleDescription(_described(frame))
        self.update()

    def place_of(self, player: int) -> SeatPlace:
        record, places = self.frame.record, self._layout.seats
        slot = (record.players[player].seat - record.players[record.hero or 0].seat) % record.seats
        return places[slot * len(places) // record.seats]

    def point_of(self, player: int) -> QPointF:
        """The middle of a player's plate, in the widget's own pixels."""
        return self.place_of(player).plate.center() * self._zoom

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._cloth = QPixmap()
        self._arrange(animate=False)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() is QEvent.Type.ToolTip:
            observed = self._observed_at(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), tip(observed.details if observed else ""), self)
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if observed := self._observed_at(event.position()):
            self.seat_clicked.emit(observed.seat)

    def _observed(self, player: int) -> Observed | None:
        return self._players[self.frame.record.players[player].seat] if self._players else None

    def _observed_at(self, point: QPointF) -> Observed | None:
        for player in range(len(self.frame.record.players)):
            place = self.place_of(player)
            if place.plate.united(place.hud).contains(point / self._zoom):
                return self._observed(player)
        return None

    def _arrange(self, *, animate: bool) -> None:
        frame = self.frame
        self._zoom = min(self.width() / LEAST_SIZE.width(), self.height() / LEAST_SIZE.height())
        self._layout = layout = HoldemLayout(QSizeF(self.size()) / self._zoom, frame.record.seats)
        # Cards are keyed by their hand too, so that a new hand is dealt and not turned over.
        hand = frame.record.hand_id, frame.record.played_at
        self._cards: dict[Hashable, tuple[Card | None, QRectF]] = {
            (hand, card): (card, area)
            for card, area in zip(frame.state.board, layout.board, strict=False)
        }
        for player in range(len(frame.record.players)):
            held = zip(frame.cards(player), self.place_of(player).cards, strict=False)
            self._cards |= {(hand, player, n): placed for n, placed in enumerate(held)}
        self._sliding.place(self._cards, layout.pots, layout.pots, animate=animate)

    def paintEvent(self, event: QPaintEvent) -> None:
        frame, players = self.frame, range(len(self.frame.record.players))
        if self._cloth.isNull() or self._cloth.devicePixelRatio() != self.devicePixelRatioF():
            self._print_cloth()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._cloth)
            painter.scale(self._zoom, self._zoom)
            self._sliding.paint(painter)
            self._shade_idle_cards(painter)
            for player in players:
                paint_seat(painter, frame, player, self.place_of(player), self._observed(player))
            paint_button(painter, self.place_of(players[-1]).button)
            for player in players:
                if chips := frame.won(player) or frame.state.bets[player]:
                    blinds, token = chips / frame.state.big_blind, "felt_text"
                    token = "felt_good" if frame.is_paid else token
                    paint_chips(
                        painter, self.place_of(player).bet, blinds, blinds_text(blinds), token
                    )
            self._paint_pots(painter)

    def _print_cloth(self) -> None:
        ratio, layout = self.devicePixelRatioF(), self._layout
        self._cloth = QPixmap(self.size() * ratio)
        self._cloth.setDevicePixelRatio(ratio)
        self._cloth.fill(Qt.GlobalColor.transparent)
        cloth = layout.cloth
        radius, line = min(cloth.height() / 2, 190), cloth.adjusted(44, 44, -44, -44)
        with QPainter(self._cloth) as painter:
            painter.scale(self._zoom, self._zoom)
            paint_felt(painter, cloth, radius, 14)
            fill_rounded(painter, line, radius - 44, None, colour("felt_print", 0.14), 1.5)
            for slot in layout.board:
                paint_slot(painter, slot)
            words = around(layout.board[2].center() + QPointF(0, 53), 400, 16)
            game = _GAMES[self.frame.record.stakes.limit].upper()
            write(painter, words, game, font(11, bold=True), colour("felt_print", 0.3))

    def _shade_idle_cards(self, painter: QPainter) -> None:
        """A hand that the hero has folded, and the cards that play no part in winning."""
        frame, winning = self.frame, self.frame.winning_cards
        hero = frame.record.hero
        folded = frame.cards(hero) if hero is not None and hero in frame.state.folded else ()
        for card, area in self._cards.values():
            if card in folded or (winning and card not in winning):
                fill_rounded(painter, area, area.width() * 0.08, colour("felt_plate", 0.5))

    def _paint_pots(self, painter: QPainter) -> None:
        state, centre = self.frame.state, self._layout.pots
        pots = [pot.amount / state.big_blind for pot in state.pots()]
        if len(pots) > 1:
            spacing = min(_POT_WIDTH, 4 * _POT_WIDTH / len(pots))
            for number, blinds in enumerate(pots):
                name = _("Side {amount}") if number else _("Main {amount}")
                text = (
                    name.format(amount=big_blinds(blinds)) if len(pots) < 5 else blinds_text(blinds)
                )
                at = centre + QPointF((number - (len(pots) - 1) / 2) * spacing, 0)
                paint_plate(painter, at, text, 12, "felt_gold")
        elif state.pot and self.frame.is_paid:
            paint_plate(painter, centre, _pot_words(pots[0]), 12, "felt_gold")
        elif state.pot:
            total = state.pot / state.big_blind
            paint_chips(painter, centre, total, _pot_words(total), "felt_gold")


def _pot_words(blinds: float) -> str:
    return _("Pot {amount}").format(amount=big_blinds(blinds))


def _described(frame: HandFrame) -> str:
    held: list[tuple[str, Sequence[Card | None]]] = [(_("Board"), frame.state.board)]
    held += [(shown_name(each.name), frame.cards(n)) for n, each in enumerate(frame.record.players)]
    seen = [(who, [card.name for card in cards if card]) for who, cards in held]
    pot = _("Pot: {pot} big blinds").format(
        pot=blinds_text(frame.state.pot / frame.state.big_blind)
    )
    return "; ".join([*(f"{who}: {', '.join(names)}" for who, names in seen if names), pot])
