"""The right play by the player's standard, with its reason, and the price of any other."""

from dataclasses import dataclass, replace
from enum import StrEnum

from trainer.blackjack.counting.count import Method
from trainer.blackjack.counting.counted_play import CountedPlay, counted_play
from trainer.blackjack.counting.indices import Index
from trainer.blackjack.evaluation.explain import Explanation, explain
from trainer.blackjack.game.composition import fresh_shoe
from trainer.blackjack.game.hand import ACE
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.game.situation import Action, Situation
from trainer.blackjack.strategy.chart import Chart, Place
from trainer.blackjack.strategy.odds import HandOdds
from trainer.core.formatting import number

_TIE = 1e-12


class Standard(StrEnum):
    BASIC = "basic"
    INDICES = "indices"
    EXACT = "exact"

    @property
    def label(self) -> str:
        return {
            "basic": "Basic strategy",
            "indices": "Basic plus indices",
            "exact": "The exact shoe",
        }[self]


@dataclass(frozen=True)
class Evaluation:
    situation: Situation
    standard: Standard
    chart: Chart
    odds: HandOdds
    """On the shoe that the standard knows."""
    live: HandOdds | None
    """On the cards really unseen. None for a fresh shoe, or one that may run out."""
    action: Action
    counted: CountedPlay | None = None
    """What the count says, for a player who counts."""

    @property
    def index(self) -> Index | None:
        """The index play that this decision is graded on."""
        graded = self.counted and self.standard is Standard.INDICES
        return self.counted.ruling.index if self.counted and graded else None

    @property
    def rules(self) -> Rules:
        return self.chart.rules

    @property
    def place(self) -> Place | None:
        return self.chart.place(self.situation)

    @property
    def lesson(self) -> str:
        return self.index.lesson if self.index else lesson_key(self.place, self.action)

    @property
    def frequency(self) -> float:
        """How often a round brings this lesson."""
        if self.index:
            return self.index.frequency
        if self.place is None:
            shoe = fresh_shoe(self.rules.decks)
            return shoe[ACE - 1] / sum(shoe)
        cell = self.chart.cells[self.place]
        if cell.fallback is None:
            return cell.two_cards.chance + cell.longer.chance
        return cell.two_cards.chance if self.action is cell.action else cell.longer.chance

    @property
    def explanation(self) -> Explanation:
        return self.explanation_after(None)

    def explanation_after(self, played: Action | None, *, tells_count: bool = True) -> Explanation:
        if not (self.counted and self.standard is Standard.INDICES):
            return explain(self.odds, self.action, self.rules, played)
        why = explain(self.odds, self.action, self.rules, played, "a typical shoe at this count")
        return replace(why, text=f"{self.counted.words(tells_count=tells_count)} {why.text}")

    def label(self, action: Action) -> str:
        return self.situation.label(action, self.rules)

    def cost(self, action: Action) -> float:
        """In initial bets. The standard's play costs nothing, and nor does a better one."""
        evs = self.odds.evs
        if evs[action] >= evs[self.action] - _TIE:
            return 0.0
        return evs[self.odds.best] - evs[action]

    @property
    def shoe_note(self) -> str:
        """Where the cards really unseen disagree with the chart. Empty where they agree."""
        if self.live is None:
            if self.situation.unseen is None:
                return ""
            return "The shoe may run out during this hand, so these figures are for a fresh one."
        by_chart = self.action if self.index else self.chart.action(self.situation)
        source = "index" if self.index else "chart"
        gain = self.live.evs[self.live.best] - self.live.evs[by_chart]
        if gain <= _TIE:
            return ""
        cents = number(gain * 100, 1) + "¢" if gain >= 0.0005 else "under 0.1¢"
        return (
            f"The exact shoe disagrees with the {source}: with the {self.live.unseen_count} "
            f"cards unseen, "
            f"{self.live.best.gerund} beats {by_chart.gerund} by {cents} on the dollar."
        )


def lesson_key(place: Place | None, action: Action) -> str:
    """The same for all the hands that teach one thing. Insurance has no place."""
    return f"{place.key if place else 'insurance'}:{action}"


def place_key_of(lesson: str) -> str:
    return lesson.partition(":")[0]


def evaluate(
    situation: Situation,
    rules: Rules,
    standard: Standard = Standard.BASIC,
    method: Method | None = None,
) -> Evaluation:
    """Runs the engine, so keep it off the window's thread."""
    from trainer.blackjack.engine.decision import analyse_hand

    chart, live = chart_for(rules), None
    if situation.unseen is not None and situation.shoe_will_last(rules):
        live = analyse_hand(situation, rules)
    counted = counted_play(situation, rules, method) if method and situation.unseen else None
    if live and standard is Standard.EXACT:
        odds, action = live, live.best
    elif counted and standard is Standard.INDICES:
        odds, action = analyse_hand(counted.on_typical_shoe(), rules), counted.ruling.action
    else:
        standard = Standard.BASIC
        odds, action = analyse_hand(situation.on_fresh_shoe(), rules), chart.action(situation)
    return Evaluation(situation, standard, chart, odds, live, action, counted)


def chart_for(rules: Rules) -> Chart:
    """Runs the engine, so keep it off the window's thread."""
    from trainer.blackjack.engine.strategy import basic_chart

    return basic_chart(rules)
