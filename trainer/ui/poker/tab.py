"""The Poker tab."""

from trainer.ui.context import Context
from trainer.ui.widgets.pages import PageEntry, Tab

PAGES = {
    "outs": PageEntry("Outs and odds", "trainer.ui.poker.outs.page:OutsPage"),
    "table": PageEntry("Live table", "trainer.ui.poker.table.page:HoldemTablePage"),
    "players": PageEntry("Players", "trainer.ui.poker.players.page:PlayersPage"),
    "ranges": PageEntry("Ranges and equity", "trainer.ui.poker.ranges.page:RangesPage"),
    "preflop": PageEntry("Preflop charts", "trainer.ui.poker.preflop_page:PreflopPage"),
    "solver": PageEntry("Solver", "trainer.ui.poker.solver.page:SolverPage"),
    "push-fold": PageEntry("Push or fold", "trainer.ui.poker.push_fold_page:PushFoldPage"),
    "opponents": PageEntry("Opponent types", "trainer.ui.poker.opponents.page:OpponentsPage"),
}


class PokerTab(Tab):
    def __init__(self, context: Context) -> None:
        super().__init__(context, PAGES)
