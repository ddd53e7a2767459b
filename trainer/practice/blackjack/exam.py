"""The casino exam: whole shoes with no help, graded on play, count and bets."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto

from trainer.blackjack.evaluation.evaluate import Standard, evaluate
from trainer.blackjack.game.frames import Frame, HandView
from trainer.blackjack.game.round import Round, player_seat
from trainer.blackjack.game.shoe import Shoe
from trainer.blackjack.game.situation import Action, Situation
from trainer.blackjack.strategy.chart import Chart
from trainer.core.errors import IllegalActionError, ImpossibleInputError, TrainerError
from trainer.core.formatting import money
from trainer.core.grades import Grade
from trainer.core.numbers import parse_count
from trainer.core.tasks import Runner
from trainer.practice.blackjack.betting import BetPlan
from trainer.practice.session import Session, Stopwatch
from trainer.questions.blackjack.count_bet import BetQuestion
from trainer.questions.blackjack.play import PlayQuestion
from trainer.questions.blackjack.running_count import count_check
from trainer.questions.question import NO_ANSWER, Answered, Question, judged
from trainer.store.profile import Profile

SOURCE, LANE = "drill:casino-exam", "casino exam"
_CHECK_CHANCE = 0.2
_DEEP_POCKETS = 10**14
_IDLE_PLAYS = (Action.STAND, Action.DECLINE, Action.PLAY_ON)


class Part(Enum):
    """What the exam waits for, which is also what it reports on."""

    PLAY = auto()
    COUNT = auto()
    BET = auto()


class Exam:
    def __init__(
        self, profile: Profile, runner: Runner, plan: BetPlan, chart: Chart, shoes: int
    ) -> None:
        self._profile, self._runner, self.plan, self._chart = profile, runner, plan, chart
        self.on_graded: Callable[[], None] = lambda: None
        self.rules, self.shoes, self.shoe_number = plan.game.rules, shoes, 1
        self.sessions = {part: Session(profile, SOURCE, silent=True) for part in Part}
        self.late: dict[Part, list[Answered]] = {part: [] for part in Part}
        """What time ran out on. It is listed, but not stored: the player may have been away."""
        self.waiting: Part | None = Part.BET
        """None once the exam is over."""
        self.bet, self.rounds, self.net = plan.stakes.minimum, 0, 0.0
        self._rng = profile.fresh_random("casino exam")
        self._shoe = Shoe(self.rules, self._rng)
        self._round: Round | None = None
        self._frames = [self._empty_table()]
        self._stopwatch = Stopwatch(profile.clock)
        self._stopwatch.start()

    @property
    def situation(self) -> Situation | None:
        return self._round.situation if self._round and self.waiting else None

    @property
    def unanswered(self) -> list[Answered]:
        return [each for late in self.late.values() for each in late]

    @property
    def misses(self) -> list[Answered]:
        return [miss for session in self.sessions.values() for miss in session.misses]

    def mark(self, part: Part) -> tuple[int, int]:
        """Right, and asked. An answer that came too late is not right."""
        score = self.sessions[part].score
        return score.right, score.answered + len(self.late[part])

    def take_frames(self) -> list[Frame]:
        frames, self._frames = self._frames, []
        return frames

    def present(self) -> None:
        """The cards have landed, so the answer's clock starts."""
        self._stopwatch.start()

    def answer(self, text: str) -> None:
        """An answer that cannot be read or is not allowed raises, and changes nothing."""
        method, played, stakes = self.plan.method, self._round, self.plan.stakes
        if self.waiting is Part.BET:
            bet = parse_count(text, "The bet")
            if not stakes.minimum <= bet <= stakes.maximum:
                raise ImpossibleInputError(
                    f"The table takes bets from {money(stakes.minimum)} to {money(stakes.maximum)}."
                )
            count = method.count(self._shoe.unseen()).value
            self._grade(
                Part.BET, lambda: BetQuestion(method.system, self.plan.ramp, count), str(bet)
            )
            self._deal(bet)
        elif self.waiting is Part.COUNT and played:
            check = self._count_check(played)
            check.judge(text)
            self._grade(Part.COUNT, lambda: check, text)
            self._next_round()
        elif played and (hand := self.situation):
            played.act(Action(text))
            self._grade(Part.PLAY, self._play_question(hand), text)
            self._move_on(played)
        else:
            raise IllegalActionError("The exam is over.")

    def run_out_of_time(self, typed: str = "") -> None:
        """What is typed counts, if it can be read. Else the last bet rides or a hand stands."""
        if self.waiting is not Part.PLAY:
            with suppress(TrainerError):
                self.answer(typed)
                return
        if self.waiting is Part.BET:
            self.answer(str(self.bet))
        elif self.waiting is Part.COUNT and self._round:
            check = self._count_check(self._round)
            self._note_late(Part.COUNT, lambda: check)
            self._next_round()
        elif self._round and (hand := self.situation):
            self._note_late(Part.PLAY, self._play_question(hand))
            self._round.act(next(each for each in _IDLE_PLAYS if each in hand.stage.actions))
            self._move_on(self._round)

    def finish(self) -> None:
        """`on_graded` is called once every answer has its grade."""
        self.waiting = None

        def report(_: None) -> None:
            self._profile.on_recorded()
            self.on_graded()

        self._runner.submit(LANE, lambda _: None, report, replace=False)

    def _count_check(self, played: Round) -> Question:
        return count_check(self.plan.method.system, played.cards_on_table(), self._shoe.unseen())

    def _play_question(self, hand: Situation) -> Callable[[], Question]:
        rules, method, bet = self.rules, self.plan.method, self.bet
        return lambda: PlayQuestion(evaluate(hand, rules, Standard.INDICES, method), bet)

    def _note_late(self, part: Part, make: Callable[[], Question]) -> None:
        timing = self._stopwatch.read()

        def note(question: Question) -> None:
            right = judged(question, question.right_answer, SOURCE, timing)
            verdict = replace(right.verdict, grade=Grade.MISTAKE, evs={})
            decision = replace(right.decision, choice=NO_ANSWER)
            self.late[part].append(Answered(question, verdict, decision))

        self._runner.submit(LANE, lambda _: make(), note, replace=False)

    def _grade(self, part: Part, make: Callable[[], Question], answer: str) -> None:
        timing = self._stopwatch.read()
        self.sessions[part].answer_when_priced(self._runner, LANE, make, answer, timing)

    def _deal(self, bet: int) -> None:
        self._sweep()
        self._frames.append(self._empty_table())
        self.bet, others = bet, self.plan.game.others
        self._round = Round(
            self.rules, self._shoe, bet * 100, _DEEP_POCKETS, others, self._chart.action
        )
        self._move_on(self._round)

    def _move_on(self, played: Round) -> None:
        self._frames += played.take_frames()
        self.waiting = Part.PLAY
        if played.net is not None:
            self.rounds, self.net = self.rounds + 1, self.net + played.net / 100
            if self._shoe.needs_shuffle or self._rng.random() < _CHECK_CHANCE:
                self.waiting = Part.COUNT
            else:
                self._next_round()

    def _next_round(self) -> None:
        self.waiting = Part.BET
        if self._shoe.needs_shuffle and self.shoe_number == self.shoes:
            self.finish()
        elif self._shoe.needs_shuffle:
            self._sweep()
            self._shoe.shuffle()
            self.shoe_number += 1
            self._frames.append(self._empty_table("The shoe is shuffled: start a new count."))

    def _sweep(self) -> None:
        if self._round:
            self._shoe.discards += self._round.cards_on_table()
            self._round = None

    def _empty_table(self, notice: str = "") -> Frame:
        others, shoe = self.plan.game.others, self._shoe
        return Frame(
            HandView(),
            ((HandView(),),) * (others + 1),
            player_seat(others),
            cards_left=len(shoe.cards),
            tray_size=shoe.tray_size,
            notice=notice,
        )
