"""The top-level tabs."""

from trainer.core.words import _
from trainer.ui.widgets.pages import PageEntry

TABS = {
    "today": PageEntry(_("Today"), "trainer.ui.today.tab:TodayTab"),
    "blackjack": PageEntry("Blackjack", "trainer.ui.blackjack.tab:BlackjackTab"),
    "poker": PageEntry("Poker", "trainer.ui.poker.tab:PokerTab"),
    "drills": PageEntry("Drills", "trainer.ui.drills.tab:DrillsTab"),
    "review": PageEntry("Review", "trainer.ui.review.tab:ReviewTab"),
    "progress": PageEntry("Progress", "trainer.ui.progress.page:ProgressPage"),
    "lab": PageEntry("Lab", "trainer.ui.lab.tab:LabTab"),
}
