"""One run of the simulator for the player's game, in dollars and hours."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from trainer.blackjack.simulation.fan import Fan, bankroll_fan
from trainer.blackjack.simulation.game import require_rounds
from trainer.blackjack.simulation.outlook import BettingStyle, Outlook, outlook, wagers_for
from trainer.core.errors import ImpossibleInputError
from trainer.core.formatting import money, number, percent, sentences
from trainer.core.tasks import Progress
from trainer.core.words import _, ngettext, pgettext
from trainer.learning.decision import Decision
from trainer.practice.blackjack.betting import BetChoices, BetPlan
from trainer.practice.blackjack.my_errors import measure_errors

MAX_SPOTTERS, MAX_SPEED = 20, 1000
_FAN_HOURS = 1000
_PLAN_SHARE = 0.5


def require_speed(rounds_an_hour: int) -> None:
    if not 1 <= rounds_an_hour <= MAX_SPEED:
        raise ImpossibleInputError(
            _("A table deals 1 to {most:,} rounds an hour.").format(most=MAX_SPEED)
        )


@dataclass(frozen=True)
class Trial:
    style: BettingStyle = BettingStyle.MINE
    rounds: int = 50_000_000
    rounds_an_hour: int = 100
    spotters: int = 3
    uses_indices: bool = True

    def __post_init__(self) -> None:
        require_rounds(self.rounds)
        require_speed(self.rounds_an_hour)
        if not 1 <= self.spotters <= MAX_SPOTTERS:
            raise ImpossibleInputError(
                _("A team has 1 to {most} spotters.").format(most=MAX_SPOTTERS)
            )

    @property
    def hourly_rounds(self) -> int:
        """At all of the tables."""
        return self.rounds_an_hour * (self.spotters if self.style is BettingStyle.TEAM else 1)


@dataclass(frozen=True)
class Forecast:
    trial: Trial
    plan: BetPlan
    result: Outlook
    edges: dict[int, float]
    """As simulated, at each usual count."""
    fan: Fan
    fan_hours: float
    words: str

    def figures(self) -> dict[str, str]:
        """By their ids."""
        result, speed, bankroll = self.result, self.trial.hourly_rounds, self.plan.stakes.bankroll
        staked = result.average_bet * result.played
        error = result.standard_error / staked if staked else 0
        hourly = money(result.ev * speed, signed=True, cents=True)
        shares = (result.wins, result.pushes, result.losses)
        return {
            "hourly": f"{hourly} ± {number(result.standard_error * speed)}",
            "edge": f"{percent(result.edge, 2, signed=True)} ± {number(100 * error)}",
            "sd": money(round(result.sd * math.sqrt(speed))),
            "bet": money(result.average_bet, cents=True),
            "shares": " / ".join(number(100 * share, 1) for share in shares),
            "n0": rounds_label(round(result.n0)) if result.n0 else pgettext("N0", "Never"),
            "score": number(result.score, 1) if result.score else "–",
            "played": percent(result.played),
            "ruin": chance_text(result.risk_of_ruin(bankroll)),
        }


def rounds_label(rounds: int) -> str:
    return ngettext("{count:,} round", "{count:,} rounds", rounds).format(count=rounds)


def chance_text(chance: float) -> str:
    return _("Under 0.1%") if chance < 0.0005 else percent(chance, 1)


def forecast(
    choices: BetChoices,
    trial: Trial,
    seed: int,
    progress: Progress,
    decisions: Sequence[Decision] | None = None,
) -> Forecast:
    """With `decisions`, the errors in them are replayed and set against perfect play."""
    from trainer.blackjack.simulation.simulator import Simulator

    if not trial.uses_indices:
        choices = replace(choices, method=replace(choices.method, indices=0))
    plan = choices.plan(lambda share: progress(share * _PLAN_SHARE))
    errors = None
    if decisions is not None:
        errors = measure_errors(decisions, plan.strategy)
    each = (1 - _PLAN_SHARE) / (2 if errors else 1)
    wagers = wagers_for(trial.style, plan.ramp, plan.stakes, plan.tally, trial.spotters)
    game = plan.game_with_tactics if trial.style is BettingStyle.MINE else plan.game
    tally = Simulator(game).run(
        trial.rounds, seed, lambda share: progress(_PLAN_SHARE + each * share)
    )
    result = outlook(tally, wagers)
    words = result.verdict
    if errors:
        tally = Simulator(game, errors.slips).run(
            trial.rounds, seed, lambda share: progress(1 - each + each * share)
        )
        perfect, result = result, outlook(tally, errors.spoil(wagers, plan.stakes))
        words = sentences(errors.words, _comparison(perfect, result, trial.hourly_rounds))
    hours = min(_FAN_HOURS, 4 * (result.n0 or math.inf) / trial.hourly_rounds)
    fan = bankroll_fan(result, plan.stakes.bankroll, hours * trial.hourly_rounds, seed)
    return Forecast(trial, plan, result, tally.edges, fan, hours, words)


def _comparison(perfect: Outlook, mine: Outlook, speed: int) -> str:
    cost = (perfect.ev - mine.ev) * speed
    error = math.hypot(perfect.standard_error, mine.standard_error) * speed
    ideal = money(perfect.ev * speed, signed=True, cents=True)
    if cost > 2 * error:
        price = _("That costs {cost} ± {error} an hour, where perfect play makes {ideal}.").format(
            cost=money(cost, cents=True), error=number(error), ideal=ideal
        )
    else:
        price = _(
            "That costs nothing that this run can measure, where perfect play makes {ideal}."
        ).format(ideal=ideal)
    if mine.tone == "warn":
        left = _("Whether any edge is left is too close to call.")
    else:
        left = _("You still have an edge.") if mine.ev > 0 else _("No edge is left.")
    return sentences(price, left)
