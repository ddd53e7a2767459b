"""The table's Qt twin: it paces the frames, holds the bet size and runs the replayer."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from trainer.core.errors import TrainerError
from trainer.poker.game.frames import HandFrame
from trainer.poker.game.hand_record import Money
from trainer.poker.game.turn import Turn
from trainer.practice.hint_mode import HintMode
from trainer.practice.holdem import betting
from trainer.practice.holdem.history import HistoryLine, written_history
from trainer.practice.holdem.played_hand import HandVerdict, Origin, PlayedHand
from trainer.practice.holdem.replay import grade_replay
from trainer.practice.holdem.table import COACH_LANE, DEALER_LANE, HoldemTable
from trainer.questions.poker.play import HoldemQuestion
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
        self._context = context
        self._pacer = FramePacer(self, context.settings, self._show_live, _pause)
        self.table = HoldemTable(context.profile, context.runner)
        self.coach = self.table.coach
        self.table.on_change, self.table.on_frames = self._announce, self._pacer.play
        self.size: Money = 0
        self.presets: list[betting.Preset] = []
        self.replayed: PlayedHand | None = None
        self.step = 0
        self.chosen: HandVerdict | None = None
        self._is_size_chosen = False
        self._live_frame = self.table.empty_frame()
        self._replay_pace = QTimer(self)
        self._replay_pace.timeout.connect(lambda: self._show_step(self.step + 1))
        context.unsaved.append(self._is_unsaved)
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
    def is_waiting_for_solver(self) -> bool:
        table = self.table
        return bool(table.training) and self.is_dealing and not self._pacer.is_playing

    @property
    def hand(self) -> PlayedHand | None:
        """The one on the felt."""
        return self.replayed or self.table.hand

    @property
    def shows_grades(self) -> bool:
        return self.coach.mode is not HintMode.TEST or self.origin is not None

    @property
    def hint(self) -> HoldemQuestion | None:
        return None if self.replayed or self.chosen else self.coach.hint

    @property
    def is_pricing_hint(self) -> bool:
        return bool(self.turn) and not self.chosen and self.coach.is_hint_due

    @property
    def verdict(self) -> HandVerdict | None:
        """The one to show, if there is no hint. Until a hand has one, it is the last hand's."""
        hand = self.table.hand
        if not self.shows_grades:
            return None
        if self.replayed:
            return self.replayed.verdict_at(self.frame)
        if self.chosen or hand is None:
            return self.chosen
        if hand.answers:
            return hand.most_telling if self.is_between_hands else hand.verdicts[-1]
        return next((each.most_telling for each in self.table.hands[:2] if each.answers), None)

    @property
    def other_miss(self) -> HandVerdict | None:
        """The latest miss of this hand or the last, when a hint or a later verdict has its place.

        A quick player's verdict may arrive after the next decision, and must still be seen.
        """
        if self.replayed or self.chosen or not self.shows_grades:
            return None
        current = self.table.hand
        last = [each for each in self.table.hands[:2] if each is not current][:1]
        misses = [
            each
            for hand in filter(None, [*last, current])
            for each in hand.verdicts
            if each.answered.verdict.grade.is_miss
        ]
        is_hinting = self.hint or self.is_pricing_hint
        return misses[-1] if misses and (is_hinting or misses[-1] != self.verdict) else None

    @property
    def history(self) -> list[HistoryLine]:
        """All of a replay, and as much of the live hand as the felt has shown."""
        hand, frame = self.hand, self.replayed.frames[-1] if self.replayed else self.frame
        if hand is None or not hand.frames or frame.record.hand_id != hand.record.hand_id:
            return []
        return written_history(hand, frame, graded=self.shows_grades) if frame.is_dealt else []

    def choose_line(self, line: HistoryLine | None) -> None:
        """Of the history. A replay moves to it, and the live hand only shows its verdict."""
        if self.replayed and line:
            self.go_to_step(line.step)
        else:
            self.chosen = line.verdict if line else None
            self._announce()

    def send_to_review(self, verdict: HandVerdict) -> None:
        verdict.hand.sent_to_review.add(verdict.actions)
        self._context.profile.keep_for_review(verdict.answered.decision)
        self._announce()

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
                self.size, self._is_size_chosen = choose(self.turn), True
                self.size_changed.emit()

        return self.attempt(resize)

    def keep_size(self) -> None:
        """The player is typing one, so a hint that arrives must not replace it."""
        self._is_size_chosen = True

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
        self.replayed, self.step, self.chosen = hand, step, None
        grade_replay(hand, self._context.runner, self._context.profile.clock, self._announce)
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
        self._live_frame, self.chosen = frame, None
        if self._pacer.is_playing:
            self._announce()
            return
        self._is_size_chosen = False
        self.coach.present()

    def _announce(self) -> None:
        # The figures and the list of hands would give away a result that is still being shown.
        if not self._pacer.is_playing:
            table = self.table
            self.players, self.hands = table.players, table.hands
            self.net, self.hands_played = table.net, table.hands_played
        self._offer_sizes()
        self.changed.emit()

    def _offer_sizes(self) -> None:
        """Until the player chooses a size, it is the hint's, or else the smallest."""
        turn, hint, before = self.turn, self.coach.hint, (self.presets, self.size)
        self.presets = betting.presets(turn) if turn else []
        if turn and not self._is_size_chosen:
            advised = hint.evaluation.advised.play.to if hint else 0
            self.size = advised or next((each.to for each in self.presets), turn.most_raise)
        if (self.presets, self.size) != before:
            self.size_changed.emit()

    def _is_unsaved(self) -> bool:
        is_busy = any(map(self._context.runner.is_busy, (DEALER_LANE, COACH_LANE)))
        return is_busy and bool(self.table.hand or self.table.hands)


def _pause(shown: HandFrame, coming: HandFrame) -> int:
    """Once the player has folded, the rest goes by in fast-forward."""
    if shown.record.hero in shown.state.folded:
        return _FAST_MS
    if shown.is_shown_down:
        return _RUNOUT_MS
    return _FOLD_MS if coming.state.folded != shown.state.folded else _ACTION_MS
