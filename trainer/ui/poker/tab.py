"""The Poker tab."""

from trainer.core.words import _
from trainer.ui.context import Context
from trainer.ui.widgets.pages import PageEntry, Tab

PAGES = {
    "outs": PageEntry(_("Outs and odds"), "trainer.ui.poker.outs.page:OutsPage"),
    "table": PageEntry(_("Live table"), "trainer.ui.poker.table.page:HoldemTablePage"),
    "players": PageEntry(_("Players"), "trainer.ui.poker.players.page:PlayersPage"),
    "ranges": PageEntry(_("Ranges and equity"), "trainer.ui.poker.ranges.page:RangesPage"),
    "preflop": PageEntry(_("Preflop charts"), "trainer.ui.poker.preflop_page:PreflopPage"),
    "solver": PageEntry(_("Solver"), "trainer.ui.poker.solver.page:SolverPage"),
    "push-fold": PageEntry(_("Push or fold"), "trainer.ui.poker.push_fold_page:PushFoldPage"),
    "opponents": PageEntry(_("Opponent types"), "trainer.ui.poker.opponents.page:OpponentsPage"),
}


class PokerTab(Tab):
    def __init__(self, context: Context) -> None:
        super().__init__(context, PAGES)
