"""The player's betting ramp: worked out from their choices, or edited by hand."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass, field, replace
from typing import Any, Self

from trainer.blackjack.counting.count import Method, decks_text
from trainer.blackjack.counting.indices import IndexedChart
from trainer.blackjack.counting.library import indexed_chart
from trainer.blackjack.counting.systems import DECK_SIZE, count_text, parse_signed
from trainer.blackjack.counting.tactics import TableMove, Tactics
from trainer.blackjack.game.composition import Composition, fresh_shoe
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.game.seating import MOST_PITCHED_DECKS, SeatChoice, Seating
from trainer.blackjack.simulation.game import SimulatedGame
from trainer.blackjack.simulation.outlook import Outlook, Wagers, by_ramp, outlook
from trainer.blackjack.simulation.ramp import BetLimits, Ramp, kelly_ramp
from trainer.blackjack.simulation.survey import survey
from trainer.blackjack.simulation.tally import Tally
from trainer.core.errors import ImpossibleInputError, MalformedInputError, TrainerError, quoted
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
    SEEN_RAMP,
    SPREAD,
    TACTICS,
)
from trainer.practice.blackjack.settings import LIMITS, OTHERS, PITCH, RULES, SEAT, Limits
from trainer.questions.blackjack.count_bet import BetQuestion
from trainer.questions.blackjack.table_move import MoveQuestion
from trainer.store.settings import Setting, Settings

PLAN_SETTINGS: tuple[Setting[Any], ...] = (
    RULES, METHOD, OTHERS, LIMITS, RAMP_BANKROLL, KELLY_PERCENT, SPREAD, CHIP, OWN_RAMP,
    SEAT, PITCH, TACTICS,
)  # fmt: skip


@dataclass(frozen=True)
class RampRow:
    count: int
    label: str
    share: float
    edge: float
    kelly_bet: float
    bet: int
    each_of_two: int


@dataclass(frozen=True)
class BetPlan:
    game: SimulatedGame
    method: Method
    tally: Tally
    stakes: BetLimits
    ramp: Ramp
    is_edited: bool
    strategy: IndexedChart
    tactics: Tactics
    """`game` and `tally` are without them: one hand in every round."""

    @property
    def game_with_tactics(self) -> SimulatedGame:
        return replace(self.game, tactics=self.tactics)

    @property
    def wagers(self) -> Wagers:
        return by_ramp(self.ramp, self.ramp_for(2))

    def outlook(self, progress: Progress = lambda share: None, *, quick: bool = False) -> Outlook:
        """The first call for some tactics simulates them, so keep it off the window's thread."""
        return outlook(survey(self.game_with_tactics, progress, quick=quick), self.wagers)

    def ramp_for(self, hands: int) -> Ramp:
        return self.ramp.for_two_hands(self.stakes) if hands > 1 else self.ramp

    def bet_question(self, unseen: Composition, hands: int) -> BetQuestion:
        count = self.method.betting_count(unseen).value
        return BetQuestion(self.method.system, self.ramp_for(hands), count, hands)

    def move_question(self, unseen: Composition, is_playing: bool) -> MoveQuestion | None:
        """None for a player with no tactics, whose moves are not graded."""
        system, count = self.method.system, self.method.betting_count(unseen).value
        return MoveQuestion(system, self.tactics, count, is_playing) if self.tactics else None

    def suggested_tactics(self) -> dict[str, Tactics]:
        """Ready-made tactics, by their names, for the counts at which this game turns good."""
        counts, system = self.tally.usual_counts, self.method.system
        good = next((c for c in counts if self.tally.prospect(c).edge > 0), counts[-1])
        step = max(round(system.scale), 1) * (1 if system.is_balanced else 3)
        cold = self.method.count(fresh_shoe(self.game.rules.decks)).value - step
        return {
            "Play every round": Tactics(),
            "Leave cold shoes": Tactics(leave_below=cold),
            "Back-count": Tactics(good + step, good, cold),
            "Spread to two hands": Tactics(two_hands_from=good + step),
            "All of them": Tactics(good + step, good, cold, good + 2 * step),
        }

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
        ) + self._tactics_briefing

    @property
    def _tactics_briefing(self) -> str:
        said = self.tactics.sentences if self.tactics else []
        if self.tactics.two_hands_from is not None:
            said.append(f"On each of two hands, your ramp is {self.ramp_for(2).words(money)}.")
        said += [self.method.ace_rule] * self.method.counts_aces
        return "\n\n" + " ".join(said) if said else ""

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
            each = self.ramp_for(2).bet(count)
            rows.append(RampRow(count, count_text(count) + end, share, edge, ideal, bet, each))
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
    seat: SeatChoice = SEAT.default
    pitch: bool = PITCH.default
    own_tactics: str = ""

    @classmethod
    def of(cls, settings: Settings) -> Self:
        return cls(*(settings[setting] for setting in PLAN_SETTINGS))

    @property
    def seating(self) -> Seating:
        return Seating(
            self.others, self.seat, self.pitch and self.rules.decks <= MOST_PITCHED_DECKS
        )

    @property
    def tactics(self) -> Tactics:
        """Less any that this table makes impossible."""
        tactics = Tactics()
        with suppress(TrainerError):
            tactics = Tactics.parse(self._for_this_system(self.own_tactics))
        if self.seating.second_hand_refusal(self.rules):
            tactics = replace(tactics, two_hands_from=None)
        return replace(tactics, leave_below=None) if self.leaves_at_once(tactics) else tactics

    def leaves_at_once(self, tactics: Tactics) -> bool:
        fresh = self.method.betting_count(fresh_shoe(self.rules.decks)).value
        return tactics.move(fresh, is_playing=False) is TableMove.LEAVE

    def plan(self, progress: Progress = lambda share: None, *, quick: bool = False) -> BetPlan:
        """The first call for a game simulates it, so keep it off the window's thread."""
        limits, game = self.limits, SimulatedGame(self.rules, self.method, self.seating)
        kelly = self.kelly_percent / 100
        stakes = BetLimits(
            self.bankroll, kelly, limits.minimum, limits.maximum, self.spread, self.chip
        )
        tally = survey(game, progress, quick=quick)
        ramp, is_edited = kelly_ramp(tally, stakes), False
        with suppress(TrainerError):
            edited = Ramp.parse(self._for_this_system(self.own_ramp))
            ramp, is_edited = edited.within(limits.minimum, limits.maximum), True
        strategy = indexed_chart(self.rules, self.method)
        return BetPlan(game, self.method, tally, stakes, ramp, is_edited, strategy, self.tactics)

    def _for_this_system(self, setting: str) -> str:
        tags, _, text = setting.partition(" ")
        return text if tags == str(self.method.system) else ""


