"""The table's Qt twin: it paces the frames, holds the bet size and runs the replayer."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from trainer.core.errors import TrainerError
from trainer.poker.game.frames import HandFrame
from trainer.poker.game.hand_record import Money
from trainer.poker.game.turn import Turn
from trainer.practice.holdem import betting
from trainer.practice.holdem.coach import LANE
from trainer.practice.holdem.played_hand import Origin, PlayedHand
from trainer.practice.holdem.table import HoldemTable
from trainer.ui.context import Context
from trainer.ui.pacer import FramePacer

_FOLD_MS, _ACTION_MS, _RUNOUT_MS, _FAST_MS, _REPLAY_MS = 220, 480, 800, 90, 900


class HoldemTableModel(QObject):
    changed = Signal()
    size_changed = Signal()
    refused = Signal(str)
    left_import = Signal()

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._pacer = FramePacer(self, context.settings, self._show_live, _pause)
        self.table = HoldemTable(context.profile, context.runner)
        self.coach = self.table.coach
        self.table.on_change, self.table.on_frames = self._announce, self._pacer.play
        self.size: Money = 0
        self.replayed: PlayedHand | None = None
        self.step = 0
        self._live_frame = self.table.empty_frame()
        self._replay_pace = QTimer(self)
        self._replay_pace.timeout.connect(lambda: self._show_step(self.step + 1))
        context.unsaved.append(lambda: bool(self.table.hand) and context.runner.is_busy(LANE))
        self._announce()

    @property
    def frame(self) -> HandFrame:
        return self.replayed.frames[self.step] if self.replayed else self._live_frame

    @property
    def origin(self) -> Origin | None:
        """That of the imported hand that is being replayed, if there is one."""
        return self.replayed.origin if self.replayed else None

    @property
    def is_dealing(self) -> bool:
        return self._pacer.is_playing or (self.table.in_hand and self.table.turn is None)

    @property
    def is_between_hands(self) -> bool:
        return not self._pacer.is_playing and not self.table.in_hand

    @property
    def turn(self) -> Turn | None:
        """The decision, once the felt has caught up with it."""
        return None if self._pacer.is_playing or self.replayed else self.table.turn

    @property
    def is_replay_running(self) -> bool:
        return self._replay_pace.isActive()

    def deal_or_skip(self) -> None:
        if self._pacer.is_playing:
            self._pacer.skip()
        elif self.is_between_hands:
            self.attempt(self.table.deal)

    def act(self, answer: str) -> None:
        if turn := self.turn:
            self.attempt(lambda: self.table.act(betting.play_for(turn, answer, self.size)))

    def choose_size(self, choose: Callable[[Turn], Money]) -> bool:
        def resize() -> None:
            if self.turn:
                self.size = choose(self.turn)
                self.size_changed.emit()

        return self.attempt(resize)

    def attempt(self, step: Callable[[], None]) -> bool:
        try:
            step()
        except TrainerError as error:
            self.refused.emit(str(error))
            return False
        self.refused.emit("")
        return True

    def replay(self, hand: PlayedHand | None, step: int = 0) -> None:
        """None goes back to the live table."""
        self._replay_pace.stop()
        self.replayed, self.step = hand, step
        self._announce()

    def leave_replay(self) -> None:
        was_imported = self.origin is not None
        self.replay(None)
        if was_imported:
            self.left_import.emit()

    def go_to_step(self, step: int) -> None:
        self._replay_pace.stop()
        self._show_step(step)

    def toggle_replay(self) -> None:
        if self.is_replay_running:
            self.go_to_step(self.step)
        elif self.replayed:
            self._replay_pace.start(_REPLAY_MS)
            self._show_step((self.step + 1) % len(self.replayed.frames))

    def _show_step(self, step: int) -> None:
        last = len(self.replayed.frames) - 1 if self.replayed else 0
        self.step = min(max(step, 0), last)
        if self.step == last:
            self._replay_pace.stop()
        self._announce()

    def _show_live(self, frame: HandFrame) -> None:
        self._live_frame = frame
        if self._pacer.is_playing:
            self._announce()
            return
        if self.table.turn:
            self.size = betting.usual_size(self.table.turn)
        self.coach.present()

    def _announce(self) -> None:
        # The figures and the list of hands would give away a result that is still being shown.
        if not self._pacer.is_playing:
            table = self.table
            self.players, self.hands = table.players, table.hands
            self.net, self.hands_played = table.net, table.hands_played
        self.changed.emit()


def _pause(shown: HandFrame, coming: HandFrame) -> int:
    """Once the player has folded, the rest goes by in fast-forward."""
    if shown.record.hero in shown.state.folded:
        return _FAST_MS
    if shown.is_shown_down:
        return _RUNOUT_MS
    return _FOLD_MS if coming.state.folded != shown.state.folded else _ACTION_MS
