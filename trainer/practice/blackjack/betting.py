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
from trainer.core.formatting import money, sentences
from trainer.core.numbers import parse_count
from trainer.core.tasks import Progress
from trainer.core.words import _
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

    def typed_bet(self, text: str) -> int:
        bet, least, most = parse_count(text, _("The bet")), self.stakes.minimum, self.stakes.maximum
        if not least <= bet <= most:
            raise ImpossibleInputError(
                _("The table takes bets from {least} to {most}.").format(
                    least=money(least), most=money(most)
                )
            )
        return bet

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
            _("Play every round"): Tactics(),
            _("Leave cold shoes"): Tactics(leave_below=cold),
            _("Back-count"): Tactics(good + step, good, cold),
            _("Spread to two hands"): Tactics(two_hands_from=good + step),
            _("All of them"): Tactics(good + step, good, cold, good + 2 * step),
        }

    @property
    def briefing(self) -> str:
        """The count and the ramp in words, with one bet worked through."""
        system, ramp, decks = self.method.system, self.ramp, self.game.rules.decks
        step = ramp.steps[len(ramp.steps) // 2] if ramp.steps else ramp.first
        cards = self.method.rounding.estimate(self.game.size // 2)
        running = math.ceil(step * cards / DECK_SIZE) if system.is_balanced else step
        count = self.method.reading(running, cards)
        plan = _(
            "You count {system}, from {start}. By the {count_name}, your ramp is {ramp}."
        ).format(
            system=system.name,
            start=count_text(system.initial_count(decks)),
            count_name=system.count_name,
            ramp=ramp.words(money),
        )
        example = (
            _(
                "For example, a running count of {running}, divided by {decks} for the decks left, "
                "is true count {count}: bet {bet}."
            )
            if system.is_balanced
            else _("For example, a running count of {running}: bet {bet}.")
        ).format(
            running=count_text(running),
            decks=decks_text(count.decks),
            count=count_text(count.value),
            bet=money(ramp.bet(count.value)),
        )
        return "\n\n".join(filter(None, [plan, example, self._tactics_briefing]))

    @property
    def _tactics_briefing(self) -> str:
        said = self.tactics.sentences if self.tactics else []
        if self.tactics.two_hands_from is not None:
            ramp = self.ramp_for(2).words(money)
            said.append(_("On each of two hands, your ramp is {ramp}.").format(ramp=ramp))
        return sentences(*said, self.method.ace_rule)

    def rows(self) -> list[RampRow]:
        counts, stakes, rows = self.ramp.counts, self.stakes, []
        ends = {counts[-1]: _("{count} or more"), counts[0]: _("{count} or less")}
        for count in counts:
            alike = [c for c in self.tally.counts if min(max(c.at, counts[0]), counts[-1]) == count]
            rounds = sum(each.rounds for each in alike)
            _unused, edge, variance = self.tally.prospect(count)
            if count in ends and rounds:
                edge = sum(each.net for each in alike) / rounds
            ideal = max(stakes.bankroll * stakes.kelly * edge / variance, 0)
            share, bet = rounds / self.tally.rounds, self.ramp.bet(count)
            each = self.ramp_for(2).bet(count)
            label = ends.get(count, "{count}").format(count=count_text(count))
            rows.append(RampRow(count, label, share, edge, ideal, bet, each))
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
    text, _unused, game = settings[SEEN_RAMP].partition(" ")
    with suppress(TrainerError):
        before = Ramp.parse(text)
        if game != _game_of(plan) and not before.bets_as(plan.ramp):
            return _(
                "Your ramp has changed with your table or your count. It is now {new}. It was "
                "{old}."
            ).format(new=plan.ramp.words(money), old=before.words(money))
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
        _("The bankroll"),
        _("The table minimum"),
        _("The table maximum"),
        _("The spread"),
        _("The smallest chip"),
    )
    bankroll, minimum, maximum, spread, chip = map(parse_count, texts, names)
    if bankroll > MAX_BANKROLL:
        raise ImpossibleInputError(
            _("The bankroll is at most {most}.").format(most=money(MAX_BANKROLL))
        )
    limits = Limits(minimum, maximum)
    BetLimits(bankroll, settings[KELLY_PERCENT] / 100, minimum, maximum, spread, chip)
    settings[RAMP_BANKROLL], settings[LIMITS] = bankroll, limits
    settings[SPREAD], settings[CHIP] = spread, chip


def tactic_texts(settings: Settings) -> list[str]:
    """In the order of the fields of `Tactics`. One that is never used is empty."""
    return ["" if n is None else count_text(n) for n in astuple(BetChoices.of(settings).tactics)]


def type_tactics(settings: Settings, texts: Sequence[str]) -> None:
    names = (
        _("The count to step in at"),
        _("The count to sit out below"),
        _("The count to leave below"),
        _("The count to play two hands from"),
    )
    counts = []
    for text, name in zip(texts, names, strict=True):
        count = parse_signed(text, name) if text.strip() else None
        if count is not None and count % 1:
            raise MalformedInputError(
                _("{what} is a whole number, not {text}.").format(what=name, text=quoted(text))
            )
        counts.append(None if count is None else int(count))
    choose_tactics(settings, Tactics(*counts))


def choose_tactics(settings: Settings, tactics: Tactics) -> None:
    choices = BetChoices.of(settings)
    refusal = choices.seating.second_hand_refusal(choices.rules)
    if refusal and tactics.two_hands_from is not None:
        raise ImpossibleInputError(refusal)
    if choices.leaves_at_once(tactics):
        raise ImpossibleInputError(_("You would leave every shoe at once: choose a lower count."))
    if tactics != choices.tactics:
        settings[TACTICS] = f"{choices.method.system} {tactics}"


def type_ramp_bet(settings: Settings, plan: BetPlan, count: int, text: str) -> None:
    bet = plan.typed_bet(text)
    if bet != plan.ramp.bet(count):
        settings[OWN_RAMP] = f"{plan.method.system} {plan.ramp.with_bet(count, bet)}"
