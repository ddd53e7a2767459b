"""What the coach needs at blackjack: the chart, the count, and the player's standard."""

from collections.abc import Callable

from trainer.blackjack.counting.library import chart_for
from trainer.blackjack.evaluation.evaluate import DecisionPoint, Standard, evaluate
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.game.situation import Situation
from trainer.blackjack.strategy.chart import Chart
from trainer.core.tasks import Runner
from trainer.learning.decision import RoundOutcome
from trainer.learning.grades import Game
from trainer.practice.blackjack.count_settings import METHOD
from trainer.practice.blackjack.counter import TableCounter
from trainer.practice.blackjack.settings import HINT_MODE, RULES, STANDARD
from trainer.practice.coach import Coach
from trainer.questions.blackjack.play import PlayQuestion
from trainer.store.profile import Profile

LANE, _FIRST_LOOK_LANE = "blackjack coach", "first blackjack hint"


class BlackjackCoach(Coach[PlayQuestion]):
    def __init__(self, profile: Profile, runner: Runner) -> None:
        super().__init__(profile, runner, LANE, HINT_MODE)
        self._settings = profile.settings
        self.chart: Chart | None = None
        """For the chosen rules, once the engine has made it."""
        self.counter = TableCounter(profile, runner, lambda: self.on_change())
        self._is_engine_loaded = False
        self._faced: tuple[Situation, Rules, int] | None = None
        self._settings.watch(self.prepare, RULES)
        self._settings.watch(self._change_standard, STANDARD, METHOD)

    @property
    def is_getting_ready(self) -> bool:
        return self.chart is None or (self.is_hint_due and not self._is_engine_loaded)

    def prepare(self) -> None:
        """Makes the chart for the chosen rules."""
        rules = self._settings[RULES]
        self._runner.submit(LANE, lambda _: chart_for(rules), self._take_chart, replace=False)
        self.counter.prepare()

    def consider_hand(self, situation: Situation, rules: Rules, bet: int) -> None:
        self._faced = situation, rules, bet
        self.consider(self._question_maker(*self._faced))
        if not self._is_engine_loaded:
            self._runner.submit(LANE, lambda _: None, self._note_engine, replace=False)
            if self._settings[STANDARD] is Standard.BASIC:
                self._look_first(DecisionPoint(situation, rules), bet)

    def settle(self, rules: Rules, bet: int, net: float, hands: int) -> None:
        """`net` is over all the hands, in units of the bet on each."""
        ended_at = self._profile.clock.now()

        def outcome(cost: float) -> RoundOutcome:
            expected = hands * chart_for(rules).basic_ev
            return RoundOutcome(ended_at, Game.BLACKJACK, rules.key, bet, net, expected, cost)

        self.end_round(outcome)

    def _question_maker(
        self, situation: Situation, rules: Rules, bet: int
    ) -> Callable[[], PlayQuestion]:
        standard = self._settings[STANDARD]
        # Only a player graded on the indices has to wait for them.
        wanted = standard is Standard.INDICES or self.counter.has_indices(rules)
        method = self._settings[METHOD] if wanted else None
        return lambda: PlayQuestion(
            evaluate(DecisionPoint(situation, rules, standard, method)), bet
        )

    def _look_first(self, point: DecisionPoint, bet: int) -> None:
        """The same advice from the shipped prices, until the engine adds the live shoe's note."""
        pending = self._pending

        def take(question: PlayQuestion) -> None:
            if pending and pending.question is None:
                pending.question = question
                self._changed()

        self._runner.submit(
            _FIRST_LOOK_LANE,
            lambda _: PlayQuestion(evaluate(point, compares_live=False), bet),
            take,
        )

    def _note_engine(self, _: None) -> None:
        self._is_engine_loaded = True

    def _change_standard(self) -> None:
        if self._faced:
            self.reconsider(self._question_maker(*self._faced))

    def _take_chart(self, chart: Chart) -> None:
        self.chart = chart
        self._changed()
