"""The index plays that a way of counting uses in a game. All of it may run the engine."""

from trainer.blackjack.counting.count import Method, PublishedIndices
from trainer.blackjack.counting.indices import Index, IndexedChart
from trainer.blackjack.counting.systems import CountSystem, systems
from trainer.blackjack.game.hand import ACE, TEN
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.game.situation import Action
from trainer.blackjack.strategy.chart import Chart
from trainer.blackjack.strategy.shipped import shipped_chart
from trainer.core.disk.bundled import bundled_toml
from trainer.core.errors import ImpossibleInputError
from trainer.core.tasks import Progress
from trainer.core.words import _


def chart_for(rules: Rules) -> Chart:
    """Runs the engine for a game that is not a preset, so keep it off the window's thread."""
    if chart := shipped_chart(rules):
        return chart

    from trainer.blackjack.engine.strategy import basic_chart

    return basic_chart(rules)


def indexed_chart(
    rules: Rules, method: Method, progress: Progress = lambda share: None
) -> IndexedChart:
    """The first call for a game's computed indices takes some seconds."""
    choice = method.indices
    if isinstance(choice, PublishedIndices):
        choice = published_indices(choice, rules, method.system)
    elif choice and isinstance(choice, int):
        from trainer.blackjack.counting.computed import computed_indices

        choice = computed_indices(rules, method, progress)[:choice]
    return IndexedChart(chart_for(rules), choice or ())


def published_indices(
    name: PublishedIndices, rules: Rules, system: CountSystem
) -> tuple[Index, ...]:
    """They are for a dealer who peeks and for late surrender, so other games lose a few."""
    if system != systems()["Hi-Lo"]:
        raise ImpossibleInputError(
            _("The Illustrious 18 are Hi-Lo's indices, and fit no other count.")
        )

    def applies(index: Index) -> bool:
        if index.place is None or index.place.up not in (TEN, ACE):
            return True
        if index.action is Action.SURRENDER:
            return rules.peek and not rules.surrender.is_early_against(index.place.up)
        return rules.peek or index.action is not Action.DOUBLE

    return tuple(filter(applies, map(Index.parse, bundled_toml("index_sets.toml")[name])))
