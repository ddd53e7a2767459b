"""The one path from a blackjack decision to the right play, its reason and every other's price."""

from dataclasses import dataclass, replace
from enum import StrEnum

from trainer.blackjack.counting.count import Count, Method
from trainer.blackjack.counting.indices import Index, IndexedChart, IndexMiss, Ruling
from trainer.blackjack.counting.library import chart_for, indexed_chart
from trainer.blackjack.counting.typical import on_typical_shoe, richness_at
from trainer.blackjack.evaluation.explain import TIE, explain
from trainer.blackjack.evaluation.reasons import Explanation
from trainer.blackjack.game.composition import fresh_shoe
from trainer.blackjack.game.hand import ACE
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.game.situation import Action, Situation
from trainer.blackjack.strategy.chart import Chart, Place
from trainer.blackjack.strategy.odds import HandOdds
from trainer.blackjack.strategy.shipped import shipped_odds
from trainer.core.formatting import capitalised, number, sentences
from trainer.core.words import _

_MOST_RICHNESS = 14
"""On Hi-Lo's scale. Half a shoe cannot be typical of a count beyond it."""
_MOST_DAS_IS_WORTH = 0.2


class Standard(StrEnum):
    BASIC = "basic"
    INDICES = "indices"
    EXACT = "exact"

    @property
    def label(self) -> str:
        return {
            "basic": _("Basic strategy"),
            "indices": _("Basic plus indices"),
            "exact": _("The exact shoe"),
        }[self]


@dataclass(frozen=True)
class DecisionPoint:
    """All that the player may know, and what they are graded on."""

    situation: Situation
    rules: Rules
    standard: Standard = Standard.BASIC
    method: Method | None = None
    """The way of counting, for a player who counts."""
    count: Count | None = None
    """A count that is simply given. Otherwise it is read from the cards unseen."""


@dataclass(frozen=True)
class CountedPlay:
    """What the count says about the decision."""

    method: Method
    count: Count
    strategy: IndexedChart
    ruling: Ruling


@dataclass(frozen=True)
class Evaluation:
    point: DecisionPoint
    """Its standard is the one really used: basic strategy, where the chosen one cannot be."""
    odds: HandOdds
    """On the shoe that the standard knows."""
    live: HandOdds | None
    """On the cards really unseen. None for a fresh shoe, one that may run out, or if left out."""
    action: Action
    counted: CountedPlay | None
    split_turns_on_das: bool
    """Whether the other rule on doubling after a split would change the choice to split."""

    @property
    def situation(self) -> Situation:
        return self.point.situation

    @property
    def rules(self) -> Rules:
        return self.point.rules

    @property
    def standard(self) -> Standard:
        return self.point.standard

    @property
    def chart(self) -> Chart:
        return chart_for(self.rules)

    @property
    def graded_count(self) -> CountedPlay | None:
        return self.counted if self.standard is Standard.INDICES else None

    @property
    def index(self) -> Index | None:
        """The index play that this decision is graded on."""
        return self.graded_count.ruling.index if self.graded_count else None

    @property
    def place(self) -> Place | None:
        return self.chart.place(self.situation)

    @property
    def lesson(self) -> str:
        return self.index.lesson if self.index else lesson_key(self.place, self.action)

    @property
    def frequency(self) -> float:
        """How often a round brings this lesson."""
        if self.counted and self.index:
            return self.counted.strategy.frequency(self.index)
        if self.place is None:
            shoe = fresh_shoe(self.rules.decks)
            return shoe[ACE - 1] / sum(shoe)
        cell = self.chart.cells[self.place]
        if cell.fallback is None:
            return cell.two_cards.chance + cell.longer.chance
        return cell.two_cards.chance if self.action is cell.action else cell.longer.chance

    def label(self, action: Action) -> str:
        return self.situation.label(action, self.rules)

    def cost(self, action: Action) -> float:
        """In initial bets. The standard's play costs nothing, nor does a better one or a tie."""
        evs = self.odds.evs
        return 0.0 if evs[action] >= evs[self.action] - TIE else evs[self.odds.best] - evs[action]

    def kind_of_miss(self, played: Action) -> IndexMiss | None:
        """None unless it is a miss against the indices."""
        counted = self.graded_count
        if counted is None or not self.cost(played):
            return None
        return counted.strategy.kind_of_miss(self.situation, counted.count.value, played)

    def explanation(self, played: Action | None = None) -> Explanation:
        return explain(
            self.odds,
            self.rules,
            self.action,
            played,
            by_index=self.standard is Standard.INDICES,
            split_turns_on_das=self.split_turns_on_das,
        )

    def count_note(self, *, tells_count: bool = True) -> str:
        """The count and the index, for a player who is graded on them."""
        if self.graded_count is None:
            return ""
        rule = (
            _("Your index: {rule}.").format(rule=self.index.words)
            if self.index
            else _("No index applies.")
        )
        count = _("{count}.").format(count=capitalised(self.graded_count.count.label))
        return sentences(count * tells_count, rule)

    @property
    def shoe_note(self) -> str:
        """Where the cards really unseen disagree with the chart. Empty where they agree."""
        if self.live is None:
            if self.situation.unseen is None or self.situation.shoe_will_last(self.rules):
                return ""
            return _("The shoe may run out during this hand, so these figures are for a fresh one.")
        usual = self.action if self.index else self.chart.action(self.situation)
        gain = self.live.evs[self.live.best] - self.live.evs[usual]
        if gain < TIE:
            return ""
        return _(
            "With the very {cards} cards unseen, {best} beats {usual} by {cents}¢ on the dollar."
        ).format(
            cards=self.live.unseen_count,
            best=self.label(self.live.best),
            usual=self.label(usual),
            cents=number(gain * 100, 1),
        )


