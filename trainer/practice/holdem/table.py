"""The live hold'em table: the opponents, the hand in play and the hands played."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from importlib import import_module
from random import Random
from typing import NamedTuple

from trainer.analysis.poker_settings import THRESHOLDS, thresholds_for
from trainer.core.errors import IllegalActionError
from trainer.core.tasks import Runner
from trainer.core.words import _
from trainer.learning.decision import RoundOutcome
from trainer.learning.grades import Game
from trainer.poker.bots.ring import LineUp, Ring, Seat, seat_line_up
from trainer.poker.bots.simulation import play_bots
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.game.action_text import play_text
from trainer.poker.game.dealer import Dealer
from trainer.poker.game.frames import HandFrame, empty_frame, frames
from trainer.poker.game.hand_record import HandRecord
from trainer.poker.game.narration import YOU
from trainer.poker.game.rake import NO_RAKE, ONLINE_RAKE
from trainer.poker.game.turn import Play, Turn
from trainer.poker.opponents.opponent_types import OpponentType, Thresholds
from trainer.poker.opponents.statistics import all_in_adjusted
from trainer.practice.coach import Coach
from trainer.practice.holdem.lines import LineTraining, solver_play
from trainer.practice.holdem.played_hand import PlayedHand
from trainer.practice.holdem.players import Observed, Reveal, observe
from trainer.practice.holdem.saving import TableSaver, restored
from trainer.practice.holdem.settings import HINT_MODE, RAKED, SEATS
from trainer.questions.poker.play import HoldemQuestion
from trainer.store.profile import Profile

HANDS_KEPT = 200
DEALER_LANE, COACH_LANE = "hold'em dealer", "hold'em coach"
"""They are apart so that the table never waits for a grade."""


class _Step(NamedTuple):
    dealer: Dealer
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
        self.coach = Coach[HoldemQuestion](profile, runner, COACH_LANE, HINT_MODE)
        self.coach.on_change = lambda: self.on_change()
        self.turn: Turn | None = None
        self.hand: PlayedHand | None = None
        self.hands: list[PlayedHand] = []
        """The latest first."""
        self.in_hand = False
        self.training: LineTraining | None = None
        self._hands_trained = 0
        self._dealer: Dealer | None = None
        self.waiting: LineUp | None = None
        """Guests who were invited in the middle of a hand."""
        self._next_number = 1
        self._reveals: dict[int, Reveal] = {}
        self._saver = TableSaver(profile)
        self._sit_down(LineUp(profile.settings[SEATS]))
        if saved := self._saver.saved:
            self._ring, self._reveals = restored(saved, self._rng)
            self.net, self._next_number = saved.net, saved.next_hand
            self._observed = self._observation()()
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
        return empty_frame(self._seating())

    def prepare(self) -> None:
        """Loads the coach's engine, which is slow to import."""
        load = partial(import_module, "trainer.poker.evaluation.evaluate")
        self._runner.submit(
            COACH_LANE, lambda _progress: load(), lambda _module: None, replace=False
        )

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
            self._saver.note_new_table()
            self._save()
            self.on_frames([self.empty_frame()])

    def train(self, training: LineTraining | None) -> None:
        """None goes back to whole hands, against the same opponents as before."""
        self._require_no_hand()
        self.training, self.hand = training, None
        self.on_frames([self.empty_frame()])

    def deal(self) -> None:
        self._require_no_hand()
        if self.waiting:
            self.invite(self.waiting)
        seating, rng = self._seating(), Random(self._rng.getrandbits(64))
        rake = ONLINE_RAKE if self._profile.settings[RAKED] else NO_RAKE
        answers, is_training = self.coach.begin_round(), self.training is not None
        self.hand = PlayedHand(seating, [], answers, rake, is_training=is_training)
        self.in_hand = True
        if self.training:
            self._advance(partial(self.training.dealt, seating, rake, rng))
        else:
            self._advance(partial(Dealer, seating, rng, rake))

    def act(self, play: Play) -> None:
        turn = self.turn
        if turn is None:
            raise IllegalActionError(_("It is not your turn."))
        turn.require(play)
        self.turn = None
        self.coach.grade(play_text(turn, play))
        self._play(lambda: play)

    def commit_read(self, seat: int, guess: OpponentType) -> None:
        sitter = self._ring.seats[seat]
        if sitter.bot is None or seat in self._reveals:
            raise IllegalActionError(_("You can commit to one read of each opponent."))
        self._reveals[seat] = Reveal(
            guess, sitter.kind, sitter.bot.style.vpip, sitter.bot.style.pfr
        )
        self._save()
        self.on_change()

    def _save(self) -> None:
        self._saver.save(self._ring, self._reveals, self.net)

    def _seating(self) -> HandRecord:
        seating = self._ring.seating(self._profile.clock.now())
        return self.training.seating(seating, self._hands_trained) if self.training else seating

    def _sit_down(self, line_up: LineUp) -> None:
        self.guests, opponents = line_up.guests, seat_line_up(line_up, self._rng)
        rng = Random(self._rng.getrandbits(64))
        self._ring = Ring([Seat(YOU), *opponents], rng, self._next_number)
        self._reveals = {}
        self._observed = self._observation()()
        self.hand, self.training, self.net = None, None, 0.0

    def _play(self, choose: Callable[[], Play]) -> None:
        dealer = self._dealer
        assert dealer is not None

        def played() -> Dealer:
            dealer.play(choose())
            return dealer

        self._advance(played)

    def _advance(self, first: Callable[[], Dealer]) -> None:
        """Takes that step, then lets any bots play up to the player's turn or the end."""
        ring = None if self.training else self._ring

        def work(_progress: object) -> _Step:
            dealer = first()
            if ring:
                play_bots(ring, dealer)
            record, turn = dealer.record(), dealer.turn
            return _Step(dealer, record, turn, frames(record, turn.player if turn else None))

        self._runner.submit(DEALER_LANE, work, self._take_step, replace=False)
        self.on_change()

    def _take_step(self, step: _Step) -> None:
        hand, turn = self.hand, step.turn
        assert hand is not None
        new_frames = step.frames[len(hand.frames) :]
        self._dealer, hand.record, hand.frames = step.dealer, step.record, step.frames
        if turn is None:
            self._finish(hand)
        elif turn.player == hand.hero:
            # The pricing starts now, while the cards and the bets before it are still being shown.
            self.turn = turn
            self.coach.consider(partial(HoldemQuestion.priced, self._point(hand, turn)))
        self.on_frames(new_frames)
        if turn and turn.player != hand.hero:
            self._play(partial(solver_play, turn, hand.rake, Random(self._rng.getrandbits(64))))

    def _point(self, hand: PlayedHand, turn: Turn) -> DecisionPoint:
        seen = () if hand.is_training else hand.record.players
        counts = tuple(self._ring.seats[player.seat].counts for player in seen)
        return DecisionPoint(turn, hand.rake, counts=counts)

    def _finish(self, hand: PlayedHand) -> None:
        self.in_hand, self.hands = False, [hand, *self.hands[: HANDS_KEPT - 1]]
        if hand.is_training:  # a forced line says nothing of anyone's style or win rate
            self._hands_trained += 1
            return
        self._ring.settle(hand.record)
        self.net, self._next_number = self.net + hand.net, int(hand.record.hand_id) + 1
        self._saver.add_hand(hand.record, hand.rake)
        self._save()
        self._observe()
        ended_at, stake = self._profile.clock.now(), self._profile.stakes[Game.POKER]
        rules = f"seats={hand.record.seats}"

        def outcome(cost: float) -> RoundOutcome:
            expected = all_in_adjusted(hand.record, hand.hero) + cost
            return RoundOutcome(ended_at, Game.POKER, rules, stake, hand.net, expected, cost)

        self.coach.end_round(outcome)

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

        self._runner.submit(DEALER_LANE, lambda _progress: work(), take, replace=False)

    def _require_no_hand(self) -> None:
        if self.in_hand:
            raise IllegalActionError(_("Finish this hand first."))
