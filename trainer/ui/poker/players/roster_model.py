"""The table of players."""

from PySide6.QtCore import Qt

from trainer.core.glossary import define
from trainer.poker.live.narration import aggression_text
from trainer.poker.opponent_types import OpponentType
from trainer.practice.histories.dossier import share_text
from trainer.practice.histories.roster import Entry, Listing, Order
from trainer.ui.poker.players.paged import PagedModel
from trainer.ui.widgets.basics import tip
from trainer.ui.widgets.models import Field, Role

ORDERS = list(Order)
_TERMS = {
    Order.VPIP: "VPIP",
    Order.PFR: "PFR",
    Order.GAP: "Gap",
    Order.THREE_BET: "3-bet",
    Order.AGGRESSION: "Aggression factor",
    Order.SHOWDOWN: "Went to showdown",
}


class RosterModel(PagedModel[Entry]):
    def __init__(self) -> None:
        columns = {
            Order.NAME: (self._name, 0),
            Order.SITE: (lambda entry: entry.person.site, 88),
            Order.HANDS: (lambda entry: f"{entry.counts.hands:,}", 72),
            Order.VPIP: (lambda entry: share_text(entry.counts.vpip), 56),
            Order.PFR: (lambda entry: share_text(entry.counts.pfr), 54),
            Order.GAP: (lambda entry: share_text(entry.counts.gap), 54),
            Order.THREE_BET: (lambda entry: share_text(entry.counts.three_bet), 60),
            Order.AGGRESSION: (lambda entry: aggression_text(entry.counts), 48),
            Order.SHOWDOWN: (lambda entry: share_text(entry.counts.went_to_showdown), 62),
            Order.TYPE: (lambda entry: entry.type.label, 130),
        }
        super().__init__(
            [Field(order.value, *columns[order], order.is_figure, _tone) for order in ORDERS]
        )
        self.listing = Listing()
        self.seated: dict[int, Entry] = {}
        """Those picked for the live table, by id."""

    def _name(self, entry: Entry) -> str:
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


def _tone(entry: Entry) -> str:
    return "muted" if entry.type is OpponentType.UNKNOWN else ""
