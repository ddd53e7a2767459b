"""Named games, and what each one earns with the player's count, bankroll and tactics."""

import math
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

from trainer.blackjack.game.rules import Rules
from trainer.blackjack.simulation.outlook import Outlook, outlook
from trainer.blackjack.simulation.ramp import Ramp
from trainer.core.errors import ImpossibleInputError, TrainerError, quoted
from trainer.core.formatting import money, number, percent
from trainer.core.numbers import parse_count
from trainer.core.tasks import Progress
from trainer.core.words import _, ngettext, pgettext
from trainer.learning.decision import Decision
from trainer.practice.blackjack.betting import BetChoices
from trainer.practice.blackjack.forecast import chance_text, require_speed
from trainer.practice.blackjack.index_sets import checked_name
from trainer.practice.blackjack.my_errors import measure_errors
from trainer.practice.blackjack.settings import LIMITS, OTHERS, RULES, Limits
from trainer.store.casino import CasinoTable, delete_record, records, save_record
from trainer.store.database import Database
from trainer.store.settings import Settings

MAX_GAMES = 50
USUAL_SPEEDS = (200, 140, 100, 85, 70, 60, 50)
"""Rounds an hour, by the number of other players."""
FALLIBLE_ROUNDS, _SEED = 10_000_000, 21


def game_title(name: str) -> str:
    """The game at the player's own table has no name."""
    return name or _("Your table")


@dataclass(frozen=True)
class SavedGame:
    name: str
    rules: Rules
    limits: Limits
    others: int
    rounds_an_hour: int

    @classmethod
    def at_my_table(cls, settings: Settings, name: str = "") -> "SavedGame":
        others = settings[OTHERS]
        return cls(name, settings[RULES], settings[LIMITS], others, USUAL_SPEEDS[others])

    @classmethod
    def typed(cls, name: str, rules: Rules, limits: Limits, others: int, speed: str) -> "SavedGame":
        rounds = parse_count(speed, _("The number of rounds an hour"))
        require_speed(rounds)
        return cls(checked_name(name), rules, limits, others, rounds)

    @property
    def title(self) -> str:
        return game_title(self.name)

    @property
    def description(self) -> str:
        limits = f"{money(self.limits.minimum)}–{money(self.limits.maximum)}"
        others = ngettext("{count} other player", "{count} other players", self.others)
        pace = ngettext("{count:,} round an hour", "{count:,} rounds an hour", self.rounds_an_hour)
        table = others.format(count=self.others), pace.format(count=self.rounds_an_hour)
        dealt = _("{share} dealt").format(share=percent(self.rules.penetration))
        return " · ".join([*self.rules.phrases(brief=True), dealt, limits, *table])

    def take_to_my_table(self, settings: Settings) -> None:
        settings[LIMITS], settings[OTHERS], settings[RULES] = self.limits, self.others, self.rules


def saved_games(database: Database) -> list[SavedGame]:
    return [
        SavedGame(name, Rules.parse(rules), Limits.parse(limits), others, speed)
        for name, rules, limits, others, speed in records(database, CasinoTable.GAMES)
    ]


def save_game(database: Database, game: SavedGame, replacing: SavedGame | None = None) -> None:
    others = [each.name for each in saved_games(database) if each != replacing]
    if game.name in others:
        raise ImpossibleInputError(
            _("There is already a game named {text}.").format(text=quoted(game.name))
        )
    if len(others) >= MAX_GAMES:
        raise ImpossibleInputError(
            _("You can save {most} games: delete one first.").format(most=MAX_GAMES)
        )
    row = vars(game) | {"rules": game.rules.key, "limits": str(game.limits)}
    save_record(database, CasinoTable.GAMES, row)
    if replacing and replacing.name != game.name:
        delete_game(database, replacing)


def delete_game(database: Database, game: SavedGame) -> None:
    delete_record(database, CasinoTable.GAMES, name=game.name)


@dataclass(frozen=True)
class HourlyOutlook:
    outlook: Outlook
    rounds_an_hour: int
    bankroll: int

    @property
    def win(self) -> float:
        return self.outlook.ev * self.rounds_an_hour

    @property
    def sd(self) -> float:
        return self.outlook.sd * math.sqrt(self.rounds_an_hour)

    def figures(self) -> tuple[str, str, str, str]:
        """The win an hour, SCORE, N0 and the risk of ruin."""
        result = self.outlook
        error = number(result.standard_error * self.rounds_an_hour)
        return (
            f"{money(self.win, signed=True, cents=True)} ± {error}",
            number(result.score, 1) if result.score else "–",
            _("{hours} h").format(hours=number(result.n0 / self.rounds_an_hour, 0))
            if result.n0
            else pgettext("N0", "Never"),
            chance_text(result.risk_of_ruin(self.bankroll)),
        )


@dataclass(frozen=True)
class GameRating:
    game: SavedGame
    ramp: Ramp | None = None
    perfect: HourlyOutlook | None = None
    fallible: HourlyOutlook | None = None
    """With the player's measured errors."""
    problem: str = ""
    """Why the game cannot be simulated."""


def rate_games(
    games: Sequence[SavedGame],
    choices: BetChoices,
    decisions: Sequence[Decision],
    progress: Progress,
) -> list[GameRating]:
    """Two at a time: one game's indices hold the GIL while another's simulation does not."""
    shares = [0.0] * len(games)

    def rate(number: int) -> GameRating:
        def tell(share: float) -> None:
            shares[number] = share
            progress(sum(shares) / len(shares))

        return _rate_game(games[number], choices, decisions, tell)

    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(rate, range(len(games))))


def _rate_game(
    game: SavedGame, choices: BetChoices, decisions: Sequence[Decision], progress: Progress
) -> GameRating:
    """Each game gets the Kelly ramp for its own rules and limits. Runs the simulator."""
    from trainer.blackjack.simulation.simulator import Simulator

    at_table = replace(choices, rules=game.rules, limits=game.limits, others=game.others)
    # The player's own table keeps their ramp, and the figures of the Betting page.
    if is_elsewhere := at_table != choices:
        at_table = replace(at_table, own_ramp="")
    try:
        plan = at_table.plan(lambda share: progress(0.7 * share), quick=is_elsewhere)
        perfect = plan.outlook(lambda share: progress(0.7 + 0.15 * share), quick=is_elsewhere)
    except TrainerError as error:
        return GameRating(game, problem=str(error))
    results = [perfect]
    if decisions:
        errors = measure_errors(decisions, plan.strategy)
        simulator = Simulator(plan.game_with_tactics, errors.slips)
        tally = simulator.run(FALLIBLE_ROUNDS, _SEED, lambda share: progress(0.85 + 0.15 * share))
        results.append(outlook(tally, errors.spoil(plan.wagers, plan.stakes)))
    hourly = [HourlyOutlook(each, game.rounds_an_hour, choices.bankroll) for each in results]
    return GameRating(game, plan.ramp, hourly[0], hourly[1] if decisions else None)
