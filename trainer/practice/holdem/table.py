"""The live hold'em table: the opponents, the hand in play and the hands played."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from trainer.analysis.poker_settings import THRESHOLDS, thresholds_for
from trainer.core.errors import IllegalActionError
from trainer.core.tasks import Runner
from trainer.poker.bots.ring import LineUp, Ring, Seat, seat_line_up
from trainer.poker.game.frames import HandFrame, empty_frame, frames
from trainer.poker.game.hand_record import HandRecord
from trainer.poker.game.narration import YOU
from trainer.poker.game.turn import Play, Turn
from trainer.poker.opponents.opponent_types import OpponentType, Thresholds
from trainer.practice.holdem.coach import LANE, Coach
from trainer.practice.holdem.played_hand import PlayedHand
from trainer.practice.holdem.players import Observed, Reveal, observe
from trainer.practice.holdem.settings import SEATS
from trainer.questions.poker.advice import advise
from trainer.store.profile import Profile

if TYPE_CHECKING:
    from trainer.poker.game.dealer import Dealer

HANDS_KEPT = 200


class _Step(NamedTuple):
    record: HandRecord
    turn: Turn | None
    frames: list[HandFrame]


class HoldemTable:
    """The dealer and the bots run in the background. A hand left unfinished is void."""

    def __init__(self, profile: Profile, runner: Runner) -> None:
        self._profile, self._runner = profile, runner
        self._rng = profile.random("hold'em table")
        self.on_change: Callable[[], None] = lambda: None
        self.on_frames: Callable[[list[HandFrame]], None] = lambda frames: None
        self.coach = Coach(profile, runner, lambda: self.on_change())
        self.turn: Turn | None = None
        self.hand: PlayedHand | None = None
        self.hands: list[PlayedHand] = []
        """The latest first."""
        self.in_hand = False
        self._dealer: Dealer | None = None
        self.waiting: LineUp | None = None
        """Guests who were invited in the middle of a hand."""
        self._sit_down(LineUp(profile.settings[SEATS]))
        profile.settings.watch(self._observe, *THRESHOLDS.values())

    @property
    def seats(self) -> int:
        return len(self._ring.seats)

    @property
    def hands_played(self) -> int:
        return self._ring.hands

    @property
    def thresholds(self) -> Thresholds:
        return thresholds_for(self._profile.settings, self.seats)

    @property
    def players(self) -> list[Observed]:
        return [replace(each, reveal=self._reveals.get(each.seat)) for each in self._observed]

    def empty_frame(self) -> HandFrame:
        return empty_frame(self._ring.seating())

    def prepare(self) -> None:
        """Loads the rules, which are slow to import."""
        load = partial(import_module, "trainer.poker.bots.simulation")
        self._runner.submit(LANE, lambda _: load(), lambda _: None, replace=False)

    def change_table(self, seats: int) -> None:
        """New opponents, of whom nothing is known."""
        self._require_no_hand()
        self._profile.settings[SEATS] = seats
        self.invite(LineUp(seats))

    def invite(self, line_up: LineUp) -> None:
        """A new table with them at it: now, or else at the next deal."""
        self.waiting = line_up if self.in_hand else None
        if self.waiting:
            self.on_change()
        else:
            self._sit_down(line_up)
            self.on_frames([self.empty_frame()])

    def deal(self) -> None:
        self._require_no_hand()
        if self.waiting:
            self.invite(self.waiting)
        seating = self._ring.seating(self._profile.clock.now())
        rng = Random(self._rng.getrandbits(64))
        self.hand, self.in_hand, self.coach.finished_test = PlayedHand(seating), True, None

        def start() -> None:
            from trainer.poker.game.dealer import Dealer

            self._dealer = Dealer(seating, rng)

        self._advance(start)

    def act(self, play: Play) -> None:
        if self.turn is None or self.hand is None or self._dealer is None:
            raise IllegalActionError("It is not your turn.")
        self.turn.require(play)
        self.turn = None
        self.coach.grade(play, self.hand)
        self._advance(partial(self._dealer.play, play))

    def commit_read(self, seat: int, guess: OpponentType) -> None:
        sitter = self._ring.seats[seat]
        if sitter.bot is None or seat in self._reveals:
            raise IllegalActionError("You can commit to one read of each opponent.")
        self._reveals[seat] = Reveal(
            guess, sitter.kind, sitter.bot.style.vpip, sitter.bot.style.pfr
        )
        self.on_change()

    def _sit_down(self, line_up: LineUp) -> None:
        self.guests, opponents = line_up.guests, seat_line_up(line_up, self._rng)
        number = int(self.hands[0].record.hand_id) + 1 if self.hands else 1
        self._ring = Ring([Seat(YOU), *opponents], Random(self._rng.getrandbits(64)), number)
        self._reveals: dict[int, Reveal] = {}
        self._observed = self._observation()()
        self.hand, self.net = None, 0.0

    def _advance(self, first: Callable[[], None]) -> None:
        """Take that step, then let the bots play up to the player's turn or the end."""

        def work(_: object) -> _Step:
            from trainer.poker.bots.simulation import play_bots

            first()
            assert self._dealer is not None
            play_bots(self._ring, self._dealer)
            record, turn = self._dealer.record(), self._dealer.turn
            return _Step(record, turn, frames(record, turn.player if turn else None))

        self._runner.submit(LANE, work, self._take_step, replace=False)
        self.on_change()

    def _take_step(self, step: _Step) -> None:
        hand = self.hand
        assert hand is not None
        new_frames = step.frames[len(hand.frames) :]
        hand.record, hand.frames, self.turn = step.record, step.frames, step.turn
        if step.turn:
            names = [player.name for player in step.record.players]
            counts = [self._ring.seats[player.seat].counts for player in step.record.players]
            self.coach.consider(partial(advise, step.turn, names, counts, self.thresholds))
        else:
            self._ring.settle(step.record)
            self.in_hand, self.net = False, self.net + hand.net
            self.hands = [hand, *self.hands[: HANDS_KEPT - 1]]
            self._observe()
            self.coach.end_hand(hand)
        self.on_frames(new_frames)

    def _observation(self) -> Callable[[], list[Observed]]:
        seats = [(number, seat.name, seat.counts) for number, seat in enumerate(self._ring.seats)]
        thresholds = self.thresholds
        return lambda: [observe(*seat, thresholds) for seat in seats]

    def _observe(self) -> None:
        ring, work = self._ring, self._observation()

        def take(observed: list[Observed]) -> None:
            if ring is self._ring:
                self._observed = observed
                self.on_change()

        self._runner.submit(LANE, lambda _: work(), take, replace=False)

    def _require_no_hand(self) -> None:
        if self.in_hand:
            raise IllegalActionError("Finish this hand first.")
