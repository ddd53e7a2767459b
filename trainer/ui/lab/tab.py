"""The Lab tab, and the lessons that have several chapters."""

from trainer.core.words import _
from trainer.ui.context import Context
from trainer.ui.lab.lesson import Chapters
from trainer.ui.widgets.pages import PageEntry, Tab


def _entry(title: str, location: str) -> PageEntry:
    return PageEntry(title, f"trainer.ui.lab.{location}")


PAGES = {
    "classroom": _entry(_("Classroom blackjack"), "classroom.page:ClassroomPage"),
    "casino": _entry(_("To the casino"), "tab:CasinoChapters"),
    "kelly": _entry(_("Kelly"), "kelly_page:KellyPage"),
    "hands": _entry(_("Poker hand odds"), "hand_odds_page:HandOddsPage"),
    "shortcuts": _entry(_("Rule of 4 and 2"), "tab:ShortcutChapters"),
    "equilibrium": _entry(_("Equilibrium"), "tab:EquilibriumChapters"),
    "glossary": _entry(_("Glossary"), "glossary_page:GlossaryPage"),
}
CASINO = {
    "pushes": _entry(_("Why hit a 12"), "casino.pushes_page:PushesPage"),
    "rules": _entry(_("Rule by rule"), "casino.rules_page:RulesPage"),
    "decks": _entry(_("Deck by deck"), "casino.decks_page:DecksPage"),
}
SHORTCUTS = {
    "outs": _entry(_("Outs to chances"), "shortcuts.outs_page:OutsShortcutPage"),
    "call": _entry(_("The largest call"), "shortcuts.call_page:CallPage"),
}
EQUILIBRIUM = {
    "solve": _entry(_("Solve a game"), "equilibrium.solve_page:SolvePage"),
    "play": _entry(_("Play a game"), "equilibrium.play_page:PlayPage"),
    "spiral": _entry(_("The spiral"), "equilibrium.spiral_page:SpiralPage"),
    "river": _entry(_("The river bluff"), "equilibrium.river_page:RiverPage"),
}


class LabTab(Tab):
    def __init__(self, context: Context) -> None:
        super().__init__(context, PAGES)


class CasinoChapters(Chapters):
    def __init__(self, context: Context) -> None:
        super().__init__(context, CASINO)


class ShortcutChapters(Chapters):
    def __init__(self, context: Context) -> None:
        super().__init__(context, SHORTCUTS)


class EquilibriumChapters(Chapters):
    def __init__(self, context: Context) -> None:
        super().__init__(context, EQUILIBRIUM)
