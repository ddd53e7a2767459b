"""One run of the simulator for the player's game, in dollars and hours."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from trainer.blackjack.simulation.fan import Fan, bankroll_fan
from trainer.blackjack.simulation.game import require_rounds
from trainer.blackjack.simulation.outlook import BettingStyle, Outlook, outlook, wagers_for
from trainer.core.errors import ImpossibleInputError
from trainer.core.formatting import money, number, percent
from trainer.core.tasks import Progress
from trainer.learning.decision import Decision
from trainer.practice.blackjack.betting import BetChoices, BetPlan
from trainer.practice.blackjack.my_errors import measure_errors

MAX_SPOTTERS, MAX_SPEED, MAX_HOURS = 20, 1000, 100_000
_FAN_HOURS = 1000
_PLAN_SHARE = 0.5


@dataclass(frozen=True)
class Trial:
    style: BettingStyle = BettingStyle.MINE
    rounds: int = 50_000_000
    rounds_an_hour: int = 100
    trip_hours: int = 20
    spotters: int = 3
    uses_indices: bool = True

    def __post_init__(self) -> None:
        require_rounds(self.rounds)
        for value, most, what in (
            (self.rounds_an_hour, MAX_SPEED, "A table deals 1 to {:,} rounds an hour."),
            (self.trip_hours, MAX_HOURS, "A trip is 1 to {:,} hours."),
            (self.spotters, MAX_SPOTTERS, "A team has 1 to {} spotters."),
        ):
            if not 1 <= value <= most:
                raise ImpossibleInputError(what.format(most))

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
        result, speed, bankroll = self.result, self.trial.hourly_rounds, self.plan.stakes.bankroll
        staked = result.average_bet * result.played
        error = result.standard_error / staked if staked else 0
        hourly = money(result.ev * speed, signed=True, cents=True)
        shares = (result.wins, result.pushes, result.losses)
        return {
            "Win an hour": f"{hourly} ± {number(result.standard_error * speed)}",
            "Win rate": f"{percent(result.edge, 2, signed=True)} ± {number(100 * error)}",
            "SD an hour": money(round(result.sd * math.sqrt(speed))),
            "Average bet": money(result.average_bet, cents=True),
            "Win / push / lose %": " / ".join(number(100 * share, 1) for share in shares),
            "N0": f"{number(result.n0, 0)} rounds" if result.n0 else "Never",
            "SCORE": number(result.score, 1) if result.score else "None",
            "Rounds played": percent(result.played),
            "Ruin, trip": chance_text(result.risk_of_ruin(bankroll, speed * self.trial.trip_hours)),
            "Ruin, for life": chance_text(result.risk_of_ruin(bankroll)),
        }


def chance_text(chance: float) -> str:
    return "Under 0.1%" if chance < 0.0005 else percent(chance, 1)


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
        words = f"{errors.words} {_comparison(perfect, result, trial.hourly_rounds)}"
    hours = min(_FAN_HOURS, 4 * (result.n0 or math.inf) / trial.hourly_rounds)
    fan = bankroll_fan(result, plan.stakes.bankroll, hours * trial.hourly_rounds, seed)
    return Forecast(trial, plan, result, tally.edges, fan, hours, words)


def _comparison(perfect: Outlook, mine: Outlook, speed: int) -> str:
    cost = (perfect.ev - mine.ev) * speed
    error = math.hypot(perfect.standard_error, mine.standard_error) * speed
    ideal = money(perfect.ev * speed, signed=True, cents=True)
    if cost > 2 * error:
        price = f"That costs {money(cost, cents=True)} ± {number(error)} an hour"
    else:
        price = "That costs nothing that this run can measure"
    if mine.tone == "warn":
        left = "Whether any edge is left is too close to call."
    else:
        left = "You still have an edge." if mine.ev > 0 else "No edge is left."
    return f"{price}, where perfect play makes {ideal}. {left}"
