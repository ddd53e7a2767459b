"""The table of players."""

from PySide6.QtCore import Qt

from trainer.analysis.histories.filters import site_text
from trainer.analysis.histories.player_report import share_text
from trainer.analysis.histories.roster import Listing, RosterEntry, RosterOrder
from trainer.core.glossary import define, term_name
from trainer.core.words import _, pgettext
from trainer.poker.opponents.figure_words import aggression_text
from trainer.poker.opponents.opponent_types import OpponentType
from trainer.ui.widgets.basics import tip
from trainer.ui.widgets.models import Field, Role
from trainer.ui.widgets.paged import PagedModel

ORDERS = list(RosterOrder)
HEADINGS = {
    RosterOrder.NAME: _("Player"),
    RosterOrder.SITE: _("Site"),
    RosterOrder.HANDS: pgettext("how many", "Hands"),
    RosterOrder.VPIP: "VPIP",
    RosterOrder.PFR: "PFR",
    RosterOrder.GAP: term_name("Gap"),
    RosterOrder.THREE_BET: "3-bet",
    RosterOrder.AGGRESSION: "AF",
    RosterOrder.SHOWDOWN: "WTSD",
    RosterOrder.TYPE: _("Type"),
}
_TERMS = {
    RosterOrder.VPIP: "VPIP",
    RosterOrder.PFR: "PFR",
    RosterOrder.GAP: "Gap",
    RosterOrder.THREE_BET: "3-bet",
    RosterOrder.AGGRESSION: "Aggression factor",
    RosterOrder.SHOWDOWN: "Went to showdown",
}


class RosterModel(PagedModel[RosterEntry]):
    def __init__(self) -> None:
        columns = {
            RosterOrder.NAME: (self._name, 0),
            RosterOrder.SITE: (lambda entry: site_text(entry.person.site), 88),
            RosterOrder.HANDS: (lambda entry: f"{entry.counts.hands:,}", 72),
            RosterOrder.VPIP: (lambda entry: share_text(entry.counts.vpip), 56),
            RosterOrder.PFR: (lambda entry: share_text(entry.counts.pfr), 54),
            RosterOrder.GAP: (lambda entry: share_text(entry.counts.gap), 54),
            RosterOrder.THREE_BET: (lambda entry: share_text(entry.counts.three_bet), 60),
            RosterOrder.AGGRESSION: (lambda entry: aggression_text(entry.counts), 48),
            RosterOrder.SHOWDOWN: (lambda entry: share_text(entry.counts.went_to_showdown), 62),
            RosterOrder.TYPE: (lambda entry: entry.type.label, 130),
        }
        super().__init__(
            [Field(HEADINGS[order], *columns[order], order.is_figure, _tone) for order in ORDERS]
        )
        self.listing = Listing()
        self.seated: dict[int, RosterEntry] = {}
        """Those picked for the live table, by id."""

    def _name(self, entry: RosterEntry) -> str:
        return (
            "● " * (entry.person.id in self.seated) + "✎ " * bool(entry.person.note) + entry.label
        )

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> object:
        heading = super().headerData(section, orientation, role)
        if orientation is not Qt.Orientation.Horizontal or not 0 <= section < len(ORDERS):
            return heading
        if role == Role.ToolTipRole and ORDERS[section] in _TERMS:
            return tip(define(_TERMS[ORDERS[section]]))
        if role == Role.DisplayRole and ORDERS[section] is self.listing.order:
            return f"{heading}{'▾' if self.listing.descending else '▴'}"
        return heading


def _tone(entry: RosterEntry) -> str:
    return "muted" if entry.type is OpponentType.UNKNOWN else ""
