"""The top-level tabs."""

from trainer.core.words import _
from trainer.ui.widgets.pages import PageEntry

TABS = {
    "today": PageEntry(_("Today"), "trainer.ui.today.tab:TodayTab"),
    "blackjack": PageEntry(_("Blackjack"), "trainer.ui.blackjack.tab:BlackjackTab"),
    "poker": PageEntry(_("Poker"), "trainer.ui.poker.tab:PokerTab"),
    "drills": PageEntry(_("Drills"), "trainer.ui.drills.tab:DrillsTab"),
    "review": PageEntry(_("Review"), "trainer.ui.review.tab:ReviewTab"),
    "progress": PageEntry(_("Progress"), "trainer.ui.progress.page:ProgressPage"),
    "lab": PageEntry(_("Lab"), "trainer.ui.lab.tab:LabTab"),
}
