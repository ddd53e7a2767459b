"""The top-level tabs."""

from trainer.ui.widgets.pages import PageEntry

TABS = {
    "blackjack": PageEntry("Blackjack", "trainer.ui.blackjack.tab:BlackjackTab"),
    "poker": PageEntry("Poker", "trainer.ui.poker.tab:PokerTab"),
    "drills": PageEntry("Drills", "trainer.ui.drills.tab:DrillsTab"),
    "review": PageEntry("Review", "trainer.ui.review.tab:ReviewTab"),
    "progress": PageEntry("Progress", "trainer.ui.progress.page:ProgressPage"),
    "lab": PageEntry("Lab", "trainer.ui.lab.tab:LabTab"),
}