def lesson_key(place: Place | None, action: Action) -> str:
    """The same for all the hands that teach one thing. Insurance has no place."""
    return f"{place.key if place else 'insurance'}:{action}"


def place_key_of(lesson: str) -> str:
    return lesson.partition(":")[0]


def evaluate(point: DecisionPoint, *, compares_live: bool = True) -> Evaluation:
    """Runs the engine, so keep it off the window's thread.

    Without `compares_live`, the cards really unseen are priced only if the grade rests on them.
    """
    situation, rules, live, counted = point.situation, point.rules, None, _counted_play(point)
    wants_live = compares_live or point.standard is Standard.EXACT
    if wants_live and situation.unseen is not None and situation.shoe_will_last(rules):
        live = _odds(situation, rules)
    if live and point.standard is Standard.EXACT:
        odds, action = live, live.best
    elif counted and point.standard is Standard.INDICES:
        system = counted.method.system
        most = _MOST_RICHNESS * system.scale
        richness = min(max(richness_at(counted.count), -most), most)
        odds = _odds(on_typical_shoe(situation, richness, system, rules), rules)
        action = counted.ruling.action
    else:
        point = replace(point, standard=Standard.BASIC)
        odds = _odds(situation.on_fresh_shoe(), rules)
        action = chart_for(rules).action(situation)
    return Evaluation(point, odds, live, action, counted, _turns_on_das(odds, rules))


def _odds(situation: Situation, rules: Rules) -> HandOdds:
    if odds := shipped_odds(situation, rules):
        return odds

    from trainer.blackjack.engine.decision import analyse_hand

    return analyse_hand(situation, rules)


def _counted_play(point: DecisionPoint) -> CountedPlay | None:
    method, unseen = point.method, point.situation.unseen
    count = point.count or (method.count(unseen) if method and unseen else None)
    if method is None or count is None:
        return None
    strategy = indexed_chart(point.rules, method)
    return CountedPlay(method, count, strategy, strategy.rule(point.situation, count.value))


def _turns_on_das(odds: HandOdds, rules: Rules) -> bool:
    if Action.SPLIT not in odds.evs or odds.situation.hands > 1:
        return False
    splits = odds.best is Action.SPLIT
    gain = odds.evs[Action.SPLIT] - max(ev for a, ev in odds.evs.items() if a is not Action.SPLIT)
    if splits is not rules.double_after_split or abs(gain) > _MOST_DAS_IS_WORTH:
        return False
    other = replace(rules, double_after_split=not rules.double_after_split)
    return (_odds(odds.situation, other).best is Action.SPLIT) is not splits
