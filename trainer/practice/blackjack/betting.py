"""The player's betting ramp: worked out from their choices, or edited by hand."""

import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Self

from trainer.blackjack.counting.count import Method, decks_text
from trainer.blackjack.counting.systems import DECK_SIZE, count_text
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.simulation.game import SimulatedGame
from trainer.blackjack.simulation.outlook import Outlook, by_ramp, outlook
from trainer.blackjack.simulation.ramp import BetLimits, Ramp, kelly_ramp
from trainer.blackjack.simulation.survey import survey
from trainer.blackjack.simulation.tally import Tally
from trainer.core.errors import ImpossibleInputError, TrainerError
from trainer.core.formatting import money
from trainer.core.numbers import parse_count
from trainer.core.tasks import Progress
from trainer.practice.blackjack.count_settings import (
    CHIP,
    KELLY_PERCENT,
    MAX_BANKROLL,
    METHOD,
    OWN_RAMP,
    RAMP_BANKROLL,
    SPREAD,
)
from trainer.practice.blackjack.settings import LIMITS, OTHERS, RULES, Limits
from trainer.store.settings import Setting, Settings

PLAN_SETTINGS: tuple[Setting[Any], ...] = (
    RULES, METHOD, OTHERS, LIMITS, RAMP_BANKROLL, KELLY_PERCENT, SPREAD, CHIP, OWN_RAMP,
)  # fmt: skip


@dataclass(frozen=True)
class RampRow:
    count: int
    label: str
    share: float
    edge: float
    kelly_bet: float
    bet: int


@dataclass(frozen=True)
class BetPlan:
    game: SimulatedGame
    method: Method
    tally: Tally
    stakes: BetLimits
    ramp: Ramp
    is_edited: bool

    @property
    def outlook(self) -> Outlook:
        return outlook(self.tally, by_ramp(self.ramp))

    @property
    def briefing(self) -> str:
        """The count and the ramp in words, with one bet worked through."""
        system, ramp, decks = self.method.system, self.ramp, self.game.rules.decks
        step = ramp.steps[len(ramp.steps) // 2] if ramp.steps else ramp.first
        cards = self.method.rounding.estimate(self.game.size // 2)
        running = math.ceil(step * cards / DECK_SIZE) if system.is_balanced else step
        count = self.method.reading(running, cards)
        division = f", divided by {decks_text(count.decks)} for the decks left, is {count}"
        return (
            f"You count {system.name}, from {count_text(system.initial_count(decks))}. By the "
            f"{system.count_name}, your ramp is {ramp.words(money)}.\n\nFor example, a running "
            f"count of {count_text(running)}{division if system.is_balanced else ''}: "
            f"bet {money(ramp.bet(count.value))}."
        )

    def rows(self) -> list[RampRow]:
        counts, stakes, rows = self.ramp.counts, self.stakes, []
        for count in counts:
            end = " or less" if count == counts[0] else " or more" if count == counts[-1] else ""
            alike = [c for c in self.tally.counts if min(max(c.at, counts[0]), counts[-1]) == count]
            rounds = sum(each.rounds for each in alike)
            _, edge, variance = self.tally.prospect(count)
            if end and rounds:
                edge = sum(each.net for each in alike) / rounds
            ideal = max(stakes.bankroll * stakes.kelly * edge / variance, 0)
            share, bet = rounds / self.tally.rounds, self.ramp.bet(count)
            rows.append(RampRow(count, count_text(count) + end, share, edge, ideal, bet))
        return rows


@dataclass(frozen=True)
class BetChoices:
    """A copy of the settings, which background work may read."""

    rules: Rules = RULES.default
    method: Method = field(default_factory=Method)
    others: int = OTHERS.default
    limits: Limits = LIMITS.default
    bankroll: int = RAMP_BANKROLL.default
    kelly_percent: int = KELLY_PERCENT.default
    spread: int = SPREAD.default
    chip: int = CHIP.default
    own_ramp: str = ""

    @classmethod
    def of(cls, settings: Settings) -> Self:
        return cls(*(settings[setting] for setting in PLAN_SETTINGS))

    def plan(self, progress: Progress = lambda share: None) -> BetPlan:
        """The first call for a game simulates it, so keep it off the window's thread."""
        limits, game = self.limits, SimulatedGame(self.rules, self.method, self.others)
        kelly = self.kelly_percent / 100
        stakes = BetLimits(
            self.bankroll, kelly, limits.minimum, limits.maximum, self.spread, self.chip
        )
        tally = survey(game, progress)
        tags, _, edited = self.own_ramp.partition(" ")
        with suppress(TrainerError):
            if tags == str(self.method.system):
                ramp = Ramp.parse(edited).within(limits.minimum, limits.maximum)
                return BetPlan(game, self.method, tally, stakes, ramp, is_edited=True)
        return BetPlan(game, self.method, tally, stakes, kelly_ramp(tally, stakes), is_edited=False)


def stake_texts(settings: Settings) -> dict[str, str]:
    """What `type_stakes` reads, by the name of each field."""
    return {
        "Bankroll": money(settings[RAMP_BANKROLL]),
        "Table minimum": money(settings[LIMITS].minimum),
        "Table maximum": money(settings[LIMITS].maximum),
        "Spread, 1 to": str(settings[SPREAD]),
        "Smallest chip": money(settings[CHIP]),
    }


def type_stakes(settings: Settings, texts: Mapping[str, str]) -> None:
    """Takes all of them, or raises and changes nothing."""
    bankroll, minimum, maximum, spread, chip = (
        parse_count(texts[name], f"The {name.lower().partition(',')[0]}")
        for name in stake_texts(settings)
    )
    if bankroll > MAX_BANKROLL:
        raise ImpossibleInputError(f"The bankroll is at most {money(MAX_BANKROLL)}.")
    limits = Limits(minimum, maximum)
    BetLimits(bankroll, settings[KELLY_PERCENT] / 100, minimum, maximum, spread, chip)
    settings[RAMP_BANKROLL], settings[LIMITS] = bankroll, limits
    settings[SPREAD], settings[CHIP] = spread, chip


def type_ramp_bet(settings: Settings, plan: BetPlan, count: int, text: str) -> None:
    bet, stakes = parse_count(text, "The bet"), plan.stakes
    if not stakes.minimum <= bet <= stakes.maximum:
        raise ImpossibleInputError(
            f"The table takes bets from {money(stakes.minimum)} to {money(stakes.maximum)}."
        )
    if bet != plan.ramp.bet(count):
        settings[OWN_RAMP] = f"{plan.method.system} {plan.ramp.with_bet(count, bet)}"
