"""The table's Qt twin: it paces the frames, and says when anything has changed."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from trainer.blackjack.counting.tactics import TableMove
from trainer.blackjack.game.frames import Frame
from trainer.blackjack.game.situation import Action, Situation
from trainer.core.errors import TrainerError
from trainer.practice.blackjack.coach import LANE
from trainer.practice.blackjack.settings import (
    BANKROLL,
    BET,
    DEALER_PACE,
    HIDE_TOTALS,
    LIMITS,
    OTHERS,
    RULES,
    SEAT,
)
from trainer.practice.blackjack.table import BlackjackTable
from trainer.ui.context import Context
from trainer.ui.pacer import FramePacer

_DEALING_MS, _DRAWING_MS, _DEALER_MS = 110, 230, 380


class TableModel(QObject):
    changed = Signal()
    frame_changed = Signal()
    refused = Signal(str)

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = context.settings
        self.table = BlackjackTable(context.profile, context.runner)
        self.coach = self.table.coach
        self.coach.on_change = self.changed.emit
        self._has_dealt = False
        self._pacer = FramePacer(self, context.settings, self._show, self._pause)
        self._settings.watch(self._sweep, RULES, OTHERS, LIMITS, SEAT)
        context.unsaved.append(lambda: self._has_dealt and context.runner.is_busy(LANE))
        self.frame = self.table.clear()

    @property
    def is_dealing(self) -> bool:
        return self._pacer.is_playing

    @property
    def situation(self) -> Situation | None:
        """The decision, once its cards are on the felt."""
        return None if self.is_dealing else self.table.situation

    @property
    def is_betting(self) -> bool:
        return not self.is_dealing and self.table.situation is None

    def deal(self) -> None:
        self._attempt(lambda: self._play(self.table.deal()))

    def act(self, action: str) -> None:
        self._attempt(lambda: self._play(self.table.act(Action(action))))

    def move(self, move: TableMove) -> None:
        """Sitting out and leaving happen at once. One hand or two waits for the deal."""
        if move is TableMove.WATCH:
            self._attempt(lambda: self._play(self.table.deal(watching=True)))
        elif move is TableMove.LEAVE:
            self._attempt(lambda: self._play([self.table.leave()]))
        elif self._attempt(lambda: self.table.spread_to(move.hands)):
            self._sweep()

    def call_the_dealer(self) -> None:
        self._attempt(lambda: self._play([self.table.watch.call_the_dealer()]))

    def add_chip(self, dollars: int) -> None:
        self._change_stake(lambda: self.table.set_bet(self.table.bet + dollars))

    def type_bet(self, text: str) -> bool:
        return self._change_stake(lambda: self.table.type_bet(text))

    def rebuy(self) -> None:
        self._change_stake(self.table.rebuy)

    def skip(self) -> None:
        """Go straight to the next decision, or to the result."""
        self._pacer.skip()

    def _change_stake(self, change: Callable[[], None]) -> bool:
        before = self._settings[BET], self._settings[BANKROLL]
        done = self._attempt(change)
        if before != (self._settings[BET], self._settings[BANKROLL]):
            self._sweep()
        return done

    def _attempt(self, step: Callable[[], None]) -> bool:
        self.refused.emit("")
        try:
            step()
        except TrainerError as error:
            self.refused.emit(str(error))
            return False
        return True

    def _sweep(self) -> None:
        if self.is_betting:
            self._play([self.table.clear()])

    def _play(self, frames: list[Frame]) -> None:
        self._has_dealt |= len(frames) > 1
        self._pacer.play(frames)

    def _pause(self, shown: Frame, coming: Frame) -> int:
        return pause_between(shown, coming) * self._settings[DEALER_PACE] // 100

    def _show(self, frame: Frame) -> None:
        self.frame = replace(frame, hides_totals=self._settings[HIDE_TOTALS])
        self.frame_changed.emit()
        if self.is_dealing:
            self.changed.emit()
        else:
            self.coach.present()


def pause_between(shown: Frame, coming: Frame) -> int:
    if any(len(seat) == 1 and len(seat[0].cards) < 2 for seat in shown.seats):
        return _DEALING_MS
    if coming.dealer != shown.dealer and len(shown.dealer.cards) > 1:
        return _DEALER_MS
    return _DRAWING_MS if _cards(coming) != _cards(shown) else _DEALING_MS


def _cards(frame: Frame) -> int:
    return sum(len(hand.cards) for seat in frame.seats for hand in seat)
