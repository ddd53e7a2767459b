"""Advises on the table's decisions, and grades and records them, as the hint mode allows."""

from collections.abc import Callable
from dataclasses import dataclass, field

from trainer.blackjack.evaluation.evaluate import Evaluation, Standard, chart_for, evaluate
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.game.situation import Action, Situation
from trainer.blackjack.strategy.chart import Chart
from trainer.core.tasks import Runner
from trainer.learning.decision import RoundOutcome
from trainer.learning.grades import Game
from trainer.practice.blackjack.count_settings import METHOD
from trainer.practice.blackjack.counter import Counter
from trainer.practice.blackjack.settings import HINT_MODE, RULES, STANDARD
from trainer.practice.hint_mode import HintMode
from trainer.practice.session import Session
from trainer.questions.blackjack.play import PlayQuestion
from trainer.questions.question import Answered
from trainer.store.profile import Profile

LANE = "blackjack coach"
"""Never cancelled, and run in order: a move made before its advice is ready is graded after it."""


@dataclass
class _Turn:
    situation: Situation
    question: PlayQuestion | None = None
    shown_at: float | None = None
    hint_wanted: bool = False
    hint_seen: bool = False


@dataclass
class _Round:
    rules: Rules
    bet: int
    answers: list[Answered] = field(default_factory=list)


class Coach:
    def __init__(self, profile: Profile, runner: Runner) -> None:
        self._profile, self._runner, self._settings = profile, runner, profile.settings
        self.on_change: Callable[[], None] = lambda: None
        self.chart: Chart | None = None
        """For the chosen rules, once the engine has made it."""
        self.counter = Counter(profile, runner, lambda: self.on_change())
        self.session = Session()
        self.finished_test: Session | None = None
        """The test whose summary is showing."""
        self._mode = self._settings[HINT_MODE]
        self._round = _Round(self._settings[RULES], 0)
        self._turn: _Turn | None = None
        self._settings.watch(self.prepare, RULES)
        self._settings.watch(self._reconsider, STANDARD, METHOD)
        self._settings.watch(self._change_mode, HINT_MODE)

    @property
    def mode(self) -> HintMode:
        return self._mode

    @property
    def is_deciding(self) -> bool:
        return self._turn is not None

    @property
    def hint(self) -> PlayQuestion | None:
        """The advice on the decision in front of the player, if they may see it."""
        turn = self._turn
        return turn.question if turn and turn.hint_seen and self._shows_hint(turn) else None

    @property
    def can_give_hint(self) -> bool:
        return self.mode is HintMode.AFTER and self.is_deciding and self.hint is None

    @property
    def feedback(self) -> Answered | None:
        """The last decision. Once the round is over, its costliest miss if it had one."""
        answers = self._round.answers
        if self.mode is HintMode.TEST or not answers:
            return None
        if self.is_deciding:
            return answers[-1]
        return max(reversed(answers), key=lambda answered: answered.verdict.cost)

    def prepare(self) -> None:
        """Make the chart for the chosen rules. The first call also loads the engine."""
        rules = self._settings[RULES]
        self._runner.submit(LANE, lambda _: chart_for(rules), self._take_chart, replace=False)
        self.counter.prepare()

    def begin_round(self, rules: Rules, bet: int) -> None:
        self._round, self.finished_test = _Round(rules, bet), None

    def consider(self, situation: Situation) -> None:
        self._turn = _Turn(situation)
        self._reconsider()

    def present(self) -> None:
        """The cards have landed, so the player can see the decision and its clock starts."""
        if self._turn and self._turn.shown_at is None:
            self._turn.shown_at = self._profile.clock.ticks()
        self._changed()

    def ask_for_hint(self) -> None:
        if self._turn and self.can_give_hint:
            self._turn.hint_wanted = True
            self._changed()

    def grade(self, action: Action) -> None:
        turn, played, self._turn = self._turn, self._round, None
        assert turn is not None
        clock, session, quietly = self._profile.clock, self.session, self.mode is HintMode.TEST
        made_at = clock.now()
        seconds = 0.0 if turn.shown_at is None else clock.ticks() - turn.shown_at
        self.finished_test = None

        def record(_: object = None) -> None:
            assert turn.question is not None
            decision = turn.question.decision(action, "table", made_at, seconds, turn.hint_seen)
            answered = Answered(turn.question, turn.question.judge(action), decision)
            played.answers.append(answered)
            session.add(answered)
            self._profile.record(decision, quietly=quietly)
            self._changed()

        if turn.question:
            record()
        else:
            self._runner.submit(LANE, lambda _: None, record, replace=False)

    def end_round(self, net: float) -> None:
        played, ended_at = self._round, self._profile.clock.now()

        def record(chart: Chart) -> None:
            cost = sum(answered.verdict.cost for answered in played.answers)
            rules = str(played.rules)
            self._profile.record_round(
                RoundOutcome(ended_at, Game.BLACKJACK, rules, played.bet, net, chart.basic_ev, cost)
            )

        self._runner.submit(LANE, lambda _: chart_for(played.rules), record, replace=False)

    def finish_test(self) -> None:
        """Show the summary, and start a new score."""
        self.finished_test, self.session = self.session, Session()
        self._profile.on_recorded()
        self._changed()

    def _change_mode(self) -> None:
        left_test, self._mode = self._mode is HintMode.TEST, self._settings[HINT_MODE]
        self.finished_test = None
        if left_test and self.session.score.answered:
            self.finish_test()
        elif self._mode is HintMode.TEST:
            self.session = Session()
        self._changed()

    def _reconsider(self) -> None:
        turn, played, standard = self._turn, self._round, self._settings[STANDARD]
        if turn is None:
            return

        # Only a player graded on the indices has to wait for them.
        wanted = standard is Standard.INDICES or self.counter.has_indices(played.rules)
        method = self._settings[METHOD] if wanted else None

        def take(advice: Evaluation) -> None:
            turn.question = PlayQuestion(advice, played.bet)
            self._changed()

        self._runner.submit(
            LANE,
            lambda _: evaluate(turn.situation, played.rules, standard, method),
            take,
            replace=False,
        )

    def _take_chart(self, chart: Chart) -> None:
        self.chart = chart
        self._changed()

    def _shows_hint(self, turn: _Turn) -> bool:
        return self.mode is HintMode.BEFORE or (self.mode is HintMode.AFTER and turn.hint_wanted)

    def _changed(self) -> None:
        turn = self._turn
        if turn and turn.question and turn.shown_at is not None and self._shows_hint(turn):
            turn.hint_seen = True
        self.on_change()