def ramp_news(settings: Settings, plan: BetPlan) -> str:
    """Says so if another game or count has changed the ramp since the player last saw it."""
    text, _, game = settings[SEEN_RAMP].partition(" ")
    with suppress(TrainerError):
        before = Ramp.parse(text)
        if game != _game_of(plan) and not before.bets_as(plan.ramp):
            return (
                f"Your ramp has changed with your table or your count. It is now "
                f"{plan.ramp.words(money)}. It was {before.words(money)}."
            )
    return ""


def note_ramp_seen(settings: Settings, plan: BetPlan) -> None:
    settings[SEEN_RAMP] = f"{plan.ramp} {_game_of(plan)}"


def _game_of(plan: BetPlan) -> str:
    table = (*astuple(plan.game.seating), plan.stakes.minimum, plan.stakes.maximum)
    return " ".join(map(str, (plan.game.rules.key, plan.method, *table)))


def stake_texts(settings: Settings) -> list[str]:
    """The bankroll, the minimum, the maximum, the spread and the chip, as `type_stakes` reads."""
    limits = settings[LIMITS]
    amounts = settings[RAMP_BANKROLL], limits.minimum, limits.maximum
    return [*map(money, amounts), str(settings[SPREAD]), money(settings[CHIP])]


def type_stakes(settings: Settings, texts: Sequence[str]) -> None:
    """Takes all of them, or raises and changes nothing."""
    names = (
        "The bankroll",
        "The table minimum",
        "The table maximum",
        "The spread",
        "The smallest chip",
    )
    bankroll, minimum, maximum, spread, chip = map(parse_count, texts, names)
    if bankroll > MAX_BANKROLL:
        raise ImpossibleInputError(f"The bankroll is at most {money(MAX_BANKROLL)}.")
    limits = Limits(minimum, maximum)
    BetLimits(bankroll, settings[KELLY_PERCENT] / 100, minimum, maximum, spread, chip)
    settings[RAMP_BANKROLL], settings[LIMITS] = bankroll, limits
    settings[SPREAD], settings[CHIP] = spread, chip


def tactic_texts(settings: Settings) -> list[str]:
    """In the order of the fields of `Tactics`. One that is never used is empty."""
    return ["" if n is None else count_text(n) for n in astuple(BetChoices.of(settings).tactics)]


def type_tactics(settings: Settings, texts: Sequence[str]) -> None:
    names = "step in at", "sit out below", "leave below", "play two hands from"
    counts = []
    for text, name in zip(texts, names, strict=True):
        count = parse_signed(text, f"The count to {name}") if text.strip() else None
        if count is not None and count % 1:
            raise MalformedInputError(f"The count to {name} is a whole number, not {quoted(text)}.")
        counts.append(None if count is None else int(count))
    choose_tactics(settings, Tactics(*counts))


def choose_tactics(settings: Settings, tactics: Tactics) -> None:
    choices = BetChoices.of(settings)
    refusal = choices.seating.second_hand_refusal(choices.rules)
    if refusal and tactics.two_hands_from is not None:
        raise ImpossibleInputError(refusal)
    if choices.leaves_at_once(tactics):
        raise ImpossibleInputError("You would leave every shoe at once: choose a lower count.")
    if tactics != choices.tactics:
        settings[TACTICS] = f"{choices.method.system} {tactics}"


def type_ramp_bet(settings: Settings, plan: BetPlan, count: int, text: str) -> None:
    bet, stakes = parse_count(text, "The bet"), plan.stakes
    if not stakes.minimum <= bet <= stakes.maximum:
        raise ImpossibleInputError(
            f"The table takes bets from {money(stakes.minimum)} to {money(stakes.maximum)}."
        )
    if bet != plan.ramp.bet(count):
        settings[OWN_RAMP] = f"{plan.method.system} {plan.ramp.with_bet(count, bet)}"
