"""The casino exam: whole shoes with no help, graded on play, count and bets."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from trainer.blackjack.counting.tactics import TableMove
from trainer.blackjack.evaluation.evaluate import DecisionPoint, Standard, evaluate
from trainer.blackjack.game.dealer import BlackjackDealer
from trainer.blackjack.game.frames import Frame
from trainer.blackjack.game.round import Round
from trainer.blackjack.game.situation import Action, Situation
from trainer.core.errors import IllegalActionError, TrainerError
from trainer.core.tasks import Runner
from trainer.core.words import _
from trainer.practice.blackjack.betting import BetPlan
from trainer.practice.blackjack.exam_report import (
    ExamMark,
    ExamMiss,
    ExamPart,
    ExamRecord,
    save_exam,
)
from trainer.practice.blackjack.settings import LIVELY
from trainer.practice.session import Session, Stopwatch
from trainer.questions.blackjack.counting import CountingQuestion
from trainer.questions.blackjack.play import PlayQuestion
from trainer.questions.blackjack.running_count import count_checks
from trainer.questions.question import NO_ANSWER, Answered, Question
from trainer.store.profile import Profile

SOURCE, LANE = "drill:casino-exam", "casino exam"
_CHECK_CHANCE = 0.2
_DEEP_POCKETS = 10**14
_IDLE_PLAYS = (Action.STAND, Action.DECLINE, Action.PLAY_ON)


class Exam:
    """It lasts for so many shoes' worth of cards, so leaving a shoe does not shorten it."""

    def __init__(
        self, profile: Profile, runner: Runner, plan: BetPlan, shoes: int, seconds: int
    ) -> None:
        self._profile, self._runner, self.plan = profile, runner, plan
        self.on_graded: Callable[[ExamRecord], None] = lambda record: None
        self.rules, self.shoes, self.seconds = plan.game.rules, shoes, seconds
        self.waiting: ExamPart | None = ExamPart.BET
        """None once the exam is over."""
        self.bet, self.hands, self.rounds, self._net = plan.stakes.minimum, 1, 0, 0.0
        self._session, self._rng = Session(profile, SOURCE, silent=True), profile.fresh_random(LANE)
        self._marks = dict.fromkeys(ExamPart, ExamMark())
        self._misses: list[ExamMiss] = []
        self._checks: list[CountingQuestion] = []
        self._cards_of_past_shoes = 0
        play = plan.strategy.chart.action
        self._dealer = BlackjackDealer(self.rules, plan.game.seating, play, self._rng)
        self._dealer.is_lively = profile.settings[LIVELY]
        self._frames = [self._dealer.clear([0])]
        self._stopwatch = Stopwatch(profile.clock)

    @property
    def situation(self) -> Situation | None:
        return self._dealer.situation if self.waiting else None

    @property
    def check(self) -> CountingQuestion | None:
        return self._checks[0] if self.waiting is ExamPart.COUNT else None

    @property
    def progress(self) -> float:
        return (self._cards_of_past_shoes + self._depth) / (self.shoes * self.plan.game.cut)

    @property
    def shoe_number(self) -> int:
        """It does not move within a shoe, where it would give away the depth."""
        return min(self._cards_of_past_shoes // self.plan.game.cut + 1, self.shoes)

    @property
    def _depth(self) -> int:
        shoe, cut = self._dealer.shoe, self.plan.game.cut
        return cut if shoe.needs_shuffle else min(shoe.size - len(shoe.cards), cut) - 1

    def question_now(self) -> Question:
        """What the next answer is graded on, for a player of one hand. It runs the engine."""
        if hand := self.situation:
            return self._play_question(hand)()
        return self.check or self.plan.bet_question(self._dealer.next_unseen, 1)

    def take_frames(self) -> list[Frame]:
        frames, self._frames = self._frames, []
        return frames

    def present(self) -> None:
        """The cards have landed, so the answer's clock starts."""
        self._stopwatch.start()

    def answer(self, text: str) -> None:
        """An answer that cannot be read or is not allowed raises, and changes nothing."""
        played = self._dealer.round
        if self.waiting is ExamPart.BET:
            self.bet = self.plan.typed_bet(text)
            self.move(TableMove.TWO_HANDS if self.hands > 1 else TableMove.ONE_HAND)
        elif check := self.check:
            check.judge(text)
            self._grade(ExamPart.COUNT, lambda: check, text)
            self._after_check()
        elif played and (hand := self.situation):
            played.act(Action(text))
            self._grade(ExamPart.PLAY, self._play_question(hand), text)
            self._move_on(played)
        else:
            raise IllegalActionError(_("The exam is over."))

    def move(self, move: TableMove) -> None:
        """Between rounds. A move that plays does so for the last bet."""
        dealer, unseen = self._dealer, self._dealer.next_unseen
        asked = self.plan.move_question(unseen, dealer.is_playing)
        self.rounds += move is not TableMove.LEAVE
        is_bet_graded = move.hands > 0 and (asked is None or asked.move is move)
        if asked:  # a round gets one mark: for the bet if the move was right, or else for the move
            self._grade(None if is_bet_graded else ExamPart.BET, lambda: asked, move)
        if is_bet_graded:
            self._grade(
                ExamPart.BET, lambda: self.plan.bet_question(unseen, move.hands), str(self.bet)
            )
        if move is TableMove.LEAVE:
            self._change_shoe(_("A new table: start a new count."))
        else:
            bets = [self.bet * 100] * move.hands
            self._frames.append(dealer.clear(bets))
            self._move_on(dealer.deal(bets, _DEEP_POCKETS))

    def run_out_of_time(self, typed: str = "") -> None:
        """What is typed counts, if it can be read. Else the last bet rides or a hand stands."""
        if self.waiting is not ExamPart.PLAY:
            with suppress(TrainerError):
                self.answer(typed)
                return
        if self.waiting is ExamPart.BET:
            self.answer(str(self.bet))
        elif check := self.check:
            self._grade(ExamPart.COUNT, lambda: check, NO_ANSWER)
            self._after_check()
        elif (played := self._dealer.round) and (hand := self.situation):
            self._grade(ExamPart.PLAY, self._play_question(hand), NO_ANSWER)
            played.act(next(each for each in _IDLE_PLAYS if each in hand.stage.actions))
            self._move_on(played)

    def finish(self) -> None:
        """`on_graded` is called once every answer has its grade, and the report is saved."""
        is_whole = self.progress >= 1 and self.waiting is ExamPart.BET
        self.waiting, ended_at = None, self._profile.clock.now()

        def report(_: None) -> None:
            record = ExamRecord(
                ended_at,
                self.rules,
                self.seconds,
                self.rounds,
                is_whole,
                self._net,
                self._marks,
                self._misses,
            )
            if self.rounds:
                self._profile.saver.add(lambda database: save_exam(database, record))
            self._profile.on_recorded()
            self.on_graded(record)

        self._runner.submit(LANE, lambda _: None, report, replace=False)

    def _play_question(self, hand: Situation) -> Callable[[], Question]:
        point, bet = DecisionPoint(hand, self.rules, Standard.INDICES, self.plan.method), self.bet
        return lambda: PlayQuestion(evaluate(point), bet)

    def _grade(self, part: ExamPart | None, make: Callable[[], Question], answer: str) -> None:
        """What time ran out on is marked, but not put in the log: the player may have been away."""
        timing, number = self._stopwatch.read(), self.rounds

        def mark(question: Question, is_right: bool) -> None:
            if part:
                right, asked = self._marks[part]
                self._marks[part] = ExamMark(right + is_right, asked + 1)
            if not is_right:
                self._misses.append(ExamMiss(number, question.ref, question.stake, answer))

        def graded(answered: Answered) -> None:
            mark(answered.question, not answered.verdict.grade.is_miss)

        if answer == NO_ANSWER:
            self._runner.submit(
                LANE, lambda _: make(), lambda late: mark(late, False), replace=False
            )
        else:
            self._session.answer_when_priced(self._runner, LANE, make, answer, timing, graded)

    def _move_on(self, played: Round) -> None:
        self._frames += played.take_frames()
        self.waiting, shoe = ExamPart.PLAY, self._dealer.shoe
        if played.net is not None:
            self._net += played.net / 100
            if shoe.needs_shuffle or self.progress >= 1 or self._rng.random() < _CHECK_CHANCE:
                cards, decks = played.cards_on_table(), self.rules.decks
                self._checks = count_checks(self.plan.method, decks, cards, shoe.unseen())
            self._next()

    def _after_check(self) -> None:
        self._checks.pop(0)
        self._next()

    def _next(self) -> None:
        self.waiting = ExamPart.COUNT if self._checks else ExamPart.BET
        if not self._checks and self.progress >= 1:
            self.finish()
        elif not self._checks and self._dealer.shoe.needs_shuffle:
            self._change_shoe(_("The shoe is shuffled: start a new count."))

    def _change_shoe(self, notice: str) -> None:
        self._cards_of_past_shoes += self._depth
        self._dealer.change_table(self.rules)
        self._frames.append(replace(self._dealer.clear([0]), notice=notice))
