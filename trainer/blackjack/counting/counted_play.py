"""What the count says about one decision."""

from dataclasses import dataclass

from trainer.blackjack.counting.count import Count, Method
from trainer.blackjack.counting.indices import IndexedChart, IndexMiss, Ruling
from trainer.blackjack.counting.library import indexed_chart
from trainer.blackjack.counting.typical import on_typical_shoe, richness_at
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.game.situation import Action, Situation

_MOST_RICHNESS = 14
"""On Hi-Lo's scale. Half a shoe cannot be typical of a count beyond it."""


@dataclass(frozen=True)
class CountedPlay:
    situation: Situation
    method: Method
    count: Count
    strategy: IndexedChart
    ruling: Ruling

    def words(self, *, tells_count: bool) -> str:
        index = self.ruling.index
        rule = f"The index: {index.words.lower()}." if index else "No index applies."
        return f"{str(self.count).capitalize()}. {rule}" if tells_count else rule

    def kind_of_miss(self, played: Action) -> IndexMiss:
        return self.strategy.kind_of_miss(self.situation, self.count.value, played)

    def on_typical_shoe(self) -> Situation:
        system, rules = self.method.system, self.strategy.chart.rules
        most = _MOST_RICHNESS * system.scale
        richness = min(max(richness_at(self.count.value, system, self.count.cards), -most), most)
        return on_typical_shoe(self.situation, richness, system, rules)


def counted_play(situation: Situation, rules: Rules, method: Method) -> CountedPlay:
    """May generate the indices, so keep it off the window's thread."""
    count, strategy = method.count(situation.unseen_cards(rules)), indexed_chart(rules, method)
    return CountedPlay(situation, method, count, strategy, strategy.rule(situation, count.value))
