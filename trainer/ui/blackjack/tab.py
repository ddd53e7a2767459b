"""The Blackjack tab: its pages, and the rules that they share."""

from trainer.core.words import _, pgettext
from trainer.practice.blackjack.settings import RULES
from trainer.ui.context import Context
from trainer.ui.widgets.basics import ElidedLabel
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.pages import PageEntry, Tab

PAGES = {
    "table": PageEntry(pgettext("blackjack", "Table"), "trainer.ui.blackjack.table_page:TablePage"),
    "chart": PageEntry(_("Strategy chart"), "trainer.ui.blackjack.chart_page:ChartPage"),
    "counting": PageEntry(
        pgettext("blackjack", "Counting"), "trainer.ui.blackjack.counting.system_page:SystemPage"
    ),
    "betting": PageEntry(
        pgettext("blackjack", "Betting"), "trainer.ui.blackjack.counting.betting_page:BettingPage"
    ),
    "simulator": PageEntry(
        _("Simulator"), "trainer.ui.blackjack.counting.simulator_page:SimulatorPage"
    ),
    "games": PageEntry(_("Games and trips"), "trainer.ui.blackjack.counting.games_page:GamesPage"),
    "exam": PageEntry(_("Casino exam"), "trainer.ui.blackjack.counting.exam_page:ExamPage"),
}


class BlackjackTab(Tab):
    def __init__(self, context: Context) -> None:
        summary = ElidedLabel()
        rules = KeyButton(_("Table rules"), "U", lambda: self.edit_rules())
        super().__init__(context, PAGES, summary, rules)
        self.summary = summary
        context.settings.watch(self._describe_rules, RULES)
        self._describe_rules()

    def edit_rules(self) -> None:
        from trainer.ui.blackjack.rules_dialog import RulesDialog

        RulesDialog(self.context, self).open()

    def _describe_rules(self) -> None:
        self.summary.setText(" · ".join(self.context.settings[RULES].phrases(brief=True)))
